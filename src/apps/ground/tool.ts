import * as v from "valibot";
import { errorText, t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { groundOn, storeGround, type GroundHolder } from "../../data/fight/ground.ts";
import { worldOptions } from "../../data/fight/settings.ts";
import { makeQueue } from "../../data/writes.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Feature } from "../../rules/model/ground.ts";
import { pointSchema, type Point } from "../../rules/model/place.ts";
import { placeOf } from "../../table/distance.ts";
import { sceneOf } from "../../table/map/scene.ts";
import { IronApp, template, type Context, type RenderOptions } from "../base.ts";
import { around } from "../dom.ts";
import { effectWords, useWords } from "../fight/ground-words.ts";
import { clearFieldError, showFieldError } from "../form/field-error.ts";
import { BLANK, EXAMPLES, formContext, readFeature } from "./form.ts";

const DRAGGED = "iron-threshold.feature";
const dropSchema = v.object({ type: v.literal(DRAGGED), id: v.string(), ...pointSchema.entries });

/** The scene in view, unless the fight is being played without one. */
function holderInView(): GroundHolder | undefined {
  const { combat } = game;
  return (combat?.combatants.size && !sceneOf(combat) ? combat : (game.scenes.current ?? combat)) ?? undefined;
}

const inTurn = makeQueue();

async function changeGround(change: (ground: Feature[]) => Feature[]): Promise<void> {
  const holder = holderInView();
  if (holder) await inTurn(() => storeGround(holder, change(groundOn(holder))));
}

function putAt(id: string | undefined, at: Point | undefined): Promise<void> {
  return changeGround((ground) => ground.map((feature) => (feature.id === id ? { ...feature, at } : feature)));
}

function idAt(control: HTMLElement): string | undefined {
  return control.closest<HTMLElement>("[data-feature]")?.dataset["feature"];
}

async function putAtToken(_event: Event, control: HTMLElement): Promise<void> {
  const token = canvas.ready ? canvas.tokens?.controlled[0]?.document : undefined;
  if (!token) return notify("warn", t("IRON.Ground.SelectToken"));
  const { x, y } = token.getCenterPoint(placeOf(token));
  await putAt(idAt(control), { x, y });
}

/** The GM marks props and hazards, and drags them onto the map. */
class GroundTool extends IronApp {
  static override DEFAULT_OPTIONS = {
    id: "iron-threshold-ground",
    classes: ["ground-tool"],
    tag: "form",
    window: { title: "IRON.Ground.Title", icon: "fa-solid fa-mountain" },
    position: { width: 420 },
    actions: {
      example(this: GroundTool, _event: Event, { dataset: { example = "" } }: HTMLElement): Promise<void> {
        return this.show({ ...BLANK, ...EXAMPLES[example], name: t(`IRON.Ground.Example.${example}`) });
      },
      edit(this: GroundTool, _event: Event, control: HTMLElement): Promise<void> {
        return this.show(groundOn(holderInView()).find(({ id }) => id === idAt(control)) ?? BLANK);
      },
      remove: (_event: Event, control: HTMLElement) =>
        changeGround((ground) => ground.filter(({ id }) => id !== idAt(control))),
      lift: (_event: Event, control: HTMLElement) => putAt(idAt(control), undefined),
      putAtToken,
    },
    form: {
      handler(this: GroundTool): Promise<void> {
        return this.save();
      },
    },
  };

  static override PARTS = { list: { template: template("ground/list") }, form: { template: template("ground/form") } };

  #shown = BLANK;
  /** Counts the times that the form has been filled in for the user. It keys the fields, so that they are drawn anew. */
  #filling = 0;

  /** The form is drawn again only when it is filled in, so that nothing typed is lost. */
  protected override _configureRenderOptions(options: RenderOptions): void {
    if (this.rendered) options.parts ??= ["list"];
    super._configureRenderOptions(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const holder = holderInView();
    const rules = worldOptions();
    const features = groundOn(holder).map((feature) => {
      return { ...feature, use: useWords(feature), effect: effectWords(feature, rules) };
    });
    return {
      ...(await super._prepareContext(options)),
      hasHolder: !!holder,
      scene: holder instanceof foundry.documents.Scene && holder.name,
      isClassic: !rules.manoeuvres,
      features,
      examples: Object.keys(EXAMPLES).map((id) => ({ id, label: t(`IRON.Ground.Example.${id}`) })),
      filling: this.#filling,
      feature: formContext(this.#shown),
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => {
      const row = around(event, "[data-feature]");
      if (row) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAGGED, id: idAt(row) }));
    });
  }

  async show(feature: Feature): Promise<void> {
    this.#shown = feature;
    this.#filling++;
    clearFieldError(this.element);
    await this.render({ parts: ["list", "form"] });
  }

  async save(): Promise<void> {
    let control = this.element;
    try {
      const fields = readFeature(this.element, (reading) => (control = reading));
      // The id is kept at once, so that a double click saves one feature twice.
      const { id } = (this.#shown = { ...this.#shown, id: this.#shown.id || foundry.utils.randomID() });
      await changeGround((ground) => {
        const index = ground.findIndex((feature) => feature.id === id);
        return index < 0
          ? [...ground, { ...fields, id }]
          : ground.with(index, { ...fields, id, at: ground[index]?.at });
      });
      await this.show(BLANK);
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      showFieldError(this.element, control, errorText(error));
    }
  }
}

let tool: GroundTool | undefined;

export async function openGroundTool(): Promise<void> {
  await (tool ??= new GroundTool()).render({ force: true });
}

export function refreshGroundTool(): void {
  void tool?.render();
}

/** For `dropCanvasData`: false if it was a feature, and is dealt with. */
export function dropFeature(data: object): boolean {
  if (!v.is(dropSchema, data)) return true;
  void putAt(data.id, { x: Math.round(data.x), y: Math.round(data.y) });
  return false;
}
