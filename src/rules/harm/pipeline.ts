import type { Dice } from "../combat/dice.ts";
import { isUnaware, type Contender, type Settings } from "../combat/state.ts";
import { sum } from "../dice/source.ts";
import type { Fighter, Ward } from "../fighter.ts";
import { hasTag, type Blow, type Harm, type HarmStep } from "./blow.ts";
import { activeWards, currentThreshold, openSeals, weakPoint } from "./seals.ts";
import { crossThreshold } from "./threshold.ts";

const SUPER_DAMAGE = "super damage";

export function isBarredByMight(target: Fighter, might: number | undefined, { mightGap }: Settings): boolean {
  return mightGap !== undefined && might !== undefined && target.might !== undefined && target.might - might > mightGap;
}

export function immunityTo(target: Fighter, blow: Pick<Blow, "tags">): Ward | undefined {
  return activeWards(target).find(
    (ward) =>
      ward.type === "immunity" &&
      ward.tags.some((tag) => hasTag(blow, tag)) &&
      !ward.bypass?.some((tag) => hasTag(blow, tag)),
  );
}

function isBane({ kinds, name }: Fighter, { bane }: Blow): boolean {
  return bane !== undefined && bane.some((kind) => kinds?.includes(kind) || kind === name?.toLowerCase());
}

/** Takes up to `most` off the damage, notes the step, and gives what was taken. */
function take(harm: Harm, step: HarmStep["step"], most: number, ward?: Ward): number {
  const amount = Math.min(harm.damage, most);
  if (amount <= 0) return 0;
  harm.damage -= amount;
  harm.steps.push({ step, amount, ward: ward?.id });
  return amount;
}

function stop(harm: Harm, step: HarmStep["step"], ward?: Ward): false {
  harm.steps.push({ step, amount: harm.damage, ward: ward?.id });
  harm.damage = 0;
  return false;
}

function absorb(harm: Harm, target: Contender, ward: Extract<Ward, { type: "absorption" }>): void {
  const store = ward.per === "fight" ? target.carried : target.turn;
  const drained = store.absorbed?.find((entry) => entry.ward === ward.id)?.amount ?? 0;
  const amount = drained + take(harm, "absorption", ward.amount - drained, ward);
  store.absorbed = [...(store.absorbed ?? []).filter((entry) => entry.ward !== ward.id), { ward: ward.id, amount }];
}

/** Might, sneak, immunity, reduction, soak, absorption. False if Might or immunity stopped the blow outright. */
function passWards(harm: Harm, target: Contender, blow: Blow, options: Settings): boolean {
  const { stats, turn } = target;
  if (isBarredByMight(stats, blow.might, options)) return stop(harm, "might");
  if (blow.sneak !== undefined && blow.sneak > 1 && isUnaware(stats)) {
    harm.damage *= blow.sneak;
    harm.steps.push({ step: "sneak", amount: blow.sneak });
  }
  const immunity = immunityTo(stats, blow);
  if (immunity) return stop(harm, "immunity", immunity);

  const wards = activeWards(stats);
  take(harm, "reduction", stats.reduction ?? 0);
  for (const ward of wards) if (ward.type === "reduction") take(harm, "reduction", ward.amount, ward);
  turn.soak -= take(harm, "soak", turn.soak);
  for (const ward of wards) if (ward.type === "absorption") absorb(harm, target, ward);
  return true;
}

/** The one road that all damage takes. It changes the target in place, and tells what happened. */
export function dealBlow(target: Contender, blow: Blow, options: Settings, dice: Dice): Harm {
  const { stats, turn } = target;
  const amount = Math.max(0, blow.amount);
  const harm: Harm = { amount, steps: [], damage: amount, lost: 0 };
  if (stats.seals) {
    for (const { id, tag } of openSeals(stats, turn.cracked)) if (tag && hasTag(blow, tag)) turn.cracked.push(id);
  }
  if (!passWards(harm, target, blow, options)) return harm;

  const takesHitDie = options.hitDiceVariant && hasTag(blow, "magic");
  if (stats.supernatural) {
    const { shp, mode = "perHit", superDie } = stats.supernatural;
    const value = currentThreshold(stats, weakPoint(stats, blow.aim));
    const crossing = crossThreshold(harm.damage, value, mode, takesHitDie || isBane(stats, blow), turn);
    if (superDie && crossing.points) {
      // Every die takes at least 1 SHP, so dice beyond the SHP left could change nothing.
      const sides = Array.from({ length: Math.min(crossing.points, shp) }, () => superDie);
      crossing.superDice = dice(target.id, SUPER_DAMAGE, sides, turn.superDice);
      turn.superDice += sides.length;
    }
    harm.threshold = crossing;
    harm.lost = Math.min(shp, crossing.superDice ? sum(crossing.superDice) : crossing.points);
    stats.supernatural = { ...stats.supernatural, shp: shp - harm.lost };
  } else {
    const health = stats.health ?? 0;
    if (takesHitDie && stats.hitDice !== undefined && stats.hitDice <= 1) harm.slain = turn.slain = true;
    harm.lost = harm.slain ? Math.max(health, harm.damage) : harm.damage;
    stats.health = health - harm.lost;
  }
  turn.lost += harm.lost;
  return harm;
}

/** What a blow would do, leaving the target as it is. A super damage die counts as 1, the least it can show. */
export function previewBlow(target: Contender, blow: Blow, options: Settings): Harm {
  const { id, stats, carried, turn } = target;
  const stores = { tallies: turn.tallies.map((tally) => ({ ...tally })), cracked: [...turn.cracked] };
  const copy = { id, stats: { ...stats }, carried: { ...carried }, turn: { ...turn, ...stores } };
  return dealBlow(copy, blow, options, (_fighter, _purpose, sides) => sides.map(() => 1));
}
