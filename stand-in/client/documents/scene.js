/** Scene, as data, and its grid (foundryvtt#10537; Draw Steel documents/token.mjs). */
import { DEFAULT_LEVEL } from "../../shared/constants.js";
import { isV14, session } from "../core/session.js";
import { ArrayField } from "../data/containers.js";
import { Document } from "./document.js";
import * as s from "./schema.js";

/** Measures point to point (release 12.318), a diagonal step on squares counting as one. */
function measurePath(points) {
  const legs = points
    .slice(1)
    .map((to, i) => ["x", "y"].map((axis) => Math.abs(to[axis] - points[i][axis]) / this.size));
  const total = (length) => legs.reduce((sum, leg) => sum + length(...leg), 0) * this.distance;
  const euclidean = total(Math.hypot);
  return { distance: this.type === 0 ? euclidean : total((x, y) => Math.round(Math.max(x, y))), euclidean };
}

function levelFields() {
  const initial = () => [{ _id: DEFAULT_LEVEL, name: "Level", background: { src: null } }];
  return { levels: new ArrayField(s.object(), { initial }), initialLevel: s.text(DEFAULT_LEVEL) };
}

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    const { distance = 1, units = "" } = session.manifest.grid ?? {};
    return {
      ...s.filed(),
      ...s.embedded("Scene"),
      // The picture is on the scene in v13, and on each level in v14 (foundryvtt#14109).
      ...(isV14 ? levelFields() : { background: s.open({ src: s.image() }) }),
      grid: s.open({
        type: s.number(1),
        size: s.number(100, { min: 20 }),
        distance: s.number(distance),
        units: s.text(units),
      }),
      width: s.number(4000),
      height: s.number(3000),
      padding: s.number(0.25),
      navOrder: s.number(0),
      navName: s.text(),
      backgroundColor: s.text("#999999"),
      thumb: s.image(),
      journal: s.link("JournalEntry"),
      journalEntryPage: s.id(),
      ...s.each("active navigation tokenVision", s.flag),
      ...s.each("initial fog environment", s.object),
      ...s.each("drawings notes regions sounds tiles", s.list),
    };
  }

  prepareBaseData() {
    this.grid.measurePath = measurePath;
  }

  /** The canvas is the picture with a margin of whole squares around it (API SceneDimensions). */
  get dimensions() {
    const { width, height, padding, grid } = this;
    const [sceneX, sceneY] = [width, height].map((length) => Math.ceil((length * padding) / grid.size) * grid.size);
    const whole = { width: width + 2 * sceneX, height: height + 2 * sceneY };
    return {
      ...whole,
      sceneX,
      sceneY,
      sceneWidth: width,
      sceneHeight: height,
      size: grid.size,
      distance: grid.distance,
    };
  }

  async view() {
    ui.tokens.view(this);
    return this;
  }

  async activate() {
    const others = game.scenes.filter((scene) => scene.active && scene !== this);
    await Scene.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
  }
}
