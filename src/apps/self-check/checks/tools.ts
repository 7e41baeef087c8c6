import { CombatRoll } from "../../../dice/index.ts";
import { runJob } from "../../forecast/jobs.ts";
import { expectSame, present, type Checks } from "../check.ts";

const DUELLIST = { combatDice: 2, baseAttack: 10, baseDefense: 8, health: 5, stomach: 0 };
const FIGHTS = 10;

export const TOOL_CHECKS: Checks = {
  /** This module loads on demand. Were the main script served under a second address, it would get a second copy. */
  async onDemand() {
    expectSame(
      "CONFIG.Dice.rolls",
      CONFIG.Dice.rolls.some((type: unknown) => type === CombatRoll),
      true,
    );
  },

  async worker() {
    const fighters = ["party", "foes"].map((side) => ({ ...DUELLIST, id: side, side }));
    const order = { encounter: { fighters }, fights: FIGHTS, seed: 1, kinds: [] };
    const forecast = await runJob({ type: "forecast", order }, new AbortController().signal, () => {});
    expectSame("forecast", forecast?.summary.fights, FIGHTS);
  },

  /** What only a person can use is at least where the system looks for it. */
  async helpers() {
    const paths = ["utils.saveDataToFile", "applications.apps.FilePicker.implementation", "audio.AudioHelper.play"];
    for (const path of paths) present(path, foundry.utils.getProperty(foundry, path));
    for (const sound of ["dice", "notification"] as const) present(`CONFIG.sounds.${sound}`, CONFIG.sounds[sound]);
  },
};
