import { t, type Words } from "../compat/i18n.ts";
import { characterModel, type CharacterModel } from "../data/character/model.ts";
import { RulesError } from "../rules/errors.ts";
import { seatOf } from "../table/lookup.ts";

/** A refusal that is already in the user's language. */
export function refusal(key: string, data?: Words): RulesError {
  return new RulesError(t(key, data), "worded");
}

/** The model of a character that this user may change. */
export function ownCharacter(actor: Actor.Implementation): CharacterModel {
  const model = characterModel(actor);
  if (!model || !actor.isOwner) throw refusal("IRON.Campaign.NotYours", { name: actor.name });
  return model;
}

export function inFight(actor: Actor.Implementation): boolean {
  return seatOf(actor) !== null;
}
