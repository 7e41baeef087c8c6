/** The stand-in is only worth something while it is strict, and while its two modes really differ. */
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { axeViolations, loadDice, openTable, VERSIONS } from "../../stand-in/harness.js";

describe.each(VERSIONS)("the stand-in as v%i", (version) => {
  let table, gm, player;

  beforeAll(async () => {
    table = await openTable({ version, world: "practice", delay: { seed: version, max: 5 } });
    gm = await table.join("GM");
    player = await table.join("Player 1");
  });
  afterAll(() => table.close());

  async function expectFault(page, message, action) {
    await expect(page.evaluate(action)).rejects.toThrow(message);
    await table.settled();
    expect(table.takeErrors().join("\n")).toContain(message);
  }

  it("throws and logs where Foundry would let a mistake pass", async () => {
    await expectFault(gm, "game.nothing is unknown", () => game.nothing);
    await expectFault(gm, "foundry.utils.duplicate is unknown", () => foundry.utils.duplicate);
    await expectFault(gm, "renderTemplate is deprecated", () => renderTemplate);
    await expectFault(gm, "IRON.Nothing is missing", () => game.i18n.localize("IRON.Nothing"));
    await expectFault(gm, 'helper "shout" is missing', () => Handlebars.compile("{{shout 1}}")({}));
    await expectFault(gm, 'no field "luck"', () => game.actors.getName("Snorri").update({ "system.luck": 1 }));
    await expectFault(gm, "silently make 0", () => game.combat.update({ round: -1 }));
    await expect(gm.evaluate(() => Actor.create({ name: "Cart", type: "vehicle" }))).rejects.toThrow("valid choice");
  });

  it("refuses the other version's names", async () => {
    const [v13, v14] = await Promise.allSettled([
      gm.evaluate(() => void new Actor({ name: "A", type: "monster" }).updateSource({ "flags.world.-=a": null })),
      gm.evaluate(() => CONFIG.ChatMessage.modes && _del),
    ]);
    expect([v13.status, v14.status]).toEqual(version === 13 ? ["fulfilled", "rejected"] : ["rejected", "fulfilled"]);
    expect(table.takeErrors()).toHaveLength(1);
  });

  it("lets a player write only what is theirs", async () => {
    await expectFault(player, "lacks permission", () => game.actors.getName("Ragnar").update({ name: "Mine" }));
    await expectFault(player, "lacks permission", () => game.combat.setFlag("world", "mine", true));
    await expect(player.evaluate(() => game.packs.get("iron-threshold.bestiary").getDocuments())).rejects.toThrow(
      "may not read",
    );
    await player.evaluate(() => void game.user.character.update({ name: "Snorri the Bold" }));
    await table.settled();
    expect(await gm.evaluate(() => game.actors.get("charSnorri000000").name)).toBe("Snorri the Bold");
  });

  it("keeps an unlinked token's changes on the token, across a reload", async () => {
    await gm.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Boar");
      await actor.update({ "system.health.value": 9 });
      await actor.toggleStatusEffect("dead");
    });
    await table.reload("Player 1");
    const boars = await player.evaluate(() =>
      [canvas.scene.tokens.getName("Boar").actor, game.actors.getName("Boar")].map((boar) => [
        boar.system.health.value,
        boar.statuses.has("dead"),
      ]),
    );
    expect(boars).toEqual([
      [9, true],
      [28, false],
    ]);
  });

  it("rolls loaded dice, and hides a blind roll from its roller", async () => {
    await loadDice(player, [2, 5, { faces: 20, result: 17 }]);
    await player.evaluate(() => ui.chat.processMessage("/br 2d6kh * (1 + 1) - 1d20"));
    await table.settled();
    const totals = [gm, player].map((page) => page.locator(".chat-log .dice-total").last().textContent());
    expect(await Promise.all(totals)).toEqual(["-7", "?"]);
  });

  it("lets axe see faint text, though tests do not paint", async () => {
    await gm.evaluate(() => ChatMessage.create({ content: `<p id="faint" style="color: #ddd">A faint line</p>` }));
    await table.settled();
    await gm.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
    expect(await axeViolations(gm, "#faint")).toEqual([expect.stringContaining("color-contrast")]);
  });

  it("lets a loop over an embedded collection await writes", async () => {
    const names = await gm.evaluate(async () => {
      const entry = await JournalEntry.create({ name: "Book", pages: [{ name: "One" }, { name: "Two" }] });
      const seen = [];
      for (const page of entry.pages) {
        if (seen.push(page.name) > 2) break;
        await page.update({ name: `${page.name}!` });
      }
      return seen;
    });
    expect(names).toEqual(["One", "Two"]);
  });

  it("does not ask a field about a blank that it allows", async () => {
    const failures = await gm.evaluate(() => {
      class Formula extends foundry.data.fields.StringField {
        _validateType() {
          throw new Error("is no formula");
        }
      }
      return [true, false].map((blank) => Boolean(new Formula({ blank }).validate("")));
    });
    expect(failures).toEqual([false, true]);
  });

  it("counts a page's round trips in a row", async () => {
    const start = table.writes.length;
    await gm.evaluate(async () => {
      const write = (name) => JournalEntry.create({ name });
      await write("First");
      await Promise.all([write("Second"), write("Beside it")]);
      await write("Third");
    });
    const depths = table.writes.slice(start).map(({ depth }) => depth);
    expect(depths.map((depth) => depth - depths[0])).toEqual([0, 1, 1, 2]);
  });

  it("keeps a user active in two tabs, until the last one closes", async () => {
    const second = await table.secondTab("GM");
    const pages = [gm, second, player];
    const each = (read) => Promise.all(pages.map((page) => page.evaluate(read)));
    await each(() => Hooks.once("updateUser", (user) => (globalThis.heard = user.flags.world.tab)));
    await second.evaluate(() => void game.user.setFlag("world", "tab", "second"));
    await table.settled();
    expect(await each(() => `${globalThis.heard} ${game.user.isActiveGM}`)).toEqual([
      "second true",
      "second true",
      "second false",
    ]);
    await table.leave("GM (second tab)");
    await table.settled();
    expect(await player.evaluate(() => game.users.activeGM.name)).toBe("GM");
  });

  it("cuts a client off after its next write", async () => {
    const cut = table.cutOff("GM", 1);
    await gm.evaluate(
      () =>
        void Folder.create({ name: "First", type: "Item" }).then(() => Folder.create({ name: "Second", type: "Item" })),
    );
    await cut;
    await table.settled();
    expect(await player.evaluate(() => [game.folders.map(({ name }) => name), game.users.activeGM])).toEqual([
      ["First"],
      null,
    ]);
  });
});
