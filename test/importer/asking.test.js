import { describe, expect, it } from "vitest";
import { ChoiceStore } from "../../src/apps/importer/choices.ts";
import { chosenName, linesAround, sameChoice } from "../../src/apps/importer/naming.ts";
import { draftOf } from "../../src/importer/draft.ts";
import { parseStatBlocks } from "../../src/importer/index.ts";
import { readStatBlocks } from "../../src/importer/read.ts";
import kinds from "../cases/pasted-kinds.json";

const blocksOf = (text) => readStatBlocks(text).blocks;
const isMarked = ({ notes }) => notes.some(({ subject }) => subject === "name");
const clicks = ({ around }) => linesAround(around).map((_, line, lines) => chosenName(lines, { line }));

describe("published kinds of layout", () => {
  const ASKED = /between title and block/;

  it.each(kinds.cases)("$kind", ({ kind, text, expect: expected }) => {
    const blocks = blocksOf(text);
    const read = blocks.map((block) => {
      const { acDescending, acAscending, damage } = block.stats;
      return {
        hd: draftOf(block).hitDice.replace("0.5", "1/2"),
        ac: acDescending ?? acAscending,
        damage: damage[0] ?? null,
      };
    });
    expect(read).toEqual(expected.map(({ hd, ac, damage }) => ({ hd, ac, damage })));
    const offered = (block) => (ASKED.test(kind) ? isMarked(block) && clicks(block) : [draftOf(block).name]);
    expect(blocks.map(offered)).toEqual(expected.map(({ name }) => expect.arrayContaining([name])));
  });
});

