/** Monsters that come from another program's files: Foundry's exports, LaTeX source and wiki notes. */
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { draftOf } from "../../src/importer/draft.ts";
import { readStatBlocks } from "../../src/importer/read.ts";
import { specialsOf } from "../../src/importer/specials.ts";
import { convertBlock } from "../../src/importer/to-monster.ts";

const blocksOf = (text) => readStatBlocks(text).blocks;
const draftsOf = (text) => blocksOf(text).map((block) => draftOf(block));
const marksOn = ({ notes }) => notes.map(({ subject }) => subject);

describe("an actor that Foundry exported", () => {
  const weapon = (name, system) => ({ _id: "C86UKIuSH9yIzEz1", name, type: "weapon", system });
  const bear = {
    name: "Moss Bear",
    type: "monster",
    img: "icons/bear.webp",
    system: {
      hp: { hd: "5d8+1", value: 3, max: 22 },
      ac: { value: 5, mod: 0 },
      aac: { value: 14, mod: 0 },
      movement: { base: 120, encounter: 40 },
      details: { biography: "<p>Its cubs have AC 7 and HD 2.</p>", morale: 9 },
      attacks: "",
    },
    items: [
      weapon("Claw", { damage: "1d4", counter: { value: 0, max: 2 } }),
      weapon("Bite", { damage: "1d8", counter: { value: 0, max: 0 } }),
      { name: "Hug", type: "ability", system: { damage: "2d8" } },
    ],
  };

  it.each([JSON.stringify, stringify])("has its full hit points, its morale and its weapons (%#)", (write) => {
    expect(draftsOf(write(bear))).toMatchObject([
      { name: "Moss Bear", ac: "14", hitDice: "5+1", hp: "22", morale: "9", move: "12" },
    ]);
    expect(draftsOf(write(bear))[0].attacks).toBe("2 × Claw (1d4), 1 × Bite (1d8)");
  });

  it("is marked where weapons may be alternatives, or have no count", () => {
    const marks = (items) => marksOn(blocksOf(JSON.stringify({ ...bear, items }))[0]);
    expect([bear.items, [bear.items[1]], [bear.items[0]]].map(marks)).toEqual([["attacks"], ["attacks"], []]);
  });

  it("keeps a Special field of its own", () => {
    const system = { ...bear.system, attributes: { special: { value: "poison (save or die)" } } };
    expect(draftsOf(JSON.stringify({ ...bear, system }))[0].specials).toBe("poison (save or die)");
  });

  it("is marked if its two ACs disagree", () => {
    const system = { ...bear.system, ac: { value: 9 } };
    expect(marksOn(blocksOf(JSON.stringify({ ...bear, system }))[0])).toContain("ac");
  });

  it("has its weapons' saves as special attacks, and tells of other abilities", () => {
    const items = [
      weapon("Bite", { damage: "1d3", save: "paralysis" }),
      { name: "Regrowth", type: "feature", system: { description: "<p>It heals.</p>" } },
    ];
    expect(specialsOf(blocksOf(JSON.stringify({ ...bear, items }))[0])).toEqual({
      text: "Bite (save vs paralysis)",
      hasOthers: true,
    });
  });

  it.each([
    [{ size: "d4", number: 1, mod: 0 }, "0.5"],
    [{ size: "d8", number: 3, mod: -1 }, "3-1"],
  ])("reads the hit dice %j, and a speed in feet", (hitDice, expected) => {
    const system = { armorClass: { value: 13 }, hitDice, move: { value: "20 Swim 20" } };
    expect(draftsOf(JSON.stringify({ name: "Crab", system, items: [] }))).toMatchObject([
      { hitDice: expected, move: "6" },
    ]);
  });

  it("keeps no ids or file names in its printed block", () => {
    expect(blocksOf(JSON.stringify(bear))[0].printed).not.toMatch(/C86U|webp/);
  });

  it("reads values that are stored beside their labels", () => {
    const labelled = (value) => ({ value, label: "GAME.Label" });
    const system = { armorClass: labelled(13), hitDice: { size: "d8", number: 2 }, morale: labelled(6) };
    const text = JSON.stringify({ name: "Newt", system, items: [weapon("Bite", { damage: labelled("1d4") })] });
    expect(draftsOf(text)).toMatchObject([{ ac: "13", hitDice: "2", morale: "6", attacks: "1 × Bite (1d4)" }]);
  });
});

