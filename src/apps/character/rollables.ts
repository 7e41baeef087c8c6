/** What a click on the sheet does, and so what a hotbar macro does. */
import { postItem } from "../../campaign/cards.ts";
import { inFight, refusal } from "../../campaign/refuse.ts";
import { rollCharacterCheck, rollPoolFor } from "../../campaign/rolls.ts";
import { checkUse, isUsable, needsRecipient, useOn } from "../../campaign/use.ts";
import { t } from "../../compat/i18n.ts";
import { characterModel } from "../../data/character/model.ts";
import { itemModel, weaponOf } from "../../data/items/index.ts";
import { sendRequest } from "../../table/post.ts";
import { openBoard } from "../board/open.ts";
import { openBoardFor } from "./seat.ts";

/** `what` is a Quality, a save or "combatDice". In an encounter the Combat Dice are the fight's, rolled ahead if need be. */
export async function rollOnSheet(actor: Actor.Implementation, what: string): Promise<void> {
  if (what !== "combatDice") return rollCharacterCheck(actor, what);
  if (inFight(actor)) return openBoardFor(actor);
  const { combat } = game;
  const fighter = combat?.getCombatantsByActor(actor)[0]?.id;
  if (!combat || !fighter) return rollPoolFor(actor, t("IRON.Stat.combatDice"));
  await sendRequest(combat, fighter, { type: "roll" });
  await openBoard(combat, fighter);
}

export async function activateItem(item: Item.Implementation): Promise<void> {
  const { actor } = item;
  const model = itemModel(item);
  if (!actor || !model) return postItem(item);
  if (!item.isOwner) throw refusal("IRON.Campaign.NotYours", { name: item.name });
  const weapon = weaponOf(model);
  if (weapon && inFight(actor)) return openBoardFor(actor);
  if (isUsable(model)) {
    checkUse(model, actor);
    return needsRecipient(model) ? (await import("./questions.ts")).askUse(actor, item) : useOn(item, actor);
  }
  const fighter = characterModel(actor)?.toFighter();
  if (!weapon || !fighter) return postItem(item);
  return rollPoolFor(
    actor,
    t("IRON.Check.Weapon", { name: item.name, attack: fighter.baseAttack + (weapon.attackBonus ?? 0) }),
  );
}
