/** Tables and lists with blank values. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { draftNotes, draftOf } from "../../src/importer/draft.ts";
import { readStatBlocks } from "../../src/importer/read.ts";

const blocksOf = (text) => readStatBlocks(text).blocks;
const subjectsOf = ({ notes }) => notes.map(({ subject }) => subject);

describe.each([",", "\t"])("a monster in each column, parted by %j", (sign) => {
  const table = (rows) =>
    blocksOf(`Name,Rat,Wight,Ox\nAC,7,5,7\nHD,1,3,2\n${rows}\nMorale,5,12,7`.replaceAll(",", sign));

  it.each(["HP,,14,\nTHOLD,,12,", "HP,-,14,-\nTHOLD,-,12,-"])("gives %j to its own column alone", (rows) => {
    const blocks = table(rows);
    expect(blocks.map(({ stats }) => [stats.hp, stats.supernatural?.threshold])).toEqual([
      [undefined, undefined],
      [14, 12],
      [undefined, undefined],
    ]);
    expect(blocks.flatMap(subjectsOf)).not.toContain("threshold");
  });

  it("gives the first column's THOLD to no other", () => {
    expect(table("THOLD,12,,").map(({ stats }) => stats.supernatural?.threshold)).toEqual([12, undefined, undefined]);
  });

  it("parts the columns though an AC is blank, and marks that", () => {
    const blocks = blocksOf("Name,Rat,Wight,Ox\nAC,7,,6\nHD,1,3,2\nMorale,5,12,7".replaceAll(",", sign));
    expect(blocks.map((block) => [block.stats.name, subjectsOf(block).includes("ac")])).toEqual([
      ["Rat", false],
      ["Wight", true],
      ["Ox", false],
    ]);
  });

  it("gives no special attack to a blank between two", () => {
    expect(table("Special,poison,,gore").map(({ values }) => values.get("special"))).toEqual([
      "poison",
      undefined,
      "gore",
    ]);
  });

  it("gives a special attack to its own column alone", () => {
    expect(table("Special,,,poison").map(({ values }) => values.get("special"))).toEqual([
      undefined,
      undefined,
      "poison",
    ]);
  });
});

it("leaves the blanks that end a row of CSV blank", () => {
  const blocks = blocksOf("Name,Rat,Wight,Ox\nAC,7,5,7\nHD,1,3,2\nAttacks,bite (1d3),touch (1d6),\nSpecial,poison,,");
  expect(blocks.map(({ stats, values }) => [stats.damage, values.get("special")])).toEqual([
    [["1d3"], "poison"],
    [["1d6"], undefined],
    [[], undefined],
  ]);
});

it("marks a special attack that a column takes from its neighbour", () => {
  const blocks = blocksOf("Name\tCobra\tWolf\nAC\t7\t7\nHD\t1\t2\nSpecial\tPoison, save or die\t\nMorale\t7\t8");
  expect(blocks.map((block) => subjectsOf(block).includes("specials"))).toEqual([false, true]);
});

const COPIES = {
  tabs: (rows) => rows.map((cells) => cells.join("\t")).join("\n"),
  spaces: (rows) => rows.map((cells) => cells.map((cell) => `${cell}`.padEnd(27)).join("")).join("\n"),
  CSV: (rows) => rows.map((cells) => cells.join(",")).join("\n"),
  Markdown: (rows) =>
    rows
      .map((cells) => `| ${cells.join(" | ")} |`)
      .toSpliced(1, 0, "|---|---|")
      .join("\n"),
  HTML: (rows) => `<table>${rows.map((cells) => `<tr><td>${cells.join("</td><td>")}</td></tr>`).join("")}</table>`,
};

/** Each row's label, its field on the card, and what a column prints and its card shows. No two columns are alike. */
const ROWS = [
  ["Hit Points", "hp", (at) => [`${11 + at}`]],
  ["THOLD", "threshold", (at) => [`${30 + at}`]],
  ["Damage", "attacks", (at) => [`${at + 1}d6`, `1 × attack (${at + 1}d6)`]],
  ["Special", "specials", (at) => [`howl (save or take ${at + 1}d4)`]],
  ["Move", "move", (at) => [`${12 + 3 * at}`]],
  ["Morale", "morale", (at) => [`${8 + at}`]],
];

