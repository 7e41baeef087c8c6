/** The adventure, played by the steps that its journal gives. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { openTable } from "../../../stand-in/harness.js";
import {
  actorValue,
  board,
  click,
  d20,
  declare,
  desk,
  openBoard,
  press,
  proceed,
  select,
  setUnaware,
} from "../fight/play.js";
import { lastCard, wordsOf } from "../monsters/scene.js";

const BRIDE = "The Peat Bride";
const ADVENTURE = "Compendium.iron-threshold.adventures.Adventure.advBarleyIsIn000";

let table, gm;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("GM");
  await gm.evaluate(async (uuid) => {
    await (await fromUuid(uuid)).import();
  }, ADVENTURE);
});
afterAll(() => table.close());

/** Activates a scene, and puts its tokens in an encounter. */
async function meetAt(name) {
  await gm.evaluate(async (wanted) => {
    await game.scenes.getName(wanted).activate();
  }, name);
  await table.settled();
  await gm.evaluate(async () => {
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
  });
  await openBoard(table, gm);
}

/** Fighters who roll nothing but 1s have nothing to declare. */
const blanks = (count) => Array.from({ length: count }, () => 1);

const line = (name) => desk(gm).getByRole("group", { name });
const commit = () => click(table, desk(gm).locator("[data-action=commit]"));

async function resolve(dice = []) {
  const button = board(gm).locator(".proceed");
  while ((await button.innerText()).startsWith("Commit")) await click(table, button);
  await proceed(table, gm, "Resolve", dice);
  return wordsOf(lastCard(gm));
}

async function startRound(label, dice) {
  await proceed(table, gm, label, dice);
  await proceed(table, gm, "Start declaring");
}

async function endWonFight() {
  await press(table, gm, "End the fight");
  await click(table, gm.locator("dialog.application [data-action=yes]"));
  expect(await gm.evaluate(() => game.combats.size)).toBe(0);
}

async function onBridesSheet(...labels) {
  await select(table, gm, BRIDE);
  await click(table, desk(gm).locator("[data-action=sheet]"));
  for (const name of [...labels, "Close Window"])
    await click(table, gm.locator(".application.sheet").getByRole("button", { name }));
}

test("the journal's chances against the Bride are the forecast's", async () => {
  const { printed, measured } = await gm.evaluate(() => {
    const fighter = (actor) => ({ ...actor.system.toFighter(), id: actor.id, side: "party" });
    const party = game.actors.filter(({ type }) => type === "character").map(fighter);
    const { revealed: _known, wards, seals, ...bride } = fighter(game.actors.getName("The Peat Bride"));
    function chance(broken, rage) {
      const foe = { ...bride, side: "foes", wards: wards.filter(({ type }) => type !== "weakPoint") };
      foe.seals = seals.map((seal) => ({ ...seal, broken }));
      const fighters = [...party.map((one) => ({ ...one, endurance: rage ? one.endurance : 0 })), foe];
      return game.system.api.simulateEncounter({ fighters, distance: 24 }, { fights: 300, seed: 1 }).wins.party / 3;
    }
    const { content } = game.journal.contents[0].pages.getName("The Black Moss").text;
    return {
      printed: content.match(/\d+(?=%)/g).map(Number),
      measured: [false, true].flatMap((broken) => [chance(broken, true), chance(broken, false)]),
    };
  });
  for (const [index, chance] of measured.entries()) expect(Math.abs(chance - printed[index])).toBeLessThan(8);
});

test("the boar is stalked, shot and killed", async () => {
  await meetAt("The Thicket");
  await setUnaware(table, gm, "Boar");
  await startRound("Begin the fight", [1, 1, 6, 6, 6, 2, 1, ...blanks(4)]);
  await declare(table, gm, { by: "Ragnar", attacks: [{ target: "Boar", attack: [6, 6, 6, 2] }] });
  expect(await resolve()).toContain("63 against 17: a hit");
  await endWonFight();
});

test("the Bride loses both seals, and falls to a blow at the knot and a spell, on the super die", async () => {
  await gm.evaluate(async () => {
    await game.settings.set("iron-threshold", "superDie", true);
    await game.actors.getName("Snorri").createEmbeddedDocuments("Item", [game.items.getName("Rowan stake").toObject()]);
    const spell = await fromUuid("Compendium.iron-threshold.items.Item.itemThunder00000");
    await game.actors.getName("Eyvind").createEmbeddedDocuments("Item", [spell.toObject()]);
  });
  await meetAt("The Black Moss");
  await startRound("Begin the fight", [3, 2, ...blanks(9)]);
  await onBridesSheet("Break Her braid given back", "Reveal The knot at her nape");
  await declare(table, gm, { by: "Snorri" }, { commit: false });
  for (const name of ["Attack", "Damage"])
    await click(table, line("Rowan stake").getByRole("button", { name, exact: true }));
  await commit();
  expect(await resolve()).toMatch(/0 SHP.*a seal breaks.*a seal breaks/);

  // A sword's 5s are worth 10 each. At the knot 11 damage is 2 points, each rolled on the super die.
  await startRound("Next round", [1, 1, 5, 5, ...blanks(7)]);
  await declare(table, gm, { by: "Hervor", attacks: [{ target: BRIDE, attack: [5], damage: [5] }] }, { commit: false });
  await desk(gm).locator("[data-field=aim]").selectOption("rope");
  await commit();
  expect(await resolve([3, 4])).toMatch(/16 against 12: a hit.*11 damage against THOLD 4: 7 SHP, rolled as 3 \+ 4/);
  expect(await actorValue(gm, BRIDE, "shp.value")).toBe(8);

  await startRound("Next round", [...blanks(6), 6, 2, 3, ...blanks(3)]);
  // His draft takes up the javelins. The eraser must put them away, or the spell would lack a die.
  await declare(table, gm, { by: "Eyvind", do: [6, 2, 3] }, { commit: false });
  await line("Call the thunder").locator("[data-field=target]").selectOption({ label: BRIDE });
  expect(await line("Call the thunder").locator("[data-field=aim]").count()).toBe(0);
  expect(await desk(gm).locator(".deeds label").allInnerTexts()).toEqual(["Seax", "Javelins"]);
  await commit();
  await resolve();
  await proceed(table, gm, "Make the rolls", [d20(1), 3, 3, 3, 3, 1, 5, 5]);
  expect(await wordsOf(lastCard(gm))).toMatch(/13 damage against THOLD 6: 8 SHP, rolled as 5 \+ 5.*Bride is dead/);
  await endWonFight();
});