describe("a name", () => {
  it("is marked if it is only a variety", () => {
    expect(blocksOf("Normal\nAC 6, HD 1")[0].notes.map(({ code }) => code)).toContain("nameGuessed");
  });

  it.each([
    ["Bog Imp: AC 5, HD 2", false],
    ["Bog Imp\nAC: 5\nHD: 2", false],
    ["They come at dusk.\n\nBog Imp\nAC: 5\nHD: 2", true],
    ["Wiki\nWiki\nAC: 5\nHD: 2", true],
    ["Fiend Friday\nAC: 5\nHD: 2\n\nBog imps hide in the reeds.", true],
    ["Bog Imp\nAC: 5\nHD: 2\n\nBog imps hide in the reeds.", false],
    ["Name: A Thing, 2 HD\nAC: 5\nHD: 2", false],
    ["Bog Imp\nLesser Fiend\nAC: 5\nHD: 2", true],
    ["# Things in the fen\n\nIt is small, and it bites.\n\nAC: 5\nHD: 2", true],
    ["In the well lives a bog imp (AC 5, HD 2).", true],
    ["It bites.\n\nBX STATS\nAC: 5\nHD: 2", true],
    ["It runs off.\nImp\nwhelp: AC 5; HD 2", true],
    ["AC 5, HD 2", true],
    ["Monster Monday: Bog Imp\nPosted by Edda on March 3, 2014\nHorror of the fens\nAC 5, HD 2", true],
    ["Kitchen (3 goblins): AC 5, HD 2", true],
    ["7. Kitchen\nAC 5, HD 2", true],
    ["Bog Imp\n\nIt hides in the reeds.\n\nThe Numbers\nAC: 5\nHD: 2", true],
    ["BOAR BUGBEAR BOG IMP FREQUENCY: Rare ARMOR CLASS: 5 HIT DICE: 2", true],
    ["Bog Imp\nDragon\nAC: 5\nHD: 2", true],
    [`# The Mill\n\nThe Mill is old.\n${"Its wheel has not turned for years.\n".repeat(20)}AC: 5\nHD: 2`, true],
    ["Fen Folk\nImp, Bog\nAC: 5\nHD: 2\n\nBog imps hide in the reeds.", false],
    ["Bog Imp\nLesser Fiend\nAC: 5\nHD: 2\n\nMire Hag\nLesser Fiend", true],
  ])("in %j is marked: %s", (text, marked) => expect(blocksOf(text).map(isMarked)).toEqual([marked]));

  it.each([
    "Bog Imp\n\nby Edda Marsh",
    "Bog Imp\n\nSTATS FOR OSE",
    "Bog Imp\n\nType: Undead",
    "Bog Imp\n| Environment | Fens | Alignment | Chaotic |",
    "Bog Imp CL 2 (30 XP)",
    "New Monster - Bog Imp",
    "Bog Imp🔗",
    '" Bog Imp',
    "Bog Imp - New Monster For Labyrinth Lord",
    "{{Monster\n| name = Bog Imp",
    "Bog Imp by Edda Marsh",
    "Bog Imp\n\ne. marsh, 2011.04.09",
    "Bog Imp\nFor Swords & Wizardry",
    "Bog Imp\nActivity Cycle:Dusk",
    "Bog Imp\nDragon",
    "Bog Imp\n\nLarge Giant\n",
    "# Bog Imp\n\nSmall wet heaps of spite\n",
    "Bog Imp\n\nIt sleeps.\nthe odds fall to\n5% by day.\n",
    "---\nlayout: post\ntitle: Bog Imp\n---\n\nIt hides in the reeds.\n",
    "Bog Imp <!-- ask Edda -->\n<img src=imp.png>",
    "Bog Imp (turned as type 2)",
    "# Bog Imp\n\n| Room | 4: The Well |\n| Wants | Warm feet |",
    "Harm creatures in the water: Inflict\nmore.\n\nBog Imp\n\nIt is small.",
    "[Labyrinth Lord] Bog Imp",
    "Bog Imp for Labyrinth Lord",
    "Bog Imp (from the fen book)",
    "Monster: Bog Imp\nSmall and spiteful",
  ])("is Bog Imp under %j", (above) => expect(blocksOf(`${above}\nAC: 5\nHD: 2`)[0].stats.name).toBe("Bog Imp"));

  /** The names that the other blocks get when `words` are clicked, or selected, around the first. */
  function repeated(text, words, isSelected) {
    const [model, ...others] = blocksOf(text).map(({ around }) => linesAround(around));
    const line = model.findIndex((each) => each.text.includes(words));
    const start = model[line].text.indexOf(words);
    const choice = { line, range: isSelected ? [start, start + words.length] : undefined };
    return [chosenName(model, choice), ...others.map((lines) => sameChoice(model, choice, lines))];
  }

  it("is found for the other blocks past descriptions of any length", () => {
    const entry = (name, lines) => `${name}\nFen Spirit\n${"It hides in the reeds.\n".repeat(lines)}AC: 5\nHD: 2\n\n`;
    const text = entry("Bog Imp", 0) + entry("Mire Hag", 3) + entry("Reed Wife", 1);
    expect(repeated(text, "Bog Imp")).toEqual(["Bog Imp", "Mire Hag", "Reed Wife"]);
  });

  it("is found in the same part of a line as the selection", () => {
    const text = "Room 1: Bog Imp, asleep (AC 5, HD 2)\nRoom 12: Old Mire-Hag, at her loom (AC 3, HD 6)";
    expect(repeated(text, "Bog Imp", true)).toEqual(["Bog Imp", "Old Mire-Hag"]);
  });

  it("is not taken from the last lines of the monster before", () => {
    const text = "Ash Crow\nCarrion Eater\nAC 5, HD 4, ML 9\nLoves Shiny Things\n\nFen Hag\nAC 5, HD 4, ML 9";
    expect(repeated(text, "Ash Crow")).toEqual(["Ash Crow", ""]);
  });

  it("is not the sentence before a count", () => {
    const text = "1. Hall. 4 orcs (AC 6, HD 1).\n2. Store. Behind the barrels lurk 6 giant rats (AC 7, HD 1).";
    expect(repeated(text, "orcs", true)).toEqual(["orcs", "giant rats"]);
  });

  it("is marked where two columns share it", () => {
    expect(blocksOf("\tNil\tNil\tNewt\nAC:\t5\t4\t3\nHD:\t2\t3\t4").map(isMarked)).toEqual([true, true, false]);
  });

  it.each(['"Bog Imp": { "ac": 5, "hd": 2 },', "| Bog Imp | 20 | - | AC 5, HD 2 |", '- "8 Bog Imp (AC 5, HD 2)."'])(
    "is Bog Imp in %j",
    (text) => expect(blocksOf(text)[0].stats.name).toBe("Bog Imp"),
  );

  it.each([
    "Bog Imp\nNeutral Small Animal (mammal)",
    "Bog Imp\n\nHomebrew\n",
    "Monster Monday-Bog Imp",
    "Bog Imp - 3 CR",
    "Bog Imp\nStr 16, Int 10, Wis 9, Dex 12, Con 14, Cha 13",
    "Bog Imp (small fey)",
    "title: Bog Imp\n---",
  ])("is what remains of %j", (above) => expect(blocksOf(`${above}\nAC: 5\nHD: 2`)[0].stats.name).toBe("Bog Imp"));

  it("has no article of its sentence", () => {
    expect(blocksOf("The imp has AC 5, HD 2")[0].stats.name).toBe("imp");
  });

  it("is not the creature's type", () => {
    expect(blocksOf("Moa: Large Animal; HD 4; AC 13")[0].stats.name).toBe("Moa");
  });

  it("can be selected far down in the prose", () => {
    const text = `AC: 5\nHD: 2\n\n${"It is damp here.\n".repeat(9)}The bog imp hides.`;
    expect(repeated(text, "bog imp", true)).toEqual(["bog imp"]);
  });

  it("can come from under the block", () => {
    expect(repeated("AC: 5\nHD: 2\n\nBOG IMP\n\nAC: 3\nHD: 6\n\nMIRE HAG\n", "BOG IMP")).toEqual([
      "Bog Imp",
      "Mire Hag",
    ]);
  });
});