describe.each(Object.keys(COPIES).flatMap((copy) => ["", ":"].map((sign) => [copy, sign])))(
  "a table as %s, with %j after its labels",
  (copy, sign) => {
    function cardsOf(count, isFilled) {
      const row = (label, cell) => [label && label + sign, ...Array.from({ length: count }, (_, at) => cell(at))];
      const text = COPIES[copy]([
        row("", (at) => ["Wolf", "Worg", "Hound", "Jackal"][at]),
        row("Armor Class", (at) => 7 - at),
        row("Hit Dice", (at) => 3 + at),
        ...ROWS.map(([label, , cell], line) => row(label, (at) => (isFilled(line, at) ? cell(at)[0] : ""))),
      ]);
      return blocksOf(text).map((block) => {
        const draft = draftOf(block);
        const notes = [...block.notes, ...draftNotes(block, draft)];
        return { draft, marked: subjectsOf({ notes: notes.filter(({ code }) => code !== "specialsRead") }) };
      });
    }

    it.each([0, 1, 2])("gives each value of column %i to that column, when the others are blank", (column) => {
      const { draft } = cardsOf(3, (_, at) => at === column)[column];
      expect(ROWS.map(([, field]) => draft[field])).toEqual(ROWS.map(([, , cell]) => cell(column).at(-1)));
    });

    it("marks every value that is not its column's own", () => {
      const grid = fc.array(fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }), { minLength: 6, maxLength: 6 });
      const check = (count, filled) => {
        const cards = cardsOf(count, (line, at) => filled[line][at]);
        expect(cards.map(({ draft }) => draft.ac)).toEqual(["7", "6", "5", "4"].slice(0, count));
        const faults = cards.flatMap(({ draft, marked }, at) =>
          ROWS.filter(
            ([, field, cell], line) =>
              draft[field] !== (filled[line][at] ? cell(at).at(-1) : "") && !marked.includes(field),
          ).map(([, field]) => [draft.name, field, draft[field]]),
        );
        expect(faults).toEqual([]);
      };
      fc.assert(fc.property(fc.integer({ min: 2, max: 4 }), grid, check), { seed: 1, numRuns: 60 });
    });
  },
);

it("keeps the blanks of a table of spaces that has a monster in each row", () => {
  const table = [
    "Name      AC   HD   HP   Damage   Morale",
    "Bog Imp   5    3         1d4      8",
    "Fen Hag   2    7    30            9",
  ];
  expect(blocksOf(table.join("\n")).map(({ stats: { hp, damage, morale } }) => [hp, damage, morale])).toEqual([
    [undefined, ["1d4"], 8],
    [30, [], 9],
  ]);
});

it.each([
  "AC 5\nHD 8\nhp —\nDamage 1d6\nMV —\nML 9",
  "AC\t5\nHD\t8\nhp\t\nDamage\t1d6\nMove\t\nML\t9",
  "AC\t5\tML\t9\nHD\t8\thp\t\nDamage\t1d6\tXP\t",
  "AC 5; HD 8; hp -; Dmg 1d6; Movement -; ML 9",
])("takes no blank field of %j for part of the one before", (block) => {
  expect(blocksOf(`Ox\n${block}`).map((each) => draftOf(each))).toMatchObject([
    { hitDice: "8", hp: "", attacks: "1 × attack (1d6)", morale: "9" },
  ]);
});

it("gives a monster the fields that only it has, where every line has a blank one after it", () => {
  const lines = ["Bog Imp", "Move 9", "AC 6", "HD 5", "Fen Hag", "Morale 8", "Damage 2d6", "AC 3", "HD 7"];
  expect(blocksOf(lines.join("\n\n")).map(({ stats }) => [stats.name, stats.morale, stats.damage])).toEqual([
    ["Bog Imp", undefined, []],
    ["Fen Hag", 8, ["2d6"]],
  ]);
});

describe("a table with a monster in each row", () => {
  it("joins a cell that spaces have wrapped", () => {
    const table = [
      "Name    AC  HD  Attacks          ML",
      "Troll   4   6   2 claws (1d6),   10",
      `${" ".repeat(16)}bite (1d10)`,
    ];
    expect(blocksOf(table.join("\n")).map((block) => draftOf(block))).toMatchObject([
      { attacks: "2 × claws (1d6), 1 × bite (1d10)", morale: "10" },
    ]);
  });

  it("keeps a blank among numbers that are aligned on the right", () => {
    const table = [
      "Monster    AC   HD   hp     MV",
      "Ogre        5  4+1   19    90'",
      "Knight      2    6        120'",
    ];
    expect(draftOf(blocksOf(table.join("\n"))[1])).toMatchObject({ hitDice: "6", hp: "", move: "12" });
  });

  it("marks a name that may go on below its row", () => {
    const blocks = blocksOf("Name\tAC\tHD\nRat\t7\t1\nGiant Wolf\t6\t3\nSpider");
    expect(blocks.map((block) => subjectsOf(block).includes("name"))).toEqual([false, true]);
  });

  it("names a line of dice that it leaves out", () => {
    const { problems } = readStatBlocks(
      "Name\tAC\tHD\tAttacks\nGiant Cave\t4\t6\tbite (1d6) or\nSpider\t\t\tsting (2d8)",
    );
    expect(problems).toMatchObject([{ code: "raggedRow", data: { text: expect.stringContaining("sting (2d8)") } }]);
  });

  it("goes on past a name that is also a label", () => {
    const blocks = blocksOf("Name\tAC\tHD\nNewt\t7\t1\nFly\t6\t2\nYeti\t4\t5");
    expect(blocks.map(({ stats }) => stats.name)).toEqual(["Newt", "Fly", "Yeti"]);
  });

  it("reads a dash for morale as other layouts do", () => {
    const [block] = blocksOf("Name\tAC\tHD\tML\nNewt\t7\t1\t—");
    expect([draftOf(block).morale, subjectsOf(block).includes("morale")]).toEqual(["", true]);
  });
});

it("gives each column its own special attacks and defences", () => {
  const rows = "Special Attacks:\tNil\tPoison (save or die)\nSpecial Defenses:\tNil\tNil";
  const blocks = blocksOf(`\tNewt\tAsp\nArmor Class:\t7\t6\nHit Dice:\t1\t2\n${rows}`);
  expect(blocks.map((block) => draftOf(block).specials)).toEqual(["", "Poison (save or die)"]);
});
