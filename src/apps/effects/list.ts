/** The conditions and effects of an actor or item, for any sheet that shows `templates/effects/list.hbs`. */
import { t } from "../../compat/i18n.ts";
import { attempt } from "../../compat/notify.ts";
import { bonusWords } from "../../data/bonus-words.ts";
import {
  CONDITION_ICONS,
  conditionName,
  effectRounds,
  heldByItem,
  heldConditions,
  setCondition,
} from "../../data/effects.ts";
import { remove, save } from "../../data/writes.ts";
import { CONDITION_IDS, CONDITIONS, isCondition, type ConditionId } from "../../rules/characters/conditions.ts";
import { isWound } from "../../rules/characters/wounds.ts";
import { optionsFor } from "../../table/options.ts";
import type { Context } from "../base.ts";
import { isRepeatClick } from "../clicks.ts";
import { effectBonuses } from "./bonuses.ts";
import { EffectEditor } from "./editor.ts";

type Owner = Actor.Implementation | Item.Implementation;
type Effect = ActiveEffect.Implementation;

function openEditor(owner: Owner, effect?: Effect): Promise<void> {
  return new EffectEditor(owner, effect).show(effect?.uuid ?? `effect ${owner.uuid}`);
}

function effectsOf(owner: Owner): Effect[] {
  return owner instanceof foundry.documents.Actor ? [...owner.allApplicableEffects()] : owner.effects.contents;
}

function conditionWords(id: ConditionId): string[] {
  const numbers = bonusWords(CONDITIONS[id]);
  return numbers.length > 0 ? numbers : [t(`IRON.Effect.Meaning.${id}`)];
}

function effectRow(owner: Owner, effect: Effect): Context {
  const { bonuses, other } = effectBonuses(effect);
  const rounds = effectRounds(effect);
  const conditions = [...effect.statuses].filter(isCondition);
  const borrowed = effect.parent !== owner;
  const words = [
    ...conditions.flatMap((id) => (conditionName(id) === effect.name ? conditionWords(id) : conditionName(id))),
    ...bonusWords(bonuses),
    other.length > 0 && t("IRON.Effect.Other", { count: other.length }),
    rounds !== undefined && t("IRON.Effect.RoundsLeft", { rounds }),
    borrowed &&
      t(effect.isSuppressed ? "IRON.Effect.FromStowed" : "IRON.Effect.From", { name: effect.parent?.name ?? "" }),
    owner instanceof foundry.documents.Item &&
      t(effect.transfer ? "IRON.Effect.WhileEquipped" : "IRON.Effect.WhenUsed"),
  ];
  return { effect, borrowed, words: words.filter(Boolean).join(" · "), on: `${!effect.disabled}` };
}

/** "Poisoned (2)", for each condition and timed effect. */
export function heldChips(actor: Actor.Implementation): string[] {
  return heldConditions(actor).map(({ id, rounds }) => {
    const name = isCondition(id) ? conditionName(id) : (actor.effects.get(id)?.name ?? "");
    return rounds === undefined ? name : t("IRON.Effect.Timed", { name, rounds });
  });
}

export function effectsContext(owner: Owner): Context {
  const effectRows = effectsOf(owner).map((effect) => effectRow(owner, effect));
  if (!(owner instanceof foundry.documents.Actor)) return { effectRows };
  const { lastingWounds } = optionsFor(owner);
  const offered = CONDITION_IDS.filter((id) => lastingWounds || !isWound(id) || owner.statuses.has(id));
  const conditionToggles = offered.map((id) => ({
    id,
    label: conditionName(id),
    img: CONDITION_ICONS[id],
    held: `${owner.statuses.has(id)}`,
    words: heldByItem(owner, id) ?? conditionWords(id).join(", "),
  }));
  return { effectRows, conditionToggles, heldChips: heldChips(owner) };
}

type Action = (this: { document: Owner }, event: MouseEvent, target: HTMLElement) => Promise<unknown>;

function onEffect(act: (effect: Effect) => Promise<unknown> | undefined): Action {
  return async function (event, target) {
    const uuid = target.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
    const effect = effectsOf(this.document).find((candidate) => candidate.uuid === uuid);
    if (effect && !isRepeatClick(event)) await attempt(() => act(effect));
  };
}

export const EFFECT_ACTIONS: Record<string, Action> = {
  async toggleCondition(event, { dataset: { condition = "" }, ariaPressed }) {
    const actor = this.document;
    if (actor instanceof foundry.documents.Actor && isCondition(condition) && !isRepeatClick(event))
      await setCondition(actor, condition, ariaPressed !== "true");
  },
  createEffect() {
    return openEditor(this.document);
  },
  editEffect: onEffect((effect) => (effect.parent ? openEditor(effect.parent, effect) : undefined)),
  toggleEffect: onEffect((effect) => save(effect, { disabled: !effect.disabled })),
  deleteEffect: onEffect(remove),
};
