import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { forgeMonster, THEME_IDS } from "../../src/rules/monsters/forge/forge.ts";
import { completeMonster, monsterFighter } from "../../src/rules/monsters/index.ts";
import { RANK_IDS } from "../../src/rules/monsters/ranks.ts";
import { draftNotes, draftOf } from "../../src/importer/draft.ts";
import { readStatBlocks } from "../../src/importer/read.ts";
import { convertBlock } from "../../src/importer/to-monster.ts";
import { attacksLine, readAttacksLine } from "../../src/importer/attacks-line.ts";
import { writeStatBlock } from "../../src/importer/write.ts";
import corpus from "../cases/stat-blocks.json";

const blockOf = (text) => readStatBlocks(text).blocks[0];
const convert = (text, mends, game) => convertBlock(blockOf(text), draftOf(blockOf(text), game, mends));
const fighterOf = ({ name, system, weapons }) => monsterFighter(completeMonster(system), { name, weapons });
const imported = (...args) => fighterOf(convert(...args).monster);
const copied = ({ name, system, weapons }) => writeStatBlock(name, completeMonster(system), weapons);

describe("conversion", () => {
  it.each([
    ["DEMON, TYPE VI (KING'S OWN)\nAC: 2\nHD: 9", "Demon, Type VI (King's Own)"],
    ["VINE-IMP\nAC: 2\nHD: 9", "Vine-Imp"],
    ["Name: ZOD\nAC: 2\nHD: 9", "ZOD"],
  ])("names the actor of %j without a heading's capitals", (text, name) => expect(imported(text).name).toBe(name));

  it("heads the block that it keeps with the name that the GM chose", () => {
    const { system } = convert("Marsh Viper\nVenomous snake\nAC 6, HD 2", { name: "Marsh Viper" }).monster;
    expect(system.printed.text).toBe("Marsh Viper\nAC 6, HD 2");
  });

  it("gives the boar of the rules", () => {
    expect(imported("Boar: AC 14, HD 3, 18 hp, tusks 2d4, Move 150', Morale 9")).toMatchObject({
      name: "Boar",
      combatDice: 3,
      baseAttack: 9,
      baseDefense: 17,
      health: 28,
      stomach: 12,
      morale: 9,
      move: 15,
      weapons: [{ name: "Tusks" }],
    });
  });

  it("gives a block like Obrey Amadan's its thorns, and a bite that follows them", () => {
    const fighter = imported(corpus.cases[0].text);
    expect(fighter).toMatchObject({ combatDice: 3, baseAttack: 8, baseDefense: 12, stomach: 11, attacks: 1, move: 3 });
    expect(fighter.supernatural).toMatchObject({ shp: 5, threshold: 6 });
    expect(fighter.weapons).toMatchObject([
      { name: "Thorns", damageBonus: 3 },
      { name: "Spore Ray", ranged: true },
    ]);
    expect(fighter.abilities).toMatchObject([
      {
        name: "Snake Bite",
        trigger: "hit",
        weapon: fighter.weapons[0].id,
        damage: "1d4",
        save: "stomach",
        kills: true,
      },
    ]);
  });

  it.each([
    ["AC 14, HD 0", undefined, 11],
    ["AC 14, HD 0", "basicFantasy", 12],
    ["AC 14, HD 0", "ose", 13],
    ["AC 5, HD 0", undefined, 13],
    ["AC 5 [14], HD 0", "lotfp", 13],
    ["AC 5 [15], HD 0", undefined, 13],
    ["Armor: as chain and shield, HD 0", undefined, 14],
    ["Armor Class: 14\nHit Dice: 0\nNo. of Attacks: 1\nSave As: Fighter: 1", undefined, 12],
    ["AC 14, HD 0, CL/XP 1/15", undefined, 13],
  ])("puts %j (%s) at Defense %i", (text, game, defense) => expect(imported(text, {}, game).baseDefense).toBe(defense));

  it.each([
    ["Att 2 × claw (1d3 + paralysis), 1 × bite (2d6)", "2 × claw (1d3) + paralysis, 1 × bite (2d6)"],
    ["#AT 3, D 1-4/1-4/2-12", "2 × attack (1d4), 1 × attack (2d6)"],
    ["#AT 2, D 1d6", "2 × attack (1d6)"],
    ["Attacks: 3 (2 claws, bite)\nDamage: 1d3/1d3/1d8", "2 × claws (1d3), 1 × bite (1d8)"],
    ["Attacks: 2 claws, 1 bite\nDamage: 1d8 bite, 1d4 claw", "2 × claws (1d4), 1 × bite (1d8)"],
    ["Attacks: 1 weapon\nDamage: 1d8 or by weapon", "1 × weapon (1d8)"],
    ["Attacks: 1 bite or breath, 1 tail\nDamage: 3d8 or breath/1d8", "1 × bite (3d8), 1 × tail (1d8) or 1 × breath"],
    ["Attacks: 6 tentacles\nDamage: paralysis", "6 × tentacles + paralysis"],
    ["Atk +2 axe (1d8)", "1 × axe (1d8)"],
    ["2 attacks 1d6/1d6", "2 × attack (1d6)"],
    ["Att 2 claws (1d3) 1 bite (1d6)", "2 × claws (1d3), 1 × bite (1d6)"],
    ["Atk bite +3 melee (1d8+1), 2xclaw +1, 1d4", "1 × bite (1d8+1), 2 × claw (1d4)"],
    ["Att bite 1d8 & poison", "1 × bite (1d8) + poison"],
    ["Attack(s): claw/claw/bite\nDamage: 1d4 x 2, 2 to 8", "2 × claw (1d4), 1 × bite (2d4)"],
    ["Att two-handed sword (1d10)", "1 × two-handed sword (1d10)"],
    ["Att 2H axe (1d10) or 2-handed sword (1d10)", "1 × 2H axe (1d10) or 1 × 2-handed sword (1d10)"],
    ["Att 10 ft pike (1d8), 10' pole (1d4)", "1 × 10 ft pike (1d8), 1 × 10' pole (1d4)"],
    ["Att 1 beak (1d6 + turn to stone)", "1 × beak (1d6) + turn to stone"],
    ["Att 1 club (1d4 + knock prone)", "1 × club (1d4) + knock prone"],
    ["Att 1 axe (ld8+l)", "1 × axe (1d8+1)"],
    ["Att 2 garra (1d4) o 1 mordisco (1d8)", "2 × garra (1d4) or 1 × mordisco (1d8)"],
    ["Attacks: 2, special\nDamage: 1d6", "2 × attack (1d6)"],
    ["Attacks: claw/claw/bite 1d4/1d4/2d6", "2 × claw (1d4), 1 × bite (2d6)"],
    ["Att 2 claws, 1 bite (1d4/1d4/2d6)", "2 × claws (1d4), 1 × bite (2d6)"],
    ["#AT3 1d8/1d8/1d10", "2 × attack (1d8), 1 × attack (1d10)"],
    ["Atk +6 x2, Dmg 1d8", "2 × attack (1d8)"],
    ["Att bite d6 & stone", "1 × bite (1d6) + stone"],
    ["Att 3 claw/claw/bite, Dmg 1d4/1d4/1d8", "2 × claw (1d4), 1 × bite (1d8)"],
    ["Att claws (1d4/1d4), bite (1d6)", "2 × claws (1d4), 1 × bite (1d6)"],
    ["Attacks: two per round\nDamage: 1d6", "2 × attack (1d6)"],
    ["Atk 2/round, Dmg 1d6", "2 × attack (1d6)"],
    ["claw d10 x2", "2 × claw (1d10)"],
    ["MV 9\n\n2 Hooves @ +4 (1D6)\nHorn +4 (2D4)", "2 × Hooves (1d6), 1 × Horn (2d4)"],
    ["#AT 2 claws/1 bite, D 1d4/1d4/1d6 all plus paralysis", "2 × claws (1d4) + paralysis, 1 × bite (1d6) + paralysis"],
  ])("reads %j as %s", (printed, line) => {
    expect(draftOf(blockOf(`AC 5, HD 2, ${printed}`)).attacks).toBe(line);
    expect(attacksLine(readAttacksLine(line).found)).toBe(line);
  });

  it("allows a round the attacks of its longest alternative", () => {
    expect(imported("AC 4, HD 6, Att [2 × claw (1d4), 1 × bite (2d4)] or 6 × tail spike (1d6)").attacks).toBe(6);
  });

  it("makes no monster of a partial block until it is mended", () => {
    expect(convert("Husk\nArmor Class: 7")).toEqual({
      faults: { hitDice: expect.objectContaining({ code: "numberEmpty" }) },
    });
    expect(imported("Husk\nArmor Class: 7", { hitDice: " ２ + 1", attacks: "2 fists 2d6" })).toMatchObject({
      health: 20,
      weapons: [{ name: "Fists", count: 2, damageBonus: 1 }],
    });
    const { faults } = convert("AC 7, HD 2", { ac: "seven", morale: "13", hp: "0", hitDice: "3 or so" });
    expect(Object.keys(faults).toSorted()).toEqual(["ac", "hitDice", "hp", "morale"]);
  });
});

