import { expect, test } from "vitest";
import { axeViolations, setTheme } from "../../../stand-in/harness.js";
import { packDocuments } from "../../../tools/build/pack-sources.ts";
import { closeWindows } from "../characters/tools.js";
import { d20, hero } from "../cast.js";
import { describeFights } from "../fight-driver.js";

const BESTIARY = "Compendium.iron-threshold.bestiary.Actor";
const WOLF = `${BESTIARY}.monLeanWolf00000`;
const RIDER = "monRoofRider0000";
const d12 = (...faces) => faces.map((result) => ({ faces: 12, result }));
const die = (faces, result) => ({ faces, result });
const FOREST = packDocuments("encounters").find(({ flags }) => flags["iron-threshold"].habitat === "forest");
const meets = (monster) => die(100, FOREST.results.find(({ name }) => name === monster).range[0]);

function walker(name, player, ...items) {
  const { actor, ...rest } = hero(name, player, { health: { value: 30, max: 60 } });
  return { ...rest, actor: { ...actor, items }, token: { x: 1500, y: player === "P1" ? 1500 : 1600 } };
}
const ANN = walker(
  "Ann",
  "P1",
  { name: "Seax", type: "weapon", system: { sneak: 2 } },
  { name: "Oatcake", type: "gear", system: { food: true, quantity: 2, slots: 0 } },
  { name: "Torch", type: "gear", system: { consumable: true, quantity: 2, light: { dim: 10, minutes: 60 } } },
);
const BO = walker("Bo", "P2");

