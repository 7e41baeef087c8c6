/** Two tables that differ only in a secret must read the same to every player. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { d20, HARDY, hero, monster } from "../cast.js";
import { openFightDriver } from "../fight-driver.js";

const SLOW = { timeout: 120_000 };
const ROUNDS = 2;
const PLAYERS = { Ann: "P1", Bo: "P2" };

/** The heroes', the two wolves' and the boar's pools, no two of which tie. */
const POOLS = [3, 4, 5, 5, 2, 2, 2, 3, 2, 4];

function boar({ name = "Old boar", system = {}, numbers = {} } = {}) {
  const secrets = { supernatural: true, shp: { value: 30, max: 30 }, thold: 2, ...system };
  const made = monster(name, secrets, { token: { name: "Old boar", actorLink: true } });
  Object.assign(made.actor.system.overrides.supernatural, numbers);
  return { ...made, actor: { ...made.actor, ownership: { default: 2 } } };
}

function wolves(more, system) {
  return monster(
    "Wolf",
    { temperament: "pack", morale: 7, ...system },
    { copies: 2, token: { name: "Wolf" }, ...more },
  );
}

/** It is far off and cannot move, so it changes no blow. It would give its dice away if it might. */
function lurker() {
  const made = wolves({ copies: 1, token: { name: "Wolf", hidden: true, x: 3000 } }, { health: 1, move: 0 });
  made.actor.system.overrides.mortal.save = -99;
  return made;
}

const SECRETS = {
  "a hidden namesake, who is the slowest, then ties with a wolf, and dies": {
    extra: [lurker()],
    pools: [
      [1, 2],
      [2, 3, d20(19), d20(3)],
    ],
  },
  "a mystery's numbers, wards and seals": {
    system: {
      shp: { value: 40, max: 90 },
      thold: 1,
      morale: 11,
      mode: "single",
      wards: { fur: { name: "Singed fur", type: "immunity", tags: ["fire"] }, eye: { type: "weakPoint" } },
      seals: { oath: { name: "An oath", lowers: 1 } },
    },
    numbers: { save: 3, might: 6 },
  },
  "an actor's true name": { name: "Cursed Jarl" },
};

const FASTER_LURKER = {
  extra: [lurker()],
  pools: [
    [3, 4, d20(3), d20(19)],
    [6, 5, 1],
  ],
};

/** In the page: every word that the system shows, in text, tooltips and labels, and every notice and die thrown. */
function wordsShown() {
  const labels = ["aria-label", "title", "alt", "placeholder", "data-tooltip", "data-tooltip-text", "data-face"];
  const read = (node) => {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeType === Node.TEXT_NODE ? [node.data] : [];
    const own = [...labels.map((name) => node.getAttribute(name)), node.matches("input, meter") && node.value];
    return [...own, node.disabled && "(disabled)", ...[...node.childNodes].flatMap(read)];
  };
  const words = (selector) =>
    [...document.querySelectorAll(selector)]
      .flatMap(read)
      .flatMap((text) => (text && text.replace(/\s+/g, " ").trim()) || []);
  const { notifications, sounds, dice3d, floated } = standIn.records;
  return {
    ...Object.fromEntries(
      [".round-board", "#combat", ".chat-log", "#tokens :is(header, .pieces)", ".sheet"].map((at) => [at, words(at)]),
    ),
    notices: notifications.map(({ message }) => message),
    sounds,
    marks: document.querySelector("#tokens .overlay").innerHTML,
    floated,
    dice: dice3d.map(({ faces }) => faces),
  };
}

let e;

/** What each player is shown, change by change. A step that shows them nothing new leaves no entry. */
async function play({ extra = [], pools = [[], []], ...secret } = {}) {
  const heroes = Object.entries(PLAYERS).map(([name, user]) =>
    hero(name, user, { baseDefense: 19, ...(name === "Ann" && HARDY) }),
  );
  await e.lay([...heroes, wolves(), boar(secret), ...extra]);
  const seen = { P1: [], P2: [] };
  const look = async () => {
    for (const [user, shown] of Object.entries(seen)) {
      const now = await e.read(user, wordsShown);
      if (JSON.stringify(now) !== JSON.stringify(shown.at(-1))) shown.push(now);
    }
  };
  await e.on("P1", () => actorOf("Old boar").sheet.render({ force: true }));
  await look();

  for (let round = 1; round <= ROUNDS; round++) {
    await e.proceed(...POOLS, ...pools[round - 1]);
    await look();
    await e.press("P1", "Ann", "keep");
    for (let state = await e.state(); state.phase !== "closed"; state = await e.state()) {
      await look();
      const user = PLAYERS[state.awaited];
      if (user) {
        await e.select(user, state.awaited);
        const target = state.fight.fighters.find(({ stats }) => stats.name === "Old boar").id;
        const [attack, damage] = state.fighter(state.awaited).turn.rolled;
        await e.click(user, "[data-action=quick][data-kind=best]");
        await look();
        await e.commit(state.awaited, { attacks: [{ target, attack: [attack], damage: [damage] }] });
      } else await e.proceed();
    }
    await look();
  }

  if (extra.length > 0) {
    await e.damage("Wolf [A]", 50);
    if ((await e.state()).phase === "aftermath") await e.proceed();
    expect(await e.statuses("Wolf [A]")).toEqual(["dead"]);
  }
  await e.damage("Old boar", 4);
  await look();
  await e.call("delete");
  await e.damage("Old boar", 4);
  await look();
  return seen;
}

let plain;
beforeAll(async () => {
  e = await openFightDriver(14);
  plain = await play();
}, SLOW.timeout);
afterAll(() => e.table.close());

test("the plain table shows its fight", () => {
  expect(plain.P1.length).toBeGreaterThan(5 * ROUNDS);
  expect(plain.P1.at(-1)[".chat-log"].join(" ")).toMatch(/Round 1.*Wolf 2.*Round 2.*Old boar/);
  expect(plain.P1.at(-1)[".sheet"]).toContain("Old boar");
});

async function expectNoTrace(twist) {
  const seen = await play(twist);
  for (const user of Object.values(PLAYERS)) {
    for (const [step, shown] of seen[user].entries()) expect(shown, `${user}, step ${step}`).toEqual(plain[user][step]);
    expect(seen[user]).toHaveLength(plain[user].length);
  }
}

test.each(Object.entries(SECRETS))("%s leaves no trace", SLOW, (_secret, twist) => expectNoTrace(twist));

test("a hidden fighter who declares after a player leaves no trace", SLOW, () => expectNoTrace(FASTER_LURKER));
