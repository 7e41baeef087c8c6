import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { hold } from "../../../stand-in/hands.js";
import { axeViolations, LATEST, openTable } from "../../../stand-in/harness.js";
import { RULESETS } from "../../../src/rules/rulesets.ts";
import { completeMonster } from "../../../src/rules/monsters/monster.ts";
import { rescaled } from "../../../src/rules/monsters/rescale.ts";
import { packDocuments } from "../../../tools/build/pack-sources.ts";
import { readJson } from "../../../tools/build/project.ts";
import { notices, wordsOf } from "./scene.js";
import { importMonster, sheetOn } from "./sheet-tools.js";

const OBREY = "monObreyAmadan00";
const packed = (id) => `Compendium.iron-threshold.bestiary.Actor.${id}`;

/** A bestiary monster as its source says that it is in the standard rule set. */
function standard(id) {
  return rescaled(completeMonster(packDocuments("bestiary").find(({ _id }) => _id === id).system), "standard");
}

const stored = (page, uuid) => page.evaluate((id) => fromUuidSync(id).toObject().system, uuid);
const rulesetOf = (page) => page.evaluate(() => game.settings.get("iron-threshold", "ruleset"));
const lastCard = (page) => wordsOf(page.locator(".chat-log .report-card").last());

function create(page, name, system, more = {}) {
  return page.evaluate(async (data) => (await Actor.create(data)).uuid, { name, type: "monster", system, ...more });
}

/** Resolves with the uuids of two unlinked tokens' actors. */
function placeTwo(page, uuid) {
  return page.evaluate(async (id) => {
    const token = (await fromUuidSync(id).getTokenDocument()).toObject();
    const scene = await Scene.create({ name: "Lair", active: false });
    return (await scene.createEmbeddedDocuments("Token", [token, token])).map(({ actor }) => actor.uuid);
  }, uuid);
}

function update(page, uuid, changes) {
  return page.evaluate(([id, data]) => fromUuidSync(id).update(data).then(Boolean), [uuid, changes]);
}

