import { createCharacter, diceNote, rollUp, statName } from "../../campaign/creation.ts";
import { t } from "../../compat/i18n.ts";
import { isKit, kitItems, KITS } from "../../data/character/kits.ts";
import { STATS, type RolledStat, type Stat } from "../../rules/characters/creation.ts";
import { MOST, QUALITIES } from "../../rules/characters/numbers.ts";
import { readName, type Range } from "../../rules/characters/typed.ts";
import { template, type Context, type RenderOptions } from "../base.ts";
import { Prompt } from "../prompts/prompt.ts";

function range(stat: Stat): Range {
  if (stat === "gold") return { min: 0 };
  if (stat === "health" || stat === "endurance") return { min: 1 };
  return { min: 1, max: stat === "baseAttack" || stat === "baseDefense" ? MOST.base : MOST.score };
}

/** The guided roll-up. Rolling only fills in the boxes, so numbers from real dice can be typed instead. */
export class Creation extends Prompt {
  static override DEFAULT_OPTIONS: object = { position: { width: 620 }, actions: { rollAll: Creation.#rollAll } };
  static override PARTS = { form: { template: template("character/creation") } };

  #rolled = new Map<Stat, RolledStat>();

  constructor(private readonly actor: Actor.Implementation) {
    super();
    this.values = { name: actor.name, kit: "warrior" };
  }

  override get title(): string {
    return t("IRON.Creation.Title");
  }

  static async #rollAll(this: Creation, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    this.#rolled = await rollUp(this.actor);
    for (const [stat, { value }] of this.#rolled) this.values[stat] = `${value}`;
    await this.render();
  }

  /** The faces that were rolled, or else the dice to roll. */
  #note(stat: Stat): string {
    const rolled = this.#rolled.get(stat);
    if (rolled) return diceNote(rolled);
    return t(`IRON.Creation.Dice.${QUALITIES.some((quality) => quality === stat) ? "quality" : stat}`);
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
      rolled: this.#rolled.size > 0,
    };
  }

  protected override async accept(): Promise<void> {
    const name = this.read("name", readName);
    const numbers = new Map(STATS.map((stat) => [stat, this.whole(stat, range(stat))]));
    const kit = this.values.kit ?? "";
    await createCharacter(this.actor, { name, stat: (stat) => numbers.get(stat) ?? 0, kit: isKit(kit) ? kit : "none" });
  }
}
