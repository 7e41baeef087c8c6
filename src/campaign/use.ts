import { tokenIconData } from "../compat/effect-changes.ts";
import { t } from "../compat/i18n.ts";
import type { Visibility } from "../compat/visibility.ts";
import { setCondition } from "../data/effects.ts";
import { AbilityModel, GearModel, itemModel, type ItemModel } from "../data/items/index.ts";
import { CombatRoll } from "../dice/index.ts";
import { regained } from "../rules/characters/rest.ts";
import { postItem } from "./cards.ts";
import { inFight, ownCharacter, refusal } from "./refuse.ts";

interface Outcome {
  lines: string[];
  rolls: Roll[];
}

/** Effects that do not pass to the bearer are given by using the item. */
function useEffects(item: Item.Implementation): ActiveEffect.Implementation[] {
  return item.effects.filter((effect) => !effect.transfer && !effect.disabled);
}

/** Whether using it does something to someone, who must then be chosen. */
export function needsRecipient(model: ItemModel): boolean {
  return "heals" in model && (model.heals !== "" || model.refreshes !== "" || useEffects(model.parent).length > 0);
}

export function isUsable(model: ItemModel): boolean {
  if (model instanceof AbilityModel && model.uses.max > 0) return true;
  return (
    needsRecipient(model) ||
    (model instanceof GearModel && model.consumable) ||
    ("rolled" in model && model.rolled.formula !== "")
  );
}

/** Update data that spends one use, or null when uses are not counted. It throws if none is left. */
export function spending(model: ItemModel): { left: number; system: object } | null {
  const counted = "uses" in model && model.uses.max > 0;
  if (!counted && !(model instanceof GearModel && model.consumable)) return null;
  const left = (counted ? model.uses.value : "quantity" in model ? model.quantity : 0) - 1;
  if (left < 0) throw refusal("IRON.Use.NoneLeft", { name: model.parent.name });
  return { left, system: counted ? { uses: { value: left } } : { quantity: left } };
}

async function rollAmount(formula: string, { rolls }: Outcome): Promise<number> {
  const roll = await new CombatRoll(formula).evaluate({ allowInteractive: false });
  rolls.push(roll);
  return Math.max(0, roll.total);
}

async function restore(
  actor: Actor.Implementation,
  pool: "health" | "endurance",
  formula: string,
  outcome: Outcome,
): Promise<void> {
  if (!formula) return;
  const rolled = await rollAmount(formula, outcome);
  const before = ownCharacter(actor)[pool];
  const [from, to] = [before.value, regained(before, rolled)];
  await actor.update({ system: { [pool]: { value: to } } });
  outcome.lines.push(t("IRON.Use.Restored", { name: actor.name, pool: t(`IRON.Stat.${pool}`), rolled, from, to }));
  if (pool !== "health" || to <= 0 || !actor.statuses.has("down")) return;
  await setCondition(actor, "down", false);
  outcome.lines.push(t("IRON.Use.GotUp", { name: actor.name }));
}

/** A second dose renews an effect; it does not stack. */
async function giveEffects(actor: Actor.Implementation, item: Item.Implementation, { lines }: Outcome): Promise<void> {
  for (const effect of useEffects(item)) {
    const old = actor.effects.filter(({ name }) => name === effect.name).flatMap(({ id }) => id ?? []);
    if (old.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", old);
    await actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect.toObject(), ...tokenIconData() }]);
    lines.push(t("IRON.Use.Gained", { name: actor.name, effect: effect.name }));
  }
}

/** Throws unless the item can be used on this recipient. */
export function checkUse(model: ItemModel, recipient: Actor.Implementation): void {
  spending(model);
  if (needsRecipient(model) && recipient.statuses.has("dead")) throw refusal("IRON.Use.Dead", { name: recipient.name });
}

/** Spends a use, rolls what it restores or deals, and posts the card. The user must own both item and recipient. */
export async function useOn(
  item: Item.Implementation,
  recipient: Actor.Implementation,
  visibility?: Visibility,
): Promise<void> {
  const model = itemModel(item);
  if (!model) return;
  checkUse(model, recipient);
  if (needsRecipient(model)) ownCharacter(recipient);
  const outcome: Outcome = { lines: [], rolls: [] };
  const spent = spending(model);
  if (spent) await item.update({ system: spent.system });
  if ("rolled" in model && model.rolled.formula) {
    const formula = model.damageBonus
      ? `${model.rolled.formula} + ${model.damageBonus}`.replace("+ -", "- ")
      : model.rolled.formula;
    outcome.lines.push(t("IRON.Use.Damage", { damage: await rollAmount(formula, outcome) }));
  }
  if ("heals" in model) {
    await restore(recipient, "health", model.heals, outcome);
    await restore(recipient, "endurance", model.refreshes, outcome);
    await giveEffects(recipient, item, outcome);
  }
  outcome.lines.push(spent ? t("IRON.Use.Left", { left: spent.left }) : t("IRON.Use.Used"));
  if (item.actor && inFight(item.actor)) outcome.lines.push(t("IRON.Use.DoDie"));
  await postItem(item, { ...outcome, visibility });
}
