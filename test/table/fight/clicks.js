/** What the benchmark of clicks plays: ten rounds of 4 players against 13 monsters. */
import { rollDice, seededDice } from "../../../src/rules/dice/source.ts";
import { openTable } from "../../../stand-in/harness.js";

const board = (page) => page.locator(".round-board");

const ROUNDS = 10;
const HEROES = ["charSnorri000000", "charRagnar000000", "charHervor000000", "charUlfar0000000"];
const PLAYERS = HEROES.map((_, seat) => `Player ${seat + 1}`);
/** A wolf's every bite, and the boss's, calls for a save. */
const MONSTERS = [
  { id: "monLeanWolf00000", copies: 12, system: { overrides: { mortal: { health: 40 } }, morale: 11 } },
  {
    id: "monObreyAmadan00",
    copies: 1,
    system: { shp: { value: 99, max: 99 }, morale: 12, "abilities.bite.kills": false },
  },
];

/** On the GM's page. Everyone is made hardy enough to last, and stands within reach. */
async function layTable({ heroes, monsters, fractions }) {
  const scene = await Scene.create({ name: "The den", active: true });
  const tokens = [];
  const bring = async (pack, id, changes, copies) => {
    const source = game.packs.get(`iron-threshold.${pack}`);
    const actor = await game.actors.importFromCompendium(source, id, {}, { keepId: true });
    await actor.update(changes);
    for (let copy = 0; copy < copies; copy++) tokens.push(await actor.getTokenDocument({ x: 0, y: 0 }));
  };
  for (const [seat, id] of heroes.entries()) {
    const ownership = { [game.users.players[seat].id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    await bring("characters", id, { ownership, system: { health: { value: 900, max: 900 } } }, 1);
  }
  for (const { id, copies, system } of monsters)
    await bring("bestiary", id, { system: foundry.utils.expandObject(system) }, copies);
  await TokenDocument.createCombatants(await scene.createEmbeddedDocuments("Token", tokens));
  CONFIG.Dice.randomUniform = () => fractions.pop();
}

/**
 * Counts what the page itself sees: every click, and two for each choice from a list. Painting five boards for some
 * hundreds of clicks would take minutes, so the page is not drawn; the board's own tests show that it can be used.
 */
function countClicks() {
  window.clicks = 0;
  document.addEventListener("click", () => window.clicks++, true);
  document.addEventListener("change", ({ target }) => (window.clicks += target.matches("select") ? 2 : 0), true);
  document.body.style.display = "none";
}

/** Uses each control in turn. A list is set to another choice. */
function use(page, ...selectors) {
  return board(page).evaluate(async (root, controls) => {
    for (const selector of controls) {
      if (root.querySelector(selector)?.disabled) await standIn.idle();
      const control = root.querySelector(selector);
      if (!control || control.disabled) throw new Error(`${selector} cannot be used.`);
      if (control.matches("select")) {
        control.selectedIndex = control.selectedIndex === 0 ? 1 : 0;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      } else control.click();
    }
  }, selectors);
}

/** What a page is asking of its player just now. */
function askedOf(page) {
  return board(page).evaluate((root) => {
    const has = (selector) => !!root.querySelector(selector);
    if (has("[data-action=answer]")) return "save";
    if (has("[data-action=keep]")) return "rage";
    const commit = root.querySelector("[data-action=commit]")?.textContent;
    return { Commit: "declare", "Commit revision": "revise" }[commit] ?? null;
  });
}

/** Every round a player decides on Rage, drafts and commits; every third, they rage and pick a new target. */
function controlsFor(asked, isThird) {
  if (asked === "save") return ["[data-action=answer]"];
  if (asked === "rage") return [isThird ? "[data-action=rage]" : "[data-action=keep]"];
  // A revision opens with the best guess laid out.
  if (asked === "revise") return ["[data-action=commit]"];
  const retarget = isThird ? ["[data-field=target]"] : [];
  return [...retarget, "[data-action=quick][data-kind=best]", "[data-action=commit]"];
}

/** The clicks that a round takes, on average, on the "full" or the "compact" board. */
export async function measureClicks(layout) {
  const users = { GM: "gamemaster", ...Object.fromEntries(PLAYERS.map((name) => [name, "player"])) };
  const table = await openTable({ version: 14, users, paint: false });
  const gm = await table.join("GM");
  const fractions = rollDice(seededDice(5), 10_000, 1e6).map((roll) => (roll - 0.5) / 1e6);
  await gm.evaluate(layTable, { heroes: HEROES, monsters: MONSTERS, fractions });
  const players = await Promise.all(PLAYERS.map((name) => table.join(name)));
  const choose = (chosen) => game.settings.set("iron-threshold", "boardLayout", chosen);
  for (const page of [gm, ...players]) await page.evaluate(choose, layout);
  await gm.evaluate(() => void game.system.api.openBoard());
  await table.settled();
  for (const page of [gm, ...players]) await page.evaluate(countClicks);

  await use(gm, "[data-choice=autoplay]");
  const proceed = board(gm).locator("[data-action=proceed]");
  const spent = {};
  const note = (what) => (spent[what] = (spent[what] ?? 0) + 1);
  for (let round = 0; ;) {
    await table.settled();
    const asked = round ? await Promise.all(players.map(askedOf)) : [];
    const seat = asked.findIndex(Boolean);
    if (seat >= 0) {
      note(asked[seat]);
      await use(players[seat], ...controlsFor(asked[seat], (round + seat) % 3 === 0));
      continue;
    }
    const label = (await proceed.textContent()).trim();
    if (["Begin the fight", "Next round"].includes(label) && ++round > ROUNDS) break;
    note(label);
    await use(gm, "[data-action=proceed]");
  }

  const [byGm, ...byPlayers] = await Promise.all(
    [gm, ...players].map(async (page) => (await page.evaluate(() => window.clicks)) / ROUNDS),
  );
  const { rounds } = await gm.evaluate(() => game.system.api.fightRecord(game.combat));
  const gifts = rounds.flatMap(({ declarations }) => declarations).filter(({ coop }) => coop).length;
  await table.close();
  if (rounds.length !== ROUNDS || !spent.save || !spent.revise || !gifts)
    throw new Error(`The fight was not the one meant: ${JSON.stringify({ rounds: rounds.length, gifts, spent })}`);
  return { byGm, byPlayers };
}
