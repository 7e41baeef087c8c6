import { t } from "../compat/i18n.ts";
import type { CharacterModel } from "../data/character/model.ts";
import { setCondition } from "../data/effects.ts";
import { houseOptions } from "../data/house-rules.ts";
import { postRolls, rollCheck, rollCombatDice } from "../dice/index.ts";
import { QUALITIES } from "../rules/characters/numbers.ts";
import { fateOf } from "../rules/combat/falling.ts";
import { SAVE_KINDS } from "../rules/fighter.ts";
import { ownCharacter, refusal } from "./refuse.ts";

/** The name and d20 bonus of a Quality check or a save. */
export function checkOf(model: CharacterModel, what: string): { label: string; bonus: number } {
  const quality = QUALITIES.find((id) => id === what);
  if (quality)
    return { label: t("IRON.Check.Quality", { name: t(`IRON.Quality.${quality}`) }), bonus: model.checkBonus(quality) };
  const save = SAVE_KINDS.find((id) => id === what);
  if (save) return { label: t("IRON.Check.Save", { name: t(`IRON.SaveKind.${save}`) }), bonus: model.saveBonus(save) };
  throw refusal("IRON.Check.Unknown", { what });
}

export async function rollCharacterCheck(
  actor: Actor.Implementation,
  what: string,
  { modifier = 0, target = houseOptions().checkTarget } = {},
): Promise<void> {
  const { label, bonus } = checkOf(ownCharacter(actor), what);
  await rollCheck({ label, bonus: bonus + modifier, target, actor });
}

export async function rollPoolFor(actor: Actor.Implementation, flavor: string): Promise<void> {
  const roll = await rollCombatDice(ownCharacter(actor).toFighter().combatDice, { interactive: true });
  await postRolls([roll], { flavor, actor });
}

export function stomachNeeded({ health }: CharacterModel): number {
  return houseOptions().stomachTarget - health.value;
}

/** The Stomach save of a character brought to 0 Health or less outside a fight. */
export async function saveOrFall(actor: Actor.Implementation): Promise<void> {
  const model = ownCharacter(actor);
  const { success } = await rollCheck({ ...checkOf(model, "stomach"), target: stomachNeeded(model), actor });
  if (!success) await setCondition(actor, fateOf(ownCharacter(actor).toFighter()), true);
}
