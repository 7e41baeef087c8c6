import { expect, test } from "vitest";
import { BRAWL, d20, DICE, HARDY, hero, monster, TRIO } from "../cast.js";
import { describeFights } from "../fight-driver.js";

const LAID = ".round-board [data-action=lift] [data-face]";
const faces = (selector) => [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.face);

describeFights((e) => {
  test("swade-tools#296: pools, declarations and tally survive a player's and the GM's reload in each phase", async () => {
    const wight = monster("Wight", { supernatural: true, shp: { value: 9, max: 9 }, thold: 7, mode: "perRound" });
    await e.lay([hero("Ann", "P1", { ...HARDY, health: { value: 5, max: 5 } }), wight]);
    await e.leave("P2");
    const reloadBoth = async (phase) => {
      const shown = () => Promise.all(["P1", "GM"].map((user) => e.words(user, ".board-roster, .waiting")));
      const before = [(await e.state()).book, await shown()];
      for (const user of ["P1", "GM"]) await e.join(user);
      expect([(await e.state()).book, await shown()]).toEqual(before);
      expect((await e.state()).phase).toBe(phase);
    };
    await e.begin(2, 3, 2, 5);
    await reloadBoth("roll");
    await e.request("Ann", { type: "keep" });
    await e.commit("Ann", "Wight");
    await e.damage("Wight", 2);
    await reloadBoth("declare");
    await e.resolve({ Wight: "Ann" });
    await reloadBoth("aftermath");
    await e.damage("Wight", 2);
    await e.load([d20(20)]);
    await e.click("P1", "[data-action=answer]");
    expect([await e.left("Ann", "Wight"), (await e.state()).phase]).toEqual([[0, 8], "closed"]);
  });

  test("swade-tools#296: the GM skips, guards or declares for an absent player, who returns to the same dice and draft", async () => {
    await e.lay([monster("Ogre", {}), hero("Ann", "P1", { baseDefense: 20 })]);
    await e.begin(2, 3, 4, 5);
    await e.press("P1", "Ann", "[data-slot=move]");
    await e.leave("P1");
    await e.commit("Ogre", "Ann");
    const declaredBy = async (...buttons) => {
      await e.press("GM", "Ann", ...buttons);
      const { declared } = await e.state();
      await e.call("previousTurn");
      return declared.Ann;
    };
    expect(await declaredBy("[data-how=skip]")).toEqual({ by: e.ids.Ann, release: false });
    expect((await declaredBy("[data-how=guard]")).defend.length).toBeGreaterThan(0);
    expect(await declaredBy("commit")).toEqual({ by: e.ids.Ann, move: [4] });
    await e.join("P1");
    expect([await e.read("P1", faces, LAID), await e.read("P1", faces, ".hand [data-face]")]).toEqual([["4"], ["5"]]);
  });

  test("dsa5#1586: with no GM online a commitment is kept, the player is told why, and it counts once later", async () => {
    await e.lay(TRIO);
    await e.begin(DICE);
    await e.leave("GM");
    await e.press("P1", "Ann", "[data-kind=best]", "commit");
    await e.press("P2", "Bo", "[data-slot=move]");
    await e.join("P2");
    expect(await e.words("P1", ".round-board .no-gm")).toEqual([expect.stringContaining("No GM is online")]);
    expect([await e.read("P2", faces, LAID), (await e.state("P1")).declared]).toEqual([["2"], {}]);
    await e.join("GM");
    expect((await e.state()).book.ledger.round.declarations.map(({ by }) => by)).toEqual([e.ids.Ann]);
    expect(await e.words("P1", ".no-gm")).toEqual([]);
  });

  test("pf2e#20858: with two GMs there is one pool, one card and one damage write, also when the active one leaves", async () => {
    await e.lay(TRIO, { guests: ["Assistant"] });
    const bothClick = async () => {
      const moment = await e.read("GM", () => document.querySelector("#combat [data-action=proceed]").dataset.moment);
      await e.call("nextTurn");
      // The assistant clicked the same button, and the letter is late.
      await e.order({ type: "proceed", moment }, "Assistant");
    };
    const damageWrites = () =>
      e.table.writes
        .splice(0)
        .filter(({ type }) => type === "Actor")
        .map(({ user }) => user);
    await e.load([5, 5], "Assistant");
    await e.load(DICE);
    await bothClick();
    expect((await e.state()).pools).toEqual({ Ann: [2, 3], Bo: [2, 4], Ogre: [2, 5] });
    expect(await e.read("Assistant", () => loaded.splice(0))).toEqual([5, 5]);
    await e.declare(BRAWL);
    await bothClick();
    expect([await e.left("Ann", "Ogre"), await e.cards(), damageWrites()]).toEqual([[55, 53], [1], ["GM", "GM"]]);

    await e.call("nextTurn", DICE, "Assistant");
    await e.commit("Ann", "Ogre");
    await e.leave("GM");
    await e.resolve(BRAWL);
    expect([await e.left("Ann", "Ogre"), await e.cards()]).toEqual([
      [50, 46],
      [1, 2],
    ]);
    expect(damageWrites()).toEqual(["Assistant", "Assistant"]);
  });

  test("a late write by the GM who has handed over is put right, and an assistant's damage outlasts its round", async () => {
    await e.lay(TRIO, { guests: ["Assistant"] });
    await e.begin(DICE);
    await e.declare(BRAWL);
    const { book } = await e.state();
    await e.proceed();
    const late = JSON.stringify({ ...book, revision: book.revision + 1, writer: e.table.userId("Assistant") });
    await e.on("Assistant", (text) => game.combat.update({ "system.book": text }), late);
    expect([(await e.state()).phase, await e.left("Ogre"), await e.cards()]).toEqual(["closed", [53], [1]]);

    // The assistant's letter is held up until the next round has begun.
    await e.on("Assistant", () => {
      const update = game.combat.update.bind(game.combat);
      game.combat.update = async (...args) => void (globalThis.deliver = () => update(...args));
    });
    await e.damage("Ogre", 3, "Assistant");
    await e.proceed();
    await e.on("Assistant", () => deliver());
    expect(await e.left("Ogre")).toEqual([50]);
  });
});
