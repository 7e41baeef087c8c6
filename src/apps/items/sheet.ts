import { postItem } from "../../campaign/cards.ts";
import { setEquipped } from "../../campaign/equipment.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { ArmorModel, itemModel, WeaponModel } from "../../data/items/index.ts";
import { itemTraits } from "../../data/items/traits.ts";
import { ARMOR_BONUS, ARMOR_KINDS, HANDS } from "../../rules/characters/numbers.ts";
import { DEFAULTS } from "../../rules/defaults.ts";
import { enrich, IronItemSheet, template, type Context, type Part, type RenderOptions } from "../base.ts";
import { EFFECT_ACTIONS, effectsContext } from "../effects/list.ts";
import type { Editable } from "../form/schema.ts";

/** Making a weapon huge adds the usual bonuses to whatever it had, and unmaking it leaves it as it was. */
function hugeChanges(model: WeaponModel, huge: boolean): Record<string, unknown> {
  const { attackBonus, damageBonus, hands, slots, parent: item } = model;
  const sign = huge ? 1 : -1;
  const size = huge ? { hands: HANDS, slots: DEFAULTS.huge.slots } : item.flags[SYSTEM_ID]?.beforeHuge;
  return {
    "system.attackBonus": attackBonus + sign * DEFAULTS.huge.attackBonus,
    "system.damageBonus": damageBonus + sign * DEFAULTS.huge.damageBonus,
    "system.hands": size?.hands ?? 1,
    "system.slots": size?.slots ?? 1,
    ...(huge && { [`flags.${SYSTEM_ID}.beforeHuge`]: { hands, slots } }),
  };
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
    details: { template: template("items/details"), templates: [template("items/attack")], scrollable: [""] },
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

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const item = this.document;
    const model = itemModel(item);
    return {
      ...(await super._prepareContext(options)),
      ...effectsContext(item),
      tabs: this._prepareTabs("primary"),
      system: model,
      is: { [item.type]: true },
      traits: model ? itemTraits(model) : [],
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
    const changes = super.changesFor(document, path, value);
    const model = itemModel(this.document);
    if (path === "system.huge" && model instanceof WeaponModel)
      return { ...changes, ...hugeChanges(model, value === true) };
    // A fresh quiver is full.
    if (path === "system.uses.max" && model && "uses" in model && model.uses.value === model.uses.max)
      return { ...changes, "system.uses.value": value };
    const kind = ARMOR_KINDS.find((id) => path === "system.kind" && id === value);
    if (kind && model instanceof ArmorModel && model.bonus === ARMOR_BONUS[model.kind])
      return { ...changes, "system.bonus": ARMOR_BONUS[kind] };
    return changes;
  }
}
