import { describe, expect, it } from "vitest";
import { parseStatBlocks } from "../../src/importer/index.ts";

const NAMES = ["Ash", "Bog", "Crag", "Dune", "Elm", "Fen", "Gorse", "Heath", "Ivy", "Kelp", "Loam", "Moor"];
const PROSE =
  "It keeps to the far places, and is seldom seen by those who\nlive long enough to tell of it at the inn.\n";
const list = (name, at) =>
  `${name} Hound\nFrequency: Rare\nArmor Class: ${at % 9}\nHit Dice: ${at + 1}\nDamage: 1d6/\n1d8\nMorale: 8\n`;
const book = (tail = "") => NAMES.map((name, at) => list(name, at) + PROSE.repeat(8) + tail).join("");
const read = (text) =>
  parseStatBlocks(text).monsters.map(({ name, acDescending, hitDice, damage, morale }) =>
    [name, acDescending, hitDice, damage, morale].join(" "),
  );
const EXPECTED = NAMES.map((name, at) => `${name} Hound ${at % 9} ${at + 1} 1d6,1d8 8`);

describe("a whole book", () => {
  it("reads the same wherever its pages turn", () => {
    const lines = book().split("\n");
    for (let length = 30; length < 40; length++) {
      const head = (page) => (page % 2 ? `\n${page}\n\nFell Beasts\n\n` : `\nChapter 6: Hounds ${page}\n\n`);
      const paged = lines.map((line, at) => (at % length ? line : head(at / length + 1) + line));
      expect(read(paged.join("\n")), `${length} lines a page`).toEqual(EXPECTED);
    }
  });

  it("keeps numbered names, which are not page numbers", () => {
    const names = ["Hydra 5 heads", "Hydra 6 heads", "Hydra 7 heads", "Guard 1", "Guard 2", "Guard 3", "Guard 4"];
    const { monsters } = parseStatBlocks(names.map((name) => `${name}\nAC: 5\nHD: 4\n${PROSE}`).join("\n"));
    expect(monsters.map(({ name }) => name)).toEqual(names);
  });

  it("starts each list under its name, whatever fields end the description before", () => {
    expect(read(book("Special: It fears bells\nTreasure: a collar of\n2d4 gems (40%)\n"))).toEqual(EXPECTED);
  });

  it("passes over the kind that it prints under each name", () => {
    const kinds = ["Undead", "Undead", "Undead", "Beast", "Undead / Plant", "Undead"];
    const text = NAMES.map((name, at) => list(name, at).replace("\n", `\n\n${kinds[at % 6]}\n\n`) + PROSE).join("\n");
    expect(read(text)).toEqual(EXPECTED);
  });

  it("lists a creature that a description mentions, and makes no card of it", () => {
    const mention = "Each pack is led by a champion with AC 4, 5 Hit Dice, and 25 hit points.\n";
    const { monsters, problems } = parseStatBlocks(book(mention));
    expect(monsters).toHaveLength(NAMES.length);
    expect(problems).toEqual(NAMES.map(() => expect.stringMatching(/AC 4.*only mentions/)));
    expect(parseStatBlocks(mention).monsters).toMatchObject([{ name: "champion", acDescending: 4, hitDice: 5 }]);
  });
});

describe("a table that cannot be lined up", () => {
  it.each([
    "Roc\nSize:\nMove:\nArmor Class:\nHit Dice:\nMorale:\n\nHuge, with\nvast wings\n180 ft\n4\n12\nNone",
    "Roc\nArmor Class:\nHit Dice:\nAttacks:\nMorale:\n\n4\n12\n2 claws,\n1 bite\n9",
  ])("gives no numbers when a wrapped value has shifted its column", (text) => {
    const { monsters, problems } = parseStatBlocks(text);
    expect(
      monsters.flatMap(({ acAscending, acDescending, hitDice }) => acAscending ?? acDescending ?? hitDice ?? []),
    ).toEqual([]);
    expect([...problems, ...monsters.flatMap(({ warnings }) => warnings)].join()).toMatch(/armour class/);
  });

  it("says that its columns were not parted", () => {
    const [{ warnings }] = parseStatBlocks(
      "Oxen\nArmour Class: 7 7 6\nHit Dice: 5 varies 2\nDamage: 1d8 1d6 1d4",
    ).monsters;
    expect(warnings.join()).toMatch(/could not be parted/);
  });
});
