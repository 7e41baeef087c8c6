import { monsterModel } from "../data/monster/model.ts";

type Bar = Parameters<TokenDocument["getBarAttribute"]>;

export class IronToken extends foundry.documents.TokenDocument {
  /**
   * A monster's Health or SHP bar shows whichever of the two it has now. Nothing is written, so the bar is right after
   * a raising, a broken seal or an undo, on every token of every scene.
   */
  override getBarAttribute(barName: Bar[0], options: Bar[1] = {}): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(barName, options);
    const monster = monsterModel(this.actor);
    if (!monster || (bar?.attribute !== "health" && bar?.attribute !== "shp")) return bar;
    return super.getBarAttribute(barName, { alternative: monster.vitality });
  }
}
