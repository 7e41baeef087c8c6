/** A scene's walls and lights (API WallData, AmbientLightData; Crucible _source/playtest/). */
import { isV14 } from "../core/session.js";
import { ArrayField, SetField } from "../data/containers.js";
import { Document } from "./document.js";
import * as s from "./schema.js";

const pixels = () => s.number(0, { integer: true });

/** Empty means every level (foundryvtt#13844). */
const onLevels = () => (isV14 ? { levels: new SetField(s.text()) } : {});

export class WallDocument extends Document {
  static documentName = "Wall";

  static defineSchema() {
    return {
      ...s.common(),
      ...onLevels(),
      c: new ArrayField(pixels(), { min: 4, max: 4 }),
      move: s.choice(20, [0, 20]),
      ...s.each("sight light sound", () => s.choice(20, [0, 10, 20, 30, 40])),
      ...s.each("dir door ds", () => s.choice(0, [0, 1, 2])),
      threshold: s.object(),
    };
  }
}

export class AmbientLightDocument extends Document {
  static documentName = "AmbientLight";

  static defineSchema() {
    const config = s.open({
      ...s.each("bright dim", () => s.number(0, { min: 0 })),
      angle: s.number(360, { min: 0, max: 360 }),
      color: s.text(null, { nullable: true }),
      alpha: s.number(0.5, { min: 0, max: 1 }),
      animation: s.open({
        type: s.text(null, { nullable: true }),
        ...s.each("speed intensity", () => s.number(5, { integer: true, min: 0, max: 10 })),
      }),
    });
    return {
      ...s.common(),
      ...onLevels(),
      ...s.each("x y", pixels),
      ...s.each("elevation rotation", () => s.number(0)),
      ...s.each("vision hidden", s.flag),
      walls: s.flag(true),
      config,
    };
  }
}
