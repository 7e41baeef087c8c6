import { createCharacter, diceNote, keepRollUp, rollUp, statName } from "../../campaign/creation.ts";
import { t } from "../../compat/i18n.ts";
import { attempt } from "../../compat/notify.ts";
import { isKit, kitItems, KITS } from "../../data/character/kits.ts";
import { storedRollUp } from "../../data/character/roll-up.ts";
import { STATS, type Stat } from "../../rules/characters/creation.ts";
import { MOST, QUALITIES } from "../../rules/characters/numbers.ts";
import { readName, type Range } from "../../rules/characters/typed.ts";
import { template, type Context, type RenderOptions } from "../base.ts";
import { isRepeatClick } from "../clicks.ts";
import { Prompt } from "../prompts/prompt.ts";

function range(stat: Stat): Range {
  if (stat === "gold") return { min: 0 };
  if (stat === "health" || stat === "endurance") return { min: 1 };
  return { min: 1, max: stat === "baseAttack" || stat === "baseDefense" ? MOST.base : MOST.score };
}

/** Guided character creation. Rolling only fills in the boxes, so numbers from real dice can be typed instead. */
export class Creation extends Prompt {
  static override DEFAULT_OPTIONS: object = { position: { width: 620 }, actions: { rollAll: Creation.#rollAll } };
  static override PARTS = { form: { template: template("character/creation") } };

  readonly #notes: Record<string, string>;
  /** The values as they were last stored. */
  #kept: Record<string, string>;

  constructor(private readonly actor: Actor.Implementation) {
    super();
    const { values, notes } = storedRollUp(actor);
    this.values = { name: actor.name, kit: "warrior", ...values };
    this.#notes = notes;
    this.#kept = { ...this.values };
  }

  override get title(): string {
    return t("IRON.Creation.Title");
  }

  static async #rollAll(this: Creation, event: MouseEvent): Promise<void> {
    if (isRepeatClick(event)) return;
    for (const [stat, rolled] of (await attempt(() => rollUp(this.actor))) ?? []) {
      this.values[stat] = `${rolled.value}`;
      this.#notes[stat] = diceNote(rolled);
    }
    await Promise.all([this.render(), this.#keep()]);
  }

  /** Saves only the values changed in this window, so that opening it does not overwrite another user's. */
  async #keep(): Promise<void> {
    const changed = Object.entries(this.values).filter(([name, value]) => value !== this.#kept[name]);
    if (changed.length === 0) return;
    this.#kept = { ...this.values };
    await attempt(() => keepRollUp(this.actor, { values: Object.fromEntries(changed), notes: this.#notes }));
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", () => void this.#keep());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    void this.#keep();
  }

  /** The faces that were rolled, or else the dice to roll. */
  #note(stat: Stat): string {
    return (
      this.#notes[stat] ?? t(`IRON.Creation.Dice.${QUALITIES.some((quality) => quality === stat) ? "quality" : stat}`)
    );
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const stats = STATS.map((id) => ({ id, label: statName(id), note: this.#note(id) }));
    const kits = Object.keys(KITS)
      .filter(isKit)
      .map(async (id) => ({ id, items: (await kitItems(id)).map(({ name }) => name).join(", ") }));
    return {
      ...(await super._prepareContext(options)),
      stats,
      kits: await Promise.all(kits),
      rolled: Object.keys(this.#notes).length > 0,
    };
  }

  protected override async accept(): Promise<void> {
    const name = this.read("name", readName);
    const numbers = new Map(STATS.map((stat) => [stat, this.whole(stat, range(stat))]));
    const kit = this.values.kit ?? "";
    await createCharacter(this.actor, { name, stat: (stat) => numbers.get(stat) ?? 0, kit: isKit(kit) ? kit : "none" });
  }
}
