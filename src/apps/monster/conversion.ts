/** The sheet's button that converts a monster to the other rule set. */
import { convertMonster } from "../../campaign/monsters/convert.ts";
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { monsterModel, type MonsterModel } from "../../data/monster/model.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import { worldRuleset } from "../../data/ruleset.ts";
import { rulesetOf } from "../../rules/combat/options.ts";
import { firstThreshold, hasShp } from "../../rules/monsters/numbers.ts";
import type { RulesetId } from "../../rules/rulesets.ts";
import { seatOf } from "../../table/lookup.ts";
import type { Context } from "../base.ts";

export function conversionContext({ stored, parent: actor }: MonsterModel): Context {
  const to = stored.ruleset === "classic" ? "standard" : "classic";
  const names = { own: t(`IRON.Ruleset.${stored.ruleset}`), other: t(`IRON.Ruleset.${to}`) };
  const seat = seatOf(actor);
  const inWorld = stored.followsWorld ? "IRON.Monster.Ruleset.ConvertsOnArrival" : "IRON.Monster.Ruleset.Mismatch";
  const mismatch = seat ? "IRON.Monster.Ruleset.FightMismatch" : inWorld;
  return {
    to,
    button: t("IRON.Monster.Ruleset.Convert", names),
    own: t("IRON.Monster.Ruleset.Own", names),
    mismatch: to === (seat ? rulesetOf(seat.view.options) : worldRuleset()) && t(mismatch, names),
  };
}

export async function convert({ parent: actor }: MonsterModel, to: RulesetId): Promise<void> {
  await convertMonster(actor, to);
  // An update gives the actor a new model.
  const monster = monsterModel(actor)?.stored;
  if (!monster) return;
  const numbers = { shp: monster.shp.max, thold: firstThreshold(monster, worldDefaults()) };
  const key = hasShp(monster) ? "IRON.Monster.Ruleset.ConvertedWithShp" : "IRON.Monster.Ruleset.Converted";
  notify("info", t(key, { name: actor.token?.name ?? actor.name, ruleset: t(`IRON.Ruleset.${to}`), ...numbers }));
}
