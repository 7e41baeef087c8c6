/** Tells a new world from one that was played before there were two rule sets. */
import { dequal } from "dequal/lite";
import { SYSTEM_ID } from "../constants.ts";
import type { RulesetId } from "../rules/rulesets.ts";

interface Settings {
  settings: Map<string, { namespace: string; key: string; scope: string; default: unknown }>;
  get(namespace: string, key: string): unknown;
}

function hasOwnSettings(): boolean {
  const registry = game.settings as unknown as Settings;
  return [...registry.settings.values()].some(
    ({ namespace, key, scope, default: initial }) =>
      namespace === SYSTEM_ID && scope === "world" && !dequal(registry.get(namespace, key), initial),
  );
}

function hasOwnDocuments(): boolean {
  const packs = game.packs.filter(
    ({ metadata, documentName }) => metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  );
  return (
    [game.actors, game.items, game.combats, ...packs.map(({ index }) => index)].some(({ size }) => size > 0) ||
    game.journal.some(({ flags }) => SYSTEM_ID in flags)
  );
}

/** A new world has these before its setting is stored if it was begun by an assistant, who may not store it. */
function hasStandardMonsters(): boolean {
  return game.actors.some((actor) => foundry.utils.getProperty(actor, "system.ruleset") === "standard");
}

export function startingRuleset(): RulesetId {
  return (hasOwnDocuments() || hasOwnSettings()) && !hasStandardMonsters() ? "classic" : "standard";
}