const doubts = (text, mends, game) =>
  draftNotes(blockOf(text), draftOf(blockOf(text), game, mends)).flatMap(({ code }) =>
    code === "missing" ? [] : code,
  );

describe("a typed AC", () => {
  it.each([
    ["HD 3, Dmg 1d6, ML 8", "7", "descending", 17],
    ["HD 3, Dmg 1d6, ML 8", "7", undefined, 17],
    ["AC 6, HD 3", "15", undefined, 18],
    ["AC 6 [13], HD 3", "4", undefined, 20],
    ["AC 14, HD 3", "10", "descending", 14],
    ["AC 14, HD 3", "5 [14]", undefined, 19],
    ["AC 14, HD 3", "14 [5]", "lotfp", 19],
  ])("over %j, %s (%s) gives Defense %i", (text, ac, game, defense) => {
    expect([imported(text, { ac }, game).baseDefense, doubts(text, { ac }, game)]).toEqual([defense, []]);
  });

  it("is marked when it does not suit the scale that was chosen", () => {
    expect(doubts("AC 6, HD 3", { ac: "15" }, "descending")).toEqual(["offScale"]);
    expect(doubts("AC 6, HD 3", { ac: "6", scale: "lotfp" })).toEqual(["offScale"]);
  });
});

describe("movement", () => {
  const moves = (rates, game) =>
    readStatBlocks(rates.map((rate) => `Ox: AC 12, HD 1, MV ${rate}`).join("\n")).blocks.map((block) =>
      Number(draftOf(block, game).move),
    );

  it("keeps a paste's rates in order", () => {
    expect(moves(["30'", "50'", "60'", "120'"])).toEqual([3, 5, 6, 12]);
    expect(moves(["20'", "40'", "60'"])).toEqual([6, 12, 18]);
    expect(moves(["60'", "80'"], "basicFantasy")).toEqual([18, 24]);
  });

  it.each([
    ["120' (40')", 12, false],
    ["90' (30') / 240' (80') flying", 9, false],
    ["40' (10')", 12, true],
    ["90(30)", 9, false],
    ["12 (Swim 9)", 12, false],
    ["0' (swim 180')", 18, true],
    ["9' (3'), fly 120' (40')", 12, true],
    ["1, Fl 24", 24, true],
    ["2x normal", 24, true],
    ["as a horse", 10, true],
    ["40'", 12, true],
    ["40", 12, true],
    ["20", 20, true],
    ["60", 6, true],
    ["3' (1')", 1, false],
    ["36 m (12 m)", 12, false],
    ["22,5 m (7,5 m)", 8, false],
    ["9 m (3 m)", 3, false],
    ["27 m", 9, true],
    ["22,5 m", 8, true],
    ["12 metres", 12, true],
    ["27 m a move", 27, false],
  ])("reads %s as %i m (marked: %s)", (rate, metres, isMarked) => {
    expect([moves([rate]), doubts(`Ox: AC 7, HD 1, MV ${rate}`).includes("moveGuessed")]).toEqual([[metres], isMarked]);
  });
});