describe("LaTeX source", () => {
  it("reads as the page that it prints", () => {
    const source = String.raw`\subsection*{Fen Horse}\index{Horse}\label{fen-horse}
% Armor Class: 11
\begin{tabularx}{0.5\textwidth}{@{}lX@{}}
Armor Class: & 15 \\\hline
Hit Dice: & 4 \\\hline
No. of Attacks: & 2 hooves \\\hline
Damage: & 1d6 \\\hline
Movement: & 80' Fly
160' \\\hline
\textbf{Morale:} & 8 \\\hline
\end{tabularx}`;
    const page =
      "Fen Horse\nArmor Class: 15\nHit Dice: 4\nNo. of Attacks: 2 hooves\nDamage: 1d6\nMovement: 80' Fly 160'\nMorale: 8";
    expect(draftsOf(source)).toEqual(draftsOf(page));
    expect(draftsOf(page)).toMatchObject([{ name: "Fen Horse", ac: "15", attacks: "2 × hooves (1d6)" }]);
  });

  it.each([
    ["$\\frac{1}{2}$", "0.5"],
    ["1\\nicefrac{1}{2}", "1.5"],
    ["4\\textplus1", "4+1"],
    ["1\\textminus1", "1-1"],
  ])("reads the hit dice %s", (printed, hitDice) => {
    expect(draftsOf(`\\section{Imp}\nAC \\textminus2, HD ${printed}, ML 6`)).toMatchObject([{ ac: "-2", hitDice }]);
  });

  it.each(["4\\odd1", "\\odd{4}{1}"])("marks two numbers that an unknown command parts: %s", (printed) => {
    const [block] = blocksOf(`\\section{Imp}\nAC 2, HD ${printed}, ML 6`);
    expect([block.stats.hitDice, marksOn(block).includes("hitDice")]).toEqual([4, true]);
  });

  it("reads lists of fields and of attacks", () => {
    const source = String.raw`\section{Imp}
\begin{description}
\item[Armor Class:] 7
\item[Hit Dice:] 2
\end{description}
\textbf{Attacks:}
\begin{itemize}[noitemsep]
  \item 2 claws (1d3)
  \item Bite (3d4) % was 2d4
\end{itemize}
\begin{itemize}
  \item Its lair holds gems
\end{itemize}`;
    expect(draftsOf(source)).toMatchObject([{ ac: "7", hitDice: "2", attacks: "2 × claws (1d3), 1 × Bite (3d4)" }]);
  });

  it("reads a line with unbreakable spaces", () => {
    expect(draftsOf(String.raw`\emph{Bog Imp}: HD~2 AC~14 Att 2 $\times$ claw (1--4) ML~8`)).toMatchObject([
      { name: "Bog Imp", ac: "14", hitDice: "2", morale: "8", attacks: "2 × claw (1d4)" },
    ]);
  });
});

describe("a GM's notes", () => {
  it.each([
    ["[[Wiki/NPCs/Old Maud]]: AC 5, HD 2, hp 8, battle axe (D 2-8)", "Old Maud", "1 × battle axe (2d4)"],
    ["He rests (and snores) here; with his pet wolf (AC 7, HD 2, bite 1d6)", "pet wolf", "1 × bite (1d6)"],
    ["Moss Bear - Room 50: AC 5, HD 5, hp 30, 3 attacks D 1-8 each", "Moss Bear", "3 × attack (1d8)"],
  ])("reads %j", (text, name, attacks) => {
    expect(draftsOf(text)).toMatchObject([{ name, attacks }]);
  });

  it.each([
    "<p><b>Bog Imp:</b> AC 7; HD 2; Dmg 1d4",
    "### Bog Imp\n- 2 HD\n- AC: 7\n- Damage: 1d4",
    '**Bog Imp:** ac=7, hd="2d8", dmg="1d4"',
  ])("reads the name and hit dice of %j", (text) => {
    expect(draftsOf(text)).toMatchObject([{ name: "Bog Imp", ac: "7", hitDice: "2", attacks: "1 × attack (1d4)" }]);
  });

  it.each([
    ["1 × sting (1d3 + poison + lodged barb)", "Poison: Causes death (save versus poison).", 1],
    [
      "1 × bite (1d10 + petrification), 1 × gaze (petrification)",
      "Petrifying touch: Turned to stone (save versus petrify).\nPetrifying gaze: Turned to stone (save versus petrify).",
      2,
    ],
    ["1 × bite (1d6 + lethal poison)", "Death gaze: Save or die.", 2],
  ])("asks for each save of %s once", (attacks, notes, saves) => {
    const [block] = blocksOf(`Beast\nAC 7, HD 2, Att ${attacks}, ML 9\n${notes}`);
    const abilities = Object.values(convertBlock(block, draftOf(block)).monster.system.abilities);
    expect(abilities.filter(({ save }) => save).map(({ kills }) => kills)).toEqual(Array(saves).fill(true));
  });

  it("reads a point of damage before its attack's name", () => {
    const [{ stats }] = blocksOf("Camel\nAC: 13\nHD: 2\nDamage: 1 point bite, 1d4 hoof");
    expect(stats.damage).toEqual(["1", "1d4"]);
  });

  it("keeps the last field of an inline block that is followed by a list of fields", () => {
    const text = "Wolf\nAC 7, HD 2, ML 8\n\nAttacks: bite (1d6)\n\nBear\nAC: 6\nHD: 4\nMorale: 9";
    expect(draftsOf(text).map(({ morale }) => morale)).toEqual(["8", "9"]);
  });

  it("shows the heading under front matter that has no name, so that a click can name it", () => {
    const [block] = blocksOf('---\nlevel: "2"\nac: "13"\nmorale: "8"\n---\n# Crag Goat\nIt butts.');
    expect([marksOn(block).includes("name"), block.around.below]).toEqual([true, expect.stringContaining("Crag Goat")]);
  });

  it("marks columns of one word under a title, which may be only the ends of names", () => {
    const blocks = blocksOf("# Elemental\n\n\tStaff\tDevice\nAC:\t2\t0\nHD:\t8\t12\nMorale:\t10\t10");
    expect(blocks.map((block) => marksOn(block).includes("name"))).toEqual([true, true]);
  });
});
