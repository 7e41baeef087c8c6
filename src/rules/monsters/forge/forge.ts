import { POOL_SIDES } from "../../dice/pool.ts";
import { seededDice, type RollDie } from "../../dice/source.ts";
import { RulesError } from "../../errors.ts";
import type { Weapon } from "../../model/weapon.ts";
import { weaponBonus } from "../convert.ts";
import { completeMonster, WORLD_DEFAULTS, type MonsterSource, type WorldDefaults } from "../monster.ts";
import { weaponId, type NewMonster } from "../new-monster.ts";
import { RANK_IDS, RANKS, rollShp, sealedThreshold, type Rank } from "../ranks.ts";
import { pairedFrom } from "../rescale.ts";
import type { Theme } from "./theme.ts";
import { BARROW } from "./themes/barrow.ts";
import { BLIGHT } from "./themes/blight.ts";
import { CINDER } from "./themes/cinder.ts";
import { DROWNED } from "./themes/drowned.ts";
import { RIME } from "./themes/rime.ts";
import { WILDWOOD } from "./themes/wildwood.ts";
import { defences, sealLowering } from "./wards.ts";

export const THEME_IDS = ["barrow", "drowned", "cinder", "wildwood", "rime", "blight"] as const;
export type ThemeId = (typeof THEME_IDS)[number];

const THEMES: Record<ThemeId, Theme> = {
  barrow: BARROW,
  drowned: DROWNED,
  cinder: CINDER,
  wildwood: WILDWOOD,
  rime: RIME,
  blight: BLIGHT,
};

export interface ForgeOrder {
  rank: Rank;
  theme: ThemeId;
  seed: number;
}

export const MOST_SEED = 2 ** 31 - 1;
const MOST_GOD_SHD = 10;

/** House rulings: each rank's attack damage, as an old-school block would print it. */
const BLOWS: Record<Rank, { first: string[]; second?: string; great?: string }> = {
  C: { first: ["2d4", "2d6", "3d6"] },
  B: { first: ["2d6", "2d8", "3d6"], second: "1d8" },
  A: { first: ["3d6", "2d10", "3d8"], second: "2d6", great: "3d6" },
  God: { first: ["3d8", "4d6", "4d8"], second: "2d8", great: "5d6" },
};

/** The fields in which a foe differs between the rule sets. */
const PAIRED = ["thold", "shp.max", "seals.bane.lowers", "seals.rite.lowers", "weakness.text"];

/** Generates a supernatural foe. The same `order` gives the same foe, and changing only the rank scales that foe. */
export function forgeMonster(order: ForgeOrder, world: WorldDefaults = WORLD_DEFAULTS): NewMonster {
  checkOrder(order);
  const foes = {
    classic: forgeFor(order, { ...world, ruleset: "classic" }),
    standard: forgeFor(order, { ...world, ruleset: "standard" }),
  };
  const versions = { classic: completeMonster(foes.classic.system), standard: completeMonster(foes.standard.system) };
  const foe = foes[world.ruleset];
  return { ...foe, system: { ...foe.system, paired: pairedFrom(versions, PAIRED) } };
}

function forgeFor(order: ForgeOrder, world: WorldDefaults): NewMonster {
  const { rank, seed } = order;
  const theme = THEMES[order.theme];
  const roll = seededDice(seed);
  const tier = RANK_IDS.indexOf(rank);

  const name = `${pick(roll, theme.starts)}${pick(roll, theme.ends)}, ${pick(roll, theme.titles)}`;
  const shape = pick(roll, theme.shapes);
  const omitted = pick(roll, theme.signs);
  const rider = pick(roll, theme.riders);
  const secrets = { bane: pick(roll, theme.banes), rite: pick(roll, theme.rites) };
  const bestAttack = pick(roll, BLOWS[rank].first);

  const { leastShd, mostShd } = RANKS[rank];
  const shd = leastShd - 1 + roll(Math.min(mostShd, MOST_GOD_SHD) - leastShd + 1);
  const lowers = sealLowering(rank, world);
  const thold = sealedThreshold(rank, world, [lowers, lowers]);
  const armorClass = 11 + tier + roll(3);
  const morale = 8 + roll(4);
  const shp = rollShp(roll, shd, world);
  const system: MonsterSource = {
    printed: { armorClass, hitDice: shd, bestAttack },
    ruleset: world.ruleset,
    supernatural: true,
    rank,
    shd,
    shp: { value: shp, max: shp },
    thold,
    morale,
    // It fights a party alone, so it needs the static die of its own ground.
    familiarGround: true,
    staticDie: Math.min(4 + tier, POOL_SIDES),
    kinds: [...theme.kinds],
    habitats: [...theme.habitats],
    temperament: theme.temperament,
    ...defences(theme, secrets, tier, lowers),
    abilities: structuredClone({
      rider: { ...rider, order: 1, trigger: "hit", weapon: weaponId(0), target: "victim" },
      ...(tier > 0 && { power: { ...theme.power, order: 2 } }),
    }),
    signs: theme.signs.filter((sign) => sign !== omitted).join(" "),
    description: `<p>${shape.look}</p>`,
  };
  return { name, img: shape.img, system, weapons: weapons(theme, shape.blows, rank, bestAttack) };
}

function checkOrder({ rank, theme, seed }: ForgeOrder): void {
  if (!RANK_IDS.includes(rank)) throw new RulesError(`The rank must be one of ${RANK_IDS.join(", ")}.`);
  if (!THEME_IDS.includes(theme)) throw new RulesError(`The theme must be one of ${THEME_IDS.join(", ")}.`);
  if (!Number.isInteger(seed) || seed < 0 || seed > MOST_SEED)
    throw new RulesError(`The seed must be a whole number from 0 to ${MOST_SEED}.`);
}

function pick<T>(roll: RollDie, list: readonly T[]): T {
  const chosen = list[roll(list.length) - 1];
  if (chosen === undefined) throw new RangeError("A theme has an empty list.");
  return chosen;
}

function weapons(theme: Theme, [firstName, secondName]: [string, string], rank: Rank, best: string): Weapon[] {
  const { second, great } = BLOWS[rank];
  const made: Omit<Weapon, "id">[] = [{ name: firstName, damageBonus: weaponBonus(best) }];
  if (second) made.push({ name: secondName, damageBonus: weaponBonus(second) });
  if (great) {
    const rolled = { formula: great, cost: 2, reload: 2, hit: "save", save: "reflex" } as const;
    made.push({ name: theme.greatAttack, ranged: true, count: 2, tags: [theme.element], rolled });
  }
  return made.map((weapon, index) => ({ id: weaponId(index), ...weapon }));
}