describe("a value that may be wrong", () => {
  /** A field of the first card, and the codes of the notes on it. */
  function field(text, id, { game, mends } = {}) {
    const block = blockOf(text);
    const draft = draftOf(block, game, mends);
    const notes = [...block.notes, ...draftNotes(block, draft)];
    return [draft[id], ...notes.flatMap(({ subject, code }) => (subject === id ? code : []))];
  }
  const ox = (rest) => `Ox\nArmor Class: 7\nHit Dice: 2\n${rest}`;

  it.each([
    ["Move: 120’ (90’)", "basicFantasy", ["12"]],
    ["MV 12”", "basicFantasy", ["12"]],
    ["No. of Attacks: 1\nMove: 180' (60')\nSave As: F1", undefined, ["18"]],
    ["Move:\n2d4 appear at once.", undefined, ["10", "moveGuessed"]],
    ["MV (60')", undefined, ["18", "moveGuessed"]],
    ["Move: 12", "basicFantasy", ["12"]],
    ["Move: 60'", "basicFantasy", ["18", "moveGuessed"]],
    ["Movement: 3’ (1’)\n  Fly: 60’ (20’)\nMorale: 8", undefined, ["6", "moveGuessed"]],
    ["Movement:\n\nas a calf: 50'\nMorale: 8", undefined, ["10", "missing"]],
  ])("is right or marked for %j (%s)", (printed, game, expected) => {
    expect(field(game ? `Ox\nArmor Class: 12\nHit Dice: 2\n${printed}` : ox(printed), "move", { game })).toEqual(
      expected,
    );
  });

  it.each([
    ["Armor: as leather (+2)\nHD: 1", "ac", "16", "armourByName"],
    ["AC: 8 in darkness; 5 in firelight\nHD: 1", "ac", "8", "several"],
    ["AC: 6\nAAC: special\nHD: 1", "ac", "6", "unreadable"],
    ["AC 7, HD 4, ML 7\n▶ Pups: 2hp, do not fight.", "hp", "", "averageHp"],
    ["AC: 6\nHD: 3\nHP: 4xHD", "hp", "4", "several"],
  ])("marks what is open in %j", (printed, id, ...expected) => expect(field(`Ox\n${printed}`, id)).toEqual(expected));

  it("takes a Strength bonus for no drain", () => {
    const { abilities } = imported(ox("Damage: 1-10 + 6 (Strength bonus) + weapon (Strength bonus)"));
    expect(abilities.filter(({ condition }) => condition)).toEqual([]);
  });

  it("reads the move of Basic Fantasy's one-line block in feet a round", () => {
    const hound = "Hound: AC 14, HD 4, #At 1 bite, Dam 2d4, Mv 60', Sv F4, Ml 9";
    expect([field(hound, "scale"), field(hound, "move")]).toEqual([["basicFantasy"], ["18"]]);
  });

  it.each([
    ["Mv 120' (40'), Sv F1", {}, "12"],
    ["Mv 30' (10'), Save F1", {}, "9"],
    ["Mv 120', Sv F1", { scale: "lotfp" }, "12"],
  ])("reads %s after Basic Fantasy's labels, with %j, as %s m", (rate, mends, metres) => {
    expect(field(`Cultist: AC 14, HD 1, #At 1, Dam 1d6, ${rate}`, "move", { mends })).toEqual([metres]);
  });

  it("changes the move with a card's own scale", () => {
    const mends = { scale: "basicFantasy" };
    expect(field("Hound: AC 14, HD 4, MV 60'", "move", { mends })).toEqual(["18", "moveGuessed"]);
  });

  it("takes a block with two ACs for no AD&D", () => {
    expect(field("Orc: HD 1; AC 6[13]; THAC0 19; Move 9; ML 8", "morale")).toEqual(["8"]);
  });

  it("takes typed German dice as any others", () => {
    const [german, english] = ["2W6", "2d6"].map((dice) => imported(ox(""), { attacks: `1 × Biss (${dice})` }));
    expect(german).toEqual(english);
    expect(german.weapons[0].damageBonus).toBeGreaterThan(0);
  });

  it("takes a typed rate as it would a printed one, and says what came of it", () => {
    const moves = ["120'", "120’ (40’)", "40 ft", "24 m"].map((move) => imported(ox("Move: 6"), { move }).move);
    expect(moves).toEqual([12, 12, 12, 24]);
    expect(field(ox("Move: 6"), "move", { mends: { move: "120'" } })).toEqual(["120'", "moveTyped"]);
  });

  it.each([
    ["THAC0: 19\nMagic Resistance: Nil\nMorale: 12", ["7", "moraleGame"]],
    ["Magic Resistance: Nil\nMorale: 10", ["10"]],
    ["Morale: 13 (fearless)", ["12", "unlikely"]],
    ["Morale: 8 and 11 near the nest", ["8", "several"]],
    [`Morale: 12\n\n${ox("Morale: 14")}`, ["7", "moraleGame"]],
    [`Save As: F1\nMorale: 12\n\n${ox("Morale: 14")}`, ["12"]],
    ["Morale: 12", ["12"]],
    ["MV 9; THAC0 19; #AT 1; Dmg 1d8; ML 12", ["7", "moraleGame"]],
    ["MV 9; F2; THAC0 19; Dmg 1d8; ML 12", ["7", "moraleGame"]],
    ['MV 12"; THAC0 19; Dmg 1d8; ML 12', ["7", "moraleGame"]],
    ["MV 9; AB +2; Dmg 1d8; ML 12", ["12"]],
    ["Dmg 1d6, ML —", ["", "twoWays"]],
    ["Pack: In groups of 4 or more, morale 10.", ["7", "missing"]],
    ["Dmg 1d6, ML +2", ["10", "moraleScale"]],
    ["Morale: -1", ["7", "moraleScale"]],
    ["Morale: 0", ["8", "moraleScale"]],
    ["Morale: +6%", ["7", "unreadable"]],
  ])("reads the morale of %j", (printed, expected) => expect(field(ox(printed), "morale")).toEqual(expected));

  it.each([
    ["Damage: by weapon For each ten herders, there will be a 3rd level drover", "1 × weapon", "noDice", "noAttack"],
    ["Atk 1 horn (1d4) or weapon +1 due to Str", "1 × horn (1d4) or 1 × weapon", "noAttack", "plainBlow"],
    ["Att NA, THAC0 NA, ML 8", "", "noDice"],
    ["Att horn (1d6), immune to poison; immune to sleep and charm", "1 × horn (1d6)", "noAttack"],
    ["#AT 1, D 1-3 + special", "1 × attack (1d3)", "wordsNotRead"],
    ["Att 1 × spit (1d6 per HD)", "1 × spit (1d6)", "twoWays", "wordsNotRead"],
    ["Att 1 × gaze (petrification)", "1 × gaze + petrification", "noDice", "noBlow"],
    ["#AT 3, D 1-3/1-3/1-6 + paralysis", "2 × attack (1d3), 1 × attack (1d6) + paralysis", "lastRider"],
    ["Att claw (2)", "1 × claw (2)", "twoWays"],
    ["Attacks: 2 claws (1d6)\nBite +6 (1d10)\n", "2 × claws (1d6), 1 × Bite (1d10)"],
    ["Attacks:\n- Claws (x2): 1d6 each\n- Bite: 1d10", "2 × Claws (1d6), 1 × Bite (1d10)"],
    ["Attacks:\n- 2 claws (1d6)\n- 1 bite (1d10)", "2 × claws (1d6), 1 × bite (1d10)"],
    ["Attacks: spear (1d6)\nGoblins (2d4)\nArmor Class: 6\nHit Dice: 1", "1 × spear (1d6)"],
    ["MV 120', bite 1d8, 2 claw attacks 1d4, ML 7", "1 × bite (1d8), 2 × claw (1d4)", "unlabelledDamage"],
    ["Att claws [2] (1d4)", "1 × claws (1d4)", "attackCount"],
    ["Att claw (1d4) (2)", "1 × claw (1d4)", "attackCount"],
    ["Att both fists (1d6 each)", "1 × both fists (1d6)", "attackCount"],
    ["Att sword (1d8), shortbow (1d6)", "1 × sword (1d8), 1 × shortbow (1d6)", "attackCount"],
    ["Att 2 handed axe (1d10)", "1 × 2 handed axe (1d10)"],
    ["Att 1 × +2 sword (1d8+2)", "1 × sword (1d8+2)"],
    ["Att bite (1d6 + poison +2)", "1 × bite (1d6) + poison +2", "riderRead"],
    ["#AT 1; Dmg 1d8+2; Str 17, Dex 12", "1 × attack (1d8+2)"],
    ["Att claws (2)", "2 × claws", "noDice"],
    ["Attacks: claws (2), bite\nDamage: 1d3/1d3/1d6", "2 × claws (1d3), 1 × bite (1d6)"],
    ["Att 1 spout (1 point of damage)", "1 × spout (1)", "twoWays"],
    ["At: 2 horns/cinders, D3-10x2/2-7", "2 × horns (1d8+2), 1 × cinders (1d6+1)"],
    ["Att bite (1d3-10)", "1 × bite (1d3-10)", "twoWays"],
    ["#AT 1; D Mace; S 10, I 13, W 16, D 9, C 14", "1 × Mace", "noDice"],
    [
      "Morale: 7\n\n## Attacks\n\n**Pike.** +4, reach 10 ft. Hit: 1d10+2 damage.",
      "1 × Pike (1d10+2)",
      "unlabelledDamage",
    ],
    ["Attacks: Pole - +3 to hit, 1d8 damage.", "1 × Pole (1d8)"],
    ["#AT 3/2, D 1-8", "1 × attack (1d8)", "attackCount"],
    ["Atk 16, Damage 1d10", "16 × attack (1d10)", "attackCount"],
    ["Attacks: 4 (arm 1d6, beak 1d10)", "1 × arm (1d6), 1 × beak (1d10)", "attackCount"],
    ["Att 2 (tusks) or 1 (stamp), D 2d6 or 4d8", "2 × tusks (2d6) or 1 × stamp (4d8)", "attackCount"],
    [
      "Att 3 (2 claws, bite) or 1 (spit), D 1d4/1d4/2d4 or 1d6",
      "2 × claws (1d4), 1 × bite (2d4) or 1 × spit (1d6)",
      "attackCount",
    ],
    ["Att 4 arms (1d8) plus bite (3d6)", "4 × arms (1d8) + bite (3d6)", "riderRead"],
    ["Att 1 sting (1d4 + paralysis; elves immune)", "1 × sting (1d4) + paralysis, elves immune"],
    ["Att 2 or 4 × axe (1d6)", "2 × axe (1d6)", "attackCount"],
    ["#AT 3/1; bite +5 (1d3), hoof +5 (1d8)", "1 × bite (1d3), 1 × hoof (1d8)", "attackCount"],
    ["#AT 2 (sword or bow), D 1d8 or 1d6", "2 × sword (1d8) or 1 × bow (1d6)", "attackCount"],
    ["Att two claws (1d4)", "2 × claws (1d4)"],
    ["Att 1 or 2, Dmg 1d6", "1 × attack (1d6)", "attackCount"],
    ["Att twice with claws (1d6)", "1 × twice claws (1d6)", "attackCount"],
    ["Att 1 bite or 1d8 spikes, Dmg 2d4 bite, 1d6 spike", "1 × bite (2d4) or 1 × spikes (1d6)", "attackCount"],
    ["Att 2 attacks: claw 1d6", "2 × attack or 1 × claw (1d6)", "attackCount"],
    ["Att 1 bite per head (1d6)", "1 × bite head (1d6)", "twoWays"],
    ["Attacks: 1\nDamage: 1d3 per Hit Die", "1 × Hit Die (1d3)", "twoWays"],
    ["Att 1 × slam (1d6 × 2)", "2 × slam (1d6)", "attackCount"],
    ["Att either bite (1d8) or tail (2d6)", "1 × bite (1d8) or 1 × tail (2d6)"],
    ["Att 1 bite/2 claws, Dmg 1-3/1-3/2-12", "1 × bite (1d3), 1 × claws (1d3), 1 × claws (2d6)", "attackCount"],
    ["Attacks: 1-4+\nDamage: 1-8", "1 × attack (1d8)", "attackCount"],
    ["Attacks: As in life\nDamage: 1-8", "1 × As in life (1d8)", "attackCount"],
    ["Attacks: 1\nDamage: 1d6 (or by weapon)", "1 × weapon (1d6)"],
    ["Damage: 1d6 claws (2), 1d10 bite", "2 × claws (1d6), 1 × bite (1d10)"],
    ["Attacks: 1 bite, 1 tail\nDamage: 1d8", "1 × bite (1d8), 1 × tail (1d8)", "twoWays"],
    ["Attacks: 2\nDamage: 4d6 (tail) and by weapon", "1 × tail (4d6), 1 × weapon", "plainBlow"],
    ["Attacks: 3\nDamage: 1d3, 1d3, 1d6, paralysis", "2 × attack (1d3), 1 × attack (1d6) + paralysis", "lastRider"],
    ["Attacks: sling (1d4); sword (1d6)", "1 × sling (1d4), 1 × sword (1d6)", "attackCount"],
    ["Attacks: hoof 1d4 bite 1d4", "1 × hoof (1d4)", "diceNotRead", "wordsNotRead"],
    ["Attacks:\n- Wolf: bite (2d4)\n- Man: axe (1d8)", "1 × Wolf bite (2d4), 1 × Man axe (1d8)", "attackCount"],
    [
      "Attacks: 3 or 6 (2 claws, bite; or 6 spikes)\nDamage: 1d4/1d4/2d4 or 1d6",
      "2 × claws (1d4), 1 × bite (2d4) or 6 × spikes (1d6)",
    ],
    ["Att 1d4 tendrils (rot)", "1 × tendrils (1d4) + rot", "attackCount"],
    ["Att club (1d6), horn (1d4), or kick (1d3)", "1 × club (1d6), 1 × horn (1d4) or 1 × kick (1d3)", "attackCount"],
    ["Attacks: 1 bite + hug\nDamage: 1d6 bite, 2d6 hug", "1 × bite (1d6) + hug, 1 × hug (2d6)", "attackCount"],
    ["Attacks: Fist 1d8\nRoll 20: 1d3 others rise", "1 × Fist (1d8)"],
    ["Attacks: 1-8\nDamage: 1-6", "1 × attack (1d6)", "attackCount"],
    ["Attacks: 1d4 rays\nDamage: 1d6", "1 × rays (1d6)", "attackCount"],
    ["Attacks: 2\nDamage: 1d6/1d6, kick", "2 × attack (1d6), 1 × kick", "attackCount", "plainBlow"],
    ["Atk Club (1d6), Horn (1d4) or Kick (1d3)", "1 × Club (1d6), 1 × Horn (1d4) or 1 × Kick (1d3)", "attackCount"],
    [
      "Attacks: 3 or 2 (2 hooves, 1 horn, or 2 weapons)\nDamage: 1d6/1d6/1d4, or by weapon",
      "2 × hooves (1d6), 1 × horn (1d4) or 2 × weapons",
      "plainBlow",
    ],
  ])("reads the attacks of %j", (printed, ...expected) => expect(field(ox(printed), "attacks")).toEqual(expected));

  it.each([
    "immune to poison; immune to sleep and charm",
    "Split: When hit by lightning it must save or die.",
    "gets a save vs sleep",
    "Blessing: advantage on save vs magic",
    "takes 2d6 from holy water, save for half",
  ])("makes no attack of %j, printed or typed, and says so", (specials) => {
    const printed = ox(`Damage: 1d6\nSpecial: ${specials}`);
    expect([imported(printed).abilities ?? [], field(printed, "specials")]).toEqual([[], ["", "specialsLeft"]]);
    expect(imported(ox("Damage: 1d6"), { specials }).abilities ?? []).toEqual([]);
    expect(doubts(ox("Damage: 1d6"), { specials })).toContain("noAttack");
  });

  it("marks typed dice that make no attack", () => {
    const mends = { attacks: "1 × horn (1d6) sowie Huf (1d8)" };
    expect(field(ox("Damage: 1d6"), "attacks", { mends })).toContain("diceNotRead");
  });

  it.each([
    "tusk (2d4, 4d4 on a charge)",
    "sword (1d8, 2d8 vs undead)",
    "sword (1d8, 1d10 two-handed)",
    "2 claws (1d4, hug for 2d8 if both hit)",
    "bite (2d8, swallows whole on a 20)",
    "bite (1d4 + 5% chance of disease)",
  ])("only tells of the rider in %j, which follows some hits, and marks it", (attack) => {
    const [{ note, damage, condition }] = imported(ox(`Attacks: ${attack}`)).abilities;
    expect([attack.includes(note.toLowerCase()), damage, condition]).toEqual([true, undefined, undefined]);
    expect(doubts(ox(`Attacks: ${attack}`))).toEqual(["riderTold"]);
  });

  it("tells unnamed attacks apart, and a hammer from a thrown rock", () => {
    const weapons = (printed) => imported(ox(printed)).weapons.map(({ name, ranged }) => [name, !!ranged].join());
    expect(weapons("#AT 3, D 1-3/1-3/1-6")).toEqual(["Attack 1,false", "Attack 2,false"]);
    expect(weapons("Att rock hammer (1d8) or rock (2d6)")).toEqual(["Rock hammer,false", "Rock,true"]);
  });

  it("marks a number in a data file's attack that it did not read, and takes the greatest hp", () => {
    const attacks = [{ name: "claw", times: 2, damage: "1d3", damage_bonus: 2 }];
    const text = JSON.stringify({ name: "Grub", ac: 7, hd: 2, hp: { value: 3, max: 11 }, attacks });
    expect([field(text, "hp"), field(text, "attacks")]).toEqual([["11"], ["2 × claw (1d3)", "unreadKey"]]);
  });

  it.each([
    [{ Name: "Claw", NumberOfAttacks: 2, Damage: "1d3" }, "2 × Claw (1d3)"],
    [{ type: "claw", count: 2, damage: "1d3" }, "2 × claw (1d3)"],
    [{ count: 2, damage: "1d3" }, "2 × attack (1d3)"],
    [{ claw: { count: 2, damage: "1d3" } }, "2 × claw (1d3)"],
    [{ melee: [{ name: "claw", count: 2, damage: "1d3" }] }, "2 × claw (1d3)"],
    [{ name: "bite", damage: "1d3", poison: true, magic: false, range: "6'" }, "1 × bite (1d3) + poison"],
    [{ kind: "claw", raw: "2 claws (1d3)" }, "2 × claws (1d3)"],
  ])("reads a data file's attack %j", (attack, line) => {
    expect(field(JSON.stringify({ name: "Grub", ac: 7, hd: 2, attacks: [attack] }), "attacks")).toEqual([line]);
  });

  it("takes the count of a data file's hit dice, and marks their other numbers", () => {
    const text = JSON.stringify({ name: "Grub", ac: 7, hd: { stars: 1, count: 16 } });
    expect(field(text, "hitDice")).toEqual(["16", "unreadKey"]);
  });

  it("names a special attack without its dice and its save", () => {
    const { weapons } = imported(ox("Damage: 1d6\nSpecial: fire breath for 3d6, save for half"));
    expect(weapons.at(-1)).toMatchObject({ name: "Fire breath", rolled: { formula: "3d6" } });
  });
});

