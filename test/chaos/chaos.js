/**
 * A GM, an assistant and four players fight on while the host delays writes, clients drop out or reload, and buttons
 * are double-clicked. The seed fixes the dice, the delays and everyone's choices, but not how the machine interleaves
 * six pages, so two runs of one seed may differ.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { openTable } from "../host/harness.js";
import { addCast, clearWorld, hero, monster } from "../table/evening/cast.js";
import { installBot } from "./bot.js";
import { assertAgreement, assertEnded, assertRound, readClient, readRecord } from "./checks.js";

const GMS = ["GM", "Assistant"];
const PLAYERS = ["Player 1", "Player 2", "Player 3", "Player 4"];
const USERS = {
  GM: "gamemaster",
  Assistant: "assistant",
  ...Object.fromEntries(PLAYERS.map((name) => [name, "player"])),
};
/** A round that takes this long has stalled. */
const PATIENCE = 90_000;

const HERO = { combatDice: 3, baseAttack: 10, baseDefense: 11, health: { value: 60, max: 60 } };
const VENOM = { name: "Venom", trigger: "hit", damage: "1d4", save: "stomach", condition: "poisoned", rounds: 2 };
const CAST = [
  ...PLAYERS.map((player, index) => hero(`Hero ${index + 1}`, player, { ...HERO, endurance: { value: 12, max: 12 } })),
  monster("Wolf", { health: 90, morale: 8, armor: 12 }, { copies: 2 }),
  monster("Wight", { supernatural: true, shp: { value: 90, max: 90 }, thold: 6, armor: 12, abilities: { VENOM } }),
];

class Chaos {
  pages = {};
  down = new Set();
  armed = new Set();
  counts = {};
  round = 0;

  constructor(table, seed) {
    this.table = table;
    this.random = xoroshiro128plus(seed);
  }

  below(limit) {
    return uniformInt(this.random, 0, limit - 1);
  }

  count(what, times = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + times;
  }

  async seat(name) {
    this.pages[name] = await (this.pages[name] ? this.table.reload(name) : this.table.join(name));
    this.down.delete(name);
    const luck = Array.from({ length: 4001 }, () => (this.below(1e6) + 0.5) / 1e6);
    await this.pages[name].evaluate(installBot, luck);
  }

  /** Drops a client after its next few writes, or at some moment soon. */
  trip(name) {
    if (this.armed.has(name)) return;
    this.armed.add(name);
    const writes = this.below(GMS.includes(name) ? 20 : 3);
    const cut = writes
      ? this.table.cutOff(name, writes)
      : sleep(this.below(400)).then(() => this.table.cutOff(name, 0));
    void cut.then(() => this.#fell(name));
  }

  #fell(name) {
    this.armed.delete(name);
    this.down.add(name);
    this.count(`drops of ${GMS.includes(name) ? `the ${name}` : "a player"}`);
  }

  /** Brings everyone back, and waits until nothing more happens. */
  async gather() {
    do {
      for (const name of this.down) await this.seat(name);
      await this.table.settled();
    } while (this.down.size);
  }

