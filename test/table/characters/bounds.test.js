import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openTable, LATEST } from "../../../stand-in/harness.js";
import { call, enter, GROA, openSheet, read, run, sitDown, SNORRI, takeNotice } from "./tools.js";

describe.each(LATEST)("numbers and fates in v%i", (version) => {
  let table, gm, player;

  /** A pool as it is stored, as it is shown, and its maximum; then the conditions. */
  const state = (uuid, pool) =>
    gm.evaluate(
      ([of, name]) => {
        const { _source, system, statuses } = fromUuidSync(of);
        return [_source.system[name].value, system[name].value, system[name].max, ...statuses];
      },
      [uuid, pool],
    );
  const update = (uuid, changes) => call(table, gm, uuid, "update", changes);
  const monster = (system) =>
    gm.evaluate(async (data) => {
      const base = await Actor.create({ name: "Troll", type: "monster", system: data });
      const scene = await Scene.create({ name: "Bridge" });
      const [token] = await scene.createEmbeddedDocuments("Token", [await base.getTokenDocument()]);
      return [base.uuid, token.actor.uuid];
    }, system);

  beforeAll(async () => ({ table, gm, player } = await sitDown(version)));
  afterAll(() => table.close());

  test("a pool stays within its maximum in one write, whichever of the two moves", async () => {
    table.writes.length = 0;
    await update(SNORRI, { "system.health.value": 99, "system.endurance.max": 7 });
    expect([await state(SNORRI, "health"), await state(SNORRI, "endurance")]).toEqual([
      [20, 20, 20],
      [7, 7, 7],
    ]);
    expect(table.writes).toHaveLength(1);
    await call(table, player, SNORRI, "modifyTokenAttribute", "endurance", 30);
    expect(await takeNotice(player)).toBe("The maximum is 7, so 30 was cut to 7.");
    await update(SNORRI, { "system.health": { value: 25, max: 25 } });
    expect(await state(SNORRI, "health")).toEqual([25, 25, 25]);
    await update(`${GROA}.Item.itemEmberRune000`, { "system.uses.max": 2 });
    expect((await read(gm, "Groa")).items["Ember rune"].uses).toEqual({ value: 2, max: 2 });
  });

  test("Health that an effect made room for goes with the effect", async () => {
    await run(table, gm, () => {
      const key = "system.health.max";
      const changes =
        game.release.generation < 14
          ? { changes: [{ key, mode: 2, value: "5" }] }
          : { system: { changes: [{ key, type: "add", value: 5, phase: "final" }] } };
      return game.actors.getName("Snorri").createEmbeddedDocuments("ActiveEffect", [{ name: "Vigour", ...changes }]);
    });
    await update(SNORRI, { "system.health": { value: 99, max: 20 } });
    expect(await state(SNORRI, "health")).toEqual([25, 25, 25]);
    await run(table, player, () => game.actors.getName("Snorri").effects.getName("Vigour").delete());
    expect(await state(SNORRI, "health")).toEqual([20, 20, 20]);
  });

  test("a hurt token follows its base actor's lower maximum", async () => {
    const [base, token] = await monster({ supernatural: true, shp: { value: 30, max: 17 } });
    expect(await state(base, "shp")).toEqual([17, 17, 17]);
    await update(token, { "system.shp.value": 15 });
    await update(base, { "system.shp.max": 10 });
    for (const uuid of [base, token]) expect(await state(uuid, "shp")).toEqual([10, 10, 10]);

    const [mortal, hurt] = await monster({ printed: { hp: 24 } });
    await update(hurt, { "system.health.value": 99 });
    expect(await state(hurt, "health")).toEqual([34, 34, 34]);
    await update(mortal, { "system.printed.hp": 4 });
    expect([await state(mortal, "health"), await state(hurt, "health")]).toEqual([
      [null, 14, 14],
      [14, 14, 14],
    ]);
  });

  test("a character who is down gets up when Health is lifted above 0, and a dead one does not", async () => {
    const sheet = await openSheet(player, "Snorri");
    const health = sheet.locator('[name="system.health.value"]');
    for (const { fate, left } of [
      { fate: "down", left: [] },
      { fate: "dead", left: ["dead"] },
    ]) {
      await enter(table, health, "=-2");
      await run(table, gm, (id) => game.actors.getName("Snorri").toggleStatusEffect(id), fate);
      await enter(table, health, "+2");
      expect(await state(SNORRI, "health")).toEqual([0, 0, 20, fate]);
      await enter(table, health, "+8");
      expect(await state(SNORRI, "health")).toEqual([8, 8, 20, ...left]);
      expect(await sheet.locator(".plight").allInnerTexts()).toEqual(left.map(() => "Dead."));
    }
  });

  test("SHP edited to 0 is death, and edited back is life; a fight's own update sets no fate", async () => {
    const [, token] = await monster({ supernatural: true, shp: { value: 17, max: 17 } });
    const bar = (value) =>
      run(table, gm, ([of, to]) => fromUuidSync(of).modifyTokenAttribute("shp", to), [token, value]);
    await bar(0);
    expect(await state(token, "shp")).toEqual([0, 0, 17, "dead"]);
    expect(await gm.evaluate((of) => fromUuidSync(of).effects.map(({ flags }) => flags.core), token)).toEqual([
      { overlay: true },
    ]);
    await bar(3);
    expect(await state(token, "shp")).toEqual([3, 3, 17]);
    await update(token, { "system.shp.value": 0, "system.applied": ["plan-0"] });
    expect(await state(token, "shp")).toEqual([0, 0, 17]);
  });

  test.runIf(version === 14)("a pool that was stored over its maximum is trimmed when the GM arrives", async () => {
    const world = await table.dump();
    world.actors.find(({ name }) => name === "Groa").system.health = { value: 99, max: 34 };
    const later = await openTable({ version, world });
    const page = await later.join("GM");
    await later.settled();
    expect((await read(page, "Groa")).health).toEqual({ value: 34, max: 34 });
    await later.close();
  });

  test("a module hears of a bar edit, and may change or stop it", async () => {
    const heard = await gm.evaluate(async () => {
      const actor = game.actors.getName("Ragnar");
      const calls = [];
      Hooks.once("modifyTokenAttribute", (edit, updates, whose) => {
        calls.push([edit, { ...updates }, whose.name]);
        updates["system.health.value"] = 11;
      });
      await actor.modifyTokenAttribute("health", -25, true, true);
      Hooks.once("modifyTokenAttribute", () => false);
      await actor.modifyTokenAttribute("health", 1);
      return [...calls, actor.system.health.value];
    });
    expect(heard).toEqual([
      [{ attribute: "health", value: -25, isDelta: true, isBar: true }, { "system.health.value": -5 }, "Ragnar"],
      11,
    ]);
  });
});
