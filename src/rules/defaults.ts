/** The numbers that the rules fall back on. Each can be changed by a setting, or on the monster or item. */
export const DEFAULTS = {
  setCap: 3,
  stomachTarget: 20,
  checkTarget: 20,
  rageDice: 1,
  mightGap: 2,
  might: 3,
  move: 10,
  superDie: 6,
  weakPointPenalty: 4,
  sneak: 2,
  save: "reflex",
  temperament: "cunning",
  huge: { attackBonus: -2, damageBonus: 6, slots: 4 },
} as const;

export const LIMITS = { poolDice: 50, fighters: 200, fights: 1_000_000, rounds: 100 } as const;