describe("saves", () => {
  it.each([
    ["D 1d3 + poison (save or take 2d6 damage)", { damage: "2d6", save: "stomach", avoids: true }],
    ["Att bite (1d3 + acid (2d6, save for half))", { damage: "2d6", save: "reflex", halves: true }],
    ["Dmg nil + poison (save at +4)", { condition: "poisoned", saveTarget: 16 }],
    ["Att bite (1d6 + poison, save to resist)", { condition: "poisoned" }],
    ["Att spit (blindness), ML 7\nBlinding spit: It blinds (save vs poison).", { condition: "blinded" }],
    ["Atk 1 bite (0 + poison), Special: Poison bite (save or die)", { kills: true }],
    ["Att sting (1d4 + lethal poison), ML 8\nPoison sting: save or die.", { kills: true }],
    ["Att bite (1d4), ML 8. Bite: save or die.", { kills: true }],
    ["Att bite (1d6 + save vs death)", { save: "stomach", kills: true }],
    ["Att bite (1d6), Special: Bite: save vs. death", { save: "stomach", kills: true }],
    ["Att bite (1d4 + poison), ML 7\nPoison: Save vs. poison. The venom is fatal.", { kills: true }],
    ["Dmg: paralysis", { condition: "stunned" }],
    ["Att sting (1d3), Special: sting stuns (save vs. death at -2)", { condition: "stunned", saveTarget: 22 }],
    ["Att bite (1d6 + poison), ML 8\nPoison: Causes death in a turn (save vs\npoison).", { kills: true }],
  ])("makes one ability of %j", (printed, ability) => {
    const { abilities, weapons } = imported(`Asp: AC 6, HD 1, ${printed}`);
    expect(abilities).toMatchObject([{ trigger: "hit", weapon: weapons[0].id, ...ability }]);
  });

  it.each([
    "Swallow whole: 2d6 a round (until the fish dies), save vs death or be paralysed.",
    "Scald: save or take 2d6, and 1 more per die in water.",
    "Death roll: save or take 2d6.",
  ])("kills nobody with %j", (note) => {
    const { abilities } = imported(`Pike: AC 6, HD 4, Att bite (1d6), ML 7\n${note}`);
    expect(abilities.map(({ damage, kills }) => [damage, Boolean(kills)])).toEqual([["2d6", false]]);
  });

  it("takes “save for their wings” for no save", () => {
    expect(draftOf(blockOf("Pixie: AC 3, HD 1, ML 7\nLooks: Like elves, save for their wings.")).specials).toBe("");
  });

  it("makes both of two special attacks that have one effect", () => {
    const { abilities } = imported(
      "Spider: AC 6, HD 3, Dmg 1d6, ML 8\nWeb: save or be paralysed.\nSpores: save or sleep.",
    );
    expect(abilities.map(({ name }) => name)).toEqual(["Web", "Spores"]);
  });

  it("makes both a deadly gaze and a deadly bite", () => {
    const { abilities } = imported("Eye: AC 4, HD 6, Dmg 1d10, Special: gaze (save or die); poison bite (save or die)");
    expect(abilities).toMatchObject([
      { trigger: "roundEnd", kills: true },
      { trigger: "hit", kills: true },
    ]);
  });

  it("gives no monster its leader's special attack, and says that something is left", () => {
    const text = "Stalker\nAC 6, HD 3, Att bite (1d6), ML 8\n▶ Leader: Has a poisonous bite (save vs poison or die).";
    expect([imported(text).abilities ?? [], doubts(text)]).toEqual([[], ["specialsLeft"]]);
  });

  it("takes no damage from dice that drain a score", () => {
    const [ability] = imported("Asp: AC 6, HD 1, Att bite (1d6), Special: poison, save or lose 1d6 Str").abilities;
    expect([ability.condition, ability.damage]).toEqual(["poisoned", undefined]);
  });

  it("keeps a rider beside a special attack that does something else", () => {
    const { abilities } = imported("Asp: AC 6, HD 1, Att bite (1d6 + curse), ML 8\nBite: save or die.");
    expect(abilities).toMatchObject([{ note: "Curse" }, { name: "Bite", kills: true }]);
  });

  it("makes a blast of a breath, and lets a gaze work without a hit", () => {
    const text =
      "Drake\nAC 3, HD 6, Att bite (2d6) or breath, ML 9\n▶ Fire breath: 4d6, save for half.\n▶ Gaze: Save vs paralysis or flee.";
    expect(imported(text)).toMatchObject({
      weapons: [{ name: "Bite" }, { name: "Fire breath", rolled: { formula: "4d6", hit: "save" } }],
      abilities: [{ name: "Gaze", trigger: "roundEnd", save: "will", condition: "frightened" }],
    });
    expect(doubts(text)).toEqual(["noBlow", "plainBlow", "specialsRead"]);
  });

  it.each(["spit (4d6, save for half)", "breath (4d6)", "breath (4d6), ML 9\nBreath: A cone. Save for half."])(
    "makes a blast, and no ability, of %j",
    (attack) => {
      const { weapons, abilities = [], combatDice } = imported(`Drake: AC 3, HD 6, Att bite (2d6) or ${attack}`);
      expect([weapons[1].rolled, abilities, combatDice]).toMatchObject([{ formula: "4d6", hit: "save" }, [], 4]);
    },
  );

  it("only tells of a special attack that works by chance", () => {
    const text = "Rat: AC 7, HD 1, Att bite (1d3 + disease), ML 8\nDisease: A 1-in-20 chance that it must save or die.";
    expect(imported(text).abilities.map(({ kills, note }) => [kills, note])).toEqual([
      [undefined, "Disease: A 1-in-20 chance that it must save or die"],
    ]);
  });

  it.each([
    "Energy drain: A hit takes one level.",
    "Crush: If both paws hit, 2d8 more.",
    "Regeneration: It regains 3 a round.",
    "Rend - 2d6 more if both paws hit.",
  ])("says that it has left out %j, and keeps it on the actor", (note) => {
    const text = `Bear: AC 6, HD 4, Att 2 paws (1d3), ML 7\n${note}`;
    expect(doubts(text)).toEqual(["specialsLeft"]);
    expect(convert(text).monster.system.printed.text).toContain(note);
  });

  it.each([
    ["non-lethal poison", "poisoned"],
    ["poison, not fatal", "poisoned"],
    ["deadly poison", true],
    ["poison, save or be killed", true],
    ["poison, save or be instantly killed", true],
    ["no poison", undefined],
  ])("gives a sting with %s the effect %s", (rider, effect) => {
    const [{ kills, condition }] = imported(`Asp: AC 6, HD 1, Att sting (1d4 + ${rider})`).abilities;
    expect(kills ?? condition).toBe(effect);
  });

  const asp = "AC 6, HD 1, Att bite (1d4), ML 7";

  it.each([
    [". Poison: save or die. Toad: AC 7, HD 2.", "Poison: save or die.", ["specialsRead"]],
    ["\nIt basks. Only silver harms it.\n\nThe fen is wide.", "It basks. Only silver harms it.", []],
    ["\n\nSpecial Abilities\nPoison: save or die.", "Special Abilities\nPoison: save or die.", ["specialsRead"]],
    ["\nIts bite is lethal.", "Its bite is lethal.", ["specialsLeft"]],
    ["\n\nTrap: a needle, save or die.", "", ["specialsLeft"]],
    ["\n\n13. Gas Room\nTrap: save or die.", "", ["specialsLeft"]],
    ["\n\nPale Cobra\nPoison: save or die.\nAC 7, HD 2", "", ["specialsLeft"]],
  ])("keeps only the block's own part of %j", (below, kept, marks) => {
    const text = `Asp: ${asp}${below}`;
    expect([convert(text).monster.system.printed.text, doubts(text)]).toEqual([`Asp\n${asp}\n${kept}`.trim(), marks]);
  });

  it.each([
    [", Special: victims must save vs. poison or die", [["Poison", true]]],
    ["\nVenom: save or die.", [["Venom", true]]],
    [
      "\nSpores: save vs. poison or die.",
      [
        ["Poison", "poisoned"],
        ["Spores", true],
      ],
    ],
  ])("asks for one save against one poison, with %j", (special, expected) => {
    const { abilities } = imported(`Asp: AC 6, HD 1, Att bite (1d4 + poison), ML 7${special}`);
    expect(abilities.map(({ name, kills, condition }) => [name, kills ?? condition])).toEqual(expected);
  });

  it("marks a rider of which a later paragraph says more", () => {
    const text = "Asp: AC 6, HD 1, Att bite (1d4 + poison), ML 7\n\nIt basks.";
    expect([doubts(text), doubts(`${text}\n\nIts poison is lethal.`)]).toEqual([[], ["specialsLeft"]]);
  });

  it("marks a key that only says poison, and no column of saving throws", () => {
    expect(doubts(JSON.stringify({ name: "Asp", ac: 6, hd: 1, poison: true, gaze: false }))).toEqual(["specialsLeft"]);
    expect(doubts("Name,AC,HD,Death,Breath,Spells,Poison\nAsp,6,1,14,17,18,FALSE")).toEqual([]);
  });

  it("keeps the keys of nested saves and riders", () => {
    const attacks = [{ name: "bite", damage: "1d4", poison: { damage: "2d6", save: "half" } }];
    const text = JSON.stringify({ name: "Asp", ac: 6, hd: 1, saves: { death: 8, wands: 9 }, attacks });
    expect(blockOf(text).printed).toContain("saves: death 8, wands 9");
    expect(imported(text).abilities).toMatchObject([{ name: "Poison", damage: "2d6", halves: true }]);
  });

  it("takes no treasure or plain sentence under a block for a note", () => {
    expect(doubts("Bear: AC 6, HD 4, Att 2 paws (1d3), ML 7\n\nIt fishes. It naps.\n\nTreasure: none")).toEqual([]);
  });

  it.each([
    "name: Drake\nac: 3\nhd: 6\nattacks: bite (2d6)\nbreath_weapon: 4d6, save for half",
    "name: Drake\nac: 3\nhd: 6\nattacks: bite (2d6)\nbreath:\n  damage: 4d6\n  save: half",
    'Name,AC,HD,Attacks,Death,Breath\nDrake,3,6,bite (2d6),12,"4d6, save for half"',
  ])("makes a blast of the breath that has its own key in %j", (text) => {
    expect(imported(text).weapons).toMatchObject([{ name: "Bite" }, { rolled: { formula: "4d6" } }]);
    expect(doubts(text)).toEqual(["specialsRead"]);
  });

  it("makes no attack of the monster's own saves, and says that something is left", () => {
    const text = "Dwarf: AC 4, HD 1, Dmg 1d8, Special: +4 to save vs. poison, immune to sleep";
    expect([imported(text).abilities ?? [], doubts(text)]).toEqual([[], ["specialsLeft"]]);
  });
});

