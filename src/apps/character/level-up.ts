import { gainLevel, levelGains, storedNumbers } from "../../campaign/advancement.ts";
import { t } from "../../compat/i18n.ts";
import { exists } from "../../data/writes.ts";
import {
  BASES,
  canLevelUp,
  LEVEL_HEALTH_DIE,
  MOST_CORE_POINTS,
  type Advancing,
  type LevelChoice,
} from "../../rules/characters/advancement.ts";
import { QUALITIES } from "../../rules/characters/numbers.ts";
import { template, type Context, type RenderOptions } from "../base.ts";
import { Prompt } from "../prompts/prompt.ts";

export class LevelUp extends Prompt {
  static override DEFAULT_OPTIONS: object = { position: { width: 440 } };
  static override PARTS = {
    choices: { template: template("character/level-choices") },
    preview: { template: template("character/level-preview") },
  };

  /** The numbers that the preview starts from. */
  #stored: Advancing;
  /** Keeps the preview up with edits. A new level is left for `gainLevel` to refuse, so that none is taken unawares. */
  #hook = 0;

  constructor(private readonly actor: Actor.Implementation) {
    super();
    this.#stored = storedNumbers(actor);
    const { qualities } = this.#stored;
    this.values = { core: QUALITIES.find((id) => qualities[id].core < MOST_CORE_POINTS) ?? "", base: "baseAttack" };
  }

  override get title(): string {
    return t("IRON.LevelUp.Title", { name: this.actor.name });
  }

  get #choice(): LevelChoice {
    return {
      core: QUALITIES.find((id) => id === this.values.core) ?? "muscle",
      base: BASES.find((id) => id === this.values.base) ?? "baseAttack",
    };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    // If the character was deleted, the window stays open and reports that on submit.
    const stored = (this.#stored = exists(this.actor) ? storedNumbers(this.actor) : this.#stored);
    const qualities = QUALITIES.map((id) => ({
      id,
      ...stored.qualities[id],
      full: stored.qualities[id].core >= MOST_CORE_POINTS,
    }));
    const allowed = canLevelUp(stored) && stored.qualities[this.#choice.core].core < MOST_CORE_POINTS;
    return {
      ...(await super._prepareContext(options)),
      qualities,
      bases: BASES,
      gains: allowed ? levelGains(stored, this.#choice) : [],
      health: stored.health.max,
      die: LEVEL_HEALTH_DIE,
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#hook = Hooks.on("updateActor", ({ uuid }) => {
      if (uuid === this.actor.uuid && storedNumbers(this.actor).level === this.#stored.level) void this.render();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("updateActor", this.#hook);
  }

  protected override async accept(): Promise<void> {
    try {
      await gainLevel(this.actor, this.#stored.level, this.#choice);
    } catch (error) {
      await this.render();
      throw error;
    }
  }
}
