import { wordedRefusal } from "../../campaign/refuse.ts";
import { changesData, tokenIconData } from "../../compat/effect-changes.ts";
import { t } from "../../compat/i18n.ts";
import { attempt } from "../../compat/notify.ts";
import { conditionName, effectRounds, roundsFlag } from "../../data/effects.ts";
import { itemModel } from "../../data/items/index.ts";
import { createIn, current, exists, save } from "../../data/writes.ts";
import { CONDITION_IDS, isCondition } from "../../rules/characters/conditions.ts";
import { BONUSES } from "../../rules/characters/numbers.ts";
import { readName, type Range } from "../../rules/characters/typed.ts";
import { openSheet, template, type Context, type RenderOptions } from "../base.ts";
import { Prompt } from "../prompts/prompt.ts";
import { bonusKey, effectBonuses } from "./bonuses.ts";

const PICTURE = "systems/iron-threshold/icons/game/aura.svg";

function valuesOf(effect: ActiveEffect.Implementation): Record<string, string> {
  const { bonuses } = effectBonuses(effect);
  return {
    name: effect.name,
    rounds: `${effectRounds(effect) ?? ""}`,
    when: effect.transfer ? "equipped" : "used",
    ...Object.fromEntries(BONUSES.map((id) => [id, `${bonuses[id] ?? ""}`])),
    ...Object.fromEntries(CONDITION_IDS.map((id) => [id, effect.statuses.has(id) ? "on" : ""])),
  };
}

/** Edits an effect in the game's terms, and stores it in the shape that this version of Foundry takes. */
export class EffectEditor extends Prompt {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 480 },
    actions: { coreEditor: EffectEditor.#coreEditor },
  };
  static override PARTS = { form: { template: template("effects/editor") } };

  /** The values that the effect had when they were put in the form. */
  #opened: Record<string, string>;

  constructor(
    private readonly owner: Actor.Implementation | Item.Implementation,
    private effect?: ActiveEffect.Implementation,
  ) {
    super();
    this.#opened = effect
      ? valuesOf(effect)
      : { name: this.#onItem ? owner.name : t("IRON.Effect.New"), when: "equipped" };
    this.values = { ...this.#opened };
  }

  override get title(): string {
    return t("IRON.Effect.Title", { name: this.owner.name });
  }

  get #onItem(): boolean {
    return this.owner instanceof foundry.documents.Item;
  }

  static async #coreEditor(this: EffectEditor): Promise<void> {
    await attempt(() => {
      openSheet(this.effect && current(this.effect));
      return this.close();
    });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    return {
      ...(await super._prepareContext(options)),
      bonuses: BONUSES,
      conditions: CONDITION_IDS.map((id) => ({ id, label: conditionName(id) })),
      usable: this.owner instanceof foundry.documents.Item && !!itemModel(this.owner)?.remedy,
      exists: this.effect !== undefined,
    };
  }

  #optional(name: string, range: Range): number | undefined {
    return this.values[name]?.trim() ? this.whole(name, range) : undefined;
  }

  /** Reloads the effect, which a fight or another user may have changed or ended, and keeps this form's edits. */
  async #catchUp(): Promise<void> {
    const { effect } = this;
    if (!effect) return;
    if (!exists(effect)) {
      this.effect = undefined;
      await this.render();
      throw wordedRefusal("IRON.Effect.Ended", { name: effect.name });
    }
    this.effect = current(effect);
    const edited = Object.entries(this.values).filter(([name, value]) => value !== this.#opened[name]);
    this.#opened = valuesOf(this.effect);
    this.values = { ...this.#opened, ...Object.fromEntries(edited) };
  }

  protected override async accept(): Promise<void> {
    const owner = current(this.owner);
    await this.#catchUp();
    const { effect } = this;
    const name = this.read("name", readName);
    const rounds = this.#optional("rounds", { min: 1, max: 999 });
    const additions = BONUSES.map((id) => ({
      key: bonusKey(id),
      value: this.#optional(id, { min: -99, max: 99 }) ?? 0,
    }));
    const foreign = [...(effect?.statuses ?? [])].filter((id) => !isCondition(id));
    const transfer = this.#onItem && this.values.when === "equipped";
    this.read("rounds", () => {
      if (transfer && rounds !== undefined) throw wordedRefusal("IRON.Effect.NoRounds");
    });
    const data = {
      name,
      transfer,
      statuses: [...CONDITION_IDS.filter((id) => this.values[id]), ...foreign],
      ...roundsFlag(rounds),
      ...changesData(
        additions.filter(({ value }) => value !== 0),
        effect && effectBonuses(effect).other,
      ),
      ...(!transfer && tokenIconData()),
    };
    if (effect) await save(effect, data);
    else await createIn(owner, "ActiveEffect", { ...data, img: this.#onItem ? owner.img : PICTURE });
  }
}
