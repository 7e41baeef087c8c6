import { postItem } from "../../campaign/cards.ts";
import { setEquipped } from "../../campaign/equipment.ts";
import { t } from "../../compat/i18n.ts";
import { ITEM_TYPES, itemModel } from "../../data/items/index.ts";
import { itemTraits } from "../../data/items/traits.ts";
import { familyWords } from "../../data/items/weapon-words.ts";
import type { FightOptions } from "../../rules/combat/options.ts";
import { FAMILY_IDS, type Weapon } from "../../rules/model/weapon.ts";
import { optionsFor } from "../../table/options.ts";
import { enrich, IronItemSheet, template, type Context, type Part, type RenderOptions } from "../base.ts";
import { EFFECT_ACTIONS, effectsContext } from "../effects/list.ts";
import type { Editable } from "../form/schema.ts";

/** Each type has a template of its own for its details. */
function detailsOf(type: string): string {
  return template(`items/types/${type}`);
}

/** The choice of a family, each with what it does. */
function familyContext({ ranged, rolled }: Weapon, options: FightOptions): Context {
  const named = FAMILY_IDS.map((family) => {
    return [family, familyWords({ id: "", family }, options) || t(`IRON.Family.Name.${family}`)];
  });
  return { choices: Object.fromEntries([["", t("IRON.Family.Name.none")], ...named]), idle: ranged || rolled };
}

export class ItemSheet extends IronItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["item-sheet"],
    position: { width: 540, height: "auto" },
    actions: { ...EFFECT_ACTIONS, postItem: ItemSheet.#post },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: template("items/header") },
    tabs: { template: template("parts/tabs") },
    details: {
      template: template("items/details"),
      templates: [...["items/attack", "items/stock", "items/remedy"].map(template), ...ITEM_TYPES.map(detailsOf)],
      scrollable: [""],
    },
    description: { template: template("items/description"), scrollable: [""] },
    effects: { template: template("items/effects"), templates: [template("effects/list")], scrollable: [""] },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "details" }, { id: "description" }, { id: "effects" }],
      initial: "details",
      labelPrefix: "IRON.Item.Tab",
    },
  };

  static #post(this: ItemSheet): Promise<void> {
    return postItem(this.document);
  }

  protected override async _prepareContext(render: RenderOptions): Promise<Context> {
    const item = this.document;
    const model = itemModel(item);
    const options = optionsFor(item.actor);
    const weapon = model?.toWeapon();
    return {
      ...(await super._prepareContext(render)),
      ...effectsContext(item),
      tabs: this._prepareTabs("primary"),
      system: model,
      details: detailsOf(item.type),
      traits: model ? itemTraits(model, options) : [],
      family: weapon && options.weaponFamilies && familyContext(weapon, options),
      description: await enrich(model?.description ?? "", item),
    };
  }

  /** A carried item's Wielded or Worn box does what the button on its owner's sheet does. */
  override documentFor(control: HTMLElement): Editable | undefined {
    const item = this.document;
    if (!item.actor || control.getAttribute("name") !== "system.equipped") return super.documentFor(control);
    return {
      uuid: item.uuid,
      name: item.name,
      isOwner: item.isOwner,
      get _source() {
        return item._source;
      },
      update: (changes) => setEquipped(item, foundry.utils.getProperty(changes, "system.equipped") === true),
    };
  }

  override changesFor(document: Editable, path: string, value: unknown): Record<string, unknown> {
    return { ...super.changesFor(document, path, value), ...itemModel(this.document)?.changesWith(path, value) };
  }
}
