/** Pressing, typing and reloading on the board while others play. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { hold } from "../../../stand-in/hands.js";
import { openTable } from "../../../stand-in/harness.js";
import { board, click, declare, desk, press } from "./play.js";
import { meddle, skirmish, takeNotices } from "./skirmish.js";

let table, gm, snorri, ragnar;

beforeAll(async () => {
  table = await openTable({ world: "practice" });
  gm = await table.join("GM");
  [snorri, ragnar] = [await table.join("Player 1"), await table.join("Player 2")];
});
afterAll(() => table.close());

const RAT = { name: "Rat", faces: [2, 3] };
const STOAT = { name: "Stoat", faces: [2, 4] };
const melee = (by, target, attack, damage, more) => ({ by, attacks: [{ target, attack, damage }], ...more });
const gist = (page) => desk(page).locator(".gist").textContent();
const button = (page, action) => board(page).locator(`[data-action=${action}]`);
const phase = () => board(gm).locator(".phases [aria-current]").textContent();

/** The GM's next step, made without the pointer. */
async function step() {
  await gm.evaluate(() => game.combat.nextTurn().then(Boolean));
  await table.settled();
}

/** A round that waits only for Resolve, in which Ragnar is hit. */
async function placeAll() {
  await skirmish(table, gm, { Ragnar: [4, 5] }, [RAT]);
  await declare(table, gm, melee("Rat", "Ragnar", [2], [3]));
  await press(table, ragnar, "Commit");
}

/** Where each control of the desk and the header is, by what it does. */
function places(page) {
  const controls = ":is(.board-status, .desk-body, .desk-footer) :is(button, select, input)";
  return board(page)
    .locator(controls)
    .evaluateAll((all) => all.map((control) => [control.id, control.getBoundingClientRect().toJSON()]));
}

test("no control moves as others play, and a die just placed and a revision outlast a reload", async () => {
  await skirmish(table, gm, { Snorri: [2, 2], Ragnar: [4, 5, 3] }, [RAT, STOAT], { declare: false });
  const before = await places(ragnar);
  expect(await desk(ragnar).locator(".rage").count()).toBe(1);
  await step();
  await declare(table, snorri, melee("Snorri", "Stoat", [2], [2]));
  await declare(table, gm, melee("Rat", "Ragnar", [2], [3]));
  await declare(table, gm, { by: "Stoat", defend: [4] });
  await table.cutOff("GM", 0);
  await desk(ragnar).locator(".no-gm").waitFor();
  for (const news of [".threat", ".gift-hint"]) expect(await desk(ragnar).locator(news).count()).toBe(1);
  expect(await places(ragnar)).toEqual(before);

  await table.reload("GM");
  await desk(ragnar)
    .locator("[data-slot=move]")
    .evaluate((slot) => slot.click());
  await table.cutOff("Player 2", 0);
  await table.reload("Player 2");
  await table.settled();
  expect(await gist(ragnar)).toMatch(/^Moves/);

  await declare(table, ragnar, { by: "Ragnar", coop: { to: "Snorri", die: 5 } });
  await declare(table, snorri, melee("Snorri", "Stoat", [2], [2], { defend: [5] }), { commit: false });
  const revision = await gist(snorri);
  await table.reload("Player 1");
  await table.settled();
  expect([revision, await gist(snorri)]).toEqual([expect.stringContaining("a miss · Defense 16"), revision]);
});

test("a slot, Commit, an open list and a typed range all hold while the GM commits monsters", async () => {
  const foes = [RAT, STOAT, { name: "Vole", faces: [2, 5] }, { name: "Mole", faces: [3, 5] }];
  await skirmish(table, gm, { Ragnar: [4, 5, 3] }, foes);
  const commitNext = (by) => declare(table, gm, { by });
  await desk(ragnar).locator("[data-field=target]").click();
  await commitNext("Rat");
  expect(await desk(ragnar).locator("select:open").count()).toBe(1);
  await ragnar.keyboard.press("Escape");

  const range = desk(ragnar).locator("[data-field=range]");
  await range.fill("far");
  await click(table, button(ragnar, "commit"));
  expect(await desk(ragnar).locator(".field-error").textContent()).toMatch(/is not a number/);
  await range.selectText();
  await ragnar.keyboard.type("3");
  await commitNext("Stoat");
  await ragnar.keyboard.type("5");
  await hold(desk(ragnar).locator("[data-slot^=attack]"), () => declare(table, gm, melee("Vole", "Ragnar", [2], [5])));
  await table.settled();
  await hold(button(ragnar, "commit"), () => declare(table, gm, melee("Mole", "Ragnar", [3], [5])));
  await table.settled();
  expect(await phase()).toBe("Resolve");
  const { declarations } = await gm.evaluate(() => game.combat.system.read().ledger.round);
  expect(declarations.at(-1).attacks).toMatchObject([{ attack: [4], range: 35 }]);
});

test.each([
  ["the pointer", (meanwhile) => hold(button(gm, "proceed"), meanwhile)],
  [
    "Space",
    async (meanwhile) => {
      await button(gm, "proceed").focus();
      await gm.keyboard.down("Space");
      await meanwhile();
      await gm.keyboard.up("Space");
    },
  ],
])("Resolve, held with %s while the round is resolved, says so and starts no new round", async (_how, holdDown) => {
  await placeAll();
  await takeNotices(gm);
  await holdDown(step);
  await table.settled();
  expect([await phase(), await takeNotices(gm)]).toEqual(["Aftermath", [expect.stringContaining("had moved on")]]);
});

