import { keptInHand } from "../../../campaign/equipment.ts";
import { t } from "../../../compat/i18n.ts";
import type { Draft } from "../../../rules/actions/index.ts";
import { familyOf } from "../../../rules/combat/families.ts";
import { armorWith, deedCost, stowsShield } from "../../../rules/combat/weapons.ts";
import { Desk } from "../desk.ts";
import { slotContext, type ActionView } from "./view.ts";

/** Taking up a weapon puts away what the hands cannot hold with it. */
function withWielded({ table, fighter, draft }: Desk, id: string, wielded: boolean): Draft {
  const { weapons = [] } = fighter.stats;
  const held = weapons.filter(({ stowed }) => !stowed).map((weapon) => weapon.id);
  const others = (draft.wield ?? held).filter((other) => other !== id);
  const actor = table.combat.combatants.get(fighter.id)?.actor;
  const wield = wielded && actor ? [...keptInHand(actor, others, id), id] : others;
  const unchanged = wield.length === held.length && wield.every((other) => held.includes(other));
  return { ...draft, wield: unchanged ? undefined : wield };
}

function deedNote({ view: { options }, declaration, usedLines }: Desk): string | undefined {
  if (declaration.reload) return t("IRON.Desk.Reloads");
  const arms = usedLines.map(({ weapon }) => weapon);
  const isSwung = arms.some((weapon) => familyOf(weapon, options).deeds > 0);
  return isSwung ? t("IRON.Standard.DoNote", { dice: deedCost(declaration, arms, options) }) : undefined;
}

export const doView: ActionView = {
  phrases: ({ fighter, declaration: { do: deeds, wield } }) => [
    wield ? t("IRON.Declared.Wield") : deeds?.length && t("IRON.Declared.Do", { deeds: deeds.length }),
    stowsShield(fighter.stats, wield) && t("IRON.Declared.Shield"),
  ],
  slots: (desk) => [slotContext(desk, "do", { note: deedNote(desk) })],
  fields: {
    reload: ({ draft }, { checked }) => ({ ...draft, noReload: !checked }),
    wield: (desk, { value, checked }) => withWielded(desk, value, checked),
  },
  warnings({ fighter: { stats }, declaration: { wield } }) {
    const lost = armorWith(stats, undefined) - armorWith(stats, wield);
    return stowsShield(stats, wield) ? [t("IRON.Desk.ShieldAway", { lost })] : [];
  },
};
