import { errorText, t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { AC_SCALES } from "../../rules/monsters/convert.ts";
import { type Context, IronApp, type RenderOptions, template } from "../base.ts";
import { around } from "../dom.ts";
import { Batch, type Entry } from "./batch.ts";
import { cardOf, needsLook, noteWords, scaleOptions } from "./card.ts";
import { createMonsters, importFolder } from "./create.ts";

const PAGE_SIZE = 10;
const MOST_PROBLEMS = 20;
const TYPING_PAUSE = 150;

export class Importer extends IronApp {
  static override DEFAULT_OPTIONS = {
    id: "iron-importer",
    classes: ["importer"],
    window: { title: "IRON.Importer.Title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 920, height: 700 },
    actions: {
      turn(this: Importer, _event: Event, button: HTMLElement): unknown {
        return this.#turn(Number(button.dataset.by));
      },
      create(this: Importer): unknown {
        return this.#create();
      },
    },
  };

  static override PARTS = {
    paste: { template: template("importer/paste") },
    cards: {
      template: template("importer/cards"),
      templates: [template("importer/outcome"), template("importer/summary")],
      scrollable: [""],
    },
    footer: { template: template("importer/footer") },
  };

  readonly #batch = new Batch();
  /** Chosen when the filter is set, so that a card does not vanish as it is mended. */
  #doubtful: Entry[] | null = null;
  #page = 0;
  #busy = false;
  #stale = false;
  readonly #readSoon = foundry.utils.debounce(() => this.#stale && void this.#read(), TYPING_PAUSE);

  protected override async _prepareContext(): Promise<Context> {
    const { text, game: scale = "", entries, problems, wanted } = this.#batch;
    const shown = this.#doubtful ?? entries;
    const pages = Math.max(1, Math.ceil(shown.length / PAGE_SIZE));
    const page = (this.#page = Math.min(this.#page, pages - 1));
    const ready = wanted.filter(({ monster }) => monster).length;
    return {
      text,
      scale,
      scales: scaleOptions(),
      cards: shown.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(cardOf),
      problems: problems.slice(0, MOST_PROBLEMS).map(noteWords),
      moreProblems: Math.max(0, problems.length - MOST_PROBLEMS),
      isEmpty: !text.trim(),
      found: entries.length,
      doubtful: entries.filter(needsLook).length,
      onlyDoubtful: this.#doubtful !== null,
      pager: pages > 1 && { page: page + 1, pages, isFirst: page === 0, isLast: page === pages - 1 },
      ready,
      unready: wanted.length - ready,
      canCreate: ready > 0 && !this.#busy,
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // Not on `change`: that comes as the field is left, and would redraw the button that is being pressed.
    this.element.addEventListener("input", (event) => {
      const control = around<HTMLInputElement>(event, "[data-field]");
      if (control) void this.#onInput(control);
    });
    this.element.querySelector("textarea")?.focus();
  }

  async #onInput(control: HTMLInputElement): Promise<unknown> {
    const { field = "" } = control.dataset;
    const card = control.closest<HTMLElement>("[data-entry]");
    const entry = this.#batch.entries[Number(card?.dataset.entry)];
    if (card && entry) return this.#mend(entry, card, control);
    if (field === "text") {
      this.#batch.text = control.value;
      this.#stale = true;
      return this.#readSoon();
    }
    if (field === "game") this.#batch.game = AC_SCALES.find((id) => id === control.value);
    if (field === "doubtful") [this.#doubtful, this.#page] = [control.checked ? [] : null, 0];
    return this.#read();
  }

  #read(): Promise<this> {
    this.#stale = false;
    this.#batch.read();
    if (this.#doubtful) this.#doubtful = this.#batch.entries.filter(needsLook);
    return this.render({ parts: ["cards", "footer"] });
  }

  /** Redraws what follows from the field, and leaves the field itself under the GM's fingers. */
  async #mend(entry: Entry, element: HTMLElement, control: HTMLInputElement): Promise<unknown> {
    const { field = "" } = control.dataset;
    if (field === "ticked") entry.choices.skipped = !control.checked;
    else this.#batch.mend(entry, { [field]: control.value });
    const card = cardOf(entry);
    for (const { id, label, value, state } of card.fields) {
      const input = element.querySelector<HTMLInputElement>(`[data-field="${id}"]`);
      if (!input) continue;
      if (input !== control) input.value = value;
      input.dataset.state = state;
      input.ariaInvalid = `${state === "fault"}`;
      input.previousElementSibling?.replaceChildren(label);
    }
    const outcome = await foundry.applications.handlebars.renderTemplate(template("importer/outcome"), { ...card });
    element
      .querySelector(".outcome")
      ?.replaceWith(element.ownerDocument.createRange().createContextualFragment(outcome));
    return this.render({ parts: ["footer"] });
  }

  async #turn(by: number): Promise<void> {
    this.#page = Math.max(0, this.#page + by);
    await this.render({ parts: ["cards", "footer"] });
    this.element.querySelector(".cards")?.scrollTo(0, 0);
  }

  async #create(): Promise<unknown> {
    if (this.#busy) return undefined;
    // What is created must be what was previewed.
    if (this.#stale) return this.#read();
    const entries = this.#batch.wanted.filter(({ monster }) => monster);
    this.#busy = true;
    try {
      const folder = this.#batch.entries.length > 1 ? await importFolder() : undefined;
      const actors = await createMonsters(
        entries.flatMap(({ monster }) => monster ?? []),
        folder,
      );
      if (actors.length > 0) for (const { choices } of entries) choices.created = true;
      const isWhole = actors.length === entries.length;
      notify(isWhole ? "info" : "warn", t("IRON.Importer.Done", { created: actors.length, wanted: entries.length }));
      if (this.#batch.entries.length === 1) void actors[0]?.sheet?.render(true);
    } catch (error) {
      notify("error", t("IRON.Importer.Failed", { reason: errorText(error) }));
    } finally {
      this.#busy = false;
    }
    return this.render({ parts: ["cards", "footer"] });
  }
}
