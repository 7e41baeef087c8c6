/** Lasting wounds on an actor. Each is a condition, whose effect counts the nights rested in a flag. */
import { t } from "../compat/i18n.ts";
import { SYSTEM_ID } from "../constants.ts";
import { CONDITIONS, WOUND_IDS, type WoundId } from "../rules/characters/conditions.ts";
import { nightsLeft, WOUND_NIGHTS, type Unspared } from "../rules/characters/wounds.ts";
import { bonusWords } from "./bonus-words.ts";
import { effectsHolding } from "./effects.ts";

export interface HeldWound {
  id: WoundId;
  rested: number;
  left: number;
}

/** The wounds that the actor's own effects give. One that an item gives does not heal. */
export function heldWounds(actor: Actor.Implementation): HeldWound[] {
  return WOUND_IDS.flatMap((id) => {
    const counts = effectsHolding(actor, id).map(({ flags }) => Number(flags[SYSTEM_ID]?.nightsRested) || 0);
    const rested = Math.min(...counts);
    return counts.length ? [{ id, rested, left: nightsLeft(rested) }] : [];
  });
}

export function nightsWords(nights: number): string {
  return t(nights === 1 ? "IRON.Wound.OneNight" : "IRON.Wound.Nights", { nights });
}

/** "Defense −2". */
export function woundEffectWords(id: WoundId): string {
  return bonusWords(CONDITIONS[id]).join(", ");
}

/** "−9". */
export function healthWords(health: number): string {
  return String(health).replace("-", "−");
}

/** Why a failed Stomach save killed. */
export function unsparedWords(unspared: Unspared): string {
  return t(`IRON.Wound.Unspared.${unspared}`);
}

/** What a card says under a new wound. `stoppedAt` is the Health of one who was spared a death. */
export function newWoundWords(id: WoundId, stoppedAt: number | undefined): string[] {
  const lasts = t("IRON.Wound.Lasts", { does: woundEffectWords(id), nights: nightsWords(WOUND_NIGHTS) });
  if (stoppedAt === undefined) return [lasts];
  return [lasts, t("IRON.Result.Spared", { health: healthWords(stoppedAt) })];
}
