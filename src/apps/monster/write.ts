import { t, type Words } from "../../compat/i18n.ts";
import type { MonsterModel } from "../../data/monster/model.ts";
import { RulesError } from "../../rules/errors.ts";

/** An update with dotted keys. */
export type Changes = Record<string, unknown>;

export function monsterRefusal(reason: "gone" | "partGone" | "vetoed" | "alreadyMortal", data?: Words): RulesError {
  return new RulesError(t(`IRON.Monster.Refused.${reason}`, data), "worded");
}

/** Throws a `RulesError` if the monster has been deleted, or a module stops the update. */
export async function write({ parent: actor }: MonsterModel, changes: Changes): Promise<void> {
  if (!actor.pack && !foundry.utils.fromUuidSync(actor.uuid)) throw monsterRefusal("gone", { name: actor.name });
  const update = (): object => ({ ...changes });
  if (await actor.update(update())) return;
  // Foundry returns nothing for both a veto and a no-op update.
  if (!foundry.utils.isEmpty(actor.updateSource(update(), { dryRun: true })))
    throw monsterRefusal("vetoed", { name: actor.name });
}
