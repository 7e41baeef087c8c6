import { t } from "../compat/i18n.ts";
import type { CharacterModel } from "../data/character/model.ts";
import { setCondition } from "../data/effects.ts";
import { worldOptions } from "../data/fight/settings.ts";
import { houseOptions } from "../data/house-rules.ts";
import { unsparedWords } from "../data/wounds.ts";
import { save } from "../data/writes.ts";
import { postRolls, rollCheck, rollCombatDice } from "../dice/index.ts";
import { QUALITIES } from "../rules/characters/numbers.ts";
import { D20 } from "../rules/combat/dice.ts";
import { afterFailedSave, fateOf, stomachTarget } from "../rules/combat/falling.ts";
import { isHopeless } from "../rules/combat/judge.ts";
import { SAVE_KINDS } from "../rules/model/saves.ts";
import { rollUnseen } from "../table/rolling.ts";
import { postCard } from "./cards.ts";
import { inTurn } from "./queue.ts";
import { inFight, ownCharacter, wordedRefusal } from "./refuse.ts";
import { takeWound } from "./wounds.ts";

/** The name and d20 bonus of a Quality check or a save. */
export function checkOf(model: CharacterModel, what: string): { label: string; bonus: number } {
  const quality = QUALITIES.find((id) => id === what);
  if (quality)
    return { label: t("IRON.Check.Quality", { name: t(`IRON.Quality.${quality}`) }), bonus: model.checkBonus(quality) };
  const kind = SAVE_KINDS.find((id) => id === what);
  if (kind) return { label: t("IRON.Check.Save", { name: t(`IRON.SaveKind.${kind}`) }), bonus: model.saveBonus(kind) };
  throw wordedRefusal("IRON.Check.Unknown", { what });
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
  return stomachTarget(health.value, houseOptions());
}

/** Whether a character edited to 0 Health or less still needs a Stomach save. A fight handles its own saves. */
export function stomachDue({ health, stomachSettled, parent: actor }: CharacterModel): boolean {
  const fallen = actor.statuses.has("down") || actor.statuses.has("dead");
  return health.value <= 0 && !stomachSettled && !fallen && !inFight(actor);
}

/** A save that no d20 could pass simply fails. As in a fight, a d20 then only picks the wound. */
async function rollStomach(model: CharacterModel): Promise<{ success: boolean; face: number }> {
  const actor = model.parent;
  const check = { ...checkOf(model, "stomach"), target: stomachNeeded(model) };
  if (!isHopeless({ ...check, kind: "stomach", sides: D20 })) {
    const { success, dice } = await rollCheck({ ...check, actor });
    return { success, face: dice[0]?.total ?? 0 };
  }
  const line = t("IRON.Character.Hopeless", { name: actor.name, needed: check.target, most: check.bonus + 20 });
  const [face = 0] = worldOptions().lastingWounds ? await rollUnseen(D20) : [];
  const lines = face ? [line, t("IRON.Wound.Die", { face })] : [line];
  await postCard({ title: check.label, img: actor.img, lines }, { actor });
  return { success: false, face };
}

/** The save is marked as made before it is rolled, so that it is never rolled twice. */
export async function saveOrFall(actor: Actor.Implementation): Promise<void> {
  await inTurn(async () => {
    if (!stomachDue(ownCharacter(actor))) throw wordedRefusal("IRON.Character.NoSaveDue", { name: actor.name });
    await save(actor, { system: { stomachSettled: true } });
  });
  const { success, face } = await rollStomach(ownCharacter(actor));
  const fighter = ownCharacter(actor).toFighter();
  // It may have been healed while the die was awaited.
  if (success || (fighter.health ?? 0) > 0) return;
  const { wound, health, unspared } = afterFailedSave(fighter, face, worldOptions());
  if (wound) await takeWound(actor, wound, health === fighter.health ? undefined : health);
  await setCondition(actor, fateOf({ ...fighter, health }), true);
  if (!unspared || !actor.statuses.has("dead")) return;
  const title = t("IRON.Result.Out.dead", { name: actor.name });
  await postCard({ title, img: actor.img, lines: [unsparedWords(unspared)] }, { actor });
}
