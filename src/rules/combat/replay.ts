import { entry } from "../objects.ts";
import { RulesError } from "../errors.ts";
import type { FightRecord } from "../model/record.ts";
import type { Id } from "../model/values.ts";
import { pendingRolls } from "./aftermath.ts";
import { MissingDice, recordedDice } from "./dice.ts";
import { advance } from "./machine.ts";
import { playRound } from "./playback.ts";
import { payRage } from "./rage.ts";
import { checkRecord } from "./record-check.ts";
import { createFight, fighterIn, vitality, type FighterState, type Fight } from "./state.ts";

export interface RoundResult {
  order: Id[];
  initiative: Record<Id, number>;
  attacks: { by: Id; target: Id; total: number; defense: number; hit: boolean; damage: number }[];
  remaining: Record<Id, number>;
  out: Id[];
}

export interface FightResult {
  rounds: RoundResult[];
  remaining: Record<Id, number>;
  endurance: Record<Id, number>;
}

function byId(fighters: FighterState[], value: (fighter: FighterState) => number): Record<Id, number> {
  return Object.fromEntries(fighters.map((fighter) => [fighter.id, value(fighter)]));
}

function remaining(fight: Fight): Record<Id, number> {
  return byId(fight.fighters, ({ stats }) => vitality(stats));
}

export function roundResult(fight: Fight): RoundResult {
  const rollers = fight.fighters.filter(({ turn }) => turn.roll);
  return {
    order: [...fight.order],
    initiative: byId(rollers, ({ turn }) => turn.initiative),
    attacks: fight.attacks.map(({ by, target, strike: { total, defense, hit }, harm }) => {
      return { by: by ?? "", target, total, defense, hit, damage: harm?.damage ?? 0 };
    }),
    remaining: remaining(fight),
    out: fight.fighters.filter(({ turn }) => turn.wentOut).map(({ id }) => id),
  };
}

/** Runs `action`, and prefixes the message of any `RulesError` with `place` and the fighter's name. */
function within<T>(place: string, record: FightRecord, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const id = error.data["fighter"];
    const name = record.fighters.find((fighter) => fighter.id === id)?.name;
    const who = id === undefined ? "" : name ? `, ${name} (${id})` : `, ${id}`;
    throw new RulesError(`${place}${who}: ${error.message}`, error.code, error.data);
  }
}

function payAllRage(fight: Fight, rolls: Record<Id, number[]>): void {
  for (const id of Object.keys(rolls)) fighterIn(fight, id);
  for (const fighter of fight.fighters) {
    const faces = entry(rolls, fighter.id);
    // The dead need not pay.
    if (faces || fighter.stats.out !== "dead") payRage(fighter, faces ?? [], fight.options);
  }
}

/** Replays a whole fight from its record. A record that breaks a rule throws a `RulesError`. */
export function replayFight(record: FightRecord): FightResult {
  checkRecord(record);
  const { firstRound = 1, rageRolls } = record;
  const fight = within("Before the fight", record, () => createFight(record.fighters, record.options, firstRound));
  const rounds = record.rounds.map((round, index) =>
    within(`Round ${firstRound + index}`, record, () => {
      if (index > 0) advance(fight, { type: "next" }, recordedDice(round));
      playRound(fight, round);
      const [unmade] = pendingRolls(fight);
      if (unmade) throw new MissingDice(unmade.fighter, unmade.purpose, unmade.sides);
      return roundResult(fight);
    }),
  );
  within(`After round ${fight.round}`, record, () => {
    const noDice = recordedDice({});
    if (rounds.length) advance(fight, { type: "next" }, noDice);
    for (const event of record.closing ?? []) advance(fight, { type: "event", event }, noDice);
    if (rageRolls) payAllRage(fight, rageRolls);
  });
  const enduring = fight.fighters.filter(({ stats }) => stats.endurance !== undefined && !stats.supernatural);
  return { rounds, remaining: remaining(fight), endurance: byId(enduring, ({ stats }) => stats.endurance ?? 0) };
}
