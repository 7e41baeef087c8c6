import { measureClicks } from "../../test/table/fight/clicks.js";
import { report } from "../report.ts";

export async function run(): Promise<void> {
  const { byGm = NaN, byPlayers } = await measureClicks();
  report(`The GM's clicks in a round: ${byGm}`, "at most 3", byGm <= 3);
  report(`Each player's: ${byPlayers.join(", ")}`, "at most 5", Math.max(...byPlayers) <= 5);
}
