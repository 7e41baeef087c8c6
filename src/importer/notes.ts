/** The parts of a monster that a note can be about. */
export type NoteSubject = "name" | "ac" | "hitDice" | "hp" | "threshold" | "morale" | "attacks";

const MESSAGES = {
  notText: "The paste is not text.",
  tooLong: "The paste is over the limit of {limit} MB. Import it in parts.",
  nothing: "No stat block was found. One needs an armour class (AC) or hit dice (HD).",
  scrap: 'Skipped "{text}": a block needs both an armour class (AC) and hit dice (HD) that can be read.',
  mention: 'Skipped "{text}", which a description only mentions. Paste it alone to import it.',
  raggedRow: 'Skipped the row "{text}": its cells do not line up with the table\'s headings.',
  raggedColumns: "The table's row for {subject} could not be parted into its columns, so it was left out.",
  unparted: "This looks like a table of several monsters, but its columns could not be parted.",
  shared: "This column has no {subject} of its own, so it takes its neighbour's.",
  missing: "Missing: {subject}.",
  unreadable: "No number could be read for {subject}.",
  several: "More than one value is printed for {subject}; the first is used.",
  unlikely: "{value} is an unlikely value for {subject}.",
  nameGuessed: "The name was picked from the text nearby.",
  loneAscending: "A lone AC of {value} is read as ascending, on the LotFP scale unless another game is chosen.",
  armourPair: "The descending and ascending AC do not agree.",
  armourByName: "The armour class (AC) is printed in words, not as a number.",
  hitDiceFromHp: "Only hit points are printed, so the hit dice (HD) are estimated from them.",
  hitDiceFromLevel: "The level is taken as the hit dice (HD).",
  averageHp: "No single number of hit points (hp) is printed, so the average is used.",
  moraleScale: "Morale {value} is not on the 2d6 scale, so it is rescaled.",
  unlabelledDamage: "The damage has no label; these dice were taken for it.",
  wrapped: "Dice on the following line were taken as part of the attacks.",
  badData: "The line of Iron Threshold data is damaged, so wards, seals and abilities are left out.",
  noDice: "No damage dice are printed.",
  oddRange: "No usual dice roll {value}; the nearest are used.",
  multiplied: "The damage is printed with a multiplier of {value}.",
} as const;

const SUBJECTS: Record<NoteSubject, string> = {
  name: "name",
  ac: "armour class (AC)",
  hitDice: "hit dice (HD or SHD)",
  hp: "hit points (hp or SHP)",
  threshold: "threshold (THOLD)",
  morale: "morale (ML)",
  attacks: "attacks and damage",
};

export type NoteCode = keyof typeof MESSAGES;

/** A guess, a missing field or a problem. `code` is its translation key; `data` fills the placeholders. */
export interface Note {
  code: NoteCode;
  data: Record<string, string | number>;
  subject?: NoteSubject;
}

export function note(code: NoteCode, data: Note["data"] = {}, subject?: NoteSubject): Note {
  return { code, data, subject };
}

export function noteText({ code, data, subject }: Note): string {
  return MESSAGES[code].replace(/\{(\w+)\}/g, (_, key: string) =>
    key === "subject" && subject ? SUBJECTS[subject] : String(data[key]),
  );
}
