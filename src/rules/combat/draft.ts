import type { DelayAction, Id, Weapon } from "../fighter.ts";
import { handOf } from "./hand.ts";
import type { Attack, Declaration, Die } from "./record.ts";
import { tryRule } from "./refusals.ts";
import type { Contender } from "./state.ts";
import { armAttacks, countOf, deedCost, mustHit, wieldedWeapons } from "./weapons.ts";

/** Where a die can lie: one of these, or `attack <line>` or `damage <line>`. */
export const SLOTS = ["defend", "cover", "soak", "delay", "move", "do", "coop", "regain"] as const;

/** The slots that hold one die; a second takes its place. */
const SINGLE_SLOTS = ["cover", "coop", "regain"];

/** The slots whose dice a revision may move. */
const MOVABLE = /^(attack|damage|defend|cover|soak)\b/;

export type LineChoice = Partial<Pick<Attack, "target" | "range" | "aim">>;

/** A declaration in the making. It may break any rule; only the declaration made from it is checked. */
export interface Draft {
  placed: { slot: string; die: Die }[];
  /** By line. A weapon that takes no Attack dice is used when its line has a target here. */
  lines: Record<string, LineChoice>;
  delayFor?: DelayAction;
  giftTo?: Id;
  release?: boolean;
  wield?: Id[];
  /** Spare Do dice reload, unless this is set. */
  noReload?: boolean;
}

/** One attack that a fighter could make. */
export interface Line {
  key: string;
  weapon: Weapon;
}

/** What a draft means where it is silent. */
export interface DraftDefaults {
  target: Id;
  giftTo: Id;
  range(target: Id): number;
}

const MOST_LINES = 12;

export function emptyDraft(): Draft {
  return { placed: [], lines: {} };
}

export function linesOf({ stats }: Contender, wield?: readonly Id[]): Line[] {
  return wieldedWeapons(stats, wield).flatMap((weapon) => {
    const length = Math.min(weapon.count ?? 1, stats.attacks ?? MOST_LINES);
    return Array.from({ length }, (_, index) => ({ key: `${weapon.id}-${index}`, weapon }));
  });
}

export function diceIn({ placed }: Draft, slot: string): Die[] {
  return placed.filter((entry) => entry.slot === slot).map(({ die }) => die);
}

export function isMovable(slot: string): boolean {
  return MOVABLE.test(slot);
}

/** Every die that the fighter could place, the static die last. */
export function diceAtHand(fighter: Contender, { release }: Draft): Die[] {
  const hand: Die[] = handOf(fighter, { by: fighter.id, release });
  return fighter.stats.staticDie ? [...hand, "static"] : hand;
}

export function place(draft: Draft, die: Die, slot: string): Draft {
  const kept = SINGLE_SLOTS.includes(slot) ? draft.placed.filter((entry) => entry.slot !== slot) : draft.placed;
  return { ...draft, placed: [...kept, { slot, die }] };
}

export function lift(draft: Draft, index: number): Draft {
  return { ...draft, placed: draft.placed.toSpliced(index, 1) };
}

/** Lifts the dice that the fighter no longer holds, or that lie on a weapon that it no longer wields. */
export function tidy(fighter: Contender, draft: Draft): Draft {
  const hand = diceAtHand(fighter, draft);
  const lines = linesOf(fighter, draft.wield).flatMap(({ key }) => [`attack ${key}`, `damage ${key}`]);
  const slots = new Set<string>([...SLOTS, ...lines]);
  const kept: Die[] = [];
  const placed = draft.placed.filter(({ slot, die }) => {
    return slots.has(slot) && countOf(kept, die) < countOf(hand, die) && kept.push(die);
  });
  return { ...draft, placed };
}

