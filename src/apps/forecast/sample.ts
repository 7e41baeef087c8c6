/** One round of the sample fight, told in the words of the board and its cards. */
import { t } from "../../compat/i18n.ts";
import { recordedDice } from "../../rules/combat/dice.ts";
import { advance } from "../../rules/combat/machine.ts";
import { playRound } from "../../rules/combat/playback.ts";
import { createFight, fighterIn, standingSides, type Fight } from "../../rules/combat/state.ts";
import type { FightRecord } from "../../rules/model/record.ts";
import { declarationWords } from "../board/views/index.ts";
import { handDice } from "../fight/hand.ts";
import { resultLines } from "../fight/results.ts";
import { vitalityWords } from "../fight/words.ts";

function fightBefore(record: FightRecord, index: number): Fight {
  const fight = createFight(record.fighters, record.options);
  for (const round of record.rounds.slice(0, index)) {
    playRound(fight, round);
    advance(fight, { type: "next" }, recordedDice(round));
  }
  return fight;
}

export function sampleRound(record: FightRecord, index: number): object | null {
  const round = record.rounds[index];
  if (!round) return null;
  const resolved = fightBefore(record, index);
  const declared = structuredClone(resolved);
  playRound(declared, round, "declare");
  playRound(resolved, round);

  const cast = record.fighters.map(({ id, name, side, wards = [] }) => {
    return { id, name, side, wardNames: Object.fromEntries(wards.map((ward) => [ward.id, ward.name ?? ""])) };
  });
  const { attacks, happenings, asks } = resolved;
  const isLast = index === record.rounds.length - 1;
  const standing = standingSides(resolved);
  return {
    title: t("IRON.Forecast.Sample.Round", { round: index + 1, rounds: record.rounds.length }),
    isFirst: index === 0,
    isLast,
    fighters: declared.order.map((id) => {
      const fighter = fighterIn(declared, id);
      return {
        name: fighter.stats.name,
        vitality: vitalityWords(fighter),
        dice: handDice(fighter, declared.options.setCap),
        declared: declarationWords(declared, fighter),
      };
    }),
    lines: resultLines({ summary: { cast, attacks, happenings, asks }, actors: {} }, record.options),
    ending: isLast && t(`IRON.Forecast.Sample.Ending.${standing.length === 1 ? standing[0] : "draw"}`),
  };
}
