import { expect, test } from "vitest";
import { HARDY, hero, monster } from "../cast.js";
import { describeFights } from "../fight-driver.js";

/** Between them these take every kind of write: a world actor's, a token's, an item's, and effects lost and gained. */
const SLEEPER = monster("Wight", { supernatural: true, shp: { value: 3, max: 3 }, thold: 1 });
const CAST = [hero("Ann", "P1", { ...HARDY, rageDebt: 2 }), monster("Ogre"), SLEEPER];

function readActors() {
  return ["Ann", "Ogre", "Wight"].map(actorOf).map(({ system, items, effects }) => {
    const left = system[system.vitality ?? "health"].value;
    return [left, items.contents[0].system.uses.value, ...effects.map(({ name }) => name)];
  });
}

const BEFORE = [
  [60, 9],
  [60, 9],
  [3, 0, "Unaware"],
];
const AFTER = [
  [55, 8],
  [60, 8],
  [0, 0, "Dead"],
];

async function layBlows(e) {
  await e.lay(CAST, { guests: ["Assistant"] });
  await e.leave("P2");
  await e.on("GM", async () => {
    for (const name of ["Ann", "Ogre"])
      await actorOf(name).items.contents[0].update({ "system.uses": { value: 9, max: 9 } });
    await actorOf("Wight").toggleStatusEffect("unaware");
  });
  await e.begin(2, 3, 2, 5);
  await e.request("Ann", { type: "keep" });
  await e.declare({ Ann: "Wight", Ogre: "Ann" });
}

/** The GM calls a method of the Combat, and drops out once `writes` of its writes are stored. */
async function cutOff(e, method, writes) {
  const cut = e.table.cutOff("GM", writes);
  await e.read("GM", (name) => void game.combat[name](), method);
  await cut;
  await e.table.settled();
}

async function countWrites(e, method) {
  e.table.writes.length = 0;
  await e.call(method);
  return e.table.writes.length;
}

describeFights((e) => {
  test("a resolve or an undo that is cut off after any one of its writes is finished, exactly once", async () => {
    await layBlows(e);
    const steps = [
      { method: "nextTurn", writes: await countWrites(e, "nextTurn"), result: [AFTER, [1]] },
      { method: "previousRound", writes: await countWrites(e, "previousRound"), result: [BEFORE, []] },
    ];
    expect(steps.map(({ writes }) => writes)).toEqual([9, 9]);
    // The assistant finishes the first half, and after that the GM does, on coming back.
    for (let writes = 1; writes < 9; writes++) {
      if (writes === 4) await e.leave("Assistant");
      for (const { method, result } of steps) {
        await cutOff(e, method, writes);
        const finished = e.pages.Assistant && (await e.read("Assistant", readActors));
        await e.join("GM");
        const actors = await e.read("GM", readActors);
        expect([actors, await e.cards()], `${method}, write ${writes}`).toEqual(result);
        expect(finished ?? actors).toEqual(actors);
      }
    }
    await e.proceed();
    expect((await e.replay()).record.rounds[0].events).toBeUndefined();
  });

  test("however a fight's end is cut off, and whoever finishes it, Rage is paid once and the record archived", async () => {
    await e.lay([CAST[0]], { guests: ["Assistant"] });
    await e.leave("P2");
    const begin = async () => {
      await e.on("GM", async () => {
        await JournalEntry.deleteDocuments([], { deleteAll: true });
        await actorOf("Ann").update({ system: { rageDebt: 2, endurance: { value: 20 } } });
        if (!game.combat) await TokenDocument.createCombatants([tokenOf("Ann")]);
        await game.combat.startCombat();
      });
      [e.combatId, e.ids.Ann] = await e.read("GM", () => [game.combat.id, combatantOf("Ann").id]);
    };
    const expectPaid = async () => {
      const { record, endurance } = await e.replay();
      const [first, second, ...more] = record.rageRolls[e.ids.Ann];
      const read = () => [actorOf("Ann").system.endurance.value, actorOf("Ann").system.rageDebt, game.journal.size];
      expect([await e.read("GM", read), more]).toEqual([[20 - first - second, 0, 1], []]);
      expect(endurance.Ann).toBe(20 - first - second);
    };

    await begin();
    await e.call("delete", [], "Assistant");
    await expectPaid();
    // As when the server deletes it with its scene: no client is asked first.
    await begin();
    await e.on("GM", () => (game.combat._preDelete = async () => {}));
    await cutOff(e, "delete", 1);
    await e.join("GM");
    await expectPaid();

    await e.leave("Assistant");
    await begin();
    expect(await countWrites(e, "delete")).toBe(6);
    for (let writes = 1; writes < 6; writes++) {
      await begin();
      await cutOff(e, "delete", writes);
      await e.join("GM");
      // Cut off before the deletion itself, the fight simply goes on.
      if (writes === 1) await e.call("delete");
      await expectPaid();
    }
  });
});