describe("an edit to the paste", () => {
  const ox = "Ox: AC 7, HD 2, hp 9, Dmg 1d6, ML 8";
  const mends = { name: "Old Ox", hp: "12", specials: "gaze (save or flee)" };

  it.each([
    ["a value", [ox.replace("AC 7", "AC 6")], mends],
    ["a value that was typed over", [ox.replace("hp 9", "hp 10")], { ...mends, hp: undefined }],
    ["the name", [ox.replace("Ox", "Yak")], { ...mends, name: undefined }],
    ["a block that is gone for a moment", ["Ox: A", ox.replace("ML 8", "ML 9")], mends],
    ["a block added above", [`Rat: AC 9, HD 1\n${ox.replace("1d6", "1d8")}`], mends],
    ["an empty box, and another monster with its numbers", ["", ox.replace("Ox", "Yak")], {}],
    ["an empty box", ["", ox], mends],
    ["another monster", [ox.replace("Ox: AC 7", "Yak: AC 6")], {}],
  ])("keeps the right choices after %s", (_, texts, kept) => {
    const store = new ChoiceStore();
    Object.assign(store.match(blocksOf(ox))[0].choices.mends, mends);
    const reads = texts.map((text) => store.match(blocksOf(text)));
    expect(reads.at(-1).at(-1).choices.mends).toEqual(kept);
  });

  it.each(["AC 7", "HD 3", "hp 14", "MV 60'"])("keeps what was typed on the card while %s is retyped", (field) => {
    const toad = "Mire Toad\nAC 7, HD 3, hp 14, Att 1 tongue (1d4), MV 60', ML 6";
    const store = new ChoiceStore();
    const typed = { name: "Old Warty", morale: "11" };
    Object.assign(store.match(blocksOf(toad))[0].choices.mends, typed);
    const retyped = field.replace(/\d/, "2");
    const reads = retyped
      .split("")
      .map((_, at) => store.match(blocksOf(toad.replace(field, retyped.slice(0, at + 1)))));
    expect(reads.at(-1).map(({ choices }) => choices.mends)).toEqual([typed]);
  });

  it.each(["Attacks", "AC", "HD"])("keeps what was typed over a field while its label %s is retyped", (label) => {
    const harpy = "Harpy\nAC: 7\nHD: 3\nAttacks: claw (1d4)\nMove: 120'\nMorale: 8";
    const store = new ChoiceStore();
    const typed = { ac: "3", hitDice: "5", attacks: "2 × talon (1d6)" };
    Object.assign(store.match(blocksOf(harpy))[0].choices.mends, typed);
    for (let typedSoFar = 0; typedSoFar < label.length; typedSoFar++)
      store.match(blocksOf(harpy.replace(label, label.slice(0, typedSoFar))));
    expect(store.match(blocksOf(harpy)).map(({ choices }) => choices.mends)).toEqual([typed]);
  });

  it.each([11, 8])("keeps two namesakes' choices apart while a heading is retyped, with hp 8 and %i", (hp) => {
    const rows = (label) => blocksOf(`Name,${label},HD,HP\nCultist,7,2,8\nCultist,7,2,${hp}`);
    const store = new ChoiceStore();
    for (const [at, { choices }] of store.match(rows("AC")).entries()) choices.mends.name = ["Ana", "Bo"][at];
    const reads = ["A", "Armor", "Armor Class"].map((label) => store.match(rows(label)));
    expect(reads.at(-1).map(({ choices }) => choices.mends.name)).toEqual(["Ana", "Bo"]);
  });

  it("keeps what was typed on a row's card while its name is deleted and retyped", () => {
    const rows = (name) => blocksOf(`Name\tAC\tHD\thp\tML\nEft\t7\t1\t4\t6\n${name}\t5\t3\t12\t9`);
    const store = new ChoiceStore();
    store.match(rows("Crab"))[1].choices.mends.hp = "33";
    const reads = ["", "D", "Di", "Dire Crab"].map((name) => store.match(rows(name)));
    expect(reads.at(-1).map(({ choices }) => [choices.mends.hp, choices.typedFor])).toEqual([
      [undefined, undefined],
      ["33", "Crab"],
    ]);
  });

  it.each([
    ["one is deleted", ["Chapel", "Vault"], ["Chapel", "Vault"]],
    ["they are reordered", ["Vault", "Crypt", "Chapel"], ["Vault", "Crypt", "Chapel"]],
    ["one is added above", ["Gate", "Crypt", "Chapel", "Vault"], [undefined, "Crypt", "Chapel", "Vault"]],
    ["a room is renamed", ["Crypt", "Shrine", "Vault"], ["Crypt", "Chapel", "Vault"]],
  ])("keeps the choices of identical blocks with their rooms when %s", (_, edited, names) => {
    const read = (rooms) =>
      blocksOf(
        rooms
          .map((room, at) => `${at + 1}. ${room}\n\nIt is dark.\n\nMonsters:\nBones: AC 7, HD 1, ML 12`)
          .join("\n\n"),
      );
    const store = new ChoiceStore();
    const rooms = ["Crypt", "Chapel", "Vault"];
    for (const { choices, index } of store.match(read(rooms))) choices.mends.name = rooms[index];
    expect(store.match(read(edited)).map(({ choices }) => choices.mends.name)).toEqual(names);
  });

  it("gives typed values back to their own name, among monsters with the same numbers", () => {
    const read = (names) => blocksOf(names.map((name) => `${name}: AC 7, HD 1, ML 8`).join("\n"));
    const store = new ChoiceStore();
    for (const { choices, index } of store.match(read(["Orc", "Thug"]))) choices.mends.hp = `${index + 5}`;
    store.match(read(["Imp", "Elf"]));
    store.match(read(["Elf", "Imp"]));
    expect(store.match(read(["Orc", "Thug"])).map(({ choices }) => choices.mends.hp)).toEqual(["5", "6"]);
  });

  it("does not show a note that is added after Create as part of the actor", () => {
    const store = new ChoiceStore();
    store.match(blocksOf(ox))[0].choices.actor = "made";
    const [{ choices }] = store.match(blocksOf(`${ox}\nTactics: it flees from fire.`));
    expect([choices.actor, choices.earlierActor, choices.skipped]).toEqual([undefined, "made", true]);
  });

  it("changes a name that was picked from the line that it edits", () => {
    const text = (name) => `${name}\nFen Spirit\nAC: 5\nHD: 2`;
    const store = new ChoiceStore();
    const [{ block, choices }] = store.match(blocksOf(text("Bog Wight")));
    choices.mends.name = "Bog Wight";
    choices.picked = { name: "Bog Wight", model: linesAround(block.around), choice: { line: 0 } };
    const names = ["Bog Wraith", ""].map((name) => store.match(blocksOf(text(name)))[0].choices.mends.name);
    expect(names).toEqual(["Bog Wraith", undefined]);
  });
});

