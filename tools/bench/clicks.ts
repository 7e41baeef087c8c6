import { measureClicks } from "../../test/table/fight/clicks.js";
import { report } from "../report.ts";

export async function run(): Promise<void> {
  for (const layout of ["full", "compact"]) {
    const { byGm = NaN, byPlayers } = await measureClicks(layout);
    report(`The GM's clicks in a round, on the ${layout} board: ${byGm}`, "at most 3", byGm <= 3);
    report(`Each player's: ${byPlayers.join(", ")}`, "at most 5", Math.max(...byPlayers) <= 5);
  }
}
