import type { Declaration } from "../actions/index.ts";
import { metresMoved } from "../actions/move.ts";
import { pendingRolls } from "../combat/aftermath.ts";
import { awaited } from "../combat/declare.ts";
import { withDice, type Dice } from "../combat/dice.ts";
import { advance, type Command } from "../combat/machine.ts";
import { payRage, RAGE_COST_SIDES, rageDebt } from "../combat/rage.ts";
import { mayRoll, poolSize } from "../combat/roll.ts";
import { createFight, fighterIn, isContested, type Fight, type FighterState } from "../combat/state.ts";
import { viewFor, type FightView } from "../combat/view.ts";
import { DEFAULTS, LIMITS } from "../defaults.ts";
import { rollPool } from "../dice/pool.ts";
import { rollDice, seededDice, type RollDie } from "../dice/source.ts";
import type { FightRecord, Round } from "../model/record.ts";
import type { Id } from "../model/values.ts";
import { choose, wantsRage, withoutHiddenAllies } from "./decide.ts";
import { tidied } from "./draft.ts";
import { castEncounter, checkEncounter, type Encounter, type PlayOptions } from "./encounter.ts";
import { IN_MELEE, type Situation } from "./situation.ts";

/** One fight with no human, played by the same rules as a fight at the table. */
export class SimulatedFight {
  readonly fight: Fight;
  rounds = 0;
  /** Rounds played, counted once for each fighter who rolled. */
  turns = 0;
  /** The metres that each fighter has gone towards the other side. */
  readonly #gone = new Map<Id, number>();
  readonly #hasSecrets: boolean;

  constructor(
    readonly encounter: Encounter,
    readonly roll: RollDie,
  ) {
    this.fight = createFight(encounter.fighters, encounter.options);
    this.#hasSecrets = encounter.fighters.some(({ hidden, revealed }) => hidden || revealed);
  }

  get isOver(): boolean {
    return this.rounds >= LIMITS.rounds || !isContested(this.fight);
  }

  /** Plays the next round. With a `log`, every die and choice is written into it. */
  playRound(log?: Round): void {
    const dice = this.#diceFor(log);
    const { fight } = this;
    const run = (command: Command): void => advance(fight, command, dice);
    if (this.rounds++) run({ type: "next" });
    for (const fighter of fight.fighters.filter(mayRoll)) this.#rollFor(fighter, run);
    if (log)
      log.rolls = Object.fromEntries(fight.fighters.flatMap(({ id, turn }) => (turn.roll ? [[id, turn.roll]] : [])));
    run({ type: "order" });
    this.turns += fight.order.length;
    for (let id = awaited(fight); id !== null; id = awaited(fight)) {
      const declaration = this.#choose(fighterIn(fight, id));
      run({ type: "declare", declaration });
      log?.declarations.push(tidied(declaration));
    }
    run({ type: "resolve" });
    for (let [pending] = pendingRolls(fight); pending; [pending] = pendingRolls(fight))
      run({ type: "answer", fighter: pending.fighter, purpose: pending.purpose });
  }

  /** Pays every Rage debt, and returns the dice rolled for each fighter. */
  payRage(): [Id, number[]][] {
    const debtors = this.fight.fighters.filter((fighter) => rageDebt(fighter) > 0);
    return debtors.map((fighter) => {
      const faces = rollDice(this.roll, rageDebt(fighter), RAGE_COST_SIDES);
      payRage(fighter, faces, this.fight.options);
      return [fighter.id, faces];
    });
  }

  protected takesRage(view: FightView, fighter: FighterState): boolean {
    return wantsRage(view, fighter, this.#tacticOf(fighter));
  }

  protected declarationOf(view: FightView, fighter: FighterState, situation: Situation): Declaration {
    return choose(view, fighter, this.#tacticOf(fighter), situation);
  }

  #rollFor(fighter: FighterState, run: (command: Command) => void): void {
    const { id, stats } = fighter;
    run({ type: "roll", fighter: id, faces: rollPool(this.roll, poolSize(fighter)) });
    while (stats.endurance && this.takesRage(this.#viewOf(fighter), fighter))
      run({ type: "rage", fighter: id, faces: rollPool(this.roll, 1) });
  }

  #choose(fighter: FighterState): Declaration {
    const declaration = this.declarationOf(this.#viewOf(fighter), fighter, this.#situationOf(fighter));
    const isRevision = fighter.turn.declaration !== null;
    if (!isRevision) this.#gone.set(fighter.id, this.#goneBy(fighter.id) + metresMoved(fighter, declaration));
    return declaration;
  }

  #goneBy(fighter: Id): number {
    return this.#gone.get(fighter) ?? 0;
  }

  #tacticOf({ stats }: FighterState): string {
    return stats.temperament ?? DEFAULTS.temperament;
  }

  #viewOf(fighter: FighterState): FightView {
    if (!this.#hasSecrets) return this.fight;
    return withoutHiddenAllies(viewFor(this.fight, { owns: ({ side }) => side === fighter.stats.side }), fighter);
  }

  /** Two enemies are as far apart as the sides began, less what each has moved. Allies differ by what they have moved. */
  #situationOf({ id, stats }: FighterState): Situation {
    const { distance, ground } = this.encounter;
    const gone = this.#goneBy(id);
    if (!distance || gone >= distance) return ground ? { ...IN_MELEE, ground } : IN_MELEE;
    const isAlly = (other: Id): boolean => fighterIn(this.fight, other).stats.side === stats.side;
    return {
      ground,
      distanceTo: (other) =>
        isAlly(other) ? Math.abs(gone - this.#goneBy(other)) : Math.max(0, distance - gone - this.#goneBy(other)),
    };
  }

  /** Caches the round's dice, since the engine asks for some twice, such as rolled damage on several targets. */
  #diceFor(log: Round | undefined): Dice {
    const kept = new Map<string, number[]>();
    return (fighter, purpose, sides, from) => {
      const key = `${purpose} by ${fighter}`;
      const faces = kept.get(key) ?? [];
      const added = sides.slice(faces.length - from).map(this.roll);
      kept.set(key, [...faces, ...added]);
      if (log && added.length) Object.assign(log, withDice(log, fighter, purpose, added));
      return [...faces, ...added].slice(from, from + sides.length);
    };
  }
}

/** Plays one fight with no human, until one side is left or for 100 rounds. The same seed gives the same record. */
export function playFight(encounter: Encounter, options: PlayOptions = {}): FightRecord {
  checkEncounter(encounter, options);
  const simulated = new SimulatedFight(castEncounter(encounter, options), seededDice(options.seed ?? 0));
  const rounds: Round[] = [];
  while (!simulated.isOver) {
    const round: Round = { rolls: {}, declarations: [] };
    simulated.playRound(round);
    rounds.push(round);
  }
  const cast = structuredClone({
    ...(encounter.options && { options: encounter.options }),
    fighters: encounter.fighters,
  });
  return { format: 1, ...cast, rounds, rageRolls: Object.fromEntries(simulated.payRage()) };
}
