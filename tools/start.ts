/** Serves the practice table on loopback: `npm start`, or `npm start -- --port 30001 --players 4 --foundry 13 --fresh`. */
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { throttle } from "es-toolkit";
import { startHost } from "../stand-in/server/server.js";
import { WorldFile } from "../stand-in/server/world-file.js";

const MOST_PLAYERS = 8;
/** Milliseconds between saves, and so the most play that a crash can lose. */
const SAVE_INTERVAL = 500;

function wholeNumber(option: string, typed: string, least: number, most: number): number {
  const value = Number(typed);
  if (typed.trim() && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`--${option} takes a whole number from ${least} to ${most}, not "${typed}".`);
}

/** Each version has its own, since a world that v14 has opened cannot go back. */
function defaultWorld(version: number): string {
  return fileURLToPath(new URL(`../.practice/world-v${version}.json`, import.meta.url));
}

/** Saves soon after each change, and as the process ends. A save that fails is reported, and play goes on. */
function saver(file: WorldFile, world: () => object): () => void {
  let [isChanged, isFailing] = [false, false];
  const save = (): void => {
    try {
      if (isChanged) file.write(world());
      isChanged = isFailing = false;
    } catch (error) {
      if (!isFailing) console.error(`The world could not be saved to ${file.path}: ${String(error)}`);
      isFailing = true;
    }
  };
  const saveSoon = throttle(save, SAVE_INTERVAL);
  process.prependListener("exit", save);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
  return () => {
    isChanged = true;
    saveSoon();
  };
}

async function start(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: process.env.PORT ?? "30013" },
      players: { type: "string", default: "2" },
      foundry: { type: "string", default: "14" },
      world: { type: "string" },
      fresh: { type: "boolean", default: false },
    },
  });
  const port = wholeNumber("port", values.port, 0, 65_535);
  const version = wholeNumber("foundry", values.foundry, 13, 14);
  const players = wholeNumber("players", values.players, 0, MOST_PLAYERS);
  const users: Record<string, string> = { GM: "gamemaster" };
  for (let seat = 1; seat <= players; seat++) users[`Player ${seat}`] = "player";

  const file = new WorldFile(values.world || defaultWorld(version), version);
  const isOurs = file.claim();
  const { world, foundry = version, damage } = isOurs ? file.read() : {};
  const saved = values.fresh ? undefined : world;
  if (saved && foundry > version)
    throw new Error(`${file.path} was saved as v${foundry}, and cannot be opened as v${version}.`);

  const onChange = isOurs ? saver(file, (): object => host.world.data) : undefined;
  const options = { port, version, users, world: "practice", saved, onChange };
  const host = await startHost(options).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is taken, perhaps by another practice table. Try: npm start -- --port ${port + 1}`);
  });
  if (damage) console.log(`\nThe saved world is damaged: ${damage}. It is set aside as ${file.setAside("damaged")}.`);
  else if (world && !saved) console.log(`\nStarting over. The old world is set aside as ${file.setAside("old")}.`);
  console.log(
    `\n${host.title}: a practice table, not Foundry. Open the GM's seat first, and each seat in its own tab.\n`,
  );
  for (const { name, url } of host.seats) console.log(`  ${name.padEnd(10)}${url}`);
  console.log(
    isOurs
      ? `\nThe world is kept in ${file.path}. To start over: npm start -- --fresh`
      : `\nThis table is new and is NOT saved, as another holds ${file.lock}. To save it, add --world <file>.`,
  );
  console.log("Press Ctrl+C to stop.");
}

await start().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