describe("a terse block", () => {
  it("may part its fields with full stops", () => {
    expect(imported("Cultist. Armour: as leather. HD 1, 4hp. Dagger d4. Morale 8.")).toMatchObject({
      name: "Cultist",
      morale: 8,
      weapons: [{ name: "Dagger" }],
    });
  });

  it.each([
    ["D2-7", "1 × attack (1d6+1)"],
    ["Att bite D3-18", "1 × bite (3d6)"],
    ["Att bite d4-1", "1 × bite (1d4-1)"],
  ])("reads %s as %s", (printed, line) => expect(draftOf(blockOf(`AC 5, HD 2, ${printed}`)).attacks).toBe(line));
});

describe("copying out", () => {
  const maybe = (min, max) => fc.option(fc.integer({ min, max }));
  const overrides = fc.record({
    combatDice: maybe(1, 50),
    baseAttack: maybe(0, 99),
    baseDefense: maybe(0, 99),
    save: maybe(-9, 30),
    might: maybe(0, 9),
  });
  const edits = fc.record({
    supernatural: fc.boolean(),
    printed: fc.record({
      armorClass: fc.integer({ min: -10, max: 30 }),
      scale: fc.constantFrom("lotfp", "basicFantasy", "ose", "descending"),
      hitDice: fc.constantFrom(0, 0.5, 1, 2, 9, 40),
      hitDiceBonus: fc.integer({ min: -3, max: 5 }),
      hp: maybe(1, 300),
      bestAttack: fc.constantFrom("", "1d6", "3d6", "2d8+1d4"),
    }),
    overrides: fc.record({
      supernatural: overrides,
      mortal: fc.tuple(overrides, maybe(1, 500)).map(([each, health]) => ({ ...each, health })),
    }),
    mode: fc.constantFrom(null, "perHit", "perRound", "single"),
    armor: fc.nat(7),
    attacks: maybe(1, 9),
    morale: maybe(2, 12),
    move: fc.nat(90),
    familiarGround: fc.boolean(),
    staticDie: fc.integer({ min: 2, max: 6 }),
  });
  const order = fc.record({
    rank: fc.constantFrom(...RANK_IDS),
    theme: fc.constantFrom(...THEME_IDS),
    seed: fc.nat(999),
  });
  const names = fc.constantFrom("Ull", "Level 9 Ogre (AC 3)", "A Thing, 2 HD", "7", "Armor, Animated");

  it("imports to the same fighter, overrides, wards and abilities included", () => {
    const property = fc.property(order, edits, names, (chosen, edit, name) => {
      const forged = forgeMonster(chosen);
      const monster = { ...forged, name, system: { ...forged.system, ...edit } };
      expect(readStatBlocks(copied(monster)).blocks).toHaveLength(1);
      expect(imported(copied(monster))).toEqual(fighterOf(monster));
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });

  const foe = forgeMonster({ rank: "A", theme: "barrow", seed: 1 });

  it("survives a word processor, and a second block right after", () => {
    const text = copied(foe)
      .replace(/(?=.{61})(.{1,60}) /g, "$1\r\n")
      .replaceAll('"', "”");
    const { blocks } = readStatBlocks(`${text}\n${text}`);
    expect(blocks.map((block) => fighterOf(convertBlock(block, draftOf(block)).monster))).toEqual([
      fighterOf(foe),
      fighterOf(foe),
    ]);
  });

  it("keeps “in melee only”", () => {
    const { abilities } = completeMonster({ abilities: { kick: { trigger: "struck", meleeOnly: true } } });
    expect(imported(copied({ ...foe, system: { ...foe.system, abilities } })).abilities[0].meleeOnly).toBe(true);
  });

  it("follows an Attacks line that was edited", () => {
    const { weapons, wards } = imported(copied(foe).replace(/^Attacks:.*/m, "Attacks: 3 × tusk (2d6)"));
    expect(weapons).toMatchObject([{ name: "Tusk", count: 3 }]);
    expect(wards).toEqual(fighterOf(foe).wards);
  });

  it("keeps a weapon's abilities and details when that line is edited", () => {
    const { monster } = convert("Drake: AC 3, HD 6, Att bite (1d8 + poison), ML 9\nBreath: 6d6, save for half.");
    const edited = imported(copied(monster).replace("1 × Bite (1d8)", "1 × tail (1d4) + fear, 2 × Bite (1d8)"));
    const [tail, bite, breath] = edited.weapons;
    expect([bite.count, breath.rolled, edited.combatDice]).toEqual([2, monster.weapons[1].rolled, 4]);
    expect(Object.fromEntries(edited.abilities.map(({ weapon, condition }) => [weapon, condition]))).toEqual({
      [tail.id]: "frightened",
      [bite.id]: "poisoned",
    });
  });

  it("does not count a breath that is added to that line as the best attack", () => {
    const { monster } = convert("Drake: AC 3, HD 6, Att bite (1d8), ML 9");
    const edited = convert(copied(monster).replace(/^Attacks:.*/m, "$& or 1 × breath (6d6)")).monster;
    expect([edited.weapons[1].rolled.formula, edited.system.printed.bestAttack]).toEqual(["6d6", "1d8"]);
  });

  it("keeps “one of a kind”", () => {
    expect(convert(copied({ ...foe, system: { ...foe.system, unique: true } })).monster.system.unique).toBe(true);
  });

  it("says so when the line of data is damaged, and keeps the numbers", () => {
    const text = copied(foe).slice(0, -20);
    expect(blockOf(text).notes.map(({ code }) => code)).toContain("badData");
    expect(imported(text).supernatural).toEqual(fighterOf(foe).supernatural);
  });
});
