/** What Foundry's core does around a Combat, and what the system owes it: hooks, the clock, tokens and dice colours. */
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { hero, monster, TRIO } from "./cast.js";
import { openFightDriver } from "./fight-driver.js";

/** In the page: notes the hooks and round events that a module would hear. */
function listen() {
  globalThis.heard = [];
  Hooks.on("combatStart", (combat, { round }) => heard.push(`combatStart ${combat.round}>${round}`));
  Hooks.on("combatRound", (combat, { round }, { direction }) =>
    heard.push(`combatRound ${combat.round}>${round} ${direction}`),
  );
  Hooks.on("updateWorldTime", (_now, seconds) => heard.push(`${seconds} s`));
  for (const event of ["_onEndRound", "_onStartRound"])
    Combat.prototype[event] = async ({ round }) => void heard.push(`${event} ${round}`);
}

// Only the expiry of effects differs between the versions, and v13 has none.
describe("v14", () => {
  let e;
  const heard = (user = "GM") => e.read(user, () => globalThis.heard.splice(0));
  const move = (name, x) => e.on("GM", ([who, to]) => tokenOf(who).update({ x: to }), [name, x]);

  beforeAll(async () => {
    e = await openFightDriver(14);
    await e.lay(TRIO);
    await e.everyone(listen);
  });
  beforeEach(() => e.everyone(() => void globalThis.heard.splice(0)));
  afterAll(() => e.table.close());

  it("announces each real change of round once, and moves the clock with it", async () => {
    await e.lay(TRIO);
    await e.begin();
    expect(await heard()).toEqual(["combatStart 0>1", "_onStartRound 1"]);
    await e.resolve();
    expect(await heard()).toEqual([]);
    await e.proceed();
    expect(await heard()).toEqual(["combatRound 1>2 1", "10 s", "_onEndRound 1", "_onStartRound 2"]);
    await e.call("previousRound");
    expect(await heard()).toEqual(["combatRound 2>1 -1", "-10 s"]);
    expect(await heard("P1")).toEqual(["10 s", "-10 s"]);

    // Putting back a round that somebody else has changed is no change of round.
    await e.on("P1", () => game.combat.update({ round: 0 }));
    expect([await e.read("GM", () => game.combat.round), await heard()]).toEqual([1, []]);
  });

  it("forgets the tokens' movement at each new round, and not before", async () => {
    const moves = () => e.read("P1", () => tokenOf("Ogre").movementHistory.length);
    await e.lay(TRIO);
    await e.begin();
    await move("Ogre", 300);
    await e.resolve();
    expect(await moves()).toBe(1);
    await e.proceed();
    expect(await moves()).toBe(0);
  });

  it("leaves a fighter's open sheet alone at a step that changes nothing on it", async () => {
    await e.lay(TRIO);
    await e.begin();
    await e.on("GM", () => actorOf("Ogre").sheet.render({ force: true }));
    await e.read("GM", () => {
      const { sheet } = actorOf("Ogre");
      Hooks.on(`render${sheet.constructor.name}`, () => globalThis.heard.push("drawn"));
    });
    await heard();
    await e.commit((await e.state()).awaited);
    expect(await heard()).toEqual([]);
    await e.edit("Ogre", { name: "Troll" });
    expect(await heard()).toContain("drawn");
    await e.on("GM", () => actorOf("Ogre").sheet.close());
  });

  it("measures to where a token is going, while it still slides there", async () => {
    const archer = hero("Ann", "P1");
    archer.actor.items = [{ name: "Bow", type: "weapon", system: { ranged: true } }];
    await e.lay([archer, monster("Ogre", {}, { token: { x: 500 } })]);
    await e.begin();
    await e.select("P1", "Ann");
    const range = () => e.read("P1", () => document.querySelector(".round-board [data-field=range]").value);
    expect(await range()).toBe("10");
    await move("Ogre", 1500);
    expect(await range()).toBe("30");
  });

  it("keeps a timed condition, and its icon, when the clock moves", async () => {
    await e.lay(TRIO);
    await e.on("GM", async () => {
      const effect = await actorOf("Ann").toggleStatusEffect("poisoned");
      await effect.setFlag("iron-threshold", "rounds", 3);
    });
    await e.on("GM", () => game.time.advance(60));
    expect(await e.statuses("Ann")).toEqual(["poisoned"]);
    const icons = () => [...document.querySelectorAll("#tokens .effects img")].map(({ alt }) => alt);
    expect(await e.read("P1", icons)).toEqual(["Poisoned"]);
  });

  it("throws each player's pool in that player's colours", async () => {
    await e.lay(TRIO);
    await e.begin();
    expect(await e.read("P2", () => standIn.records.dice3d.map(({ colours }) => colours))).toEqual(["P1", "P2"]);
  });

  const rows = () => e.read("P1", () => game.combat.combatants.map(({ name }) => name));

  it("drops the row of a fighter whose token is deleted", async () => {
    await e.lay(TRIO);
    await e.begin();
    await e.on("GM", () => tokenOf("Ogre").delete());
    expect([await rows(), await e.notices("GM")]).toEqual([["Ann", "Bo"], []]);
  });

  it("leaves no row for a combatant that is removed while its initiative is on the way", async () => {
    await e.lay(TRIO);
    await e.read("GM", () => {
      const { combat } = game;
      combat._preUpdate = async ({ combatants }) => {
        if (!combatants) return;
        delete combat._preUpdate;
        void combatantOf("Ogre").delete();
        // Long enough for the deletion to be sent, and too short for its answer.
        for (let tick = 0; tick < 50; tick++) await Promise.resolve();
      };
    });
    await e.begin();
    expect([await rows(), await e.notices("GM")]).toEqual([["Ann", "Bo"], []]);
  });
});