describe.each([",", ";", "\t"])("a spreadsheet parted by %j", (sign) => {
  const sheet = (...rows) => rows.join("\n").replaceAll("|", sign);

  it("pairs numbered attacks with their damage, and reads two columns of AC", () => {
    const others = "Biome|Book|Page|Diet|Tags|Art|Habits|Lore|Author|Seen|Rating|Kin";
    const [block, ...rest] = blocksOf(
      sheet(
        `Name|AC (desc)|AC (asc)|Hit Dice|Attack 1|Damage 1|Attack 2|Damage 2|Attack 3|Damage 3|${others}`,
        `Moor Bear|5|14|5|Claw|1d8|Roar||Bite|1d12|${others.toLowerCase()}`,
      ),
    );
    expect([block.stats, rest]).toMatchObject([
      { name: "Moor Bear", acDescending: 5, acAscending: 14, hitDice: 5 },
      [],
    ]);
    expect(draftOf(block).attacks).toBe("1 × Claw (1d8), 1 × Roar, 1 × Bite (1d12)");
  });

  it("makes no number of a date, and names the cause", () => {
    const { monsters } = parseStatBlocks(
      sheet("Name|AC|HD|Damage|ML", "Rat|7|2-Jan|4-Jan|8", "Ox|7|3|2/8/2024|8", "Bat|7|Jan-02|1d2|8"),
    );
    const dates = ({ warnings }) => warnings.filter((text) => /is a date: a spreadsheet/.test(text)).length;
    expect(monsters.map((each) => [each.hitDice, each.damage, dates(each)])).toEqual([
      [undefined, [], 2],
      [3, [], 1],
      [undefined, ["1d2"], 1],
    ]);
  });

  it("keeps a section's heading out of a name, and marks a column that it did not read", () => {
    const { monsters } = parseStatBlocks(sheet("Name|AC|HD|HD Mod", "Ox|7|3|0", "UNDEAD", "Ghoul|6|2|1"));
    expect(monsters.map(({ name, warnings }) => [name, warnings.join().includes("HD Mod")])).toEqual([
      ["Ox", false],
      ["Ghoul", true],
    ]);
  });
});

