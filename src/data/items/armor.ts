import { signed, t } from "../../compat/i18n.ts";
import type { Held } from "../../rules/characters/hands.ts";
import { ARMOR_BONUS, ARMOR_KINDS, type ArmorKind, type Protection } from "../../rules/characters/numbers.ts";
import { choice, flag, whole, type ChoiceField, type FlagField, type WholeField } from "../fields.ts";
import {
  BaseItemModel,
  carriedFields,
  itemSchema,
  type CarriedSchema,
  type ItemSchema,
  type Stock,
  type Trait,
} from "./base.ts";

type Schema = ItemSchema & CarriedSchema & { kind: ChoiceField<ArmorKind>; bonus: WholeField; equipped: FlagField };

export class ArmorModel extends BaseItemModel<Schema> {
  static picture = "systems/iron-threshold/icons/game/leather-armor.svg";
  static override startsEquipped = false;

  static override defineSchema(): Schema {
    return {
      ...itemSchema(),
      ...carriedFields(),
      kind: choice(ARMOR_KINDS, "light"),
      bonus: whole(ARMOR_BONUS.light, { min: 0 }),
      equipped: flag(true),
    };
  }

  get isEquipped(): boolean {
    return this.equipped && this.quantity > 0;
  }

  override get stock(): Stock {
    return this;
  }

  override get held(): Held | null {
    return this.kind === "shield" ? { id: this.parent.id ?? "", hands: 1, shield: true } : null;
  }

  override get protection(): Protection {
    return this;
  }

  override get typeTraits(): Trait[] {
    return [t(`IRON.ArmorKind.${this.kind}`), t("IRON.Trait.Armor", { bonus: signed(this.bonus) })];
  }

  /** The bonus follows the kind, unless it was set by hand. */
  override changesWith(path: string, value: unknown): Record<string, unknown> {
    const kind = ARMOR_KINDS.find((id) => path === "system.kind" && id === value);
    return kind && this.bonus === ARMOR_BONUS[this.kind] ? { "system.bonus": ARMOR_BONUS[kind] } : {};
  }
}
