/** Serves the practice table on loopback: `npm start`, or `npm start -- --port 30001 --players 4 --foundry 13`. */
import { parseArgs } from "node:util";
import { startHost } from "../test/host/server/server.js";

const MOST_PLAYERS = 8;

function wholeNumber(option: string, typed: string, least: number, most: number): number {
  const value = Number(typed);
  if (typed.trim() && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`--${option} takes a whole number from ${least} to ${most}, not "${typed}".`);
}

async function start(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: process.env.PORT ?? "30013" },
      players: { type: "string", default: "2" },
      foundry: { type: "string", default: "14" },
    },
  });
  const port = wholeNumber("port", values.port, 0, 65_535);
  const version = wholeNumber("foundry", values.foundry, 13, 14);
  const players = wholeNumber("players", values.players, 0, MOST_PLAYERS);
  const users: Record<string, string> = { GM: "gamemaster" };
  for (let seat = 1; seat <= players; seat++) users[`Player ${seat}`] = "player";

  const host = await startHost({ port, version, users, world: "practice" }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is taken, perhaps by another practice table. Try: npm start -- --port ${port + 1}`);
  });
  console.log(
    `\n${host.title}: a practice table, not Foundry. Open the GM's seat first, and each seat in its own tab.\n`,
  );
  for (const { name, url } of host.seats) console.log(`  ${name.padEnd(10)}${url}`);
  console.log("\nNothing is saved. Press Ctrl+C to stop.");
}

await start().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
