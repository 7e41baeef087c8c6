import { errorText } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import { mendSource } from "../data/migrations/mend.ts";
import { readPool } from "../rules/characters/typed.ts";

const PORTRAITS: Record<string, string> = {
  character: "systems/iron-threshold/icons/game/viking-head.svg",
  monster: "systems/iron-threshold/icons/game/wolf-head.svg",
};

function tokenDefaults(type: string): object {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const displayBars = CONST.TOKEN_DISPLAY_MODES.OWNER;
  return type === "character"
    ? { actorLink: true, disposition: FRIENDLY, displayBars, sight: { enabled: true } }
    : { actorLink: false, disposition: HOSTILE, displayBars };
}

export class IronActor extends foundry.documents.Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = PORTRAITS[data?.type ?? ""];
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  protected override _initializeSource(
    data: this | Actor.CreateData,
    options?: Parameters<Actor["_initializeSource"]>[1],
  ): Actor.Source {
    return super._initializeSource(mendSource("Actor", data), options);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    // Only what the creator left out is filled in, so that imports and copies keep their own tokens.
    const given = foundry.utils.expandObject({ ...args[0].prototypeToken });
    const missing = Object.entries(tokenDefaults(this.type)).filter(([key]) => !(key in given));
    this.updateSource({ prototypeToken: Object.fromEntries(missing) });
  }

  /** The prototype token follows a new name or portrait, unless it was given its own. */
  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    if (this.isToken) return;
    const [changes] = args;
    const { name, texture } = this.prototypeToken;
    const follow = {
      ...(changes.name && name === this.name && { name: changes.name }),
      ...(changes.img && texture.src === this.img && { texture: { src: changes.img } }),
    };
    if (Object.keys(follow).length > 0)
      foundry.utils.mergeObject(changes, { prototypeToken: follow }, { overwrite: false });
  }

  /** A bar edit is a plain edit: it meets no ward or threshold. Unlike core's, it lets Health fall below 0. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const bar: unknown = foundry.utils.getProperty(this.system, attribute);
    if (!isBar || !isPool(bar)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const typed = isDelta ? `${value < 0 ? "" : "+"}${value}` : `=${value}`;
    const path = `system.${attribute}.value`;
    try {
      const current = Number(foundry.utils.getProperty(this._source, path) ?? bar.value);
      const next = readPool(typed, current, { min: attribute === "health" ? undefined : 0, full: bar.max });
      return await this.update(foundry.utils.expandObject({ [path]: next }));
    } catch (error) {
      notify("warn", errorText(error));
      return this;
    }
  }
}

function isPool(value: unknown): value is { value: number; max: number } {
  return typeof value === "object" && value !== null && "value" in value && "max" in value;
}
