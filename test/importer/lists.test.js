/** Attacks in lists and columns. */
import { unzip } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { readAttacks } from "../../src/importer/attacks.ts";
import { draftOf } from "../../src/importer/draft.ts";
import { readStatBlocks } from "../../src/importer/read.ts";

const blocksOf = (text) => readStatBlocks(text).blocks;
const attacksOf = (text) => blocksOf(text).map((block) => draftOf(block).attacks.toLowerCase());
const notesOn = (block) => readAttacks(block.attacks).notes.map(({ code }) => code);

describe.each([
  ["before its morale", (lines) => `Bog Cat\nAC: 5\nHD: 4\nHP: 20\nMove: 120'\n${lines}\nMorale: 8`],
  ["at its end", (lines) => `Bog Cat\nAC: 5\nHD: 4\nHP: 20\nMorale: 8\n${lines}`],
])("a block with a list of attacks %s", (_, block) => {
  const CAT = "2 × claw (1d4), 1 × bite (1d8)";

  it.each([
    ["Attacks: 3\n- Claw (1d4)\n- Claw (1d4)\n- Bite (1d8)", CAT],
    ["Attacks: 3\nClaw 1d4\nClaw 1d4\nBite 1d8", CAT],
    ["Attacks: 2\n• Bite (2d8)\n• Tail (1d6)", "1 × bite (2d8), 1 × tail (1d6)"],
    ["Attack 1: Claw (1d4)\nAttack 2: Claw (1d4)\nAttack 3: Bite (1d8)", CAT],
    ["Attacks:\n- 2 claw, 1d4 each\n- 1 bite, 1d8", CAT],
    ["Attacks:\n– Claw (1d4) ×2\n– Bite (1d8)", CAT],
    ["Attacks:\n1. Bite (1d10)\n2. Sting (1d4 + poison)", "1 × bite (1d10), 1 × sting (1d4) + poison"],
    ["Attacks:\n- Club (2d8) or\n- Stamp (2d6)", "1 × club (2d8) or 1 × stamp (2d6)"],
    ["Attacks:\n- Club (2d8), or\n- Stamp (2d6)", "1 × club (2d8) or 1 × stamp (2d6)"],
    ["Attacks: 3\n• 2 Claw (1d4)\n• Bite (1d8)", CAT],
    ["Attacks:\n• 2 claw (1d4)\n• bite (1d8)", CAT],
    ["**Attacks:** 3 per round\r\n– 2 claw, 1d4 each\r\n– 1 bite, 1d8", CAT],
    ["Attacks:\n(1) 2 claw (1d4)\n(2) bite (1d8)", CAT],
    ["Attacks:\na. 2 claw (1d4)\nb. bite (1d8)", CAT],
    ["Attacks:\n• 4 claws (1d4)", "4 × claws (1d4)"],
    ["Attacks:\n- 2 claws (1d4)\nor\n- bite (1d10)", "2 × claws (1d4) or 1 × bite (1d10)"],
    ["Attacks (choose one):\n- Club (2d8)\n- Stamp (2d6)", "1 × club (2d8) or 1 × stamp (2d6)"],
    ["Attacks: one of\n- Club (2d8)\n- Stamp (2d6)", "1 × club (2d8) or 1 × stamp (2d6)"],
    ["Attacks:\n\n1. 2 claw (1d4)\n2. 1 bite (1d8)", CAT],
    ["Attacks:\n\n- Claw x2 (1d4)\n\n- Bite (1d8)", CAT],
    ["\n### Attacks\n\n- 2 claw (1d4)\n- Bite (1d8)", CAT],
    ["**Attacks**\n- 2 claw (1d4).\n- Bite (1d8).", CAT],
    ["Attacks:\n2 claw 1d4\n1 bite 1d8", CAT],
    ...["(2 attacks, 1d4)", "1d4 (2 per round)", "1d4 (2/round)", "– 1d4 – 2 attacks"].map((claws) => [
      `Attacks:\n- Claw ${claws}\n- Bite (1d8)`,
      CAT,
    ]),
    ["Attacks:\n- **Melee:** sword (1d8)\n- **Ranged:** sling (1d4)", "1 × sword (1d8) or 1 × sling (1d4)"],
    [
      "Attacks:\n- Option 1: gore (1d6) and bite (1d4)\n- Option 2: axe (1d8)",
      "1 × gore (1d6), 1 × bite (1d4) or 1 × axe (1d8)",
    ],
    ...[". ", "\n  "].map((gap) => [
      `Attacks:\n- Sting (1d4)${gap}Save vs. poison or die.\n- 2 pincers (1d10)`,
      "1 × sting (1d4) + save vs. poison or die, 2 × pincers (1d10)",
    ]),
    ["Attacks:\n- **Claw (x2).** 1d4 damage.\n- **Bite.** 1d8 damage.", CAT],
    ["Attacks:\n- **claw:** 1d4 x2\n- **bite:** 1d8", CAT],
    ["Attacks:\n- Claw 1d4*2\n- Bite 1d8", CAT],
    ["Attacks:\n- Claw: 2 attacks, 1d4 each\n- Bite: +6 to hit, 1d8 damage", CAT],
    ["Attacks:\n- Human form: axe (1d8)\n- Boar form: tusks (2d6)", "1 × axe (1d8) or 1 × tusks (2d6)"],
    ...[
      "Attacks:\nBear form: 2 claws (2d4)\nHuman form: 1 axe (1d8)",
      "Attacks:\n\n  Bear form: 2 claws (2d4)\n  Human form: 1 axe (1d8)",
      "Attacks: Bear form: 2 claws (2d4); human form: axe (1d8)",
      "Attacks:\n• In bear form: 2 claws (2d4)\n• In human form: axe (1d8)",
      "Attacks:\n- As a bear: 2 claws (2d4)\n- As a man: axe (1d8)",
      "Attacks:\nOption 1: 2 claws (2d4)\nOption 2: 1 axe (1d8)",
      "Attacks (choose one):\n2 claws (2d4)\n1 axe (1d8)",
      "Attacks: one of\n2 claws (2d4)\n1 axe (1d8)",
      "Attacks:\nMelee: 2 claws (2d4)\nRanged: 1 axe (1d8)",
      "Attacks: Melee: 2 claws (2d4); Ranged: 1 axe (1d8)",
      "Melee: 2 claws (2d4)\nRanged: 1 axe (1d8)",
    ].map((lines) => [lines, "2 × claws (2d4) or 1 × axe (1d8)"]),
    ["Attacks: 2 legs, 1 bite\nDamage: grab, 2d8", "2 × legs, 1 × bite (2d8)"],
    ["Attacks: 2\nclaws (1d4), 1 bite\n(1d8)", "2 × claws (1d4), 1 × bite (1d8)"],
  ])("reads %j", (lines, attacks) => {
    expect(attacksOf(block(lines))).toEqual([attacks]);
  });

  it.each(["Attacks: 2, one of the following", "Attacks: 2 or 1"])("marks the attacks under %j", (head) => {
    expect(blocksOf(block(`${head}\n- Club (2d8) or\n- Stamp (2d6)`)).flatMap((each) => notesOn(each))).toContain(
      "attackCount",
    );
  });

  it("marks two Attack labels, which may strike together", () => {
    expect(blocksOf(block("Attack: Claw x2 (1d8)\nAttack: Bite (1d10)")).map(notesOn)).toEqual([["attackCount"]]);
  });

  it("loses no field to an “or” on a line of its own", () => {
    const [{ stats }] = blocksOf(block("Attacks:\n- 2 claws (1d4)\nor\n- bite (1d10)"));
    expect([stats.morale, stats.damage]).toEqual([8, ["1d4", "1d10"]]);
  });
});

