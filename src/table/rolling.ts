import { t } from "../compat/i18n.ts";
import { postRolls, rollFaces } from "../dice/index.ts";
import { pendingAsks } from "../rules/combat/aftermath.ts";
import { MissingDice, notedDice, withDice } from "../rules/combat/dice.ts";
import { restore, withRound, type Ledger } from "../rules/combat/ledger.ts";
import type { Ask } from "../rules/combat/report.ts";
import type { Fight } from "../rules/combat/state.ts";
import { RulesError } from "../rules/errors.ts";

export interface Restored {
  ledger: Ledger;
  fight: Fight;
}

/**
 * Restores a ledger, rolling whatever dice it turns out to need: tie-breaks, rolled damage and the like. `prepare` may
 * change it first, and need dice to do so.
 */
export async function restoreRolling(start: Ledger, prepare = (ledger: Ledger): Ledger => ledger): Promise<Restored> {
  for (let ledger = start; ;) {
    try {
      const prepared = prepare(ledger);
      return { ledger: prepared, fight: restore(prepared) };
    } catch (error) {
      if (error instanceof MissingDice) {
        const { faces } = await rollFaces(error.sides);
        ledger = { ...ledger, round: withDice(ledger.round, error.fighter, error.purpose, faces) };
      } else if (error instanceof RulesError && error.code === "impossibleDie") {
        // A die kept over an undo no longer fits, because its formula was edited since.
        const others = Object.entries(ledger.round.dice ?? {}).filter(([id]) => id !== error.data["fighter"]);
        if (others.length === Object.keys(ledger.round.dice ?? {}).length) throw error;
        ledger = withRound(ledger, { dice: Object.fromEntries(others) });
      } else throw error;
    }
  }
}

export interface MadeRoll {
  ask: Ask;
  roll: Roll;
}

/** Makes the awaited Aftermath rolls that `wanted` picks. */
export async function answerAsks(
  { ledger, fight }: Restored,
  wanted: (ask: Ask) => boolean = () => true,
): Promise<Restored & { made: MadeRoll[] }> {
  let { round } = ledger;
  const made: MadeRoll[] = [];
  for (const ask of pendingAsks(fight).filter(wanted)) {
    if (notedDice(round, ask.fighter, ask.purpose).length) continue;
    const { roll, faces } = await rollFaces(ask.sides, ask.bonus);
    round = withDice(round, ask.fighter, ask.purpose, faces);
    made.push({ ask, roll });
  }
  return { ...(await restoreRolling({ ...ledger, round })), made };
}

/** Makes every roll, those that the results call for included. */
export async function answerAll({ ledger, fight }: Restored): Promise<Restored & { made: MadeRoll[] }> {
  let now = { ledger, fight, made: new Array<MadeRoll>() };
  while (now.fight.phase === "aftermath") {
    const next = await answerAsks(now);
    if (!next.made.length) break;
    now = { ...next, made: [...now.made, ...next.made] };
  }
  return now;
}

/** "Stomach save", "Morale": what a roll is, without the ability that called for it. */
export function askKind({ kind, save = "stomach" }: Ask): string {
  return kind === "morale" || kind === "damage"
    ? t(`IRON.Ask.${kind}`)
    : t("IRON.Ask.save", { save: t(`IRON.SaveKind.${save}`) });
}

/** Characters' rolls go to chat one by one. The rest go to the GMs together, since their numbers may be secret. */
export async function postMadeRolls(
  made: readonly MadeRoll[],
  roller: (ask: Ask) => { name: string; actor: Actor.Implementation | null; open: boolean },
): Promise<void> {
  const secret = made.filter(({ ask }) => !roller(ask).open);
  for (const { ask, roll } of made) {
    const { actor, open } = roller(ask);
    if (open) await postRolls([roll], { flavor: askKind(ask), actor, visibility: "public" });
  }
  if (!secret.length) return;
  const flavor = secret.map(({ ask }) => `${roller(ask).name}: ${askKind(ask)}`).join("; ");
  const rolls = secret.map(({ roll }) => roll);
  await postRolls(rolls, { flavor, gmOnly: true });
}
