import { expect, test } from "vitest";
import { d20, DICE, hero, monster, TRIO } from "../cast.js";
import { describeFights } from "../fight-driver.js";

const ROWS = "#combat .combatant .name";

describeFights((e) => {
  test("ose#559: for 20 rounds the slowest declares first, the fastest resolves first, and the dead get no pool", async () => {
    const big = { health: 900 };
    await e.lay([
      monster("Ash", big, { token: { disposition: 1 } }),
      monster("Elm", big),
      monster("Oak", big),
      monster("Yew"),
    ]);
    await e.on("GM", () => actorOf("Yew").toggleStatusEffect("dead"));
    await Promise.all(["P1", "P2"].map((user) => e.leave(user)));
    await e.begin();
    const seen = await e.read("GM", async () => {
      const rows = () => [...document.querySelectorAll("#combat .combatant:not(.out) .name")].map((n) => n.textContent);
      const step = () => game.combat.nextTurn().then(standIn.idle);
      const rounds = [];
      for (let round = 0; round < 20; round++) {
        const first = document.querySelector("#combat .awaited .name").textContent;
        const declaring = rows();
        await step();
        await step();
        rounds.push({ first, declaring, resolving: rows() });
        await step();
      }
      return rounds;
    });
    const { rounds } = await e.replay();
    expect(rounds).toHaveLength(20);
    for (const [index, { order, initiative, attacks }] of rounds.entries()) {
      const names = order.map((id) => e.nameOf(id));
      const speeds = order.map((id) => initiative[id]);
      expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
      expect(Object.keys(initiative)).not.toContain(e.ids.Yew);
      expect(seen[index]).toEqual({ first: names[0], declaring: names, resolving: names.toReversed() });
      const places = attacks.map(({ by }) => order.indexOf(by));
      expect(places).toEqual(places.toSorted((a, b) => b - a));
    }
    expect(new Set(seen.map(({ first }) => first)).size).toBe(3);
  });

  test("ose#338: the system's button, Next Turn and Next Round each give everyone exactly one fresh pool", async () => {
    await e.lay(TRIO);
    await e.begin(DICE);
    const routes = ["[data-action=proceed]", "#combat [data-action=nextTurn]", "#combat [data-action=nextRound]"];
    for (const [index, route] of routes.entries()) {
      // Next Round plays out a round that is still open.
      if (index < 2) await e.resolve();
      const die = index + 3;
      await e.load([die, 2, die, 3, die, 4, 5]);
      await e.click("GM", route);
      const { round, pools } = await e.state();
      expect({ round, pools }).toEqual({ round: index + 2, pools: { Ann: [die, 2], Bo: [die, 3], Ogre: [die, 4] } });
      expect(await e.read("GM", () => loaded.splice(0))).toEqual([5]);
    }
    expect(await e.cards()).toEqual([1, 2, 3]);
  });

  test("ose#200, Nimble#853: pools rolled ahead stand when the GM begins; players declare from tracker and sheet", async () => {
    await e.lay(TRIO);
    await e.load(DICE);
    await e.click("P1", `#combat [data-combatant-id="${e.ids.Ann}"] [data-action=rollPool]`);
    await e.press("P2", "Bo", "roll");
    expect((await e.state()).pools).toEqual({ Ann: [2, 3], Bo: [2, 4] });
    await e.begin();
    expect((await e.state()).pools).toEqual({ Ann: [2, 3], Bo: [2, 4], Ogre: [2, 5] });

    await e.on("P2", () => actorOf("Bo").sheet.render({ force: true }));
    for (const [user, opener] of [
      ["P1", "#combat [data-action=openBoard]"],
      ["P2", ".application [data-roll=combatDice]"],
    ]) {
      await e.on(user, () => foundry.applications.instances.get(`iron-board-${game.combat.id}`).close());
      await e.click(user, opener, "[data-kind=best]", "[data-action=commit]");
    }
    expect(Object.keys((await e.state()).declared)).toEqual(["Ann", "Bo"]);
    expect(new Set(e.table.writes.filter(({ user }) => user !== "GM").map(({ type }) => type))).toEqual(
      new Set(["Combatant"]),
    );
  });

  test("wwn#109: Roll NPCs rolls no player, and re-rolling one monster mid-declaration changes nobody else", async () => {
    await e.lay([...TRIO, monster("Rat")]);
    await e.call("rollNPC", [2, 5, 3, 5]);
    expect((await e.state()).pools).toEqual({ Ogre: [2, 5], Rat: [3, 5] });
    await e.begin(2, 3, 2, 4);
    await e.commit("Ann", "Ogre");
    const before = await e.state();
    await e.load([4, 5]);
    await e.press("GM", "Ogre", "reroll");
    const { pools, declared, awaited, order } = await e.state();
    expect(pools).toEqual({ ...before.pools, Ogre: [4, 5] });
    expect({ declared, awaited }).toEqual({ declared: before.declared, awaited: "Bo" });
    expect(order).toEqual(["Ann", "Bo", "Rat", "Ogre"]);
  });

  test("hyp3e#215, acks-core#112: five clients show one phase, declarer and order after a tie and a tied d20", async () => {
    await e.lay([hero("Ann", "P1"), hero("Bo", "P2"), hero("Cy", "P3")], { guests: ["Assistant", "P3"] });
    const shown = (selector) => Promise.all(Object.keys(e.pages).map((user) => e.words(user, selector)));
    const all = (value) => Array.from({ length: 5 }, () => value);
    const status = "#combat .phases [aria-current], #combat .awaited .name, .round-board .phases [aria-current]";
    await e.begin(2, 3, 3, 2, 2, 3, [12, 12, 7, 15, 4].map(d20));
    await e.join("P1");
    expect(await shown(ROWS)).toEqual(all(["Cy", "Bo", "Ann"]));
    expect(await e.everyone(() => game.combat.turns.map(({ name }) => name))).toEqual(all(["Ann", "Bo", "Cy"]));
    for (const name of ["Cy", "Bo", "Ann"]) {
      expect(await shown(status)).toEqual(all(["Declare", name, "Declare"]));
      await e.commit(name);
    }
    expect(await shown(status)).toEqual(all(["Resolve", "Resolve"]));
    await e.proceed();
    expect(await shown(status)).toEqual(all(["Aftermath", "Aftermath"]));
  });

  test("Ex3#17: a player attacks a monster and gives another player's character a die, writing only their own", async () => {
    await e.lay([hero("Ann", "P1"), hero("Bo", "P2", { combatDice: 3 }), monster("Ogre")]);
    await e.begin(2, 3, 2, 3, 4, 5, 5);
    await e.commit("Ann", "Ogre");
    const blow = (attack, damage) => [{ target: e.ids.Ogre, attack, damage }];
    await e.commit("Bo", { attacks: blow([2], [3]), coop: { to: e.ids.Ann, die: 4 } });
    await e.commit("Ann", { attacks: blow([2], [3, 4]) });
    await e.resolve();
    expect(await e.left("Ogre")).toEqual([50]);
    const written = e.table.writes.filter(({ user }) => user !== "GM").map(({ user, data }) => [user, data[0]._id]);
    expect(written).toEqual([
      ["P1", e.ids.Ann],
      ["P2", e.ids.Bo],
      ["P1", e.ids.Ann],
    ]);
  });

  test("a sound and a notice tell a player, once, that it is their turn", async () => {
    await e.lay(TRIO);
    await e.begin(DICE);
    const sounds = () => e.everyone(() => standIn.records.sounds.splice(0).length);
    const told = async () => [await e.notices("P1"), await e.notices("P2"), (await sounds()).reduce((a, b) => a + b)];
    expect(await told()).toEqual([["Ann: it is your turn to declare."], [], 1]);
    await e.edit("Ogre", { "system.health.value": 50 });
    expect(await told()).toEqual([[], [], 0]);
    await e.commit("Ann");
    expect(await told()).toEqual([[], ["Bo: it is your turn to declare."], 1]);
  });
});