/** The attack that a line would make, whether or not it has dice yet. */
export function attackOf(draft: Draft, { key, weapon }: Line, defaults: DraftDefaults): Attack {
  const { target = defaults.target, range, aim } = draft.lines[key] ?? {};
  const damage = diceIn(draft, `damage ${key}`);
  return {
    target,
    attack: diceIn(draft, `attack ${key}`),
    ...(damage.length > 0 && { damage }),
    ...(weapon.ranged && mustHit(weapon) && { range: range ?? defaults.range(target) }),
    weapon: weapon.id,
    ...(aim && { aim }),
  };
}

export function isUsed(draft: Draft, { key, weapon }: Line): boolean {
  if (!mustHit(weapon)) return !!draft.lines[key]?.target;
  return draft.placed.some(({ slot }) => slot === `attack ${key}` || slot === `damage ${key}`);
}

function reloads({ stats }: Contender, spareDice: number): Id[] {
  const owed = (stats.weapons ?? []).flatMap(({ id, unloaded = 0 }) => Array.from({ length: unloaded }, () => id));
  return owed.slice(0, Math.max(0, spareDice));
}

export function toDeclaration(fighter: Contender, draft: Draft, defaults: DraftDefaults): Declaration {
  const declaration: Declaration = { by: fighter.id };
  const used = linesOf(fighter, draft.wield).filter((line) => isUsed(draft, line));
  if (used.length) declaration.attacks = used.map((line) => attackOf(draft, line, defaults));
  for (const slot of SLOTS) {
    const dice = diceIn(draft, slot);
    const [die] = dice;
    if (die === undefined) continue;
    if (slot === "delay") declaration.delay = { action: draft.delayFor ?? "attack", dice };
    else if (slot === "coop") declaration.coop = { to: draft.giftTo ?? defaults.giftTo, die };
    else if (slot === "cover" || slot === "regain") declaration[slot] = die;
    else declaration[slot] = dice;
  }
  if (draft.release) declaration.release = true;
  if (draft.wield) declaration.wield = draft.wield;
  const arms = used.map(({ weapon }) => weapon);
  const reload = draft.noReload ? [] : reloads(fighter, diceIn(draft, "do").length - deedCost(declaration, arms));
  if (reload.length) declaration.reload = reload;

  // A revision restates its attacks exactly as they were declared, and only their dice are new.
  const earlier = fighter.turn.declaration;
  if (!earlier) return declaration;
  const attacks = linesDeclared(fighter, earlier).map(({ key, attack }) => {
    return { ...attack, attack: diceIn(draft, `attack ${key}`), damage: diceIn(draft, `damage ${key}`) };
  });
  const { defend, cover, soak } = declaration;
  return { ...earlier, attacks, defend, cover, soak };
}

/** Each attack of a declaration, with its weapon and the line that it lies on. */
export function linesDeclared(fighter: Contender, declaration: Declaration): (Line & { attack: Attack })[] {
  const armed = fighter.turn.declaration ? undefined : tryRule(() => armAttacks(fighter.stats, declaration));
  const arms = armed?.ok ? armed.value : fighter.turn.arms;
  const ids = arms.map(({ id }) => id);
  return arms.flatMap((weapon, index) => {
    const attack = declaration.attacks?.[index];
    return attack ? [{ key: `${weapon.id}-${countOf(ids.slice(0, index), weapon.id)}`, weapon, attack }] : [];
  });
}

export function toDraft(fighter: Contender, declaration: Declaration): Draft {
  const { delay, coop, release, wield, reload } = declaration;
  const draft = { ...emptyDraft(), delayFor: delay?.action, giftTo: coop?.to, release, wield };
  const put = (slot: string, dice: Die | Die[] = []): void => {
    draft.placed.push(...[dice].flat().map((die) => ({ slot, die })));
  };
  for (const { key, attack } of linesDeclared(fighter, declaration)) {
    draft.lines[key] = { target: attack.target, range: attack.range, aim: attack.aim };
    put(`attack ${key}`, attack.attack);
    put(`damage ${key}`, attack.damage);
  }
  for (const slot of SLOTS) put(slot, slot === "delay" ? delay?.dice : slot === "coop" ? coop?.die : declaration[slot]);
  return { ...draft, noReload: !reload && !!declaration.do };
}