describeFights((driver) => {
  const journey = (changes) =>
    driver.on("GM", (set) => game.actors.getName("The Party").update({ "system.journey": set }), changes);
  const lastCard = async (user) => (await driver.words(user, ".chat-log .chat-message .card")).at(-1);
  const figures = (user) => driver.words(user, ".party [data-figure]:not([data-figure=gold]) dd");
  const cardButton = (press) => `.chat-log .chat-message:last-child [data-press=${press}]`;
  const tokens = () =>
    driver.read("GM", () => game.scenes.current.tokens.map(({ name, x, y, hidden }) => ({ name, x, y, hidden })));

  async function pass(step, ...dice) {
    await driver.load(dice);
    await driver.click("GM", `.party [data-step=${step}]`);
  }

  async function follow(link) {
    await driver.on("GM", (content) => ChatMessage.create({ content }), link);
    await driver.click("GM", ".chat-log .chat-message:last-child [data-iron-link]");
  }

  async function useLaidFight() {
    const laid = await driver.read("GM", () => [
      game.combat.id,
      game.combat.combatants.map(({ name, id }) => [name, id]),
    ]);
    driver.combatId = laid[0];
    driver.ids = Object.fromEntries(laid[1]);
  }

  /** Gives the refusal, if there is one. */
  async function layAgain(uuid, count) {
    const lay = (group) =>
      game.system.api.layOnScene({ groups: [group], metres: 8 }).then(
        () => "",
        ({ message }) => message,
      );
    const said = await driver.read("GM", lay, { uuid, count });
    await driver.table.settled();
    return said;
  }

  const endFights = () => driver.on("GM", () => Combat.deleteDocuments([], { deleteAll: true }));

  test("a link sets the journey, and a new world's first march starts at dawn, eats, and has one card", async () => {
    await driver.lay([ANN, BO]);
    await endFights();
    await follow("[[/travel Forest, 30 km]]");
    await driver.on("P1", () => game.system.api.openParty("journey"));
    await driver.on("GM", () =>
      game.actors
        .getName("The Party")
        .createEmbeddedDocuments("Item", [{ name: "Cheese", type: "gear", system: { food: true } }]),
    );
    expect(await figures("P1")).toEqual(["1", "2", "00:00"]);

    await driver.load(d12(1, 5, 5, 5));
    await driver.on("GM", () => [1, 2].forEach(() => document.querySelector(".party [data-step=day]").click()));
    expect(await driver.notices("GM")).toEqual(["The clock has moved since you pressed, so no more time was passed."]);
    expect(await driver.read("GM", () => game.messages.size)).toBe(2);
    expect(await lastCard("P1")).toMatch(
      /geese going over.*covers 18 km between 06:00 and 18:00\.\s*12 km to go\.\s*Rations eaten: 2\. Days of food left: 0\.$/,
    );
    expect(
      await driver.read("P1", () => [
        actorOf("The Party").items.size,
        actorOf("Ann").items.getName("Oatcake").system.quantity,
      ]),
    ).toEqual([0, 1]);
    expect(
      await driver.words("P1", ".party .journey :is(button, select:enabled, input:enabled, [name$=danger])"),
    ).toEqual([]);
    await pass("day");
    expect(await driver.notices("GM")).toEqual([
      "Too little daylight is left. Make camp, or march a watch in the dark.",
    ]);
  });

  test("camp rests those who have eaten and wakes at dawn; the hungry are told, and foraging feeds them", async () => {
    await pass("camp", ...d12(5, 5, 5, 12), 3, 4);
    expect(await lastCard("P1")).toMatch(
      /Day 1 of autumn 18:00.*camps from 18:00 until 06:00.*Ann.*Bo.*Dawn: Day 2 of autumn\.\s*A gale/,
    );
    expect(await driver.left("Ann", "Bo")).toEqual([33, 34]);

    await pass("camp", ...d12(5, 5, 5, 5, 5, 5, 1), 2);
    expect(await lastCard("P2")).toMatch(/Day 2 of autumn.*No food today for Bo\..*camps from.*Dawn: Day 3/);
    expect(await driver.left("Ann", "Bo")).toEqual([35, 34]);

    await pass("watch", ...d12(5));
    expect(await driver.words("P1", ".party .journey :is(.notice, .chip)")).toEqual([
      "Hunger: 75%",
      expect.stringContaining("No food today for Ann and Bo."),
    ]);
    await pass("forage", d20(20), d20(20), ...d12(5));
    expect(await lastCard("P1")).toMatch(
      /Rations found: 4\.\s*Ann, Wits \+10: rolled 20, for 30 against 18\.\s*Bo,.*Rations eaten: 2\. Days of food left: 1\.$/,
    );
    expect([await figures("P1"), await driver.words("P1", ".party .journey .notice")]).toEqual([
      ["1", "2", "14:00"],
      [],
    ]);
  });

  test("a turn warns of the dark, and burns a torch that is lit", async () => {
    await follow("[[/travel underground]]");
    await pass("turn", ...d12(5));
    expect(await lastCard("P1")).toContain("Nobody has a light.");
    await driver.on("P1", () => actorOf("Ann").sheet.render({ force: true }));
    await driver.click("P1", ".items [data-action=lightItem]");
    await pass("turn", ...d12(5));
    expect(await lastCard("P1")).toMatch(/to go 60 m\.$/);
    expect(await figures("P1")).toEqual(["1", "1.5", "14:20"]);
    await driver.click("P1", ".items [data-action=lightItem]");
  });

  test("a stealthy march stops at an encounter that only the GM sees; laid once, its foe takes a sneak attack", async () => {
    await journey({ way: "wild", going: "stealthy" });
    await pass("day", ...d12(1), meets("Boar"), d20(20), d20(1), die(4, 1), 5, 5);
    expect(await lastCard("GM")).toMatch(
      /Boar ×1 Rooting, with its back.*Distance 2 m Surprise The foes are Unaware.*Finesse against 20: Ann 30, Bo 11\. Reaction Wary/,
    );
    expect(await driver.read("P1", () => document.body.innerHTML)).not.toMatch(/\bBoars?\b|Encounter<|Rooting/);

    await driver.on("GM", (lay) => [1, 2].forEach(() => document.querySelector(lay).click()), cardButton("lay"));
    const [ann, , boar, ...more] = await tokens();
    expect([boar.name, Math.abs(boar.x - ann.x), more]).toEqual(["Boar", 100, []]);
    expect(await lastCard("GM")).toContain("The fight is ready in the tracker.");
    await useLaidFight();
    const [before] = await driver.left("Boar");
    await driver.begin([2, 4, 2, 3]);
    await driver.resolve({ Ann: "Boar" });
    expect(before - (await driver.left("Boar"))[0]).toBe(2 * 4);
    await pass("camp");
    expect(await driver.notices("GM")).toEqual(["The party is in a fight. End that one first."]);
  });

  test("a link's encounter uses the token that lies hidden, adds a missing member, and surprises for one round", async () => {
    await endFights();
    await journey({ going: "hurried" });
    await driver.on(
      "GM",
      async (uuid) => {
        await game.scenes.current.deleteEmbeddedDocuments("Token", [tokenOf("Bo").id, tokenOf("Boar").id]);
        const wolf = await Actor.create(game.actors.fromCompendium(await fromUuid(uuid)));
        await game.scenes.current.createEmbeddedDocuments("Token", [
          await wolf.getTokenDocument({ x: 3000, y: 1500, hidden: true }),
        ]);
      },
      WOLF,
    );
    await journey({ going: "stealthy" });
    await driver.load([die(2, 1), d20(20), d20(20)]);
    await follow(`[[/meet ${WOLF} 1d2 + 1, 8m]]`);
    await journey({ going: "normal" });
    expect(await lastCard("GM")).toMatch(/Where the tokens stand.*The foes are Unaware/);
    await driver.click("GM", cardButton("lay"), cardButton("talk"));
    expect(await lastCard("P1")).toMatch(/Lean Wolf.*Wary.*watches from a distance/);
    const [ann, first, bo, second] = await tokens();
    const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
    expect([first.x, first.hidden, apart(ann, bo), apart(first, second)]).toEqual([3000, false, 100, 100]);
    expect(await driver.read("GM", () => game.actors.filter(({ name }) => name === "Lean Wolf").length)).toBe(1);

    await follow(`[[/meet ${WOLF} 2]]`);
    await driver.click("GM", cardButton("lay"));
    expect([await driver.notices("GM"), await driver.read("GM", () => game.combats.size)]).toEqual([
      [expect.stringMatching(/^Lean Wolf \d is already in a fight in the tracker/)],
      1,
    ]);

    await useLaidFight();
    await driver.begin();
    const unaware = () =>
      game.combat.combatants.filter(({ actor }) => actor.statuses.has("unaware")).map(({ name }) => name);
    expect(await driver.read("GM", unaware)).toEqual(["Lean Wolf 1", "Lean Wolf 2"]);
    await driver.resolve();
    expect(await driver.read("GM", unaware)).toEqual([]);
  });

  test("more wolves on a scene are numbered on from those that stand there, in a fight or not", async () => {
    const before = await driver.read("GM", () => game.scenes.current.tokens.map(({ id }) => id));
    await endFights();
    for (const count of [2, 1]) await layAgain(WOLF, count);
    const wolves = (await tokens()).map(({ name }) => name).filter((name) => name.includes("Wolf"));
    expect(wolves).toEqual([1, 2, 3, 4, 5].map((n) => `Lean Wolf ${n}`));
    await endFights();
    // One of a kind, and a lone horror, use the token that they have.
    for (const name of ["Sea-King", "Churchyard Sow"]) {
      const uuid = `${BESTIARY}.${packDocuments("bestiary").find((one) => one.name === name)._id}`;
      await layAgain(uuid, 1);
      await endFights();
      await driver.notices("GM");
      await layAgain(uuid, 1);
      expect(await driver.notices("GM")).toEqual([expect.stringContaining(`${name} is already on the scene, so`)]);
      expect((await tokens()).filter((token) => token.name.includes(name))).toHaveLength(1);
      await endFights();
    }
    const clear = (kept) => Promise.all(game.scenes.current.tokens.map((one) => kept.includes(one.id) || one.delete()));
    await driver.on("GM", clear, before);
  });

  test("on a map of the land the GM is asked, and the fight has no map; unplayed, it leaves nobody surprised", async () => {
    await endFights();
    await driver.on("GM", () => game.scenes.current.update({ grid: { distance: 1, units: "km" } }));
    await follow(`[[/meet ${WOLF} 3 12 m]]`);
    expect(await driver.words("GM", ".chat-log .chat-message:last-child dd")).toEqual([
      "12 m",
      "Each side sees the other.",
    ]);
    await driver.click("GM", cardButton("lay"));
    expect((await driver.words("GM", ".prompt")).join()).toContain("Field is a map of the land");
    await driver.click("GM", ".prompt [type=submit]");
    await useLaidFight();
    const fighters = await driver.read("GM", () =>
      game.combat.combatants.map(({ actorId, tokenId }) => tokenId ?? actorId),
    );
    expect([new Set(fighters).size, (await tokens()).length, await driver.statuses("Bo")]).toEqual([5, 4, []]);
    const copies = () =>
      game.combat.combatants.filter(({ isNPC }) => isNPC).map(({ name, actor }) => [name, actor.name]);
    expect((await driver.read("GM", copies)).sort()).toEqual([1, 2, 3].map((n) => Array(2).fill(`Lean Wolf ${n}`)));
    const again = { groups: [{ uuid: WOLF, count: 1 }], metres: 2, unaware: "party" };
    for (const laying of [again, again])
      await driver.on("GM", (given) => game.system.api.layOnScene(given).then(Boolean), laying);
    expect(await driver.read("GM", copies)).toEqual([["Lean Wolf 5", "Lean Wolf 5"]]);
    await driver.on("GM", () => game.combat.delete().then(Boolean));
    expect(await driver.read("GM", () => [...actorOf("Bo").statuses])).toEqual(["unaware"]);
    await endFights();
    expect(await driver.statuses("Bo")).toEqual([]);
  });

  test("a foe that is one of a kind is not laid while it is in a fight", async () => {
    const mother = `${BESTIARY}.${packDocuments("bestiary").find(({ name }) => name === "Goading Mother")._id}`;
    expect([await layAgain(mother, 1), await layAgain(mother, 1)]).toEqual([
      "",
      "Goading Mother is already in a fight in the tracker. Play that fight, or delete it and lay this one.",
    ]);
    await endFights();
  });

  test("with no map each horror has one actor, and no more", async () => {
    const groups = [
      { uuid: `${BESTIARY}.monPeatBride0000`, count: 1 },
      { uuid: `${BESTIARY}.monCarryMe000000`, count: 2 },
    ];
    const horrors = () =>
      game.actors
        .filter(({ name }) => /Peat Bride|Carry-Me/.test(name))
        .map(({ id }) => game.combat.combatants.some(({ actorId }) => actorId === id));
    await driver.on("GM", (given) => game.system.api.layOnScene({ groups: given, metres: 2 }).then(Boolean), groups);
    expect(await driver.read("GM", horrors)).toEqual([true, true, true]);
    await endFights();
    // The numbered copies are still one monster, with one hunt.
    await driver.on("GM", async () => {
      for (const number of [1, 2]) await game.system.api.openHunt(game.actors.getName(`Carry-Me ${number}`));
    });
    const hunts = () => game.journal.filter(({ name }) => name.includes("Carry-Me")).length;
    expect(await driver.read("GM", hunts)).toBe(1);
    await driver.on("GM", () => Promise.all(game.journal.map(({ sheet }) => sheet.close())).then(Boolean));
  });

  test("in the standard rules a follower eats and is laid, and a camp whose GM drops out is slept once", async () => {
    await driver.on("GM", async () => {
      await game.settings.set("iron-threshold", "ruleset", "standard");
      await game.scenes.current.update({ grid: { distance: 2, units: "m" } });
      const system = { follower: { kind: "hound", leader: actorOf("Ann").id } };
      await Actor.create({ name: "Garm", type: "monster", system, prototypeToken: { actorLink: true } });
      const crew = { follower: { kind: "warband", leader: actorOf("Bo").id } };
      await Actor.create({ name: "Crew", type: "monster", system: crew, prototypeToken: { actorLink: true } });
      await actorOf("The Party").createEmbeddedDocuments("Item", [
        { name: "Eels", type: "gear", system: { food: true, quantity: 7 } },
      ]);
      await game.time.advance(24 * 3600);
    });
    await journey({ danger: "safe" });
    const [before, cards] = [await driver.left("Ann", "Bo"), await driver.read("GM", () => game.messages.size)];
    await driver.load([...d12(1), 3]);
    // The GM's page gets as far as the rest of Ann's hound, and then drops out.
    const campUntilGarm = () =>
      new Promise((reached) => {
        actorOf("Garm").update = () => new Promise(() => reached());
        document.querySelector(".party [data-step=camp]").click();
      });
    await driver.read("GM", campUntilGarm);
    const halfway = await driver.read("GM", () => ["Ann", "Bo"].map((name) => actorOf(name).system.health.value));
    await driver.table.cutOff("GM", 0);
    await driver.join("GM");
    expect(halfway).toEqual([before[0] + 3, before[1]]);
    const [ann, bo] = await driver.left("Ann", "Bo");
    expect([ann - before[0], bo > before[1], await driver.read("GM", () => game.messages.size)]).toEqual([
      3,
      true,
      cards + 1,
    ]);
    expect(await lastCard("P1")).toMatch(
      /Rations eaten: 3\. Days of food left: 2\.\s*Crew feeds itself from its wage\..*Garm rests\./,
    );
    await driver.on("GM", () => game.system.api.openParty("journey"));
    await pass("camp");
    expect(await lastCard("P1")).toMatch(/Garm rests\..*Crew rests\.\s*Dawn/);

    await driver.on(
      "GM",
      (uuid) => game.system.api.layOnScene({ groups: [{ uuid, count: 1 }], metres: 20 }),
      `${BESTIARY}.monOarHand000000`,
    );
    expect(
      await driver.read("GM", () => [
        tokenOf("Garm").disposition,
        actorOf("Oar-Hand").system.ruleset,
        game.combat.combatants.size,
      ]),
    ).toEqual([1, "standard", 5]);
  });

  test("a second group is numbered on from the corpses of the first", async () => {
    await endFights();
    await driver.on("GM", async () => {
      for (const name of ["Lean Wolf 1", "Lean Wolf 2"])
        await game.scenes.current.tokens.getName(name).actor.toggleStatusEffect("dead", { active: true });
    });
    await driver.on("GM", (uuid) => game.system.api.layOnScene({ groups: [{ uuid, count: 2 }], metres: 8 }), WOLF);
    expect((await tokens()).slice(-2).map(({ name }) => name)).toEqual(["Lean Wolf 3", "Lean Wolf 4"]);
  });

  test("a horror is one creature on every scene, and comes back rested, or not at all if it is dead", async () => {
    const meet = async (count = 1) => {
      await endFights();
      await follow(`[[/meet ${BESTIARY}.${RIDER} ${count}]]`);
      await driver.click("GM", cardButton("lay"));
    };
    await driver.on(
      "GM",
      async (uuid) => {
        const actor = await Actor.create(game.actors.fromCompendium(await fromUuid(uuid)));
        const [token] = await game.scenes.current.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
        await token.actor.update({ system: { shp: { value: 1 }, revealed: ["threshold"] } });
        for (const one of [token.actor, actorOf("Bo")]) await one.toggleStatusEffect("fled");
        await (await Scene.create({ name: "Lair", width: 2000, height: 2000 })).activate();
      },
      `${BESTIARY}.${RIDER}`,
    );
    await driver.notices("GM");
    await meet();
    const riders = () =>
      game.scenes.contents
        .flatMap(({ tokens: all }) => all.filter(({ name }) => name.startsWith("Roof-Rider")))
        .map(({ actorLink, actor: { system, statuses } }) => [
          actorLink,
          system.shp.value === system.shp.max,
          `${system.revealed}`,
          statuses.has("fled") || statuses.has("dead"),
        ]);
    const wounded = [true, false, "threshold", false];
    expect(await driver.read("GM", riders)).toEqual([wounded, wounded]);
    expect(await driver.notices("GM")).toEqual(["No longer Fled, and in this fight: Bo and Roof-Rider."]);
    expect((await driver.words("GM", ".prompt")).join()).toContain("Roof-Rider is still wounded: SHP 1 of");
    await driver.click("GM", ".prompt [type=submit]");
    expect((await driver.read("GM", riders)).map(([, whole]) => whole)).toEqual([true, true]);

    const setDown = (active) =>
      driver.on(
        "GM",
        async (isDown) => {
          const { actor } = game.scenes.current.tokens.getName("Roof-Rider");
          await actor.toggleStatusEffect("down", { active: isDown });
        },
        active,
      );
    await endFights();
    await setDown(true);
    await driver.notices("GM");
    await meet();
    expect(await driver.notices("GM")).toEqual([
      "No foe is fit to fight. Down: Roof-Rider. Clear that condition first.",
    ]);
    expect(await driver.read("GM", () => game.combats.size)).toBe(0);
    await setDown(false);

    await meet(2);
    await driver.on("GM", () =>
      game.scenes.current.tokens
        .getName("Roof-Rider")
        .actor.toggleStatusEffect("dead")
        .then(() => {}),
    );
    expect((await driver.read("GM", riders)).slice(2)).toEqual([1, 2].map(() => [false, true, "", false]));
    await endFights();
    await follow(
      `[[/meet ${await driver.read("GM", () => game.scenes.current.tokens.getName("Roof-Rider").actor.uuid)}]]`,
    );
    await driver.notices("GM");
    await driver.click("GM", cardButton("lay"));
    expect(await driver.notices("GM")).toEqual([expect.stringMatching(/^Roof-Rider is dead\./)]);
  });

  test("the GM is told when the scene is too small for the distance, or its door for a foe", async () => {
    await endFights();
    await driver.on("GM", async () => {
      const walls = [{ c: [300, 0, 300, 400] }, { c: [300, 500, 300, 1000] }];
      const scene = await Scene.create({
        name: "Hall",
        width: 1000,
        height: 1000,
        padding: 0,
        grid: { size: 100, distance: 2, units: "m" },
        walls,
      });
      await scene.createEmbeddedDocuments("Token", [await actorOf("Ann").getTokenDocument({ x: 0, y: 400 })]);
      await scene.activate();
    });
    await driver.notices("GM");
    const groups = [{ uuid: `${BESTIARY}.monGiantsToddler`, count: 1 }];
    await driver.on("GM", (given) => game.system.api.layOnScene({ groups: given, metres: 40 }).then(Boolean), groups);
    expect(await driver.notices("GM")).toEqual([
      expect.stringMatching(/^Hall has no room for the foes at 40 m, so the nearest is 1?\d m from the party/),
      expect.stringMatching(/^Too large to reach the party between the walls of Hall: Giant.*Toddler\./),
    ]);
    await endFights();
  });

  test("a faulty link names its fault, and a player sees nothing of any", async () => {
    const content = `[[/travel swamp 3]] [[/travel fen 0]] [[/meet Actor.nobody0000000000]] [[/meet ${WOLF} 500]]`;
    const [gm, player] = await driver.everyone(
      (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text),
      content,
    );
    expect(gm).toMatch(/farmland, coast.*at least 1, not 0.*no monster at Actor.nobody.*from 1 to 200 monsters/);
    expect(player).not.toMatch(/swamp|Wolf/);

    const typed = `${content} [[/meet ${WOLF} 2]]{Howling}`;
    await driver.on("GM", (text) => ChatMessage.create({ content: text }), typed);
    const drawn = await driver.read("P1", async () => (await game.messages.contents.at(-1).renderHTML()).innerHTML);
    expect(drawn).not.toMatch(/\b(swamp|Wolf)\b/);
    expect((await driver.words("P1", ".chat-log .message-content")).at(-1)).toBe(`${"(for the GM) ".repeat(4)}Howling`);
  });

  test.each(["dark", "light"])("the tab and a card rolled at will pass axe in the %s theme", async (theme) => {
    const { GM: gm } = driver.pages;
    await gm.evaluate(() => (document.body.style.display = ""));
    await setTheme(gm, theme);
    await closeWindows(gm);
    await driver.on("GM", () => game.system.api.openParty("journey"));
    await journey({ going: "stealthy", kmToGo: 14 });
    await driver.load([meets(theme === "dark" ? "Bough Lynx" : "Aurochs")]);
    await driver.click("GM", ".party [data-action=rollEncounter]");
    expect(await lastCard("GM")).toContain(theme === "dark" ? "Bough Lynx ×1" : "Aurochs ×1");
    expect(await axeViolations(gm, ".party .window-content")).toEqual([]);
    await closeWindows(gm);
    expect(await axeViolations(gm, ".chat-message:last-child .encounter-card")).toEqual([]);
  });
});