describe.each(LATEST)("a new world on v%i", (version) => {
  let table, gm, sheet;
  beforeAll(async () => {
    table = await openTable({ version, ruleset: null });
    gm = await table.join("GM");
    sheet = sheetOn(table, gm);
    await gm.locator("#sidebar-tabs [data-tab=actors]").click();
    await table.settled();
  });
  afterAll(() => table.close());

  const closeAll = () =>
    gm.evaluate(async () => {
      for (const app of foundry.applications.instances.values()) if (app.hasFrame) await app.close();
    });

  it("is standard, and shows a compendium monster as it will arrive", async () => {
    expect(await rulesetOf(gm)).toBe("standard");
    const { shp, thold } = standard(OBREY);
    await gm.locator("[data-tool=bestiary]").click();
    const browser = gm.locator(".application.bestiary");
    await browser.locator("[name=search]").fill("obrey");
    await table.settled();
    expect(await wordsOf(browser.locator(".bestiary-figures"))).toBe(
      `SHP ${shp.max} printed 5 THOLD ${thold} printed 6`,
    );
    await hold(browser.locator("[data-action=addMonster]"));
    await table.settled();
    await closeAll();
    expect(table.dump().actors[0].system).toMatchObject({ ruleset: "standard", followsWorld: false, shp, thold });

    await sheet.open(packed(OBREY));
    expect(await sheet.control("textbox", "SHP").inputValue()).toBe(`${shp.max}`);
    expect(await sheet.at("[data-vital=vitality]").text()).toContain("printed 5");
    expect(await sheet.at("[data-vital=threshold]").text()).toMatch(new RegExp(`THOLD ${thold} .*printed 6`, "i"));
    expect(await sheet.text()).toMatch(new RegExp(`d\\d+\\)? ×${RULESETS.standard.rolledScale} poison`));
    expect(await sheet.text()).not.toContain("Its numbers are for");
    await sheet.close();
  });

  it("converts what a macro, an Adventure or a file brings, and leaves a macro's own numbers", async () => {
    expect(await stored(gm, await importMonster(gm, OBREY))).toMatchObject({ thold: standard(OBREY).thold });
    await gm.evaluate(async () => (await game.packs.get("iron-threshold.adventures").getDocuments())[0].import());
    await table.settled();
    const tokens = await gm.evaluate(() =>
      game.scenes.contents.flatMap((scene) => scene.tokens.map(({ actor }) => actor.system.ruleset)).filter(Boolean),
    );
    expect(tokens).toEqual(["standard", "standard", "standard"]);

    const own = await create(gm, "Old macro", { supernatural: true, thold: 8 });
    expect(await stored(gm, own)).toMatchObject({ ruleset: "classic", thold: 8 });
    const { system } = packDocuments("bestiary").find(({ _id }) => _id === OBREY);
    await update(gm, own, { system });
    await table.settled();
    expect(await stored(gm, own)).toMatchObject({ followsWorld: false, thold: standard(OBREY).thold });
  });

  it("makes and raises monsters on its scale", async () => {
    expect(await stored(gm, await create(gm, "Blank", {}))).toMatchObject({ ruleset: "standard", thold: 30 });
    const old = await create(gm, "Old wolf", { ruleset: "classic", seals: { moon: { lowers: 2 } } });
    await sheet.open(old);
    await sheet.click("B");
    expect(await stored(gm, old)).toMatchObject({ ruleset: "standard", shd: 3, shp: { max: 3 }, thold: 50 });
    expect(await sheet.at("[data-vital=threshold]").text()).toContain("classic 10");
    expect(await sheet.control("group", "THOLD presets").count()).toBe(0);
    await sheet.close();
  });

  it("converts a monster and its tokens either way from its sheet, and keeps the printed THOLD secret", async () => {
    const numbers = { supernatural: true, rank: "B", shd: 4, shp: { value: 20, max: 20 }, thold: 8 };
    const breath = { name: "Breath", type: "weapon", system: { natural: true, rolled: { formula: "3d6" } } };
    const troll = await create(gm, "Troll", numbers, { items: [breath], ownership: { default: 2 } });
    const [hurt, whole] = await placeTwo(gm, troll);
    await update(gm, hurt, { "system.shp.value": 9 });
    await sheet.open(troll);
    expect(await sheet.text()).toContain("Its numbers are for Classic, but this world plays Standard.");
    expect(await sheet.text()).toContain(`Rolled damage counts × ${RULESETS.standard.rolledScale}`);
    await notices(gm);
    await sheet.click("Convert to Standard");
    expect(await notices(gm)).toEqual(["Troll now has Standard numbers: SHP 4, THOLD 40."]);
    expect(await sheet.text()).not.toContain("but this world plays");
    expect(await stored(gm, whole)).toMatchObject({ shp: { value: 4, max: 4 }, thold: 40 });
    expect(table.dump().scenes.at(-1).tokens[0].delta.system).toEqual({
      shp: { value: 2 },
      paired: expect.any(String),
    });

    const seen = sheetOn(table, await table.join("Player 1"));
    await seen.open(troll);
    expect(await seen.root.innerHTML()).not.toContain("printed");
    await sheet.click("Reveal THOLD to the players");
    expect(await seen.at(".monster-lines").text()).toBe("THOLD 40 printed 8");
    await table.leave("Player 1");

    await sheet.click("Edit");
    await sheet.click("Convert to Classic");
    expect(await stored(gm, troll)).toMatchObject({ ruleset: "classic", ...numbers });
    expect((await stored(gm, hurt)).shp).toEqual({ value: 9, max: 20 });
    await sheet.close();
  });

  it("runs a seal clock on world time, for each token by itself, and tells the GM when it mends", async () => {
    const seals = { well: { order: 1, name: "Well", lowers: 10 }, oath: { order: 2, name: "Oath", lowers: 10 } };
    const hag = await create(gm, "Hag", { ruleset: "standard", supernatural: true, thold: 50, seals });
    const [token] = await placeTwo(gm, hag);
    await sheet.open(hag);
    await sheet.click("Wards and seals");
    await sheet.part("Well").tick("Timed");
    expect(await sheet.part("Clock").text()).toContain("needs at least two");
    await sheet.part("Oath").tick("Timed");
    await sheet.type("Time allowed", "2");
    await sheet.choose("Counted in", "Hours");
    await sheet.close();

    const pass = async (seconds) => {
      await gm.evaluate((delta) => game.time.advance(delta).then(Boolean), seconds);
      await table.settled();
    };
    await sheet.open(token);
    await sheet.click("Edit");
    await sheet.click("Break Well");
    await pass(1800);
    expect(await sheet.at("[data-key=well]").text()).toMatch(/within 2 hours\. Mends in 1 hour 30 minutes/);
    await sheet.click("Mend Well");
    await sheet.click("Break Well");
    await pass(7190);
    expect(await sheet.text()).toContain("Mends in 1 round");
    expect((await stored(gm, hag)).sealClock.elapsed).toBe(0);

    const before = table.dump().messages.length;
    await pass(10);
    expect(await stored(gm, token)).toMatchObject({ seals: { well: { broken: false } }, sealClock: { elapsed: 0 } });
    expect(await lastCard(gm)).toBe("Time has run out Hag: its timed seals have mended.");
    expect(table.dump().messages.slice(before)).toMatchObject([{ whisper: [table.userId("GM")] }]);
    await sheet.close();
  });

  it("leaves a fighter's clock to its fight", async () => {
    const seals = { well: { timed: true, broken: true }, oath: { timed: true } };
    const wight = await create(gm, "Wight", { ruleset: "standard", supernatural: true, seals });
    await gm.evaluate(async (uuid) => {
      const combat = await Combat.create({ active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(uuid).id }]);
      await combat.startCombat();
      await game.time.advance(3600);
    }, wight);
    await table.settled();
    expect(await stored(gm, wight)).toMatchObject({ seals: { well: { broken: true } }, sealClock: { elapsed: 0 } });
    await closeAll();
  });

  it("suggests damage on the scale of blows", async () => {
    await gm.locator("[data-tool=damage]").click();
    const tool = gm.locator(".damage-tool");
    await hold(tool.getByRole("button", { name: "Heavy" }));
    expect(await tool.locator("[name=amount]").inputValue()).toBe(`${4 * RULESETS.standard.rolledScale}d6`);
    await closeAll();
  });

  it("forecasts a compendium monster as it will arrive, and tunes a classic one onto its scale", async () => {
    const obrey = await importMonster(gm, OBREY);
    const ogre = await create(gm, "Ogre", { supernatural: true, shp: { value: 5, max: 5 }, thold: 6 });
    await gm.locator("[data-tool=forecast]").click();
    const app = gm.locator(".application.forecast");
    const press = (name) => hold(app.getByRole("button", { name, exact: true }));
    const add = async (side, uuid) => {
      await app.locator(`[name=pick-${side}]`).selectOption(uuid);
      await hold(app.locator(`[data-do=add][data-side=${side}]`));
      await table.settled();
    };
    const forecast = async (foe) => {
      await add("foes", foe);
      await press("Run the forecast");
      await app.locator(".headline").waitFor({ state: "attached" });
      return wordsOf(app.locator("section.tab[data-tab=odds]"));
    };
    await table.settled();
    // One fighter a side keeps the search short.
    const party = app.locator("section[data-side=party]").getByRole("button", { name: /^Remove/ });
    for (let left = await party.count(); left > 0; left--) await hold(party.nth(left - 1));
    await add("party", "Compendium.iron-threshold.characters.Actor.charSnorri000000");
    await app.getByLabel("Fights").fill("10");
    const odds = await forecast(obrey);
    await press("Remove Obrey Amadan");
    expect(await forecast(packed(OBREY))).toBe(odds);
    await press("Remove Obrey Amadan");

    await forecast(ogre);
    await hold(app.locator("nav [data-tab=tune]"));
    await press("Tune to this party");
    const proposal = await wordsOf(app.locator(".proposal"));
    const [, shp, thold, printed] = proposal.match(/^SHP (\d+), THOLD (\d+) printed (\d+)/).map(Number);
    expect(printed).toBe(6);
    expect(proposal).toContain("At present Ogre has SHP 5 and THOLD 6. It is converted to Standard first.");
    await press("Apply to Ogre");
    await app.locator(".tab.active .headline").waitFor();
    expect(await stored(gm, ogre)).toMatchObject({ ruleset: "standard", shp: { max: shp }, thold });
  });
});

