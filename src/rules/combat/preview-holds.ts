/** Whether a grappler will still be there to hold on, once the round's blows have landed. */
import { sumBy } from "es-toolkit";
import type { Ability } from "../model/ability.ts";
import { riposteDamage } from "../talents/follow-ups.ts";
import { countDownBoons } from "../talents/powers.ts";
import { countDownConditions } from "./conditions.ts";
import { D20 } from "./dice.ts";
import { stomachTarget } from "./falling.ts";
import { isHopeless } from "./judge.ts";
import type { Prospect } from "./preview.ts";
import type { Manoeuvre } from "./report.ts";
import { saveBonus } from "./saves.ts";
import { findFighter, vitality, type Fight, type FighterState } from "./state.ts";
import { answersHit } from "./triggers.ts";
import { foreseenManoeuvres, type FightView } from "./view.ts";
import { isShot } from "./weapons.ts";

export interface ForeseenManoeuvre extends Manoeuvre {
  /** A grapple by one who takes a hit, or an answer to its own attack, this round, and whom dice or secrets may yet put out. */
  mayDrop?: boolean;
  /** A grapple that a secret THOLD may stop, by one who goes out whether it does or not. */
  willDrop?: boolean;
}

/** Powers and abilities take effect before anyone falls. */
function mayBeHelped({ fighters }: Fight, { stats: { side } }: FighterState): boolean {
  return fighters.some(
    ({ stats, turn }) => stats.side === side && (turn.declaration?.use || stats.abilities?.some(({ heals }) => heals)),
  );
}

/** The save is made after Resolve, when a spell or a condition may have run out. */
function stomachAfterResolve(fighter: FighterState): number {
  const later = { ...fighter, stats: { ...fighter.stats }, carried: { ...fighter.carried } };
  countDownBoons(later);
  countDownConditions(later.stats);
  return saveBonus(later, "stomach");
}

function isSureToFall(view: Fight, fighter: FighterState, hits: readonly Prospect[]): boolean {
  const harms = hits.flatMap(({ harm, certain }) => (certain && harm) || []);
  const lost = sumBy(harms, (harm) => harm.lost);
  const left = vitality(fighter.stats) - lost;
  if (lost === 0 || left > 0 || mayBeHelped(view, fighter)) return false;
  if (fighter.stats.supernatural || harms.some(({ slain }) => slain)) return true;
  const target = stomachTarget(left, view.options);
  return isHopeless({ kind: "stomach", sides: D20, bonus: stomachAfterResolve(fighter), target });
}

function harmsOthers({ target, damage, kills }: Ability): boolean {
  return (target === "victim" || target === "enemies") && !!(damage || kills);
}

/** Whether one of its own attacks draws a riposte, or an ability that harms whoever hits its owner. */
function drawsAnswer(view: FightView, { id, turn }: FighterState, prospects: readonly Prospect[]): boolean {
  return prospects.some((prospect) => {
    const target = prospect.by === id && findFighter(view, prospect.target);
    if (!target) return false;
    if (!prospect.strike.hit) return riposteDamage(prospect, target) > 0;
    const byShot = isShot(turn.declaration?.attacks?.[prospect.index], prospect.weapon);
    return !!target.stats.abilities?.some((ability) => answersHit(ability, byShot) && harmsOthers(ability));
  });
}

/** `foreseenManoeuvres`, with what the view's attacks will do to each grappler. */
export function previewWithFalls(view: FightView, prospects: readonly Prospect[]): ForeseenManoeuvre[] {
  return foreseenManoeuvres(view).map((tried) => {
    const { manoeuvre, result, by } = tried;
    const holder = manoeuvre === "grapple" && (result === "works" || result === "open") && findFighter(view, by);
    const hits = prospects.filter(({ target, strike }) => target === by && strike.hit);
    if (!holder || (hits.length === 0 && !drawsAnswer(view, holder, prospects))) return tried;
    if (!isSureToFall(view, holder, hits)) return { ...tried, mayDrop: true };
    return result === "works" ? { ...tried, result: "dropped" } : { ...tried, willDrop: true };
  });
}
