/** Converts the world's monsters from one rule set to the other. */
import { errorText, t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { monsterModel } from "../../data/monster/model.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import { originalOf } from "../../data/tokens.ts";
import { rulesetOf } from "../../rules/combat/options.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { rescaled } from "../../rules/monsters/rescale.ts";
import type { RulesetId } from "../../rules/rulesets.ts";
import { seatOf } from "../../table/lookup.ts";
import { wordedRefusal } from "../refuse.ts";
import { changeFamily, familyOf, isFighting } from "./family.ts";

interface AdventureSource {
  actors?: { _id: string }[];
}

/** An Adventure's actors keep their ids as they are imported, but need not say where they came from. */
async function adventureActor(id: string | null): Promise<object | undefined> {
  const adventures = (await game.packs.get(`${SYSTEM_ID}.adventures`)?.getDocuments()) ?? [];
  const actors = adventures.flatMap((adventure) => (adventure.toObject() as AdventureSource).actors ?? []);
  return actors.find(({ _id }) => _id === id);
}

/** The pairs of the compendium monster that this one was copied from. A copy made by an earlier release has none. */
async function sourcePairs(actor: Actor.Implementation): Promise<string> {
  const { id, _stats } = originalOf(actor) ?? actor;
  // Its compendium may have been removed since.
  const copied: unknown = await foundry.utils.fromUuid(_stats.compendiumSource ?? "").catch(() => null);
  const source = copied instanceof foundry.documents.Actor ? copied : await adventureActor(id);
  const paired: unknown = foundry.utils.getProperty(source ?? {}, "system.paired");
  return typeof paired === "string" ? paired : "";
}

/** Resolves with the function that converts this monster, or one of its tokens. */
export async function converterFor(actor: Actor.Implementation, to: RulesetId): Promise<(monster: Monster) => Monster> {
  const paired = monsterModel(actor)?.stored.paired || (await sourcePairs(actor));
  return (monster) =>
    monster.ruleset === to ? monster : rescaled({ ...monster, paired: monster.paired || paired }, to, worldDefaults());
}

function isForOther(actor: Actor.Implementation, ruleset: RulesetId): boolean {
  return (monsterModel(actor)?.stored.ruleset ?? ruleset) !== ruleset;
}

function fightsByOther(actor: Actor.Implementation, ruleset: RulesetId): boolean {
  const seat = seatOf(actor);
  return !!seat && rulesetOf(seat.view.options) !== ruleset;
}

/** Converts a monster, and its unlinked tokens with it. One that is in a fight can only take that fight's rule set. */
export async function convertMonster(actor: Actor.Implementation, to: RulesetId): Promise<void> {
  if (familyOf(actor).some((member) => isForOther(member, to) && fightsByOther(member, to)))
    throw wordedRefusal("IRON.Monster.Ruleset.Fighting", { name: actor.name, ruleset: t(`IRON.Ruleset.${to}`) });
  await changeFamily(actor, await converterFor(actor, to));
}

/** Converts a monster to the world's rule set, unless it has that already. */
export async function convertForWorld(actor: Actor.Implementation): Promise<void> {
  const { ruleset } = worldDefaults();
  if (isForOther(actor, ruleset)) await convertMonster(actor, ruleset);
}

/** The sidebar's monsters that have numbers for the other rule set, on themselves or on an unlinked token. */
export function unconverted(to: RulesetId): Actor.Implementation[] {
  return game.actors.filter((actor) => familyOf(actor).some((member) => isForOther(member, to)));
}

export interface WorldConversion {
  converted: number;
  fighting: string[];
  failed: { name: string; reason: string }[];
}

/** A fight keeps its rule set, so the monsters that are in one are left as they are. */
export async function convertWorld(to: RulesetId): Promise<WorldConversion> {
  const result: WorldConversion = { converted: 0, fighting: [], failed: [] };
  for (const actor of unconverted(to)) {
    if (isFighting(actor)) {
      result.fighting.push(actor.name);
      continue;
    }
    try {
      await convertMonster(actor, to);
      result.converted++;
    } catch (error) {
      result.failed.push({ name: actor.name, reason: errorText(error) });
    }
  }
  return result;
}
