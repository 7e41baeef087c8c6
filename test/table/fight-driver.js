/**
 * Drives fights quickly: by Foundry's own calls, by clicks dispatched inside the page, and by leaving the commands that
 * the board would. Fighters are named as on their tokens.
 */
import { afterAll, afterEach, assert, beforeAll, describe } from "vitest";
import { awaited } from "../../src/rules/combat/declare.ts";
import { restore } from "../../src/rules/combat/round-log.ts";
import { outcomeFingerprint } from "../../src/rules/combat/fingerprint.ts";
import { LATEST, openTable } from "../../stand-in/harness.js";
import { addCast, clearWorld } from "./cast.js";

const USERS = { GM: "gamemaster", Assistant: "assistant", P1: "player", P2: "player", P3: "player" };
const REGULARS = ["GM", "P1", "P2"];

/** In the page. Dice that are not loaded follow a fixed sequence, in which no d6 shows a 1 or a 6. */
function equipPage() {
  let drawn = 0;
  globalThis.loaded = [];
  CONFIG.Dice.randomUniform = () => {
    const die = loaded.shift();
    return die
      ? 1 - ((die.result ?? die) - 0.5) / (die.faces ?? 6)
      : (1.01 + 3.98 * ((Math.sqrt(2 + drawn++) * 1e3) % 1)) / 6;
  };
  globalThis.combatantOf = (name) =>
    game.combats.contents.flatMap(({ combatants }) => combatants.getName(name) ?? [])[0];
  globalThis.tokenOf = (name) => game.scenes.current?.tokens.getName(name);
  globalThis.actorOf = (name) => tokenOf(name)?.actor ?? game.actors.getName(name);
  // Layout is most of a page's work, and nothing here needs it.
  document.body.style.display = "none";
}

class FightDriver {
  pages = {};
  ids = {};
  #players = {};
  #sent = 0;

  async open(version) {
    this.table = await openTable({ version, users: USERS, diceSoNice: true, delay: { seed: version, max: 3 } });
    return this;
  }

  /** Joins, or reloads. */
  async join(user) {
    this.pages[user] = await (this.pages[user] ? this.table.reload(user) : this.table.join(user));
    await this.on(user, equipPage);
  }

  async leave(user) {
    delete this.pages[user];
    await this.table.leave(user);
    await this.table.settled();
  }

  /** The GM at the table: the active one. */
  get gm() {
    return this.pages.GM ? "GM" : "Assistant";
  }

  read(user, action, argument) {
    return this.pages[user].evaluate(action, argument);
  }

  /** Does something in a page, and waits for all that follows from it. */
  async on(user, action, argument) {
    const handle = await this.pages[user].evaluateHandle(action, argument);
    await Promise.all([handle.dispose(), this.table.settled()]);
  }

  everyone(action, argument) {
    return Promise.all(Object.keys(this.pages).map((user) => this.read(user, action, argument)));
  }

  /** Clears the world, seats the regulars and any guests, and lays out an encounter that has not begun. */
  async lay(cast, { guests = [], scene = true } = {}) {
    const users = [...REGULARS, ...guests];
    for (const user of Object.keys(this.pages)) if (!users.includes(user)) await this.leave(user);
    for (const user of users) if (!this.pages[user]) await this.join(user);
    await this.on("GM", () => Combat.deleteDocuments([], { deleteAll: true }));
    await this.read("GM", clearWorld);
    if (scene) await this.read("GM", () => Scene.create({ name: "Field", active: true }).then(() => {}));
    await this.newEncounter(cast);
    await this.everyone(() => [loaded, ...Object.values(standIn.records)].forEach((list) => list.splice(0)));
    this.table.writes.length = 0;
  }

  async newEncounter(cast) {
    this.combatId = await this.read(
      this.gm,
      async () => (await (await Combat.create({})).activate()) && game.combat.id,
    );
    await this.add(cast);
    return this.combatId;
  }

  async add(cast) {
    Object.assign(this.ids, await this.read(this.gm, addCast, { cast, combatId: this.combatId }));
    for (const { name, player } of cast) this.#players[name] = player;
    await this.table.settled();
  }

  nameOf(id) {
    return Object.keys(this.ids).find((name) => this.ids[name] === id) ?? null;
  }

  /** The fight as a client has it stored, with names for ids. */
  async state(user = this.gm) {
    const book = JSON.parse(await this.read(user, (id) => game.combats.get(id).system.book, this.combatId));
    const fight = restore(book.ledger);
    const byName = (value) =>
      Object.fromEntries(fight.fighters.flatMap((one) => (value(one) ? [[one.stats.name, value(one)]] : [])));
    return {
      book,
      fight,
      round: fight.round,
      phase: fight.phase,
      order: fight.order.map((id) => this.nameOf(id)),
      awaited: this.nameOf(awaited(fight)),
      pools: byName(({ turn }) => turn.roll && [...turn.roll.faces, ...(turn.roll.rage ?? [])]),
      declared: byName(({ turn }) => turn.declaration),
      fighter: (name) => fight.fighters.find(({ id }) => id === this.ids[name]),
    };
  }

  /** Pools are rolled in the order that fighters joined. A bare number is a d6. */
  load(dice, user = this.gm) {
    return this.read(user, (faces) => void loaded.push(...faces), dice.flat());
  }

  /** Calls a method of the Combat, with these dice loaded. */
  async call(method, dice = [], user = this.gm) {
    if (dice.length) await this.load(dice);
    await this.on(user, ([id, name]) => game.combats.get(id)[name](), [this.combatId, method]);
  }

  begin(...dice) {
    return this.call("startCombat", dice);
  }

  /** The GM's one button. */
  proceed(...dice) {
    return this.call("nextTurn", dice);
  }

