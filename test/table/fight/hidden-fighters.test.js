import { expect, test } from "vitest";
import { restore } from "../../../src/rules/combat/round-log.ts";
import { d20, hero, monster } from "../cast.js";
import { describeFights } from "../fight-driver.js";

const FACE = "systems/iron-threshold/icons/game/boar.svg";
const WAYS = [
  ["token", { token: { hidden: true } }, () => tokenOf("Lurker").update({ hidden: false })],
  ["combatant", { combatant: { hidden: true } }, () => combatantOf("Lurker").update({ hidden: false })],
];

/** In the page: all that the system has drawn, said or thrown for this user. */
function everythingShown() {
  const parts = [...document.querySelectorAll("#combat, .round-board, .chat-log")].map(({ outerHTML }) => outerHTML);
  const messages = game.messages.map(({ content, flavor, speaker }) => ({ content, flavor, speaker }));
  const { fightRecord, archivedRecord } = game.system.api;
  const exported = [fightRecord(), ...game.journal.map(archivedRecord), game.journal.filter(({ visible }) => visible)];
  return JSON.stringify([parts, messages, standIn.records.notifications, exported]);
}

describeFights((e) => {
  test.each(WAYS)(
    "CoC7#2149, Fabula-Ultima#388: a boss whose %s is hidden rolls, ties, declares and saves unseen",
    async (_way, hiding, reveal) => {
      const spit = { name: "Gloomspit", trigger: "hit", damage: "1d4" };
      const lurker = monster("Lurker", { combatDice: 3, abilities: { spit } }, hiding);
      Object.assign(lurker.actor, { img: FACE, items: [{ name: "Gloomfang", type: "weapon" }] });
      lurker.token = { ...lurker.token, texture: { src: FACE } };
      await e.lay([hero("Ann", "P1", { combatDice: 3 }), hero("Bo", "P2"), monster("Ogre"), lurker]);
      const expectUnseen = async () => {
        for (const user of ["P1", "P2"])
          expect(await e.read(user, everythingShown)).not.toMatch(
            new RegExp(`Lurker|Gloom|boar\\.svg|${e.ids.Lurker}`),
          );
      };
      const waiting = async () => (await e.words("P2", ".round-board .waiting"))[0];

      await e.begin(2, 3, 4, 5, 5, 2, 3, 2, 3, 4, d20(19), d20(3));
      expect((await e.state()).order).toEqual(["Ogre", "Lurker", "Ann", "Bo"]);
      expect(await e.read("GM", everythingShown)).toMatch(/Lurker.*boar\.svg/);
      await expectUnseen();
      expect(await e.words("P1", "[data-field=target] option")).toEqual(["Ogre", "Bo"]);
      expect(await e.read("P1", everythingShown)).not.toContain("d20 19");
      await e.commit("Ogre");
      expect(await waiting()).toMatch(/Ann$/);

      const blow = { target: e.ids.Ann, attack: [2], damage: [3] };
      await e.commit("Lurker", { attacks: [blow], delay: { action: "defend", dice: [4] } });
      await expectUnseen();
      expect(await e.words("P1", ".threat")).toEqual([expect.stringMatching(/something unseen/i)]);
      await e.commit("Ann", "Lurker");
      expect(Object.keys((await e.state()).declared)).toEqual(["Ogre", "Lurker"]);

      // Its own roll is awaited, and the players must not be able to tell.
      await e.resolve();
      expect([(await e.state()).phase, await waiting()]).toEqual(["aftermath", "The round is over."]);
      await e.proceed(d20(10));
      await e.damage("Lurker", 60);
      await e.proceed(d20(20));
      await expectUnseen();
      expect((await e.words("P1", ".fight-card .result")).join()).toMatch(/something unseen/i);
      expect((await e.words("P2", ".fight-card")).join()).not.toMatch(/unseen|Ann/i);
      const thrown = await e.read("P2", () => standIn.records.dice3d.map(({ faces }) => faces));
      expect(thrown).toEqual([
        [2, 3, 4],
        [5, 5],
      ]);

      await e.proceed();
      await e.on("GM", reveal);
      expect(await e.words("P1", `.round-board [data-row="${e.ids.Lurker}"] .name`)).toEqual(["Lurker"]);
      const delayed = (id) =>
        [...document.querySelectorAll(`[data-row="${id}"] .is-delayed`)].map((die) => die.dataset.face);
      expect(await e.read("P1", delayed, e.ids.Lurker)).toEqual(["4"]);
    },
  );

  test("a hidden fighter shows in nothing before the fight, when its token is deleted, or after the fight", async () => {
    const hiding = [
      monster("Lurker", {}, { combatant: { hidden: true } }),
      monster("Gloom", {}, { token: { hidden: true } }),
    ];
    await e.lay([hero("Ann", "P1"), ...hiding]);
    await e.damage("Lurker", 5);
    await e.begin();
    await e.on("GM", () => tokenOf("Gloom").delete());
    await e.call("nextRound");
    await e.call("delete");
    expect(await e.read("P1", everythingShown)).not.toMatch(/Lurker|Gloom/);
    const books = e.table.writes.flatMap(({ data }) => data[0].system?.book ?? []).map((text) => JSON.parse(text));
    const seen = books.flatMap(({ ledger }) => restore(ledger).fighters).filter(({ stats }) => !stats.hidden);
    expect(new Set(seen.map(({ stats }) => stats.name))).toEqual(new Set(["Ann"]));
  });
});