it("ends a list of attacks at a gap before a line with no dice", () => {
  expect(attacksOf("Chief\nAC 5, HD 3\nAttacks:\n- Axe (1d8)\n\n- Wears a wolf's cloak")).toEqual(["1 × axe (1d8)"]);
});

describe("data files", () => {
  it.each([
    ["No. of Attacks,Attack,Damage", "2,claws,1d10", "2 × claws (1d10)"],
    ["Attacks per round,Damage", "8,1d3", "8 × attack (1d3)"],
    ["Attack,# Attacks,Damage", "claws,2,1d10", "2 × claws (1d10)"],
    ["Damage,Attack,# Attacks", "1d10,claws,2", "2 × claws (1d10)"],
    ["Attack 1,Damage 1,Attack 2,Damage 2", "claws (2),1d3,bite,1d4", "2 × claws (1d3), 1 × bite (1d4)"],
    ["Melee,Ranged", "sword (1d8),sling (1d4)", "1 × sword (1d8) or 1 × sling (1d4)"],
  ])("reads the columns %s", (header, row, attacks) => {
    expect(attacksOf(`Name,AC,HD,${header}\nTroll,4,6,${row}`)).toEqual([attacks]);
  });

  it("marks a column of damage that it does not read", () => {
    const [{ notes }] = blocksOf("Name,AC,HD,Attack,Damage,Second Damage\nBear,6,4,2 claws,1d3,1d6");
    expect(notes).toContainEqual({ code: "unreadKey", data: { key: "Second Damage" }, subject: "attacks" });
  });

  it.each(["\n,,\n", "\n"])("reads two tables by columns, parted by %j", (gap) => {
    const tables = ["Name,Orc,Ogre\nAC,6,5\nHD,1,4\nDamage,1d6,1d10", "Name,Wolf,Bear\nAC,7,6\nHD,2,5\nDamage,1d4,1d8"];
    const read = blocksOf(tables.join(gap)).map(({ stats }) => `${stats.name} ${stats.hitDice} ${stats.damage.join()}`);
    expect(read).toEqual(["Orc 1 1d6", "Ogre 4 1d10", "Wolf 2 1d4", "Bear 5 1d8"]);
  });

  it("makes no monster of a column of notes", () => {
    const drafts = blocksOf("Stat,Ogre,Troll,Notes\nAC,5,4,descending\nHD,4+1,6+3,").map((block) => draftOf(block));
    expect(drafts).toMatchObject([
      { name: "Ogre", ac: "5", hitDice: "4+1" },
      { name: "Troll", ac: "4", hitDice: "6+3" },
    ]);
  });

  it("reads the scales and units in the labels of CSV by columns", () => {
    const [orc] = blocksOf("Name,Orc,Ogre\nAC (desc),6,5\nAC (asc),13,14\nHD,1,4\nMove (ft/round),60,90");
    expect(draftOf(orc)).toMatchObject({ name: "Orc", ac: "13", hitDice: "1", move: "18" });
  });

  it("reads CSV by columns as it does by rows", () => {
    const rows = [
      ["Name", "AC", "HD", "THOLD", "Attack 1", "Attack 2", "Morale"],
      ["Imp", "6", "1", "-", "spear (1d6)", "bite (1d4)", ""],
      ["Wight", "5", "3", "12", "axe (1d8)", "", "9"],
    ];
    const drafts = (table) => blocksOf(table.join("\n")).map((block) => draftOf(block));
    expect(drafts(unzip(rows))).toEqual(drafts(rows));
    expect(drafts(rows)).toMatchObject([
      { name: "Imp", threshold: "", morale: "7", attacks: "1 × spear (1d6), 1 × bite (1d4)" },
      { name: "Wight", threshold: "12", morale: "9", attacks: "1 × axe (1d8)" },
    ]);
  });

  it.each([
    ['all:\n  - name: Troll\n    ac: 4\n    hd: 6\n    # hp: 40\n  - "Rat: AC 7, HD 1, hp 2"', "Troll 6 , Rat 1 2"],
    ["orc: &orc\n  ac: 6\n  hd: 1\n  hp: 5\nchief:\n  <<: *orc\n  hd: 4", "Orc 1 5, Chief 4 5"],
    ['{"name":"Knight","ac":2,"hd":5,"mount":{"name":"Charger","ac":7,"hd":3,"hp":14}}', "Knight 5 , Charger 3 14"],
    ['{"name":"Book","system":{"id":"bx"},"items":[{"name":"Rat","ac":7,"hd":1,"hp":2}]}', "Rat 1 2"],
  ])("reads every monster of %j", (text, monsters) => {
    const words = ({ stats: { name, hitDice, hp = "" } }) => `${name} ${hitDice} ${hp}`;
    expect(blocksOf(text).map(words).join(", ")).toBe(monsters);
  });

  it("takes average hit points before the most", () => {
    expect(blocksOf('{"name":"Ox","ac":7,"hd":7,"hp":{"average":31,"max":56}}')[0].stats.hp).toBe(31);
  });

  it("reads YAML the same with a description that mentions AC and HD", () => {
    const yaml = "name: Wyvern\nstats:\n  ac: 3\n  hd: 7\nattacks: [bite 2d8]\nspeed:\n  ground: 90\n  fly: 240";
    const drafts = (text) => blocksOf(text).map((block) => draftOf(block));
    expect(drafts(`${yaml}\ndescription: >\n  Its AC 5 young have HD 2.`)).toEqual(drafts(yaml));
  });
});

it.each([
  ["a list", { monsters: [{ name: "Ox", ac: 7, hd: 3 }, "Rat: AC 7, HD 1"] }],
  ["its keys", { Ox: { ac: 7, hd: 3 }, Rat: "AC 7, HD 1" }],
])("keeps a block that is a string beside one that is an object, in %s of a titled file", (_, data) => {
  expect(blocksOf(JSON.stringify({ title: "Beasts", ...data })).map(({ stats }) => stats.hitDice)).toEqual([3, 1]);
});

it("leaves a YAML list with a comment to its parser", () => {
  const yaml = "name: Ox\nac: 7\nhd: 3\nattacks:\n  - gore (1d8) # big\n  - kick (1d4)";
  expect(attacksOf(yaml)).toEqual(["1 × gore (1d8), 1 × kick (1d4)"]);
});

it.each([
  ["many dice", "word d6 ".repeat(5000)],
  ["many spaces", `Attacks:${" ".repeat(20_000)}x\n\nThe end.`],
])("finds a block after a very long line with %s", (_, line) => {
  expect(attacksOf(`${line}\n\nOx: AC 7, HD 3, Att gore (1d8)`)).toEqual(["1 × gore (1d8)"]);
});
