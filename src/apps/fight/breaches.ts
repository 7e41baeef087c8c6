/** A wound to the supernatural, as the headline of its card. */
import { listWords, t } from "../../compat/i18n.ts";
import type { Declaration } from "../../rules/actions/index.ts";
import type { RoundSummary } from "../../rules/combat/summary.ts";
import type { Harm } from "../../rules/harm/blow.ts";
import type { Id } from "../../rules/model/values.ts";

export interface Breach {
  title: string;
  details: string[];
}

/** Empty unless the blow took SHP, and the viewer knows that the creature has them. */
function breachWords({ lost, threshold, veiled }: Harm): string {
  const value = threshold?.value ?? veiled?.threshold;
  if (!lost || (value === undefined && !veiled?.shp)) return "";
  const isPooled = threshold?.tally !== undefined || veiled?.pooled;
  const passed = isPooled ? "IRON.Breach.Pooled" : "IRON.Breach.Threshold";
  const through = value !== undefined && !threshold?.minimum && t(passed, { value });
  return [through, !veiled?.vitality && t("IRON.Breach.Lost", { lost })].filter(Boolean).join(" ");
}

/** One for each wound in a summary that is already filtered for the viewer. */
export function breachesIn(
  { cast, attacks, happenings }: RoundSummary,
  declarations: readonly Declaration[],
  nameOf: (id: Id | null | undefined) => string,
): Breach[] {
  const blows = [
    ...attacks,
    ...happenings.flatMap((made) => (made.kind === "harm" ? [{ ...made, target: made.fighter }] : [])),
  ];
  return blows.flatMap(({ by, target, harm }) => {
    const words = harm && breachWords(harm);
    if (!words) return [];
    const givers = cast.filter(({ id }) => by && declarations.some((made) => made.by === id && made.coop?.to === by));
    const helped = t("IRON.Breach.Gifts", { names: listWords(givers.map(({ id }) => nameOf(id))) });
    const named = { by: nameOf(by), target: nameOf(target) };
    const title = t(by === undefined ? "IRON.Breach.Wounded" : "IRON.Breach.Wounds", named);
    return [{ title, details: [givers.length ? `${words} ${helped}` : words] }];
  });
}