describe("monsters side by side", () => {
  const rows = [
    ["Name", "Imp", "Toad"],
    ["AC", "6", "5"],
    ["HD", "1-1", "2"],
    ["Damage", "1d6", '"1d4, 1d8"'],
  ];

  it.each([
    ["a column each, parted by commas", rows.map((row) => row.join()).join("\r\n")],
    ["a column each, parted by semicolons", rows.map((row) => row.join(";")).join("\n")],
    ["labels beside values", 'Imp\nAC,6,HD,1-1,DM,1d6\n\nToad\nAC,5,HD,2,DM,"1d4, 1d8"'],
    ["two columns of a page", "Imp Toad\nAC: 6 AC: 5\nHD: 1-1 HD: 2\nDamage: 1d6 Damage: 1d4, 1d8"],
  ])("are parted: %s", (_, text) => {
    expect(blocksOf(text).map((block) => draftOf(block))).toMatchObject([
      { name: "Imp", ac: "6", hitDice: "1-1", attacks: "1 × attack (1d6)" },
      { name: "Toad", ac: "5", hitDice: "2", attacks: "1 × attack (1d4), 1 × attack (1d8)" },
    ]);
  });
});

describe("a monster that gets no card", () => {
  it("is listed as skipped if a room's key gives only part of its block", () => {
    const { problems } = parseStatBlocks("3 wolves (AC 7, HD 2) lie here. Their keeper is an ogre (HD 4+1, hp 19).");
    expect(problems).toEqual([expect.stringContaining('Skipped "HD 4+1, hp 19"')]);
  });

  it("is told of if its table's columns cannot be parted", () => {
    const [{ warnings }] = parseStatBlocks("Stat\tOgre\tTroll\tNotes\nAC\t5\t4\tdescending\nHD\t4+1\t6+3\t").monsters;
    expect(warnings).toContainEqual(expect.stringContaining("a table of several monsters"));
  });
});

