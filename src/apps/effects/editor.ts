import { changesData, tokenIconData } from "../../compat/effect-changes.ts";
import { t } from "../../compat/i18n.ts";
import { conditionName, effectRounds, roundsFlag } from "../../data/effects.ts";
import { CONDITION_IDS, isCondition } from "../../rules/characters/conditions.ts";
import { BONUSES } from "../../rules/characters/numbers.ts";
import { readName, type Range } from "../../rules/characters/typed.ts";
import { openSheet, template, type Context, type RenderOptions } from "../base.ts";
import { Prompt } from "../prompts/prompt.ts";
import { bonusKey, effectBonuses } from "./bonuses.ts";

const PICTURE = "systems/iron-threshold/icons/game/aura.svg";

/** Edits an effect in the game's terms, and stores it in the shape that this version of Foundry takes. */
export class EffectEditor extends Prompt {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 480 },
    actions: { coreEditor: EffectEditor.#coreEditor },
  };
  static override PARTS = { form: { template: template("effects/editor") } };

  constructor(
    private readonly owner: Actor.Implementation | Item.Implementation,
    private readonly effect?: ActiveEffect.Implementation,
  ) {
    super();
    const bonuses = effect ? effectBonuses(effect).bonuses : {};
    this.values = {
      name: effect?.name ?? (this.#onItem ? owner.name : t("IRON.Effect.New")),
      rounds: `${(effect && effectRounds(effect)) ?? ""}`,
      when: effect?.transfer === false ? "used" : "equipped",
      ...Object.fromEntries(Object.entries(bonuses).map(([id, value]) => [id, `${value}`])),
      ...Object.fromEntries([...(effect?.statuses ?? [])].map((id) => [id, "on"])),
    };
  }

  override get title(): string {
    return t("IRON.Effect.Title", { name: this.owner.name });
  }

  get #onItem(): boolean {
    return this.owner instanceof foundry.documents.Item;
  }

  static async #coreEditor(this: EffectEditor): Promise<void> {
    openSheet(this.effect);
    await this.close();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    return {
      ...(await super._prepareContext(options)),
      bonuses: BONUSES,
      conditions: CONDITION_IDS.map((id) => ({ id, label: conditionName(id) })),
      usable: this.owner.type === "gear" || this.owner.type === "ability",
      exists: this.effect !== undefined,
    };
  }

  #optional(name: string, range: Range): number | undefined {
    return this.values[name]?.trim() ? this.whole(name, range) : undefined;
  }

  protected override async accept(): Promise<void> {
    const { effect, owner } = this;
    const name = this.read("name", readName);
    const rounds = this.#optional("rounds", { min: 1, max: 999 });
    const additions = BONUSES.map((id) => ({
      key: bonusKey(id),
      value: this.#optional(id, { min: -99, max: 99 }) ?? 0,
    }));
    const foreign = [...(effect?.statuses ?? [])].filter((id) => !isCondition(id));
    const transfer = this.#onItem && this.values.when === "equipped";
    const data = {
      name,
      transfer,
      statuses: [...CONDITION_IDS.filter((id) => this.values[id]), ...foreign],
      // What an item gives while it is equipped has no end.
      ...roundsFlag(transfer ? undefined : rounds),
      ...changesData(
        additions.filter(({ value }) => value !== 0),
        effect && effectBonuses(effect).other,
      ),
      ...(!transfer && tokenIconData()),
    };
    if (effect) await effect.update(data);
    else
      await foundry.documents.ActiveEffect.implementation.create(
        { ...data, img: this.#onItem ? owner.img : PICTURE },
        { parent: owner },
      );
  }
}
