/** The hardest that a fighter could strike, with every die that is free to move. */
import type { Attack } from "../actions/attack.ts";
import { placedDice, unrevisedPart } from "../actions/index.ts";
import { findFighter, type FighterState } from "../combat/state.ts";
import { strikeOf, worthToHit } from "../combat/strike.ts";
import type { FightView } from "../combat/view.ts";
import { indexHand, lowest, sizeOf, without } from "../tactics/hand-index.ts";
import { nearnessOf, type DeclaredAttack, type Nearness } from "./nearness.ts";

/** An attack whose own dice are yet to be chosen. */
export interface Attempt extends DeclaredAttack {
  /** The Move and Do dice that it needs, beyond those that the declaration has. */
  chores: number;
}

interface PlacedAttack extends DeclaredAttack {
  /** What it deals before the target's wards, or -1 for a miss. */
  force: number;
}

/** How many dice the attempt has for Attack and Damage. It is below 0 if the hand cannot pay for its chores. */
export function spareDice({ options }: FightView, fighter: FighterState, { declaration, chores }: Attempt): number {
  const held = sizeOf(indexHand(fighter, options.setCap, declaration).all);
  return held - placedDice(unrevisedPart(declaration)).length - chores;
}

/** The cheapest hit on Attack and the rest on Damage, or all on a shot. Null if the hand cannot make the attack. */
function withBestDice(view: FightView, fighter: FighterState, attempt: Attempt): PlacedAttack | null {
  const { arms, index, chores } = attempt;
  const { attacks = [] } = attempt.declaration;
  const [attack, weapon] = [attacks[index], arms[index]];
  const target = attack && findFighter(view, attack.target);
  if (!target || !weapon) return null;

  const bare: Attack = { ...attack, attack: [], damage: undefined };
  const kept = { ...unrevisedPart(attempt.declaration), attacks: attacks.with(index, bare) };
  const hand = indexHand(fighter, view.options.setCap, kept);
  const unplaced = without(hand.all, hand.maskOf(placedDice(kept)));
  if (sizeOf(unplaced) <= chores) return null;
  const free = without(unplaced, lowest(unplaced, chores));

  const { total, defense } = strikeOf(fighter, bare, weapon, target, view.options);
  const isShot = attack.range !== undefined;
  const toHit = isShot ? free : hand.cheapest(free, worthToHit(total, defense, weapon, view.options));
  if (!toHit || (!isShot && toHit === free)) return null;
  const placed = { ...bare, attack: hand.named(toHit), damage: hand.named(without(free, toHit)) };
  const { hit, force } = strikeOf(fighter, placed, weapon, target, view.options);
  return { declaration: { ...kept, attacks: attacks.with(index, placed) }, arms, index, force: hit ? force : -1 };
}

export function withFighter(view: FightView, fighter: FighterState): FightView {
  return { ...view, fighters: view.fighters.map((other) => (other.id === fighter.id ? fighter : other)) };
}

function rank({ wounds, damage, threshold }: Nearness): number {
  return Number(wounds) + damage / threshold;
}

/** The nearest of the attempts, made by `fighter` in place of the view's own copy of it. Null if none can hit. */
export function bestBlow(view: FightView, fighter: FighterState, attempts: readonly Attempt[]): Nearness | null {
  const supposed = withFighter(view, fighter);
  const blows = attempts.flatMap((attempt) => {
    const attack = withBestDice(supposed, fighter, attempt);
    return (attack && nearnessOf(supposed, attack)) ?? [];
  });
  return blows.toSorted((a, b) => rank(b) - rank(a))[0] ?? null;
}