  /** Waits for the GMs to finish the round. Whoever drops out reloads at once, except `away`, who sits it out. */
  async #playOut(away) {
    const told = new Map();
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(40)) {
      for (const name of this.down) if (name !== away && told.set(name, false)) await this.seat(name);
      const gms = GMS.filter((name) => !this.down.has(name));
      for (const name of gms.filter((gm) => !told.get(gm) && told.set(gm, true)))
        await this.pages[name].evaluate((round) => (bot.until = round), this.round);
      if (gms.length && (await this.pages[gms[0]].evaluate(() => !bot.until))) return;
    }
    throw new Error(`The round stalled at: ${JSON.stringify((await this.pages.GM.evaluate(readClient)).status)}`);
  }

  #isClosed() {
    return this.pages.GM.evaluate(
      (round) => document.querySelector(".round-board .proceed").dataset.moment.startsWith(`${round} closed`),
      this.round,
    );
  }

  async #agreed() {
    const read = async ([name, page]) => [name, await page.evaluate(readClient)];
    const clients = Object.fromEntries(await Promise.all(Object.entries(this.pages).map(read)));
    // One may have dropped out between the settling and the reading.
    if (this.down.size) return this.gather().then(() => this.#agreed());
    assertAgreement(clients);
    return clients.GM;
  }

  async playRound(mishaps) {
    this.round++;
    const victim = [...GMS, "GM", "GM", ...PLAYERS][this.below(8)];
    if (this.below(100) < mishaps * 100) this.trip(victim);
    const away = this.below(2) ? victim : undefined;
    do {
      await this.#playOut(away);
      await Promise.all(GMS.map((name) => this.pages[name].evaluate(stopBot)));
      await this.gather();
    } while (!(await this.#isClosed()));
    const client = await this.#agreed();
    const record = await this.pages.GM.evaluate(readRecord, this.tokens);
    assertRound(client, record, this.round);
    return new Set(record.actors.filter(({ out }) => !out).map(({ grit }) => grit === undefined)).size > 1;
  }

  async layFight() {
    const gm = this.pages.GM;
    this.round = 0;
    await gm.evaluate(clearWorld);
    await gm.evaluate(() => Scene.create({ name: "Barrow", active: true }).then(() => {}));
    await gm.evaluate((on) => game.settings.set("iron-threshold", "autoplay", on), this.below(2) === 0);
    const combatId = await gm.evaluate(async () => (await Combat.create({ active: true })).id);
    const ids = await gm.evaluate(addCast, { cast: CAST, combatId });
    this.tokens = Object.fromEntries(Object.entries(ids).map(([name, id]) => [id, name]));
    await this.gather();
  }

  /** The GM is cut off somewhere in every ending, which also clears any cut that is still waiting for them. */
  async endFight() {
    const gm = this.pages.GM;
    const cut = this.table.cutOff("GM", 1 + this.below(10)).then(() => this.#fell("GM"));
    while (await gm.evaluate(() => !!game.combat)) {
      await gm.evaluate(() => void game.combat.delete());
      await this.gather();
    }
    if (!(await Promise.race([cut.then(() => true), sleep(0)]))) {
      void this.table.cutOff("GM", Infinity);
      this.armed.delete("GM");
    }
    await this.#agreed();
    assertEnded(await gm.evaluate(readRecord, this.tokens), this.round);
    this.count("fights");
  }

  async collectCounts() {
    for (const page of Object.values(this.pages)) {
      const counts = await page.evaluate(() => [bot.counts, (bot.counts = {})][0]);
      for (const [what, times] of Object.entries(counts)) this.count(what, times);
    }
  }
}

async function stopBot() {
  bot.until = 0;
  while (bot.isBusy && !document.body.classList.contains("disconnected"))
    await new Promise((resolve) => setTimeout(resolve, 10));
}

/**
 * Plays `rounds` rounds, in fights of at most `longest`, and throws at the first divergence or page error. `mishaps` is
 * the share of rounds in which a client is set to drop out. Resolves with counts of what happened.
 */
export async function runChaos({ rounds, seed, version, mishaps = 0.1, longest = 30, onFight = () => {} }) {
  const table = await openTable({ version, users: USERS, delay: { seed, max: 12 } });
  const chaos = new Chaos(table, seed);
  try {
    for (const name of Object.keys(USERS)) await chaos.seat(name);
    for (let played = 0; played < rounds;) {
      await chaos.layFight();
      for (let goesOn = true; goesOn && played < rounds && chaos.round < longest; played++) {
        goesOn = await chaos.playRound(mishaps);
        chaos.count("rounds");
        chaos.count("writes", table.writes.splice(0).length);
      }
      await chaos.collectCounts();
      await chaos.endFight();
      const errors = table.takeErrors();
      if (errors.length) throw new Error(errors.join("\n"));
      onFight(chaos.counts);
    }
    return chaos.counts;
  } catch (cause) {
    const errors = table.takeErrors().join("\n");
    const place = `Seed ${seed}, v${version}, after ${chaos.counts.rounds ?? 0} rounds`;
    throw Object.assign(new Error(`${place}: ${cause.message}\n${errors}`, { cause }), { world: table.dump() });
  } finally {
    await table.close();
  }
}
