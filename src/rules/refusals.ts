import { RulesError, type Refusal } from "./errors.ts";
import type { Id } from "./model/values.ts";

/** The English message of each refusal. The build adds these to the language file, under `IRON.Refusal`. */
export const REFUSALS = {
  wrongPhase: "That cannot be done in this phase of the round.",
  noSuchFighter: "No such fighter is in the fight.",
  sameFighter: "A fighter with this id is already in the fight.",
  tooManyFighters: "A fight holds at most {most} fighters.",
  cannotRoll: "A fighter who is out or unaware rolls nothing.",
  alreadyRolled: "A fighter rolls one pool a round.",
  poolCount: "The pool must be {dice} Combat Dice and one more die for each 6, but these faces make {rolled}.",
  rageUnrolled: "A Rage die comes after the fighter's own roll.",
  rageEndurance: "A Rage die needs Endurance above 0.",
  rageCount: "Rage dice are limited to {most} a round, each with one more die for each 6.",
  rageLimit: "A Rage die cannot take the debt above {most}. Regain first.",
  rageCost: "The Rage cost is one d6 for each point of debt: {debt}, not {rolled}.",
  rerollGift: "A fighter who has given a die away cannot roll again. Reopen its declaration first.",
  notRolled: "A fighter who has not rolled declares nothing.",
  outOfTurn: "Declarations go from slowest to fastest: it is the turn of {awaited}.",
  declaredTwice: "A fighter declares once, and revises only right after a gift.",
  undeclared: "Every fighter who rolled must declare before the round resolves.",
  dieNotHeld: "The hand holds {held} of the face {face}, not {placed}.",
  noStaticDie: "This fighter has no static die.",
  staticTwice: "The static die can be spent once a round.",
  staticKept: "The static die cannot be delayed or given.",
  tooManyAttacks: "This fighter's attacks are limited to {most} a round.",
  noTarget: "An attack needs a target who is in the fight.",
  selfTarget: "A fighter cannot attack itself.",
  targetOut: "A fighter who is out cannot be a target.",
  noWeapon: "No wielded weapon can make this attack.",
  weaponSpent: "Attacks with {weapon} are limited to {most} a round.",
  weaponEmpty: "{weapon} has no shots or uses left.",
  weaponUnloaded: "{weapon} must be reloaded first, for {dice} on Do.",
  needsRange: "{weapon} is a ranged weapon, so the attack needs a range.",
  meleeOnly: "{weapon} cannot attack at range.",
  sameTarget: "{weapon} strikes each target once.",
  needsAttackDie: "An attack needs at least one die on Attack.",
  needsDamageDie: "A melee attack needs at least one die on Damage.",
  noAttackDice: "{weapon} does not need to hit, so it takes no Attack dice.",
  noDamageDice: "Ranged attacks and rolled damage take no Damage dice.",
  noWeakPoint: "The target has no such weak point.",
  needsCover: "Soak dice need one die on Cover.",
  needsSoak: "A Cover die needs at least one die on Soak.",
  delayCount: "Delay takes one or two dice.",
  delayFresh: "Only dice rolled this round can be delayed.",
  delayedAction: "Delayed dice were named for {action}: put a die there, or release them.",
  coopAlly: "A Coop die goes to an ally who rolled this round.",
  coopGift: "A die that was a gift cannot be given on.",
  coopFar: "A Coop die needs the giver within {reach} m of the ally or of the ally's foe, not {distance} m.",
  regainAttack: "Regain needs a round in which you make no attack.",
  regainDebt: "Regain needs a Rage debt.",
  needsDeeds: "Each deed takes a die on Do, and these need {dice}.",
  nothingToReload: "That weapon does not need so much reloading.",
  notCarried: "A fighter can only wield weapons that it carries.",
  noManoeuvres: "This action belongs to the standard rule set.",
  notHeld: "Only a fighter who is held can break free.",
  stillHeld: "A fighter who is held can only defend itself. To do more, put dice worth {worth} on Break free.",
  fleeAlone: "A fighter who flees makes no other move, and does not attack, grapple, shove or use the ground.",
  rooted: "This fighter cannot move, so it cannot flee.",
  cornered: "There is no path away from the enemy.",
  protectAlly: "Protect needs an ally who is in the fight.",
  protectHidden: "A hidden fighter cannot protect. Reveal it first.",
  noFeature: "{feature} is no longer marked on the ground.",
  noProp: "{feature} cannot be used by hand.",
  noHazard: "Nobody can be shoved into {feature}.",
  featureSpent: "{feature} works once, and is already taken.",
  featureCost: "{feature} needs more dice: it takes {dice}.",
  featureFar: "{name} is not within {radius} m of {feature}.",
  stuntLong: "A stunt is told in at most {most} letters.",
  outOfReach: "{name} is {metres} m away on foot. Move dice needed: {dice}.",
  leftBehind: "{name} is out of reach, here and where this move ends.",
  noPath: "There is no path to {name}.",
  noSight: "A wall hides {name}.",
  noSpot: "Drag the token to where it should go.",
  revision: "A revision moves only Attack, Damage, Defend, Cover and Soak dice; the rest stays as declared.",
  noSuchRoll: "No such roll is waiting to be made.",
  missingDice: "The record lacks the dice for this fighter's {purpose}.",
  impossibleDie: "A d{sides} cannot show {face}.",
  noSuchSeal: "That seal is already broken, or does not exist.",
  sealOrder: "These seals break in order, and an earlier one still holds.",
  formChanged: "This cannot be undone: {name} has since been raised, or returned to mortal. Edit the sheet instead.",
  formulaEmpty: "The formula is empty.",
  formulaTerm: '"{term}" is neither dice, such as 2d6, nor a whole number.',
  formulaSize: "A formula rolls 1 to {dice} dice, of 1 to {sides} sides.",
  poolSize: "A pool holds at most {most} dice, not {dice}.",
  numberEmpty: "A number is needed here.",
  numberWhole: "“{text}” is not a whole number.",
  numberFraction: "“{text}” is not a number such as 12, 2.5 or 1/2.",
  numberLow: "It must be at least {min}, not {value}.",
  numberHigh: "It must be at most {max}, not {value}.",
  nameEmpty: "A name is needed here.",
  levelTop: "Level {top} is the highest.",
  levelXp: "Level {level} needs {needed} XP, not {xp}.",
  coreFull: "A Quality holds at most {most} Core Points.",
  purse: "The purse holds {gold} gold, so {spent} cannot be spent.",
  restDead: "The dead do not recover.",
  restTaken: "A short rest helps only once after each fight.",
  hitDice: "Hit dice are written as 3, 3+1 or 1/2, up to {most}.",
  fights: "The number of fights must be from 1 to {most}, not {fights}.",
  distance: "The distance must be 0 metres or more, not {distance}.",
  seed: "The seed must be a whole number, not {seed}.",
  noSuchTactic: '"{tactic}" is no tactic. Choose from {known}.',
  overLimit: "{what} must be at most {limit}, not {value}.",
  oddsDice: "Odds are worked out for at most {most} Combat Dice.",
  tuneMortal: "Only a supernatural monster has SHP and THOLD to tune.",
} as const;

export type RefusalCode = keyof typeof REFUSALS;

export function refusal(code: RefusalCode, fighter: Id | null = null, data: Refusal["data"] = {}): RulesError {
  const message = REFUSALS[code].replace(/\{(\w+)\}/g, (_, name: string) => String(data[name]));
  return new RulesError(message, code, fighter === null ? data : { ...data, fighter });
}

export type Attempt<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

/** Catches a `RulesError` and returns it as data. Any other error is a bug, and is rethrown. */
export function tryRule<T>(action: () => T): Attempt<T> {
  try {
    return { ok: true, value: action() };
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return { ok: false, refusal: { code: error.code, data: error.data, message: error.message } };
  }
}
