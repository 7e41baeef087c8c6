import { t } from "../../compat/i18n.ts";
import { monsterModel } from "../../data/monster/model.ts";
import { FOES } from "../../rules/forecast/forecast.ts";
import type { Tuning } from "../../rules/forecast/tune.ts";
import { NotCreated, saveChanges } from "../form/save.ts";
import { decimal, estimateWords } from "./figures.ts";
import type { Squad } from "./lineup.ts";

/** The chance that the party does not win. */
export const RISKS = { scare: 0.05, hard: 0.2, even: 0.5, dire: 0.8 } as const;

export interface Proposal {
  squad: Squad;
  tuning: Tuning;
}

/** The foes that have SHP and THOLD. */
export function tunable(squads: Squad[]): Squad[] {
  return squads.filter(
    ({ entry, actor, fighters }) => entry.side === FOES && monsterModel(actor) && fighters[0]?.supernatural,
  );
}

function applyLabel({ pack, isToken }: Actor.Implementation): string {
  if (pack) return "IRON.Forecast.Tune.Import";
  return isToken ? "IRON.Forecast.Tune.ApplyToken" : "IRON.Forecast.Tune.Apply";
}

export function proposalWords({ squad, tuning }: Proposal): object {
  const { entry, actor, fighters } = squad;
  return {
    ...tuning,
    was: t("IRON.Forecast.Tune.Was", {
      name: entry.name,
      shp: fighters[0]?.supernatural?.shp ?? 0,
      threshold: fighters[0]?.supernatural?.threshold ?? 0,
    }),
    outcome: t("IRON.Forecast.Tune.Outcome", { ...estimateWords(tuning.victory), rounds: decimal(tuning.meanRounds) }),
    button: t(applyLabel(actor), { name: entry.name }),
  };
}

/** Gives the monster its new numbers. A compendium is never written to: its monster is copied into the world. */
export async function applyProposal({ squad: { actor, fighters }, tuning }: Proposal): Promise<Actor.Implementation> {
  const { shp, threshold } = tuning;
  const isChanged = threshold !== fighters[0]?.supernatural?.threshold;
  const changes = { "system.shp.value": shp, "system.shp.max": shp, ...(isChanged && { "system.thold": threshold }) };
  if (!actor.pack) {
    await saveChanges(actor, changes);
    return actor;
  }
  const data: object = foundry.utils.mergeObject(
    game.actors.fromCompendium(actor),
    foundry.utils.expandObject(changes),
  );
  const copy = await foundry.documents.Actor.implementation.create(data as Actor.CreateData);
  if (!copy) throw new NotCreated(actor.name);
  return copy;
}
