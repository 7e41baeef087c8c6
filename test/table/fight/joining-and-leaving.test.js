import { expect, test } from "vitest";
import { BRAWL, d20, DICE, HARDY, hero, monster, TRIO } from "../cast.js";
import { describeFights } from "../fight-driver.js";

const pack = (name, system) => [monster(name, system, { copies: 6 })];
const rolled = ({ pools }, name) => Object.keys(pools).filter((who) => who.startsWith(name)).length;

describeFights((e) => {
  test("StarWarsFFG#2335: six reinforcements in each phase roll while dice are being rolled, or else next round", async () => {
    await e.lay([hero("Ann", "P1", HARDY), hero("Bo", "P2"), monster("Ogre")]);
    await e.begin(DICE);
    await e.load(Array.from({ length: 6 }, () => [4, 5]));
    await e.add(pack("Wolf"));
    expect(rolled(await e.state(), "Wolf")).toBe(6);
    await e.request("Ann", { type: "keep" });
    await e.commit("Ann", "Ogre");

    const before = await e.state();
    await e.add(pack("Rat"));
    const { pools, declared, awaited, order } = await e.state();
    expect([pools, declared, awaited, order]).toEqual([before.pools, before.declared, "Bo", before.order]);

    // "Or now, if the GM says so": even the slowest does not take the turn from whoever has it.
    await e.load([1, 2]);
    await e.press("GM", "Rat 1", "roll");
    const late = await e.state();
    expect([late.pools, late.awaited, late.order[2]]).toEqual([{ ...pools, "Rat 1": [1, 2] }, "Bo", "Rat 1"]);

    await e.commit("Bo");
    await e.proceed();
    await e.add(pack("Bat"));
    await e.proceed();
    const left = await e.left("Ann", "Bo");
    const aura = { trigger: "roundEnd", target: "enemies", damage: "2" };
    await e.add(pack("Imp", { abilities: { aura } }));
    expect([(await e.state()).phase, await e.left("Ann", "Bo")]).toEqual(["closed", left]);
    await e.proceed();
    expect(Object.keys((await e.state()).pools)).toHaveLength(27);
    expect((await e.replay()).remaining).toMatchObject({ Ann: left[0], "Imp 6": 60 });
  });

  test("a combatant, a token or an actor deleted mid-round leaves a fight that goes on", async () => {
    await e.lay([monster("Rat", {}, { copies: 2 }), ...TRIO]);
    await e.begin(1, 2, 1, 3, DICE);
    await e.on("GM", () => combatantOf("Rat 1").delete());
    expect((await e.state()).awaited).toBe("Rat 2");
    await e.commit("Rat 2");
    await e.commit("Ann", "Rat 2");
    await e.on("GM", () => tokenOf("Rat 2").delete());
    await e.on("GM", () => actorOf("Bo").delete());
    expect((await e.state()).awaited).toBe("Ogre");
    await e.resolve({ Ogre: "Ann" });
    expect((await e.replay()).remaining).toEqual({ Ann: 55, Ogre: 60 });
    expect(await e.read("GM", () => game.actors.getName("Rat")._source.system.health.value)).toBeNull();
    await e.proceed();
    expect(Object.keys((await e.state()).pools)).toEqual(["Ann", "Ogre"]);
  });

  test("one who joins and leaves in the same round stays on its card, and is forgotten after it", async () => {
    await e.lay(TRIO);
    await e.begin(DICE);
    await e.add([monster("Rat")]);
    await e.resolve({ Ann: "Rat" });
    await e.on("GM", () => combatantOf("Rat").delete());
    await e.edit("Ogre", { "system.health.value": 50 });
    expect(await e.words("P1", ".fight-card .result strong")).toEqual([
      "Wounded: Rat",
      expect.stringMatching(/Ann.*Rat/),
    ]);
    expect((await e.state()).book.actors).toHaveProperty(e.ids.Rat);
    await e.proceed();
    expect((await e.state()).book.actors).not.toHaveProperty(e.ids.Rat);
  });

  test("a scene deleted under a fight takes its monsters, harms no base actor, and still lets Rage be paid", async () => {
    await e.lay([hero("Ann", "P1", { ...HARDY, rageDebt: 1 }), monster("Ogre")]);
    await e.begin(2, 3, 2, 5);
    await e.request("Ann", { type: "keep" });
    await e.declare(BRAWL);
    await e.on("GM", () => game.scenes.current.delete());
    await e.proceed();
    expect(await e.left("Ann", "Ogre")).toEqual([60, 60]);
    await e.call("delete", [4]);
    expect((await e.replay()).endurance).toEqual({ Ann: 16 });
    expect(await e.read("GM", () => actorOf("Ann").system.endurance.value)).toBe(16);
  });

  test("a character removed before the end still pays for Rage, and one who is in the fight twice pays once", async () => {
    const owing = { ...HARDY, rageDebt: 1 };
    await e.lay([hero("Ann", "P1", owing), hero("Bo", "P2", owing, { copies: 2 }), monster("Ogre")]);
    await e.begin();
    await e.on("GM", () => tokenOf("Ann").delete());
    await e.call("nextRound");
    await e.call("delete", [3, 3, 3]);
    const after = () => ["Ann", "Bo"].map(actorOf).map(({ system: s }) => [s.endurance.value, s.rageDebt, s.shortRest]);
    expect(await e.read("GM", after)).toEqual([
      [17, 0, true],
      [17, 0, true],
    ]);
    expect((await e.replay()).endurance).toMatchObject({ Ann: 17, "Bo 1": 17 });
  });

  test("a fight with no scene is fought to its end, though the chat log is cleared under it", async () => {
    const clearChat = () => e.on("GM", () => ChatMessage.deleteDocuments([], { deleteAll: true }));
    await e.lay([hero("Ann", "P1"), hero("Bo", "P2"), monster("Ogre", { health: 14 })], { scene: false });
    await e.begin(DICE);
    await e.resolve(BRAWL);
    await e.proceed(DICE);
    await clearChat();
    await e.call("previousRound");
    expect([(await e.state()).round, await e.notices("GM")]).toEqual([2, [expect.stringMatching(/card/)]]);
    await e.resolve(BRAWL);
    await clearChat();
    await e.proceed(d20(1));
    expect([await e.left("Ann", "Ogre"), await e.statuses("Ogre")]).toEqual([[50, 0], ["dead"]]);
    await clearChat();
    await e.call("delete");
    const { record, remaining } = await e.replay();
    expect([record.firstRound, record.rounds.length, remaining]).toEqual([2, 1, { Ann: 50, Bo: 60, Ogre: 0 }]);
  });

  test("two encounters run at once, and share a fighter", async () => {
    await e.lay([hero("Ann", "P1"), monster("Ogre")]);
    const first = e.combatId;
    await e.begin(2, 3, 2, 5);
    await e.commit("Ann", "Ogre");
    const second = await e.newEncounter([hero("Bo", "P2"), monster("Troll")]);
    e.ids.Again = await e.read("GM", async () => {
      const [combatant] = await TokenDocument.createCombatants([tokenOf("Ann")]);
      return combatant.id;
    });
    await e.begin(2, 4, 3, 5, 5, 5);
    await e.resolve({ Bo: "Troll", Troll: "Again" });
    e.combatId = first;
    expect((await e.state()).awaited).toBe("Ogre");
    await e.resolve({ Ogre: "Ann" });
    expect(await e.left("Ann", "Ogre", "Troll")).toEqual([50, 57, 56]);
    expect((await e.replay()).remaining).toEqual({ Ann: 50, Ogre: 57 });
    e.combatId = second;
    expect((await e.replay()).remaining).toEqual({ Bo: 60, Troll: 56, Again: 50 });
  });
});
