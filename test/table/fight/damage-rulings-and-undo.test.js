import { expect, test } from "vitest";
import { BRAWL, d20, DICE, hero, monster, TRIO } from "../cast.js";
import { describeFights } from "../fight-driver.js";

const UNDO = "[data-action=undo]";
const UNDO_DAMAGE = ".fight-card [data-fight-action=undo]";
const WIGHT = { supernatural: true, shp: { value: 9, max: 9 }, thold: 6, mode: "perRound" };

describeFights((e) => {
  test("WFRP4e#2677: four hits on the boss in one round, with delayed writes, all reach the tally", async () => {
    const party = ["Ann", "Bo", "Cy", "Di"];
    await e.lay([
      ...party.map((name, at) => hero(name, `P${(at % 2) + 1}`)),
      monster("Wight", { ...WIGHT, thold: 17 }),
    ]);
    await e.begin(2, 3, 2, 4, 2, 5, 3, 5, 4, 5);
    await e.resolve(Object.fromEntries(party.map((name) => [name, "Wight"])));
    expect(await e.left("Wight")).toEqual([8]);
    // The GM's own blows, all at once: 17 more only if none is lost.
    const volley = (amounts) =>
      Promise.all(amounts.map((amount) => game.system.api.dealDamage([actorOf("Wight")], { amount })));
    await e.on("GM", volley, [4, 4, 4, 5]);
    expect([await e.left("Wight"), (await e.replay()).remaining.Wight]).toEqual([[7], 7]);
  });

  test("SagaEdition#536: a hit on number 7 of 12 unlinked copies changes only it", async () => {
    await e.lay([hero("Ann", "P1"), monster("Wolf", {}, { copies: 12 })]);
    await e.begin(
      2,
      3,
      Array.from({ length: 24 }, () => 4),
    );
    await e.commit("Ann", "Wolf 7");
    // In a pack this size the wolves' blows are beside the point.
    await e.on("GM", () => actorOf("Ann").update({ "system.baseDefense": 40 }));
    await e.call("nextRound");
    const wolves = Array.from({ length: 12 }, (_, index) => `Wolf ${index + 1}`);
    const { rounds } = await e.replay();
    const lost = rounds[0].attacks.find(({ by }) => by === e.ids.Ann).damage;
    expect(lost).toBeGreaterThan(0);
    expect(await e.left(...wolves, "Wolf")).toEqual(
      [...wolves, "Wolf"].map((name) => (name === "Wolf 7" ? 60 - lost : 60)),
    );
  });

  test("daggerheart#1128: a double click on Resolve, and a click on an old card, land once; undo restores", async () => {
    await e.lay([hero("Ann", "P1"), hero("Bo", "P2"), monster("Ogre", { health: 7 })]);
    await e.begin(DICE);
    await e.declare(BRAWL);
    await e.on("GM", () => (document.body.style.display = ""));
    await e.pages.GM.locator(".round-board .proceed").dblclick({ delay: 60 });
    await e.on("GM", () => (document.body.style.display = "none"));
    expect([await e.left("Ann", "Ogre"), (await e.state()).phase, await e.cards()]).toEqual([
      [55, 0],
      "aftermath",
      [1],
    ]);

    await e.load([d20(20), d20(1)]);
    await e.on("GM", () =>
      (globalThis.oldButton = document.querySelector(".fight-card [data-fight-action=answer]")).click(),
    );
    await e.on("GM", () => oldButton.click());
    expect([await e.statuses("Ogre"), await e.read("GM", () => loaded.length)]).toEqual([[], 1]);

    await e.on("GM", (undo) => [1, 2].map(() => document.querySelector(undo).click()), UNDO);
    expect([await e.left("Ann", "Ogre"), (await e.state()).phase, await e.cards()]).toEqual([[60, 7], "declare", []]);
  });

  test("undo goes back several rounds, keeps an edit made in between, and never re-rolls", async () => {
    const venom = { trigger: "hit", damage: "1d6", condition: "poisoned", rounds: 5 };
    await e.lay([hero("Ann", "P1"), monster("Ogre", { abilities: { venom } })]);
    await e.on("GM", () => actorOf("Ann").items.contents[0].update({ "system.uses": { value: 9, max: 9 } }));
    const spear = () => e.read("GM", () => actorOf("Ann").items.contents[0].system.uses.value);
    await e.begin();
    for (const round of [1, 2, 3]) {
      await e.resolve(BRAWL);
      await e.proceed();
      if (round === 2) await e.edit("Ann", { "system.health.value": (await e.left("Ann"))[0] - 7 });
      if (round < 3) await e.proceed();
      if (round === 1) await e.press("GM", "Ogre", "reroll");
    }
    const [played, left] = [await e.replay(), await e.left("Ann", "Ogre")];
    expect([await spear(), await e.statuses("Ann")]).toEqual([6, ["poisoned"]]);

    await e.click("GM", UNDO, UNDO, UNDO);
    expect([await e.left("Ann", "Ogre"), await spear(), await e.statuses("Ann")]).toEqual([[53, 60], 9, []]);
    expect([(await e.state()).round, await e.cards()]).toEqual([1, []]);

    await e.load([6]);
    await e.proceed();
    for (let round = 2; round <= 3; round++) {
      await e.proceed();
      await e.resolve(BRAWL);
    }
    expect([await e.left("Ann", "Ogre"), await e.read("GM", () => loaded)]).toEqual([left, [6]]);
    const again = await e.replay();
    expect(again.rounds.map(({ initiative }) => initiative)).toEqual(played.rounds.map(({ initiative }) => initiative));
    expect(again.remaining).toEqual(played.remaining);
  });

  test("the GM's damage joins the tally, and its undo leaves it again and keeps an edit", async () => {
    await e.lay([hero("Ann", "P1"), monster("Wight", WIGHT)]);
    await e.begin(2, 3, 2, 5);
    await e.damage("Wight", 10);
    await e.edit("Wight", { "system.shp.value": 5 });
    await e.click("GM", UNDO_DAMAGE);
    await e.resolve({ Ann: "Wight" });
    expect(await e.left("Wight")).toEqual([6]);
    await e.damage("Wight", 3);
    expect(await e.left("Wight")).toEqual([5]);
    await e.click("GM", UNDO);
    expect(await e.left("Wight")).toEqual([6]);
    await e.proceed();
    await e.proceed();
    expect(await e.left("Wight")).toEqual([5]);

    await e.damage("Ann", 9);
    await e.call("delete");
    await e.on("GM", (undo) => [1, 2].map(() => [...document.querySelectorAll(undo)].at(-1).click()), UNDO_DAMAGE);
    expect(await e.left("Ann")).toEqual([60]);
  });

  test("a ruling changes the result though the target was edited since, and goes with an undo", async () => {
    await e.lay([hero("Ann", "P1"), hero("Bo", "P2"), monster("Ogre", { health: 7 })]);
    await e.begin(DICE);
    await e.resolve(BRAWL);
    await e.proceed(d20(1));
    await e.edit("Ogre", { "system.health.value": -3 });
    expect(await e.statuses("Ogre")).toEqual(["dead"]);
    await e.click("GM", "[data-action=overruling]", "[data-action=ruleResult]");
    expect(await e.statuses("Ogre")).toEqual([]);
    await e.click("GM", `[data-fighter="${e.ids.Bo}"] [data-action=ruleHit]`);
    expect(await e.left("Ogre")).toEqual([1]);
    await e.edit("Ogre", { "system.health.value": 2 });
    expect([await e.left("Ogre"), (await e.replay()).remaining.Ogre]).toEqual([[2], 2]);
    await e.click("GM", UNDO);
    expect(await e.left("Ogre")).toEqual([5]);
    await e.proceed();
    expect(await e.left("Ogre")).toEqual([-2]);
  });

  test("an edit after a failed save raises a monster only if it lifts Health above 0", async () => {
    await e.lay(TRIO);
    await e.begin(DICE);
    await e.resolve();
    await e.damage("Ogre", 60);
    await e.proceed(d20(1));
    await e.edit("Ogre", { "system.health.value": -1 });
    expect([await e.left("Ogre"), await e.statuses("Ogre")]).toEqual([[-1], ["dead"]]);
    await e.edit("Ogre", { "system.health.value": 5 });
    expect([await e.left("Ogre"), await e.statuses("Ogre")]).toEqual([[5], []]);
  });
});
