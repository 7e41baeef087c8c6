import { minBy } from "es-toolkit";
import type { Declaration } from "../actions/index.ts";
import { findFighter } from "../combat/state.ts";
import { costOfUse, FISTS, isReady, mostAttacks, wieldedWeapons } from "../combat/weapons.ts";
import type { Id } from "../model/values.ts";
import type { Weapon } from "../model/weapon.ts";
import { attackOption, attacksWith, movesFor, promiseOf, type AttackOption } from "./attack-options.ts";
import { targetOf, shortlist, type Target } from "./targets.ts";
import { isEngagedIn } from "./situation.ts";
import type { DecisionContext } from "./context.ts";

const MOST_ATTACKS = 8;
const SHORTLIST = 2;
/** The value of one move towards an enemy. It is set above every other use of a die that deals no damage. */
const STRIDE = 12;

/** One choice for the round: the moves and deeds that it costs, and the attacks that it allows. */
export interface ActionOption {
  /** The attacks on offer, in order. The first `bound` of them must be made. */
  attackOptions: AttackOption[];
  bound: number;
  moves: number;
  /** On a map, whom a walk with no attack makes for. */
  goal?: Id;
  deeds: number;
  wield?: Id[];
  reload?: Id[];
  /** What its moves and deeds are worth in later rounds. */
  outlook: number;
}

export const STAND: ActionOption = {
  attackOptions: [],
  bound: 0,
  moves: 0,
  deeds: 0,
  wield: undefined,
  reload: undefined,
  outlook: 0,
};

/** Whether the moves made for one attack allow another. On a map they lead to the first one's target only. */
function isOnTheWay(context: DecisionContext, option: AttackOption, opening: AttackOption): boolean {
  const isElsewhere = context.situation.survey !== undefined && option.foe !== opening.foe;
  return movesFor(context, option) <= (isElsewhere ? 0 : movesFor(context, opening));
}

/** The `opening` attack and those that can follow it: more with the same weapon, then with others in hand. */
function followUps(context: DecisionContext, opening: AttackOption, offers: AttackOption[]): AttackOption[] {
  const most = Math.min(MOST_ATTACKS, mostAttacks(context.fighter.stats));
  const attackOptions = [opening];
  if (most < 2 || context.temper.simple) return attackOptions;
  const alike = offers.filter(
    (option) =>
      isOnTheWay(context, option, opening) &&
      (option.aim === undefined || option === opening) &&
      (option.range === undefined || opening.range !== undefined),
  );
  const { weapon, foe } = opening;
  if (weapon.rolled) {
    const others = alike.filter((option) => option.weapon === weapon && option.foe !== foe);
    attackOptions.push(...others.slice(0, (weapon.count ?? 1) - 1));
  }
  const used = new Set<Weapon>();
  for (const option of [opening, ...alike]) {
    if (option.foe !== foe || option.weapon.rolled || used.has(option.weapon)) continue;
    if (option.weapon !== weapon && option.family.deeds) continue;
    used.add(option.weapon);
    const attacks = Math.min(most, option.weapon.count ?? 1, option.weapon.uses ?? Infinity);
    for (let made = option === opening ? 1 : 0; made < attacks; made++) attackOptions.push(option);
  }
  return attackOptions.slice(0, most);
}

function attackingAction(context: DecisionContext, opening: AttackOption, offers: AttackOption[]): ActionOption {
  const { rolled } = opening.weapon;
  const attackOptions = followUps(context, opening, offers);
  const moves = movesFor(context, opening);
  return {
    attackOptions,
    bound: rolled ? 1 : 0,
    moves,
    deeds: costOfUse(opening.weapon, context.view.options),
    wield: undefined,
    reload: undefined,
    outlook: 0,
  };
}

/** The same option with its attacks shared out in turn among the targets in reach; null if that changes nothing. */
function spread(context: DecisionContext, action: ActionOption, offers: AttackOption[]): ActionOption | null {
  const [opening, second] = action.attackOptions;
  if (!opening || !second || action.bound) return null;
  const attackOptions = action.attackOptions.map((option, index) => {
    const isLike = (other: AttackOption): boolean =>
      other.weapon === option.weapon &&
      other.aim === undefined &&
      (other.range === undefined) === (option.range === undefined);
    const others = offers.filter(
      (other) => isLike(other) && other.foe !== option.foe && isOnTheWay(context, other, opening),
    );
    return others[(index % (others.length + 1)) - 1] ?? option;
  });
  return attackOptions.some((option, index) => option !== action.attackOptions[index])
    ? { ...action, attackOptions }
    : null;
}

function bestPromise(context: DecisionContext, attackOptions: readonly AttackOption[]): number {
  return attackOptions.reduce((best, option) => Math.max(best, promiseOf(context, option)), 0);
}

