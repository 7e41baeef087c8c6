import { t } from "../../compat/i18n.ts";
import type { FighterState } from "../../rules/combat/state.ts";
import type { FightView } from "../../rules/combat/view.ts";
import { activeWards, currentThreshold } from "../../rules/harm/seals.ts";
import type { Seal } from "../../rules/model/seal.ts";
import type { Id } from "../../rules/model/values.ts";
import type { Ward } from "../../rules/model/ward.ts";
import { blankSeal, blankWard } from "../../rules/monsters/parts.ts";
import { describeSeal, describeWard } from "../monster/describe.ts";

function wardWords(ward: Ward): string {
  const words = describeWard({ ...blankWard(), ...ward });
  return ward.name ? t("IRON.Fact.Named", { name: ward.name, words }) : words;
}

function sealWords(seal: Seal, wards: Record<Id, string>): string {
  const name = t(seal.broken ? "IRON.Fact.BrokenSeal" : "IRON.Fact.Seal", {
    name: seal.name ?? t("IRON.Fact.Unnamed"),
  });
  return `${name} ${describeSeal({ ...blankSeal(), ...seal }, { wards, seals: {}, weapons: {} })}`.trim();
}

/** Describes a fighter's THOLD, Might, wards and seals, as far as the view reveals them. */
export function factWords({ options }: FightView, { stats, veiled }: FighterState): string[] {
  const { supernatural, might, wards = [], seals = [] } = stats;
  const wardNames = Object.fromEntries(wards.map(({ id, name, type }) => [id, name ?? t(`IRON.Ward.Type.${type}`)]));
  const showsMight = might !== undefined && (!!veiled || options.mightGap !== undefined);
  return [
    ...(supernatural && !veiled?.threshold ? [t("IRON.Fact.Threshold", { value: currentThreshold(stats) })] : []),
    ...(showsMight ? [t("IRON.Fact.Might", { might })] : []),
    ...activeWards(stats).map(wardWords),
    ...seals.map((seal) => sealWords(seal, wardNames)),
  ];
}
