import { iconNeedsTemporary } from "../compat/effect-changes.ts";
import { effectRounds } from "../data/effects.ts";
import { itemModel } from "../data/items/index.ts";

export class IronEffect extends foundry.documents.ActiveEffect {
  /** An item's effects reach its bearer only while it is equipped. */
  override get isSuppressed(): boolean {
    const model = this.parent instanceof foundry.documents.Item ? itemModel(this.parent) : null;
    return (model !== null && !model.isEquipped) || super.isSuppressed;
  }

  /** Core does not know about our `rounds` flag. */
  override get isTemporary(): boolean {
    return (iconNeedsTemporary() && effectRounds(this) !== undefined) || super.isTemporary;
  }
}
