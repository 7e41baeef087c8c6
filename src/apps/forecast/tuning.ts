import { previewOf } from "../../campaign/monsters/arrival.ts";
import { converterFor, convertForWorld } from "../../campaign/monsters/convert.ts";
import { t } from "../../compat/i18n.ts";
import { monsterModel } from "../../data/monster/model.ts";
import { worldRuleset } from "../../data/ruleset.ts";
import { FOES } from "../../rules/forecast/forecast.ts";
import type { Tuning } from "../../rules/forecast/tune.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { fighterOf } from "../../table/roster.ts";
import { NotCreated, saveChanges } from "../form/save.ts";
import { printedWords } from "../monster/scale-words.ts";
import { decimal, estimateWords } from "./figures.ts";
import type { Squad } from "./lineup.ts";

/** The chance that the party does not win. */
export const RISKS = { scare: 0.05, hard: 0.2, even: 0.5, dire: 0.8 } as const;

export interface Proposal {
  squad: Squad;
  /** The squad as the search began from it: on the world's scale. */
  scaled: Squad;
  tuning: Tuning;
}

/** The squad as it would be once its monster was converted to the world's rule set. */
export async function onWorldScale(squad: Squad): Promise<Squad> {
  const stored = monsterModel(squad.actor)?.stored;
  if (!stored || stored.ruleset === worldRuleset()) return squad;
  const convert = await converterFor(squad.actor, worldRuleset());
  const actor = previewOf(squad.actor, convert(stored));
  const fighters = squad.fighters.map(({ id, side, name, ...rest }) => {
    return { ...(fighterOf(actor, id, side) ?? rest), id, side, name };
  });
  return { ...squad, actor, fighters };
}

function tunedFields({ scaled, tuning: { shp, threshold } }: Proposal): Pick<Monster, "shp"> & { thold?: number } {
  const isChanged = threshold !== scaled.fighters[0]?.supernatural?.threshold;
  return { shp: { value: shp, max: shp }, ...(isChanged && { thold: threshold }) };
}

function printedNote(proposal: Proposal): string {
  const stored = monsterModel(proposal.scaled.actor)?.stored;
  const { threshold } = stored ? printedWords({ ...stored, ...tunedFields(proposal) }) : {};
  return threshold ?? "";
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

export function proposalWords(proposal: Proposal): object {
  const { squad, scaled, tuning } = proposal;
  const { entry, actor, fighters } = squad;
  return {
    ...tuning,
    printed: printedNote(proposal),
    converts: scaled !== squad && t("IRON.Forecast.Tune.Converts", { ruleset: t(`IRON.Ruleset.${worldRuleset()}`) }),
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
export async function applyProposal(proposal: Proposal): Promise<Actor.Implementation> {
  const { actor } = proposal.squad;
  const { shp, thold } = tunedFields(proposal);
  const changes = { "system.shp.value": shp.value, "system.shp.max": shp.max, ...(thold && { "system.thold": thold }) };
  if (!actor.pack) {
    await convertForWorld(actor);
    await saveChanges(actor, changes);
    return actor;
  }
  const data: object = foundry.utils.mergeObject(
    game.actors.fromCompendium(proposal.scaled.actor),
    foundry.utils.expandObject(changes),
  );
  const copy = await foundry.documents.Actor.implementation.create(data as Actor.CreateData);
  if (!copy) throw new NotCreated(actor.name);
  return copy;
}
