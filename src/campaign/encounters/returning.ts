/** What laying an encounter does about those who were out of an earlier fight. */
import { listWords, t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { characterModel } from "../../data/character/model.ts";
import { conditionName, setCondition } from "../../data/effects.ts";
import { entryAbout } from "../lore/entries.ts";
import { decide } from "../lore/handing-out.ts";
import { isIndividual } from "../monsters/individual.ts";
import { wordedRefusal } from "../refuse.ts";
import type { Side } from "./tokens.ts";

export function checkAlive(actor: Actor.Implementation): void {
  if (isIndividual(actor) && actor.statuses.has("dead"))
    throw wordedRefusal("IRON.Encounter.Dead", { name: actor.name });
}

/** Throws if the tokens that stand on the scene are all the foes, and every one is Down. */
export function checkAnyoneUp({ standing, coming }: Side): void {
  if (coming.length > 0 || !standing.every(({ actor }) => actor?.statuses.has("down"))) return;
  const names = listWords(standing.map(({ name }) => name));
  throw wordedRefusal("IRON.Encounter.AllDown", { names, condition: conditionName("down") });
}

/** Characters and foes who had fled are back. A follower who ran comes back only with a rest. */
export async function bringIn(party: Actor.Implementation[], foes: Actor.Implementation[]): Promise<void> {
  const fled = [...party.filter(characterModel), ...foes].filter(({ statuses }) => statuses.has("fled"));
  for (const actor of fled) await setCondition(actor, "fled", false);
  if (fled.length > 0) notify("info", t("IRON.Encounter.Back", { names: listWords(fled.map(({ name }) => name)) }));
  for (const actor of foes.filter(isIndividual)) {
    const entry = entryAbout(actor);
    if (!entry?.page.gone) continue;
    await decide(entry.id, { gone: false });
    notify("info", t("IRON.Encounter.AtLarge", { name: actor.name }));
  }
}