/** The options that change to a better weapon, or reload one. */
function armingActions(
  context: DecisionContext,
  targets: Target[],
  inHand: AttackOption[],
  engaged: boolean,
  dice: number,
): ActionOption[] {
  const { weapons = [] } = context.fighter.stats;
  const wielded = wieldedWeapons(context.fighter.stats);
  const idle = weapons.filter((weapon) => weapon.uses !== 0 && (weapon.stowed || weapon.unloaded));
  if (!inHand.length && !wielded.includes(FISTS)) idle.push(FISTS);
  if (!idle.length) return [];
  // A weapon that needs a walk first is worth less than one that can be used from here.
  const promise = (attackOptions: AttackOption[]): number =>
    attackOptions.reduce(
      (best, option) => Math.max(best, promiseOf(context, option) / (1 + movesFor(context, option) / 2)),
      0,
    );
  const now = promise(inHand);
  return idle.flatMap((weapon): ActionOption[] => {
    const offers = targets.flatMap((foe) => attacksWith(context, foe, weapon, engaged));
    const better = promise(offers) - now;
    if (!weapon.stowed && weapon.unloaded) {
      const deeds = Math.min(dice, weapon.unloaded);
      const outlook = (promise(offers) * deeds) / (weapon.unloaded + (weapon.rolled?.cost ?? 0));
      const attackOptions = inHand
        .filter((option) => !option.weapon.rolled && !option.family.deeds && !movesFor(context, option))
        .slice(0, 1);
      return [{ ...STAND, attackOptions, deeds, reload: Array.from({ length: deeds }, () => weapon.id), outlook }];
    }
    if (!offers.length || (inHand.length && better <= 2)) return [];
    const kept = wielded.filter(({ rolled }) => rolled ?? weapon.rolled);
    const wield = [weapon, ...kept].filter((held) => held !== FISTS).map(({ id }) => id);
    const outlook = 2 * Math.max(better, 1) + STRIDE;
    const armed = isReady(weapon) ? offers.map((option) => attackingAction(context, option, offers)) : [];
    return [STAND, ...armed].map((action) => ({ ...action, deeds: action.deeds + 1, wield, outlook }));
  });
}

/** Every action option worth scoring for a fighter with this many dice. */
export function actionOptions(context: DecisionContext, dice: number): ActionOption[] {
  const { view, fighter, situation } = context;
  if (!mostAttacks(fighter.stats)) return [STAND];
  const weapons = wieldedWeapons(fighter.stats);
  const wanted = weapons.reduce((most, { rolled, count = 1 }) => Math.max(most, rolled ? count : 1), SHORTLIST);
  const targets = shortlist(context, Math.min(MOST_ATTACKS, wanted));
  const engaged = isEngagedIn(view.fighters, fighter, situation);
  const offers: AttackOption[] = [];
  for (const foe of targets) {
    for (const weapon of weapons) if (isReady(weapon)) attacksWith(context, foe, weapon, engaged, offers);
  }
  const actions = offers.map((option) => attackingAction(context, option, offers));
  if (mostAttacks(fighter.stats) > 1)
    actions.push(...actions.flatMap((action) => spread(context, action, offers) ?? []));
  // An option with no moves, deeds or required attacks already covers doing nothing.
  if (actions.every(({ moves, deeds, bound }) => moves + deeds + bound > 0)) actions.push(STAND);
  if (fighter.stats.weapons) actions.push(...armingActions(context, targets, offers, engaged, dice));

  const afar = offers.filter((option) => movesFor(context, option) > 0);
  if (!afar.length) return actions;
  const fromHere = offers.filter((option) => !afar.includes(option));
  if (fromHere.length && bestPromise(context, afar) <= 1.5 * bestPromise(context, fromHere)) return actions;
  const moves = Math.min(dice, ...afar.map((option) => movesFor(context, option)));
  for (const action of actions) if (action.moves) action.outlook += STRIDE * moves;
  const goal = situation.survey && minBy(afar, ({ foe }) => foe.distance)?.foe.target.id;
  // Also try one move fewer, to spare a die for a delayed action or for Defend.
  const walks = [moves, moves - 1].filter((count) => count > 0);
  return [...actions, ...walks.map((count) => ({ ...STAND, moves: count, goal, outlook: STRIDE * count }))];
}

/** In a revision the attacks stay as declared. */
export function declaredOption(context: DecisionContext, { attacks = [], wield }: Declaration): ActionOption {
  const { view, fighter } = context;
  const attackOptions = fighter.turn.arms.map((weapon, index) => {
    const attack = attacks[index];
    const target = findFighter(view, attack?.target ?? "");
    const foe = targetOf(context, target ?? fighter);
    // A target who has left the fight, or is out of sight, is worth nothing but still has to be given its dice.
    if (!target) foe.declared = foe.standing.enough;
    return attackOption(context, foe, weapon, attack?.range, attack?.aim);
  });
  return {
    attackOptions,
    bound: attackOptions.length,
    moves: 0,
    deeds: 0,
    wield,
    reload: undefined,
    outlook: 0,
  };
}
