import { expect, test } from "vitest";
import { BRAWL, DICE, hero, monster, TRIO } from "../cast.js";
import { describeFights } from "../fight-driver.js";

describeFights((e) => {
  test("whatever a player writes, the dice, the order and the accepted declarations stay as they were", async () => {
    await e.lay(TRIO);
    await e.on("P1", () => game.combat.update({ round: 1, turn: 0 }));
    expect([await e.read("P1", () => game.combat.round), (await e.state()).book.begun]).toEqual([0, false]);
    await e.begin(DICE);
    await e.commit("Ann", "Ogre");
    await e.commit("Bo", "Ogre");
    await e.add([hero("Cy", "P1")]);
    const { ledger } = (await e.state()).book;

    const commit = (declaration) => ({ type: "commit", declaration, outlook: "" });
    const requests = [
      commit({ by: e.ids.Ann, attacks: [{ target: e.ids.Ogre, attack: [6], damage: [6, 6] }] }),
      commit({ by: e.ids.Ann, defend: [2, 3] }),
      commit({ by: e.ids.Ogre }),
      commit("nonsense"),
      { type: "roll" },
      { type: "rage", taken: 0 },
      { type: "takeBack" },
      { type: "answer", purpose: "__proto__" },
    ];
    const letters = (bodies) => JSON.stringify(bodies.map((body, index) => ({ id: `x${index}`, round: 1, body })));
    const texts = [letters(requests), letters([{ type: "proceed", moment: "" }]), "[null]", "{", "9".repeat(40_000)];
    await e.on(
      "P1",
      async (all) => {
        for (const text of all) {
          for (const name of ["Ann", "Cy"])
            await combatantOf(name).update({ initiative: 99, defeated: true, system: { requests: text, draft: text } });
          await standIn.idle();
        }
        for (const place of [{ round: 7 }, { turn: 1 }, { round: 0 }, { turn: 99 }]) await game.combat.update(place);
        for (const method of ["nextTurn", "nextRound", "previousRound", "rollAll"]) await game.combat[method]();
        await ChatMessage.create({ type: "round", system: { combat: game.combat.id, round: 1, data: "{" } });
      },
      texts,
    );
    expect((await e.state()).book.ledger).toEqual(ledger);
    const mirrored = () => [game.combat.round, game.combat.turn, game.combat.turns.map(({ initiative }) => initiative)];
    expect(await e.read("P2", mirrored)).toEqual([1, null, [7, 6, 5, null]]);
    await e.resolve(BRAWL);
    await e.proceed();
    expect((await e.replay()).remaining).toEqual({ Ann: 55, Bo: 60, Ogre: 53, Cy: 60 });
  });

  test("dice that a player does not hold, or a range below 0, count neither in a commitment nor in a draft", async () => {
    await e.lay([hero("Ann", "P1"), monster("Ogre")]);
    await e.on("GM", () => actorOf("Ann").items.contents[0].update({ "system.ranged": true }));
    await e.begin(2, 3, 2, 5);
    await e.request("Ann", { type: "commit", declaration: { by: e.ids.Ann, defend: [6] }, outlook: "" });
    expect([(await e.state()).declared, await e.words("P1", ".refused")]).toEqual([{}, [expect.stringMatching(/6/)]]);
    await e.on("P1", () => {
      const line = `${actorOf("Ann").items.contents[0].id}-0`;
      const placed = [2, 6, 6].map((die) => ({ slot: `attack ${line}`, die }));
      const draft = { placed, lines: { [line]: { target: combatantOf("Ogre").id, range: -500 } } };
      return combatantOf("Ann").update({ "system.draft": JSON.stringify({ round: 1, draft }) });
    });
    await e.call("nextRound");
    expect((await e.replay()).remaining.Ogre).toBe(60);
  });

  test("a bad formula set by a macro neither stalls the fight nor spoils its record, and the GM is told", async () => {
    await e.lay([
      hero("Ann", "P1"),
      monster("Ogre", { abilities: { bite: { name: "Bite", trigger: "hit", damage: "1d4" } } }),
    ]);
    await e.begin(2, 3, 2, 5);
    await e.declare(BRAWL);
    await e.edit("Ogre", { "system.abilities.bite.damage": "lots" });
    await e.proceed();
    expect(await e.notices("GM")).toEqual([expect.stringMatching(/Ogre.*Bite.*formula/)]);
    expect([(await e.state()).phase, (await e.replay()).remaining]).toEqual(["closed", { Ann: 55, Ogre: 57 }]);
  });

  test("an order that is garbled, or that is refused half-way, changes nothing and holds nothing up", async () => {
    await e.lay(TRIO);
    await e.begin(DICE);
    const { ledger } = (await e.state()).book;
    await e.order({ type: "damage", fighters: null });
    // The first is rolled again before the second is found to have given a die away.
    await e.commit("Ann", { coop: { to: e.ids.Bo, die: 3 } });
    await e.order({ type: "rollFor", fighters: [e.ids.Ogre, e.ids.Ann], again: true });
    expect((await e.state()).book.ledger.round.events).toEqual(ledger.round.events);
    await e.resolve({ Ogre: "Ann" });
    expect(await e.left("Ann")).toEqual([55]);
  });

  test("a module that refuses or breaks an actor's update stalls nothing, and the record follows the actor", async () => {
    const wight = monster("Wight", { supernatural: true, shp: { value: 1, max: 1 }, thold: 1 });
    await e.lay([hero("Ann", "P1"), wight]);
    await e.begin(2, 3, 2, 5);
    await e.on("GM", () => {
      globalThis.veto = Hooks.on("preCreateActiveEffect", () => false);
      actorOf("Ann").update = () => Promise.reject(new Error("A module's fault"));
    });
    await e.resolve({ Ann: "Wight", Wight: "Ann" });
    await e.on("GM", () => {
      Hooks.off("preCreateActiveEffect", veto);
      delete actorOf("Ann").update;
    });
    expect(e.table.takeErrors()).toEqual([expect.stringContaining("A module's fault")]);
    expect((await e.replay()).remaining).toEqual({ Ann: 60, Wight: 0 });
  });

  test("a GM's macro begins a fight by its round alone", async () => {
    await e.lay(TRIO);
    await e.load(DICE);
    await e.on("GM", () => game.combat.update({ round: 1, turn: 0 }));
    expect((await e.state()).awaited).toBe("Ann");
  });
});
