import { canAct, type Contender } from "../combat/state.ts";
import { blowOf, damageBonus, defenseOf } from "../combat/strike.ts";
import { FISTS, mustHit, wieldedWeapons } from "../combat/weapons.ts";
import { cheapest, EMPTY, fundsOf, total, type Funds, type Purse, type Worth } from "./purse.ts";
import { isEnemy, movesToClose } from "./situation.ts";
import { biteOf, chanceOut, harmOf, PROBE, rolledForce, stake, type Bite } from "./stakes.ts";
import { incoming, type Survey } from "./survey.ts";

/** Of the enemies yet to declare, only the fastest few are reckoned with: they hold the best hands. */
const MENACES = 2;
const MOST_BLOCKS = 3;

/** A declared attack on the fighter, before any of its own dice. */
interface Threat {
  /** The worth on Defend that turns it into a miss. */
  block: number;
  force: number;
  ranged: boolean;
  bite: Bite;
}

/** An enemy who has yet to declare, and may strike with all that it holds. */
interface Menace extends Funds {
  need: number;
  force: number;
  bite: Bite;
}

export interface Peril {
  threats: Threat[];
  menaces: Menace[];
  /** The chance that a menace picks this fighter. */
  exposure: number;
}

/** Dice on Defend, or on Cover (the first) and Soak. */
export interface Guard {
  defend: Purse;
  soak: Purse;
}

const OPEN: Guard = { defend: EMPTY, soak: EMPTY };

function menaceOf({ view, fighter }: Survey, enemy: Contender): Menace {
  const { options } = view;
  const weapon = wieldedWeapons(enemy.stats).find(({ rolled }) => !rolled) ?? FISTS;
  const { dice, worth } = fundsOf(enemy, options.setCap, null);
  const need =
    defenseOf(fighter, options.setCap, weapon, null) + 1 - enemy.stats.baseAttack - (weapon.attackBonus ?? 0);
  const bite = biteOf(fighter, blowOf(enemy, weapon, PROBE), options, 0);
  return { dice, worth, need, force: damageBonus(enemy, weapon), bite };
}

export function perilOf(survey: Survey): Peril {
  const { view, fighter, situation, temper } = survey;
  const { setCap } = view.options;
  const peril: Peril = { threats: [], menaces: [], exposure: 0 };
  if (!temper.caution) return peril;
  // In a revision, the dice already on Defend are free to move.
  const placed = defenseOf(fighter, setCap) - defenseOf(fighter, setCap, undefined, null);
  for (const { strike, weapon, ranged, bite } of incoming(view, fighter, fighter, 0)) {
    const block = mustHit(weapon) ? strike.total - strike.defense + placed : Infinity;
    const force = strike.force + rolledForce(weapon) + (ranged ? placed : 0);
    if (block > 0) peril.threats.push({ block, force, ranged, bite });
  }
  for (const { target, strike } of view.unseen ?? []) {
    const block = strike.total - strike.defense + placed;
    if (target !== fighter.id || block <= 0) continue;
    const bite = biteOf(fighter, { amount: PROBE }, view.options, 0);
    peril.threats.push({ block, force: strike.force, ranged: false, bite });
  }
  if (!temper.foresight) return peril;

  let friends = 0;
  const waiting: Contender[] = [];
  for (const other of view.fighters) {
    if (!isEnemy(fighter, other)) friends += other.stats.out ? 0 : 1;
    else if (other.turn.roll && !other.turn.declaration && canAct(other)) {
      if (movesToClose(other, situation.distanceTo(other.id)) < 2) waiting.push(other);
    }
  }
  const count = waiting.length;
  for (let picked = 0; picked < Math.min(MENACES, count); picked++) {
    const fastest = waiting.reduce((best, other) => (other.turn.initiative > best.turn.initiative ? other : best));
    waiting.splice(waiting.indexOf(fastest), 1);
    peril.menaces.push(menaceOf(survey, fastest));
  }
  peril.exposure = count && Math.min(1, count / peril.menaces.length / friends);
  return peril;
}

/** The harm that the declared attacks would do through this much Defend and Soak. */
export function harmThrough({ threats }: Peril, defend: number, soak: number): number {
  let harm = 0;
  for (const { block, force, ranged, bite } of threats) {
    if (defend >= block) continue;
    const landed = ranged ? force - defend : force;
    const soaked = Math.min(soak, Math.max(0, landed * bite.multiplier - bite.blunted));
    soak -= soaked;
    harm += harmOf(bite, landed - soaked);
  }
  return harm;
}

/** What the fighter stands to lose behind this much Defend and Soak, and its chance of seeing the next round. */
export function riskOf(survey: Survey, peril: Peril, defend: number, soak: number): { loss: number; survival: number } {
  const { view, fighter, temper } = survey;
  const harm = harmThrough(peril, defend, soak);
  const certain = stake(fighter, harm, view.options);
  let loss = certain;
  let survival = 1 - chanceOut(fighter, harm, view.options);
  for (const { dice, worth, need, force, bite } of peril.menaces) {
    const attack = cheapest(dice, worth, need + defend);
    if (!attack || attack.length === dice.length) continue;
    const further = harm + harmOf(bite, force + total(dice, worth) - total(attack, worth) - (harm ? 0 : soak));
    const chance = peril.exposure * temper.foresight;
    loss += chance * (stake(fighter, further, view.options) - certain);
    survival *= 1 - chance * chanceOut(fighter, further, view.options);
  }
  return { loss: loss * temper.caution, survival };
}

/** The guards worth weighing: none, just enough to turn each blow, and a soak of what cannot be turned. */
export function guardsFor({ temper }: Survey, { threats, menaces }: Peril, dice: Purse, worth: Worth): Guard[] {
  const guards = [OPEN];
  if (!dice.length) return guards;
  const offer = (defend: Purse | null): void => {
    if (!defend || guards.some((guard) => total(guard.defend, worth) === total(defend, worth))) return;
    guards.push({ defend, soak: EMPTY });
  };
  const purse = total(dice, worth);
  const blocks = threats.map(({ block }) => block).filter((block) => block <= purse);
  if (blocks.length > MOST_BLOCKS) blocks.sort((a, b) => b - a).splice(1, blocks.length - MOST_BLOCKS);
  for (const block of blocks) offer(cheapest(dice, worth, block));
  if (temper.simple) return guards;
  for (const menace of menaces) {
    // Just so much that its hit would take every die it has, and leave none for Damage.
    const spoil = total(menace.dice, menace.worth) - (menace.worth[menace.dice[0] ?? 0] ?? 0) - menace.need + 1;
    if (spoil > 0) offer(cheapest(dice, worth, spoil));
  }
  if (threats.length && dice.length > 1) {
    const force = threats.reduce((sum, threat) => sum + threat.force, 0);
    const rest = dice.slice(1);
    guards.push({ defend: EMPTY, soak: [dice[0] ?? 0, ...(cheapest(rest, worth, force) ?? rest)] });
  }
  return guards;
}
