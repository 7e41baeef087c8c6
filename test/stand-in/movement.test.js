/** The stand-in's tokens move, and fail to move, in the ways that Foundry's documentation describes. */
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { openTable, VERSIONS } from "../../stand-in/harness.js";

/** A wall runs down x = 500, with a door in the third row. */
async function layYard() {
  const scene = await Scene.create({ name: "Yard", active: true, padding: 0 });
  const actor = await Actor.create({ name: "Ox", type: "monster", ownership: { default: 3 } });
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
  await scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 200] }, { c: [500, 200, 500, 300], door: 1 }]);
}

function watchOx() {
  globalThis.ox = game.scenes.getName("Yard").tokens.getName("Ox");
  globalThis.goTo = async (waypoints, options) => {
    await ox.move(waypoints, options);
    return [ox._source.x, ox._source.y];
  };
  for (const hook of ["preMoveToken", "moveToken"])
    Hooks.on(hook, (_token, { method, origin, destination, passed, pending }, { why = "" }) => {
      globalThis.heard?.push(
        `${hook} ${method} ${origin.x}>${destination.x} ${passed.cost}+${pending.cost} ${why}`.trim(),
      );
      return why !== "barred";
    });
}

describe.each(VERSIONS)("moving a token on the stand-in as v%i", (version) => {
  let table, gm, player;
  const goTo = (...args) => gm.evaluate((given) => globalThis.goTo(...given), args);

  beforeAll(async () => {
    table = await openTable({ version });
    gm = await table.join("GM");
    await gm.evaluate(layYard);
    player = await table.join("Player 1");
    for (const page of [gm, player]) await page.evaluate(watchOx);
  });
  beforeEach(async () => {
    await goTo({ x: 0, y: 0, action: "displace" });
    await table.settled();
    for (const page of [gm, player]) await page.evaluate(() => (globalThis.heard = []));
  });
  afterAll(() => table.close());

  it("stops at a wall, on a plain update too, unless told to ignore walls or to displace", async () => {
    expect(await goTo({ x: 800 })).toEqual([400, 0]);
    expect(await gm.evaluate(() => ox.update({ x: 800 }).then(() => ox._source.x))).toBe(400);
    expect(await goTo({ x: 800 }, { constrainOptions: { ignoreWalls: true } })).toEqual([800, 0]);
    expect(await goTo({ x: 100, action: "displace" })).toEqual([100, 0]);
  });

  it("passes a door once a player has opened it", async () => {
    expect(await goTo([{ y: 200 }, { x: 800 }])).toEqual([400, 200]);
    await player.evaluate(() => void canvas.scene.walls.find(({ door }) => door).update({ ds: 1 }));
    await table.settled();
    expect(await goTo({ x: 800 })).toEqual([800, 200]);
  });

  it("asks the mover's hooks, tells everyone's, and updates once for each checkpoint", async () => {
    expect(await goTo({ x: 100 }, { why: "barred" })).toEqual([0, 0]);
    const resolvedAt = await goTo([{ x: 100, checkpoint: true }, { x: 300 }], { method: "keyboard", why: "ours" });
    await table.settled();
    expect(resolvedAt).toEqual([version === 13 ? 100 : 300, 0]);
    const moves = ["moveToken keyboard 0>100 2+4 ours", "moveToken keyboard 100>300 4+0 ours"];
    expect(await player.evaluate(() => heard)).toEqual(moves);
    expect(await gm.evaluate(() => heard)).toEqual([
      "preMoveToken api 0>100 2+0 barred",
      ...moves.flatMap((line) => [line.replace("move", "preMove"), line]),
    ]);
  });

  it.runIf(version === 14)("passes a wall that is on another level", async () => {
    const setLevels = (levels) =>
      gm.evaluate((to) => void canvas.scene.walls.contents[0].update({ levels: to }), levels);
    await setLevels(["cellar0000000000"]);
    await table.settled();
    expect(await goTo({ x: 800 })).toEqual([800, 0]);
    await setLevels([]);
  });

  it("checks no walls on a scene that the mover is not viewing", async () => {
    await gm.evaluate(() => Scene.create({ name: "Elsewhere" }).then((scene) => void scene.view()));
    expect(await goTo({ x: 800 })).toEqual([800, 0]);
  });
});