describe.each(LATEST)("a world of the first release on v%i", (version) => {
  it("stays classic until its GM switches, is told what changes, and converts all but those in a fight", async () => {
    const table = await openTable({ version, world: readJson("test/fixtures/world-format-1.json") });
    onTestFinished(() => table.close());
    const gm = await table.join("GM");
    await table.settled();
    expect(await rulesetOf(gm)).toBe("classic");
    const source = packDocuments("bestiary").find(({ _id }) => _id === OBREY).system;
    expect(await stored(gm, await importMonster(gm, OBREY))).toMatchObject({ ...source, followsWorld: false });
    // Copies of that release have no pairs. One names its compendium, and one came with the Adventure.
    const bride = { ...packDocuments("bestiary").find(({ _id }) => _id === "monPeatBride0000").system };
    Object.assign(bride, { followsWorld: false, paired: "" });
    const copies = [
      await create(gm, "Bride", bride, { _stats: { compendiumSource: packed("monPeatBride0000") } }),
      await gm.evaluate(async (system) => {
        const data = { _id: "advPeatBride0000", name: "Bride", type: "monster", system };
        return (await Actor.create(data, { keepId: true })).uuid;
      }, bride),
    ];
    const { options } = await gm.evaluate(() => game.system.api.fightRecord());

    await gm.click("#sidebar-tabs [data-tab=settings]");
    await gm.getByRole("button", { name: "Game Settings" }).click();
    await gm.getByRole("button", { name: "Choose the rule set" }).click();
    const dialog = gm.locator(".ruleset-switch");
    await dialog.getByRole("radio", { name: /^Standard/ }).check();
    await table.settled();
    expect(await dialog.locator(".ruleset-rules li").count()).toBe(Object.keys(RULESETS.standard).length + 1);
    expect(await wordsOf(dialog)).toMatch(/These house rules begin:.*monsters to Standard \(5\).*keeps its rules/);
    expect(await axeViolations(gm, ".ruleset-switch .window-content")).toEqual([]);
    await notices(gm);
    await hold(dialog.getByRole("button", { name: "Switch to Standard" }));
    await dialog.waitFor({ state: "detached" });
    await table.settled();

    expect(await rulesetOf(gm)).toBe("standard");
    expect(await notices(gm)).toEqual([
      "Monsters converted to Standard: 4.",
      "Not converted, as they are in a fight: Boar.",
    ]);
    expect(await lastCard(gm)).toMatch(
      /^This world now plays Standard The fight under way keeps the rules .*These house rules begin:/,
    );
    expect((await gm.evaluate(() => game.system.api.fightRecord())).options).toEqual(options);
    const { thold, shp, seals, overrides, abilities } = standard("monPeatBride0000");
    for (const copy of copies)
      expect(await stored(gm, copy)).toMatchObject({ thold, shp, seals, overrides, abilities });
    const lair = await gm.evaluate(() => game.scenes.getName("Lair").tokens.contents[0].actor.uuid);
    const obrey = standard(OBREY);
    expect(await stored(gm, lair)).toMatchObject({
      thold: obrey.thold,
      shp: { value: Math.ceil((2 * obrey.shp.max) / 5), max: obrey.shp.max },
    });
  });
});
