import { isItemType, ITEM_MODELS } from "../data/items/index.ts";
import { repairSource } from "../data/migrations/repair.ts";

export class IronItem extends foundry.documents.Item {
  static override getDefaultArtwork(data?: Item.CreateData): ReturnType<typeof Item.getDefaultArtwork> {
    const type = data?.type;
    return isItemType(type) ? { img: ITEM_MODELS[type].picture } : super.getDefaultArtwork(data);
  }

  protected override _initializeSource(
    data: this | Item.CreateData,
    options?: Parameters<Item["_initializeSource"]>[1],
  ): Item.Source {
    return super._initializeSource(repairSource("Item", data), options);
  }

  /** Counted uses stay within their maximum, whichever of the two is changed. */
  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes] = args;
    const { getProperty, setProperty } = foundry.utils;
    const next = (path: string): number => Number(getProperty(changes, path) ?? getProperty(this._source, path));
    const max = next("system.uses.max");
    if (max > 0 && next("system.uses.value") > max) setProperty(changes, "system.uses.value", max);
  }
}
