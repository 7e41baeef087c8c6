import { commit, declare } from "../combat/declare.ts";
import { STOMACH_SAVE, TIE_BREAK, withDice, type Dice } from "../combat/dice.ts";
import { answer, proceed } from "../combat/aftermath.ts";
import { nextRound } from "../combat/machine.ts";
import { resolve } from "../combat/resolve.ts";
import { armAttacks } from "../combat/weapons.ts";
import { payRage, RAGE_COST_SIDES, rageDebt } from "../combat/rage.ts";
import type { FightRecord, Round } from "../combat/record.ts";
import { fixOrder } from "../combat/order.ts";
import { mayRoll, poolSize, enterPool, takeRage } from "../combat/roll.ts";
import { clearFallen, createFight, fighterIn, isContested, type Contender, type Fight } from "../combat/state.ts";
import { viewFor, type FightView } from "../combat/view.ts";
import { LIMITS } from "../defaults.ts";
import { rollPool } from "../dice/pool.ts";
import { rollDice, seededDice, type RollDie } from "../dice/source.ts";
import type { Id } from "../fighter.ts";
import { choose, wantsRage, withoutHiddenAllies } from "./decide.ts";
import { tidied } from "./draft.ts";
import { castEncounter, checkEncounter, type Encounter, type PlayOptions } from "./encounter.ts";
import { IN_MELEE, pace, type Situation } from "./situation.ts";

/** One fight with no human, played by the same rules as a fight at the table. */
export class Bout {
  readonly fight: Fight;
  /** Everyone, in the encounter's order, the fallen too. */
  readonly fighters: readonly Contender[];
  rounds = 0;
  /** Rounds played, counted once for each fighter who rolled. */
  turns = 0;
  /** The metres that each fighter has gone towards the other side. */
  #gone: Map<Id, number> | undefined;
  readonly #hasSecrets: boolean;

  constructor(
    readonly encounter: Encounter,
    readonly roll: RollDie,
  ) {
    this.fight = createFight(encounter.fighters, encounter.options);
    this.fighters = this.fight.fighters.slice();
    this.#hasSecrets = encounter.fighters.some(({ hidden, revealed }) => hidden || revealed);
  }

  get isOver(): boolean {
    return this.rounds >= LIMITS.rounds || !isContested(this.fight);
  }

  /** Plays the next round. With a `log`, every die and choice is written into it. */
  playRound(log?: Round): void {
    const dice = this.#diceFor(log);
    clearFallen(this.fight);
    if (this.rounds++) nextRound(this.fight);
    this.fight.fighters.forEach((fighter) => this.#rollFor(fighter));
    if (log) {
      const rolls = this.fight.fighters.flatMap(({ id, turn }) => (turn.roll ? [[id, turn.roll] as const] : []));
      log.rolls = Object.fromEntries(rolls);
    }
    const order = fixOrder(this.fight, dice);
    this.turns += order.length;
    order.forEach((fighter) => {
      this.#declareFor(fighter, log);
      if (this.fight.revising !== null) this.#declareFor(fighterIn(this.fight, this.fight.revising), log);
    });
    resolve(this.fight, dice, order);
    proceed(this.fight, dice);
    while (this.fight.phase === "aftermath") {
      const ask = this.fight.asks.find(({ faces }) => !faces);
      if (ask) answer(this.fight, ask.fighter, ask.purpose, dice);
    }
  }

  /** Pays every Rage debt, and gives the dice. */
  payRage(): [Id, number[]][] {
    const debtors = this.fighters.filter((fighter) => rageDebt(fighter) > 0);
    return debtors.map((fighter) => {
      const faces = rollDice(this.roll, rageDebt(fighter), RAGE_COST_SIDES);
      payRage(fighter, faces);
      return [fighter.id, faces];
    });
  }

  #rollFor(fighter: Contender): void {
    const { fight, roll } = this;
    if (!mayRoll(fighter)) return;
    enterPool(fighter, rollPool(roll, poolSize(fighter)));
    while (fighter.stats.endurance && wantsRage(this.#viewOf(fighter), fighter, this.#tacticOf(fighter))) {
      takeRage(fight, fighter, rollPool(roll, 1));
    }
  }

  #declareFor(fighter: Contender, log?: Round): void {
    const isRevision = fighter.turn.declaration !== null;
    const declaration = choose(this.#viewOf(fighter), fighter, this.#tacticOf(fighter), this.#situationOf(fighter));
    // A fight that is written down checks each declaration; the thousands of a forecast take the tactician's word.
    if (log === undefined) commit(this.fight, fighter, declaration, armAttacks(fighter.stats, declaration));
    else {
      declare(this.fight, declaration);
      log.declarations.push(tidied(declaration));
    }
    if (declaration.move !== undefined && !isRevision) {
      this.#gone ??= new Map();
      this.#gone.set(fighter.id, (this.#gone.get(fighter.id) ?? 0) + declaration.move.length * pace(fighter));
    }
  }

  #tacticOf({ stats }: Contender): string {
    return stats.temperament ?? "cunning";
  }

  #viewOf(fighter: Contender): FightView {
    if (!this.#hasSecrets) return this.fight;
    return withoutHiddenAllies(viewFor(this.fight, { owns: ({ side }) => side === fighter.stats.side }), fighter);
  }

  /** Two enemies are as far apart as the sides began, less what each has moved. */
  #situationOf({ id }: Contender): Situation {
    if (!this.encounter.distance) return IN_MELEE;
    const gap = this.encounter.distance - (this.#gone?.get(id) ?? 0);
    return gap > 0 ? { distanceTo: (other) => Math.max(0, gap - (this.#gone?.get(other) ?? 0)) } : IN_MELEE;
  }

  /** The engine asks again for dice that count twice, such as rolled damage on several targets, so a round keeps them. */
  #diceFor(log: Round | undefined): Dice {
    let kept: Map<string, number[]> | undefined;
    return (fighter, purpose, sides, from) => {
      // Each of these is one d20, and is asked for once.
      if (!log && (purpose === TIE_BREAK || purpose === STOMACH_SAVE)) return [this.roll(sides[0] ?? 0)];
      const key = `${purpose} by ${fighter}`;
      const faces = kept?.get(key) ?? [];
      const added = sides.slice(faces.length - from).map(this.roll);
      (kept ??= new Map()).set(key, [...faces, ...added]);
      if (log && added.length) Object.assign(log, withDice(log, fighter, purpose, added));
      return [...faces, ...added].slice(from, from + sides.length);
    };
  }
}

/** Plays one fight with no human, until one side is left or for 100 rounds. The same seed gives the same record. */
export function playFight(encounter: Encounter, options: PlayOptions = {}): FightRecord {
  checkEncounter(encounter, options);
  const bout = new Bout(castEncounter(encounter, options), seededDice(options.seed ?? 0));
  const rounds: Round[] = [];
  while (!bout.isOver) {
    const round: Round = { rolls: {}, declarations: [] };
    bout.playRound(round);
    rounds.push(round);
  }
  const cast = structuredClone({
    ...(encounter.options && { options: encounter.options }),
    fighters: encounter.fighters,
  });
  return { format: 1, ...cast, rounds, rageRolls: Object.fromEntries(bout.payRage()) };
}
