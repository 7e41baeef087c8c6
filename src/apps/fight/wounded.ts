/** Who lost Health or SHP in a round, in one line. */
import { t } from "../../compat/i18n.ts";
import type { RoundSummary } from "../../rules/combat/summary.ts";
import { sum } from "../../rules/dice/source.ts";
import type { Id } from "../../rules/model/values.ts";

/** "Snorri (−9)" for each who was hurt and is still in the fight. The summary must already be filtered for the viewer. */
export function woundedIn({ cast, attacks, happenings }: RoundSummary, nameOf: (id: Id) => string): string[] {
  const fallen = new Set(happenings.flatMap(({ kind, fighter }) => (kind === "out" ? fighter : [])));
  const blows = [
    ...attacks,
    ...happenings.flatMap((made) => (made.kind === "harm" ? { target: made.fighter, harm: made.harm } : [])),
  ];
  return cast.flatMap(({ id }) => {
    const harms = blows.flatMap(({ target, harm }) => (target === id && harm?.lost ? harm : []));
    if (!harms.length || fallen.has(id)) return [];
    if (harms.some(({ veiled }) => veiled?.vitality)) return nameOf(id);
    return t("IRON.Headline.Lost", { name: nameOf(id), lost: sum(harms.map(({ lost }) => lost)) });
  });
}