  /** Presses each in turn, and holds it while its window is drawn again. A bare selector is on the board. */
  async click(user, ...selectors) {
    for (const selector of selectors) {
      const within = /^[#.]/.test(selector) ? selector : `#iron-board-${this.combatId} ${selector}`;
      await this.on(
        user,
        async (wanted) => {
          const button = document.querySelector(`${wanted}:not(:disabled)`);
          if (!button) throw new Error(`There is no ${wanted} to click.`);
          button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
          await foundry.applications.instances.get(button.closest(".application")?.id)?.render();
          if (!button.isConnected) throw new Error(`${wanted} was taken from under the pointer.`);
          button.dispatchEvent(new PointerEvent("pointerup", { bubbles: true }));
          button.click();
        },
        within,
      );
    }
  }

  select(user, name) {
    return this.on(user, ([id, fighter]) => game.system.api.openBoard(game.combats.get(id), fighter), [
      this.combatId,
      this.ids[name],
    ]);
  }

  /** Selects a fighter on the user's board, and presses buttons by their actions. */
  async press(user, name, ...actions) {
    await this.select(user, name);
    await this.click(user, ...actions.map((action) => (action.startsWith("[") ? action : `[data-action=${action}]`)));
  }

  /** The words in each element that matches. */
  words(user, selector) {
    return this.read(
      user,
      (wanted) =>
        [...document.querySelectorAll(wanted)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()),
      selector,
    );
  }

  async #envelope(body) {
    return JSON.stringify([
      { id: `test${++this.#sent}`, round: (await this.state(Object.keys(this.pages)[0])).round, body },
    ]);
  }

  async order(body, user = this.gm) {
    const write = ([id, text]) => game.combats.get(id).update({ [`system.orders.${game.user.id}`]: text });
    await this.on(user, write, [this.combatId, await this.#envelope(body)]);
  }

  /** As the fighter's player, or else as the GM. */
  async request(name, request) {
    const player = this.#players[name];
    if (!player) return this.order({ type: "act", fighter: this.ids[name], request });
    const write = ([who, text]) => combatantOf(who).update({ "system.requests": text });
    return this.on(player, write, [name, await this.#envelope(request)]);
  }

  /** `plan` is a declaration, or the name of a target: the first die then attacks it, and the second is the damage. */
  async commit(name, plan = {}) {
    const { fight, fighter } = await this.state(this.#players[name]);
    const [attack, damage] = fighter(name).turn.rolled;
    const blow = () => ({ attacks: [{ target: this.ids[plan], attack: [attack], damage: [damage] }] });
    const declaration = { by: this.ids[name], ...(typeof plan === "string" ? blow() : plan) };
    await this.request(name, { type: "commit", declaration, outlook: outcomeFingerprint(fight, declaration) });
  }

  /** Everyone who has yet to declare does so in turn: as `plans` says, or else nothing. */
  async declare(plans = {}) {
    for (let last, name; (name = (await this.state()).awaited); last = name) {
      if (name === last) throw new Error(`${name}'s commitment was refused.`);
      await this.commit(name, plans[name]);
    }
  }

  async resolve(plans) {
    await this.declare(plans);
    await this.proceed();
  }

  damage(name, amount, user = this.gm) {
    return this.on(user, ([who, sum]) => game.system.api.dealDamage([actorOf(who)], { amount: sum }), [name, amount]);
  }

  /** Presses Undo on a damage card, counted from the oldest. */
  async undoBlow(nth = 0, user = this.gm) {
    const id = await this.read(user, (at) => game.messages.filter(({ type }) => type === "damage").at(at).id, nth);
    await this.click(user, `.chat-message[data-message-id="${id}"] [data-fight-action=undo]`);
  }

  edit(name, changes) {
    return this.on(this.gm, ([who, data]) => actorOf(who).update(data), [name, changes]);
  }

  /** Health, or SHP. */
  left(...names) {
    const vitality = (all) => all.map(actorOf).map(({ system }) => system[system.vitality ?? "health"].value);
    return this.read(this.gm, vitality, names);
  }

  statuses(name) {
    return this.read(this.gm, (who) => [...actorOf(who).statuses], name);
  }

  /** The round of each card in chat. */
  cards() {
    return this.read(this.gm, () =>
      game.messages.filter(({ type }) => type === "round").map(({ system }) => system.round),
    );
  }

  notices(user) {
    return this.read(user, () => standIn.records.notifications.splice(0).map(({ message }) => message));
  }

  /** The record of the running fight, or else of the archive, and what its replay leaves of each fighter. */
  async replay() {
    const { record, result } = await this.read(
      this.gm,
      (id) => {
        const { fightRecord, archivedRecord, replayFight } = game.system.api;
        const found = game.combats.has(id) ? fightRecord(game.combats.get(id)) : archivedRecord(game.journal.get(id));
        return { record: found, result: replayFight(found) };
      },
      this.combatId,
    );
    const named = (values) => Object.fromEntries(Object.entries(values).map(([id, n]) => [this.nameOf(id), n]));
    return { record, rounds: result.rounds, remaining: named(result.remaining), endurance: named(result.endurance) };
  }
}

export function openFightDriver(version) {
  return new FightDriver().open(version);
}

/** Declares the tests for each version. They share its pages, which are slow to open, and each lays its own fight. */
export function describeFights(declareTests, versions = LATEST) {
  describe.each(versions)("v%i", (version) => {
    const driver = new FightDriver();
    beforeAll(() => driver.open(version));
    afterEach(() => assert.deepEqual(driver.table.takeErrors(), []));
    afterAll(() => driver.table.close());
    declareTests(driver, version);
  });
}