describe("a doubtful number", () => {
  it.each([
    ["AC 5, HD 5+2 (28), ML 7", { hitDice: 5, hp: 28 }, "“(28)” can be read in more than one way"],
    ["AC 5, HD 3 (5), ML 7", { hitDice: 3 }, "More than one value is printed for hit dice"],
    ["AC: 5\nHit Dice: Common 4+2, Mate 5+3", { hitDice: 4 }, "More than one value is printed for hit dice"],
    ["AC: Common 6, Mate 4\nHit Dice: 4", { acDescending: 6 }, "More than one value is printed for armour class"],
    ["AC 6, HD 10, ML +4", { morale: 4 }, "If it is ACKS, take its AC from 9"],
  ])("is read and marked in %j", (text, stats, warning) => {
    const [monster] = parseStatBlocks(`Ogre\n${text}`).monsters;
    expect(monster).toMatchObject(stats);
    expect(monster.warnings).toContainEqual(expect.stringContaining(warning));
  });
});

describe("data files", () => {
  it("shows the names that stand outside a monster's own object, to be clicked", () => {
    const variants = [
      ["Grey Unicorn", { ac: 2, hd: 4 }],
      ["", { ac: 1, hd: 5 }],
    ];
    const above = ({ around }) => linesAround(around).flatMap(({ side, text }) => (side === "above" ? text : []));
    const blocks = blocksOf(JSON.stringify({ name: "Unicorn", variants }));
    expect(blocks.map((block) => [block.stats.name, above(block)])).toEqual([
      [null, ["Unicorn", "Grey Unicorn"]],
      [null, ["Unicorn"]],
    ]);
  });

  it.each([
    { Wolf: { normal: { ac: 7, hd: 2 } } },
    { "Bog Imp": { description: "Small.", base: { ac: 7, hd: 1 } } },
    { name: "Guard Room", monster: "Hobgoblin", stats: { ac: 6, hd: 1 } },
  ])("marks the name of %j, which has two", (data) => {
    expect(blocksOf(JSON.stringify(data))[0].notes.map(({ code }) => code)).toContain("nameGuessed");
  });

  it("reads the fields beside the stats of a monster that its key names", () => {
    const [{ stats }] = blocksOf(JSON.stringify({ gaunt: { stats: { ac: 6, hd: 3 }, morale: 9 } }));
    expect([stats.name, stats.morale]).toEqual(["Gaunt", 9]);
  });

  it("takes a wiki's bold type off a name", () => {
    expect(blocksOf("'''Skulk:''' AC 7; MV 12; HD 2")[0].stats.name).toBe("Skulk");
  });

  const EXPECTED = ['Ash "Old" Bear 6 4+1 2 × claw (1d3)', "Mire Cat 7 2 1 × bite (1d6)"];
  const rows = [
    { name: 'Ash "Old" Bear', armor_class: 6, hitDice: "4+1", attacks: [{ name: "claw", count: 2, damage: "1d3" }] },
    { name: "Mire Cat", armor_class: 7, hitDice: 2, attacks: "bite (1d6)", notes: "Its kittens have AC 9, HD 1." },
  ];
  const [bear, cat] = rows.map((row) => JSON.stringify(row));
  const csv = 'Name,Armor Class,hit_dice,Attacks,Lore\r\n"Ash\r\n""Old"" Bear",6,4+1,2 claw (1d3),\r\n';

  it.each([
    ["a JSON list", JSON.stringify({ title: "Beasts", monsters: rows }, null, "\t")],
    ["one object a line", `${bear}\n${cat}`],
    ["a part of a file, in prose", `Two more:\n${bear},\n${cat},\nEnjoy.`],
    ["numbers nested under the name", JSON.stringify(rows.map(({ name, ...stats }) => ({ name, stats })))],
    [
      "blocks kept as strings",
      JSON.stringify({ 'Ash "Old" Bear': "AC 6, HD 4+1, Att 2 claw (1d3)", "Mire Cat": "AC 7, HD 2, Att bite (1d6)" }),
    ],
    [
      "a YAML list",
      `- name: Ash "Old" Bear # big\n  ac: 6\n  hd: 4+1\n  attacks: >\n    2 claw\n    (1d3)\n- { name: Mire Cat, ac: 7, hd: 2, attacks: bite (1d6) }`,
    ],
    [
      "objects in a script",
      `[{ id: 1, name: 'Ash "Old" Bear', ac: 6, hd: '4D+1', attacks: '2 claw (1d3)' },\n{ id: 2, ...}]`.replace(
        "...",
        cat.slice(1, -1),
      ),
    ],
    [
      "blocks indented under a colon, which are no YAML",
      'Two beasts:\n  Ash "Old" Bear - AC 6, HD 4+1, Att 2 claw (1d3).\n  Mire Cat - AC 7, HD 2, Att bite (1d6).',
    ],
    ["CSV", `${csv},,,,\r\nMire Cat,7,2,bite (1d6),"${"Long, long lore. ".repeat(60)}"`],
    ["cells copied from a spreadsheet", `${csv}Mire Cat,7,2,bite (1d6),x`.replaceAll(",", "\t")],
    ["JSON, then a printed block", `${bear}\n\nMire Cat: AC 7, HD 2, Att bite (1d6)`],
  ])("reads %s", (_, text) => {
    const drafts = blocksOf(text).map((block) => draftOf(block));
    expect(drafts.map(({ name, ac, hitDice, attacks }) => [name, ac, hitDice, attacks].join(" "))).toEqual(EXPECTED);
  });

  it.each([
    ["Name;AC;HD\nCave Rat;7;0,5"],
    ['{\n  // small ones\n  "Cave Rat": { "ac": 7, /* or 8 */ "hd": 0.5, "url": "http://x" }\n}'],
    ["title: Cave Rat\nac: 7\nhd: 0.5"],
    ["cave_rat:\n  ac: 7\n  hd: 0.5"],
    ["name: Cave Rat\n_id: a1\nsystem:\n  ac: 7\n  hd: 0.5"],
  ])("reads the name and hit dice of %j", (text) => {
    expect(blocksOf(text).map(({ stats }) => stats)).toMatchObject([{ name: "Cave Rat", hitDice: 0.5 }]);
  });

  it("does not take the start of a longer word for hit points", () => {
    const [{ stats }] = blocksOf("ac = 14\nhd = 2\nhpmod = 0\nmorale = 9");
    expect([stats.hitDice, stats.hp]).toEqual([2, undefined]);
  });

  it("keeps what it can of JSON that is cut short, and says so", () => {
    const { monsters, problems } = parseStatBlocks(`[${bear},${cat.slice(0, 55)}`);
    expect(monsters.map(({ hitDice }) => hitDice)).toEqual([4, 2]);
    expect(problems).toEqual([expect.stringContaining("cut short")]);
  });

  it("names a CSV row that has too many cells", () => {
    const { monsters, problems } = parseStatBlocks("Name,AC,HD\nBear, Ash,6,4\nOx,7,3");
    expect([monsters.map(({ name }) => name), problems]).toEqual([["Ox"], [expect.stringContaining("Bear, Ash")]]);
  });

  it.each(["name: &a [*a]\nac: 5\nhd: 2", `{"a":${"[".repeat(5000)}`])("does not throw on endless nesting", (text) => {
    const { monsters, problems } = parseStatBlocks(text);
    expect(monsters.length + problems.length).toBe(1);
  });
});
