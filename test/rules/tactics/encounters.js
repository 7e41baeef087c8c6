import fc from "fast-check";
import { freshDice } from "../../../src/rules/combat/dice.ts";
import { advance } from "../../../src/rules/combat/machine.ts";
import { createFight, fighterIn } from "../../../src/rules/combat/state.ts";
import { FAMILIES } from "../../../src/rules/combat/families.ts";
import { seededDice } from "../../../src/rules/dice/source.ts";
import { RULESETS, TACTICS } from "../../../src/index.ts";

/** The fighter of the mirror fights. */
export function soldier(id, side, changes = {}) {
  return { id, side, combatDice: 2, baseAttack: 10, baseDefense: 8, armor: 3, health: 20, stomach: 10, ...changes };
}

export function mirror(size, changes) {
  const rank = (side) => Array.from({ length: size }, (_, n) => soldier(`${side}${n}`, side, changes));
  return { fighters: [...rank("a"), ...rank("b")] };
}

const int = (min, max) => fc.integer({ min, max });
const some = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const listOf = (prefix, item, maxLength) =>
  fc.array(item, { maxLength }).map((items) => items.map((each, n) => ({ ...each, id: `${prefix}${n}` })));
const tag = fc.constantFrom("mundane", "fire", "silver", "magic");
const tags = fc.uniqueArray(tag, { maxLength: 2 });
const formula = fc.constantFrom("1d4", "3d6", "2d8+3", "5");
const save = fc.constantFrom("stomach", "reflex", "will");

const rolledDamage = some(
  { formula, cost: int(0, 2), hit: fc.constantFrom("attack", "save", "always") },
  { reload: int(0, 3) },
);
const weapon = some(
  {},
  {
    ranged: fc.boolean(),
    count: int(1, 3),
    attackBonus: int(-2, 2),
    damageBonus: int(-2, 6),
    tags,
    bane: fc.constant(["beast"]),
    armorCap: int(0, 3),
    sneak: int(1, 3),
    rolled: fc.oneof(rolledDamage, fc.constant(undefined)),
    uses: int(0, 4),
    unloaded: fc.constantFrom(0, 0, 0, 2),
    stowed: fc.boolean(),
    family: fc.constantFrom(...Object.keys(FAMILIES)),
    twoHanded: fc.boolean(),
  },
);
const ward = fc.oneof(
  some({ type: fc.constant("immunity"), tags }, { bypass: tags }),
  some({ type: fc.constant("reduction"), amount: int(0, 4) }),
  some({ type: fc.constant("absorption"), amount: int(0, 12), per: fc.constantFrom("round", "fight") }),
  some({ type: fc.constant("weakPoint") }, { penalty: int(0, 4), threshold: int(1, 4) }),
);
const seal = some(
  {},
  { tag, lowers: int(0, 4), lifts: fc.constant("ward0"), mortal: fc.boolean(), timed: fc.boolean() },
);
const ability = some(
  {
    trigger: fc.constantFrom("hit", "struck", "lostShp", "failedMorale", "fell", "sealBroke", "roundEnd"),
    target: fc.constantFrom("victim", "self", "enemies", "allies"),
  },
  {
    damage: formula,
    save,
    halves: fc.boolean(),
    kills: fc.constantFrom(false, false, false, true),
    condition: fc.constantFrom("unaware", "fled", "poisoned"),
    rounds: int(1, 2),
    heals: int(0, 3),
    note: fc.constant("in {1d3} days"),
    forcesMorale: fc.boolean(),
    instead: fc.constantFrom("stays", "dies"),
  },
);
const supernatural = some(
  { shp: int(1, 6), threshold: int(1, 12) },
  { mode: fc.constantFrom("perHit", "perRound", "single"), superDie: int(2, 6) },
);
const delayed = some({
  action: fc.constantFrom("attack", "defend", "do"),
  dice: fc.array(int(2, 6), { maxLength: 2 }),
});
const fighter = some(
  { combatDice: int(0, 6), baseAttack: int(4, 16), baseDefense: int(6, 18), health: int(1, 30), stomach: int(5, 15) },
  {
    armor: int(0, 5),
    reduction: int(0, 2),
    attacks: int(0, 3),
    staticDie: int(1, 6),
    endurance: int(0, 20),
    supernatural: fc.oneof(supernatural, fc.constant(undefined)),
    grit: int(3, 18),
    hitDice: int(0, 3),
    morale: int(5, 12),
    might: int(2, 7),
    move: fc.constantFrom(0, 3, 10, 15),
    kinds: fc.constant(["beast"]),
    weapons: listOf("weapon", weapon, 3),
    wards: listOf("ward", ward, 3),
    seals: listOf("seal", seal, 2),
    sealClock: fc.constant({ rounds: 2, elapsed: 0 }),
    shield: fc.constant({ id: "shield", armor: 0 }),
    sealsInOrder: fc.boolean(),
    abilities: listOf("ability", ability, 2),
    conditions: fc.constantFrom([], [], [], [{ id: "unaware", rounds: 1 }]),
    temperament: fc.constantFrom(...TACTICS),
    hidden: fc.constantFrom(false, false, false, true),
    revealed: fc.constantFrom(undefined, undefined, [], ["threshold", "ward0"]),
    carried: some({}, { delayed }),
  },
);

/** Encounters with everything that a fighter can have. */
export const anyEncounter = some(
  {
    fighters: fc
      .array(fighter, { minLength: 2, maxLength: 6 })
      .map((all) => all.map((each, n) => ({ ...each, id: `f${n}`, side: n === 4 ? "c" : n % 2 ? "b" : "a" }))),
  },
  {
    distance: fc.constantFrom(0, 5, 25, 60),
    options: fc
      .tuple(
        fc.constantFrom(...Object.values(RULESETS)),
        some({}, { setCap: int(1, 5), rageDice: int(0, 2), hitDiceVariant: fc.boolean(), mightGap: int(0, 3) }),
      )
      .map(([ruleset, house]) => ({ ...ruleset, ...house })),
  },
);

/** A fight in which each fighter, given as [fighter, faces], has rolled. The order is fixed unless `phase` is "roll". */
export function rolled(hands, { phase = "declare", options } = {}) {
  const fight = createFight(
    hands.map(([each]) => each),
    options,
  );
  const dice = freshDice(seededDice(1));
  for (const [{ id }, faces] of hands) if (faces) advance(fight, { type: "roll", fighter: id, faces }, dice);
  if (phase === "declare") advance(fight, { type: "order" }, dice);
  return {
    fight,
    at: (id) => fighterIn(fight, id),
    declare: (declaration) => advance(fight, { type: "declare", declaration }, dice),
  };
}

export const MELEE = { distanceTo: () => 0 };

/** Every way to part some dice in two. */
export function splits(dice) {
  return Array.from({ length: 2 ** dice.length }, (_, mask) => [
    dice.filter((_die, place) => mask & (1 << place)),
    dice.filter((_die, place) => !(mask & (1 << place))),
  ]);
}
