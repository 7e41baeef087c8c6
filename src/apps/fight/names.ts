import { t } from "../../compat/i18n.ts";
import type { FightView } from "../../rules/combat/view.ts";
import type { Fighter, Id } from "../../rules/fighter.ts";

type Named = Pick<Fighter, "id" | "name" | "hidden">;

/** Names by id, with namesakes numbered. The hidden are counted last, so the GM and the players agree on the rest. */
export function distinctNames(cast: readonly Named[]): Map<Id, string> {
  const namesakes = new Map<string, Id[]>();
  for (const { id, name = "" } of cast.toSorted((a, b) => Number(!!a.hidden) - Number(!!b.hidden)))
    namesakes.set(name, [...(namesakes.get(name) ?? []), id]);
  const names = new Map<Id, string>();
  for (const [name, ids] of namesakes) {
    for (const [index, id] of ids.entries())
      names.set(id, ids.length > 1 ? t("IRON.Row.Numbered", { name, number: index + 1 }) : name);
  }
  return names;
}

const namesOfView = new WeakMap<FightView, Map<Id, string>>();

/** A fighter whom the viewer cannot see is "something unseen". */
export function nameIn(view: FightView, id: Id | null): string {
  const names = namesOfView.get(view) ?? distinctNames(view.fighters.map(({ stats }) => stats));
  namesOfView.set(view, names);
  return names.get(id ?? "") ?? t("IRON.Board.Unseen");
}