test("a number typed in Overrule is one ruling, though another user acts between its digits", async () => {
  await placeAll();
  await step();
  await press(table, gm, "Overrule");
  await desk(gm).locator("[data-field=damage]").selectText();
  await gm.keyboard.type("1");
  await ragnar.evaluate(() => game.user.character.update({ "system.health.value": 19 }).then(Boolean));
  await table.settled();
  await gm.keyboard.type("2\n");
  await table.settled();
  const { events } = await gm.evaluate(() => game.combat.system.read().ledger.round);
  expect(events.flatMap(({ attack }) => attack?.damage ?? [])).toEqual([12]);
});

test("a minimised board stays so in the next round", async () => {
  await placeAll();
  await step();
  const title = board(ragnar).locator(".window-title");
  await title.dblclick();
  await step();
  expect([await gm.evaluate(() => game.combat.round), await board(ragnar).boundingBox()]).toMatchObject([
    2,
    { width: 200, height: 38 },
  ]);
  await title.dblclick();
});

test("Commit, held while the desk moves on to another monster, commits nobody else", async () => {
  await skirmish(table, gm, { Snorri: [4, 5] }, [RAT, STOAT]);
  await takeNotices(gm);
  await hold(button(gm, "commit"), async () => {
    await step();
    await gm.evaluate(() => game.combat.previousTurn().then(Boolean));
    await table.settled();
  });
  await table.settled();
  expect(await takeNotices(gm)).toEqual([expect.stringContaining("committed already")]);
  expect(await board(gm).locator(".waiting").textContent()).toContain("Stoat");
});

test("the row under the pointer stays there, and the list goes to whoever is awaited once the pointer has left", async () => {
  const foes = ["A", "B", "C", "D", "E", "F", "G", "H"].map((name) => ({ name, faces: [2, 3] }));
  await skirmish(table, gm, { Snorri: [4, 5] }, foes);
  const roster = board(snorri).locator(".board-roster");
  const aimed = roster.locator(".fighter").nth(2);
  await aimed.hover();
  const [id, { y }] = [await aimed.getAttribute("id"), await aimed.boundingBox()];
  const top = async () => (await snorri.locator(`#${id}`).boundingBox()).y;
  await step();
  expect(await roster.locator(".declared").count()).toBeGreaterThan(7);
  expect(await top()).toBeCloseTo(y, -0.5);
  await snorri.mouse.move(0, 0);
  await table.settled();
  const [frame, mine] = [await roster.boundingBox(), await roster.locator(".awaited").boundingBox()];
  expect(mine.y + mine.height).toBeLessThanOrEqual(frame.y + frame.height + 1);

  await roster.locator(".awaited").hover();
  await button(snorri, "commit").evaluate((commit) => commit.click());
  await table.settled();
  const first = () => roster.locator(".name").first().textContent();
  expect([await phase(), await first()]).toEqual(["Resolve", expect.stringMatching(/^[A-H]$/)]);
  await snorri.mouse.move(0, 0);
  await table.settled();
  expect(await first()).toBe("Snorri");
});

/** Clicks, and reads the sign before anything can have been sent. */
const signAtOnce = (control) => control.evaluate((element) => (element.click(), element.ariaBusy));
const signs = (page) => page.locator("[aria-busy=true]").count();

test("a click shows a sign until the GM serves it, and a card's Roll counts though the card is drawn again", async () => {
  await skirmish(table, gm, { Snorri: [4, 5], Ragnar: [3, 5] }, [RAT, STOAT], { declare: false });
  await table.cutOff("GM", 0);
  expect(await signAtOnce(button(snorri, "keep"))).toBe("true");
  expect(await signAtOnce(button(ragnar, "commit"))).toBe("true");
  await table.settled();
  expect(await button(snorri, "keep").getAttribute("aria-busy")).toBe("true");
  expect(await desk(ragnar).locator(".desk-footer p").textContent()).toBe("Sent. Waiting for the GM.");
  await table.reload("GM");
  await table.settled();
  expect([await signs(snorri), await signs(ragnar), await phase()]).toEqual([0, 0, "Declare"]);

  for (const name of ["Snorri", "Ragnar"])
    await meddle(table, gm, name, ({ actor }) => actor.update({ "system.health.value": 1 }));
  await declare(table, gm, melee("Rat", "Snorri", [2], [3]));
  await declare(table, gm, melee("Stoat", "Ragnar", [2], [4]));
  for (const page of [ragnar, snorri]) await press(table, page, "Commit");
  expect(await signAtOnce(gm.locator("#combat [data-action=proceed]"))).toBe("true");
  await table.settled();
  expect([await signs(gm), await phase()]).toEqual([0, "Aftermath"]);

  const roll = (page) => page.locator(".chat-log [data-fight-action=answer]");
  await click(table, snorri.locator("#sidebar-tabs [data-tab=chat]"));
  await hold(roll(snorri), async () => {
    expect(await signAtOnce(roll(ragnar))).toBe("true");
    await table.settled();
  });
  await table.settled();
  const { saves } = await gm.evaluate(() => game.combat.system.read().ledger.round);
  expect([Object.keys(saves).length, await signs(snorri), await signs(ragnar)]).toEqual([2, 0, 0]);
});
