import { expect, test } from "vitest";
import { BRAWL, DICE, HARDY, hero, monster, TRIO } from "../cast.js";
import { describeFights } from "../fight-driver.js";

const RAGER = hero("Ann", "P1", { ...HARDY, rageDebt: 1 });

/** Runs something while a module refuses one kind of write on the GM's page. */
async function vetoing(e, hook, action) {
  await e.on("GM", (name) => (globalThis.veto = Hooks.on(name, () => false)), hook);
  await action();
  await e.on("GM", (name) => Hooks.off(name, veto), hook);
}

async function expectEndPaid(e) {
  await e.call("delete", [4]);
  const paid = () => [
    actorOf("Ann").system.endurance.value,
    actorOf("Ann").system.rageDebt,
    actorOf("Ann").system.shortRest,
  ];
  expect(await e.read("GM", paid)).toEqual([16, 0, true]);
}

describeFights((e) => {
  test("a wound that a module refuses is told to the GM, and Undo does not give it back", async () => {
    await e.lay([hero("Ann", "P1", { health: { value: 50, max: 60 } }), monster("Ogre")]);
    await vetoing(e, "preUpdateActor", () => e.damage("Ann", 9));
    const refused = [expect.stringContaining("Ann did not take the change")];
    expect([await e.notices("GM"), await e.read("GM", () => game.messages.size)]).toEqual([refused, 0]);

    await e.begin(2, 3, 2, 5);
    await e.declare({ Ogre: "Ann" });
    await vetoing(e, "preUpdateActor", () => e.proceed());
    expect([await e.notices("GM"), await e.left("Ann")]).toEqual([refused, [50]]);
    await e.click("GM", "[data-action=undo]");
    expect(await e.left("Ann")).toEqual([50]);
    await vetoing(e, "preUpdateActor", () => e.damage("Ann", 9));
    await e.undoBlow();
    expect(await e.left("Ann")).toEqual([50]);
  });

  test("a module that refuses the fight's own update, or its card, is told of, and the round goes on after", async () => {
    await e.lay(TRIO);
    await e.begin(DICE);
    await e.declare(BRAWL);
    await vetoing(e, "preUpdateCombat", () => e.proceed());
    expect([await e.notices("GM"), await e.left("Ann")]).toEqual([
      [expect.stringContaining("could not be saved")],
      [60],
    ]);
    await vetoing(e, "preCreateChatMessage", () => e.proceed());
    expect([await e.notices("GM"), await e.left("Ann")]).toEqual([
      [expect.stringContaining("could not be posted")],
      [55],
    ]);
  });

  test.each(["preCreateJournalEntry", "preUpdateJournalEntry"])(
    "Rage is paid once though %s is vetoed",
    async (hook) => {
      await e.lay([RAGER, monster("Ogre")]);
      await e.begin(2, 3, 2, 5);
      await vetoing(e, hook, () => expectEndPaid(e));
      const isKept = hook === "preUpdateJournalEntry";
      expect((await e.notices("GM")).join()).toMatch(isKept ? /^$/ : /record could not be kept/);
      await e.edit("Ann", { "system.rageDebt": 1 });
      await e.join("GM");
      expect(await e.read("GM", () => [actorOf("Ann").system.rageDebt, game.journal.size])).toEqual([
        1,
        Number(isKept),
      ]);
    },
  );

  test("an old card that is cut short costs only the start of the record", async () => {
    await e.lay([RAGER, monster("Ogre")]);
    await e.begin(2, 3, 2, 5);
    await e.call("nextRound");
    await e.call("nextRound");
    await e.on("GM", () =>
      game.messages.contents[0].update({ "system.data": game.messages.contents[0].system.data.slice(0, 99) }),
    );
    await e.edit("Ann", { "system.rageDebt": 1 });
    await expectEndPaid(e);
    expect((await e.replay()).record).toMatchObject({ firstRound: 2, rounds: [{}] });
  });

  test("a stored fight that lacks any part is mended with a notice, kept aside, and can be ended", async () => {
    await e.lay([RAGER, monster("Ogre")]);
    await e.begin(2, 3, 2, 5);
    const { book } = await e.state();
    const broken = Object.keys(book)
      .filter((key) => key !== "notices")
      .map((key) => ({ ...book, [key]: undefined }));
    const texts = [...broken, { ...book, ledger: { ...book.ledger, round: { declarations: [] } } }].map((one) =>
      JSON.stringify(one),
    );
    for (const text of [...texts, "{"]) {
      await e.on("GM", (given) => game.combat.update({ "system.book": given }), text);
      expect(await e.notices("GM"), text).toEqual([expect.stringMatching(/was damaged|could not be read/)]);
      const { round, pools } = await e.state("P1");
      expect([round, Object.keys(pools), await e.read("GM", () => game.combat.system.damaged)]).toEqual([
        1,
        ["Ann", "Ogre"],
        text,
      ]);
    }

    // With no GM to mend it, a player's page still starts.
    await e.on("GM", () => (globalThis.veto = Hooks.on("preUpdateCombat", (_combat, { system }) => !system?.damaged)));
    await e.on(
      "GM",
      (given) => game.combat.update({ "system.book": given }),
      JSON.stringify({ ...book, seats: undefined }),
    );
    await e.join("P1");
    expect(await e.words("P1", ".round-board h2")).toEqual(["Round 1"]);
    await expectEndPaid(e);
    await e.on("GM", () => Hooks.off("preUpdateCombat", veto));
  });

  test("with the GM's login in two tabs there is one Rage die, one card and one cost", async () => {
    await e.lay([hero("Ann", "P1", HARDY), monster("Ogre")]);
    await e.begin(2, 3, 2, 5);
    const second = await e.table.secondTab("GM");
    await e.table.settled();
    expect(await e.notices("GM")).toEqual([expect.stringContaining("another tab")]);
    await second.evaluate(() => standIn.loadDice([4]));
    await e.load([5]);
    await e.request("Ann", { type: "rage", taken: 0 });
    expect([(await e.state()).pools.Ann, await e.read("GM", () => loaded.splice(0))]).toEqual([[2, 3, 4], [5]]);
    await e.call("nextRound");
    await e.call("delete", [3]);
    const after = () => [
      game.messages.map(({ type }) => type),
      actorOf("Ann").system.endurance.value,
      game.journal.size,
    ];
    expect(await e.read("P1", after)).toEqual([["round", "base"], 17, 1]);

    // The tab that ran the fights closes, and the other takes up a request that nobody serves.
    await e.newEncounter([hero("Bo", "P2", HARDY)]);
    await second.evaluate(() => game.combat.startCombat());
    await e.leave("GM (second tab)");
    await e.request("Bo", { type: "keep" });
    await expect.poll(async () => (await e.state()).phase).toBe("declare");
  });
});
