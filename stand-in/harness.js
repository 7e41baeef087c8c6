/** Opens the stand-in host with a browser page for each user. docs/testing.md is its manual. */
import { openContext } from "./browser.js";
import { startHost } from "./server/server.js";

export { axeViolations, loadDice, screenshot, setTheme } from "./page-tools.js";

export const VERSIONS = [13, 14];
/** For slow tests of what does not differ between the versions. */
export const LATEST = process.env.BOTH_VERSIONS ? VERSIONS : [14];

/** A table that is still writing after this many looks is in a loop. */
const SETTLE_LIMIT = 2000;

const SECOND_TAB = " (second tab)";

class Table {
  #pages = new Map();
  #errors = [];
  #host;
  #browser;

  constructor(host, browser) {
    this.#host = host;
    this.#browser = browser;
  }

  get writes() {
    return this.#host.hub.writes;
  }

  userId(name) {
    return this.#seat(name).id;
  }

  /** @returns {Promise<import("playwright-core").Page>} */
  async join(name) {
    if (this.#pages.has(name)) return this.#pages.get(name);
    const page = await this.#browser.context.newPage();
    this.#pages.set(name, page);
    page.on("pageerror", (error) => this.#errors.push(`${name}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      if (!["error", "warning"].includes(message.type())) return;
      const missing = message.text().startsWith("Failed to load") ? ` ${message.location().url}` : "";
      this.#errors.push(`${name}: ${message.text()}${missing}`);
    });
    return this.#load(name, page);
  }

  /** Opens the user's login once more. To `reload` and `leave`, that page is "<name> (second tab)". */
  secondTab(name) {
    return this.join(name + SECOND_TAB);
  }

  /** @returns {Promise<import("playwright-core").Page>} */
  reload(name) {
    this.#disconnect(name);
    return this.#load(name, this.#pages.get(name));
  }

  async leave(name) {
    const page = this.#pages.get(name);
    this.#pages.delete(name);
    this.#disconnect(name);
    await page.close();
  }

  async cutOff(name, afterWrites) {
    if (afterWrites === 0) this.#host.hub.disconnect(this.userId(name));
    else await this.#host.hub.cutOff(this.userId(name), afterWrites);
  }

  /** Waits until every page has heard every write, and has nothing left to write or draw. */
  async settled() {
    const { hub } = this.#host;
    for (let look = 0; look < SETTLE_LIMIT; look++) {
      const before = hub.activity;
      await Promise.all([...this.#pages.values()].map((page) => page.evaluate(() => globalThis.standIn?.idle())));
      if (hub.activity === before) return;
    }
    throw new Error(`The table never settled. Its last write: ${JSON.stringify(this.writes.at(-1))}`);
  }

  dump() {
    return structuredClone(this.#host.world.data);
  }

  takeErrors() {
    return this.#errors.splice(0);
  }

  async close() {
    const errors = this.takeErrors();
    await this.#browser.close();
    await this.#host.close();
    if (errors.length > 0) throw new Error(`The pages reported errors:\n${[...new Set(errors)].join("\n")}`);
  }

  #seat(name) {
    const seat = this.#host.seats.find((candidate) => candidate.name === name.replace(SECOND_TAB, ""));
    if (!seat) throw new Error(`This table has no user "${name}".`);
    const tab = name.endsWith(SECOND_TAB) ? 2 : 1;
    return { id: seat.id, tab, url: `${seat.url}&tab=${tab}` };
  }

  #disconnect(name) {
    const { id, tab } = this.#seat(name);
    this.#host.hub.disconnect(id, tab);
  }

  async #load(name, page) {
    await page.goto(this.#seat(name).url, { waitUntil: "domcontentloaded" });
    try {
      await page.evaluate(() => standIn.ready);
    } catch (cause) {
      throw new Error(`${name}'s page did not start.\n${this.#errors.join("\n")}`, { cause });
    }
    return page;
  }
}

/** A world's data with its rule set stored. Without one it is left as it is, for the system to judge. */
function withRuleset(saved, ruleset) {
  if (!ruleset) return saved;
  const setting = {
    _id: "ruleset000000000",
    key: "iron-threshold.ruleset",
    value: JSON.stringify(ruleset),
    user: null,
  };
  return { ...saved, settings: [...(saved.settings ?? []).filter(({ key }) => key !== setting.key), setting] };
}

/**
 * @param {Parameters<typeof startHost>[0] & { viewport?: { width: number, height: number }, scale?: number,
 *   ruleset?: "classic" | "standard" | null }} options
 */
export async function openTable({ viewport = { width: 1366, height: 768 }, scale = 1, ...options } = {}) {
  const dump = typeof options.world === "object" ? options.world : undefined;
  const { ruleset = dump ? null : "classic" } = options;
  const host = await startHost({
    saved: withRuleset(dump ?? {}, ruleset),
    caching: true,
    paint: !process.env.VITEST || Boolean(process.env.HEADED),
    ...options,
  });
  const browser = await openContext({ viewport, deviceScaleFactor: scale });
  browser.context.setDefaultTimeout(20_000);
  return new Table(host, browser);
}
