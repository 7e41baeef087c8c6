import { audience, coreVisibility, gmIds } from "../../../compat/visibility.ts";
import { CombatDie } from "../../../dice/die.ts";
import { CheckRoll, CombatRoll, postRolls, rollCombatDice } from "../../../dice/index.ts";
import { keptFaces, startingDice } from "../../../rules/dice/pool.ts";
import { sum } from "../../../rules/dice/source.ts";
import { expectSame, present, type Checks } from "../check.ts";
import { scratch, scratchName } from "../scratch.ts";

/** Enough that a pool with no 1 or no 6 is rare. */
const MANY_DICE = 40;

function classesOf(roll: { dice: object[] } | undefined): string[] {
  return roll ? [roll, ...roll.dice].map((part) => part.constructor.name) : [];
}

/** The roll that a chat command makes. Its message is stopped before it is stored. */
async function typed(command: string): Promise<Roll | undefined> {
  const flavor = scratchName();
  let roll: Roll | undefined;
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    if (!message.flavor?.includes(flavor)) return true;
    [roll] = message.rolls;
    return false;
  });
  try {
    await (ui.chat as unknown as { processMessage(text: string): Promise<unknown> }).processMessage(
      `${command} # ${flavor}`,
    );
  } finally {
    Hooks.off("preCreateChatMessage", hook);
  }
  return roll;
}

async function inline(text: string): Promise<DOMStringMap> {
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
  return present(text, new DOMParser().parseFromString(html, "text/html").querySelector("a")).dataset;
}

export const DICE_CHECKS: Checks = {
  async typedRolls() {
    const ours = [CombatRoll.name, CombatDie.name];
    expectSame("/r 2d6", classesOf(await typed("/r 2d6")), ours);
    const saved = decodeURIComponent(`${(await inline("[[2d6pool]]")).roll}`);
    expectSame("[[2d6pool]]", classesOf(foundry.dice.Roll.fromJSON(saved)), ours);
    const link = foundry.dice.Roll.create(`${(await inline("[[/r 2d6pool]]")).formula}`);
    expectSame("[[/r 2d6pool]]", classesOf(link), ours);
    expectSame("evaluateSync", foundry.dice.Roll.create("2d6 + 1").evaluateSync({ maximize: true }).total, 13);
  },

  async pool() {
    const roll = await rollCombatDice(MANY_DICE);
    expectSame("starting dice", startingDice(roll.pool.faces), MANY_DICE);
    expectSame("Roll#total", roll.total, sum(keptFaces(roll.pool.faces)));
    await roll.addRage();
    expectSame("Rage dice", startingDice(roll.pool.rage ?? []), 1);
  },

  async savedRolls() {
    const pool = await rollCombatDice(3);
    await pool.addRage();
    const others = [new CheckRoll("1d20"), new foundry.dice.Roll("1d4")];
    for (const roll of others) await roll.evaluate({ allowInteractive: false });
    const rolls = [pool, ...others];
    const message = await scratch("ChatMessage", { rolls, sound: null, ...audience("self") });
    const facts = (roll: Roll): unknown[] => [
      ...classesOf(roll),
      roll.total,
      roll instanceof CombatRoll && [roll.pool, roll.options.setCap],
    ];
    expectSame("ChatMessage#rolls", message.rolls.map(facts), rolls.map(facts));
    const drawn = (await message.renderHTML()).querySelectorAll(".iron-die");
    expectSame("dice on the card", drawn.length, pool.dice.flatMap(({ results }) => results).length);
  },

  async visibility() {
    present("core roll mode", coreVisibility());
    const rolls = [await rollCombatDice(1)];
    for (const mode of ["public", "gm", "blind", "self"] as const) {
      const { whisper, blind } = (await scratch("ChatMessage", { rolls, sound: null, ...audience(mode) })).toObject();
      expectSame(mode, { whisper, blind }, audience(mode));
    }
    const actor = await scratch("Actor", { type: "monster" });
    const secret = present("postRolls", await postRolls(rolls, { flavor: "", actor, gmOnly: true }));
    expectSame("gmOnly", [secret.toObject().whisper, Boolean(secret.sound)], [gmIds(), false]);
    expectSame("caption", (await secret.renderHTML()).textContent.includes(actor.name), true);
  },
};
