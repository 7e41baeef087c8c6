/** What becomes of the round's declarations when the GM moves a token or a wall before Resolve. */
import { dequal } from "dequal/lite";
import type { Declaration } from "../../rules/actions/index.ts";
import { restore, rewound } from "../../rules/combat/round-log.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { checkOnMap, layOnMap } from "../../rules/map/lay.ts";
import { tryRule } from "../../rules/refusals.ts";
import type { Transaction } from "../transaction.ts";
import { surveyOf } from "./declarations.ts";
import { terrainAround } from "./scene.ts";

/** The places and walls at the writer's last look, since a look plays the round again for each declaration. */
const lastSeen = new WeakMap<Combat, unknown[]>();

function hasMapChanged({ combat, fight }: Transaction): boolean {
  const now = fight.fighters.flatMap(({ id, stats: { place } }) => {
    const token = combat.combatants.get(id)?.token;
    return place && token ? [JSON.stringify(place), terrainAround(token)] : [];
  });
  const before = lastSeen.get(combat) ?? [];
  lastSeen.set(combat, now);
  return now.length !== before.length || now.some((part, index) => part !== before[index]);
}

function stillFits({ combat, book, ledger }: Transaction, declaration: Declaration, index: number): boolean {
  const fight = restore(rewound(ledger, index));
  const fighter = findFighter(fight, declaration.by);
  const survey =
    fighter && !fighter.turn.declaration && !fighter.stats.out && surveyOf({ combat, book, fight }, fighter.id);
  if (!survey) return true;
  const laid = layOnMap(survey, declaration);
  // Whether there is a path to an enemy whom it leaves alone changes nothing at Resolve.
  const [was, now] = [declaration, laid].map((one): unknown => JSON.parse(JSON.stringify({ ...one, blocked: false })));
  return dequal(was, now) && tryRule(() => checkOnMap(survey, laid)).ok;
}

/** Goes back to the first declaration that no longer fits. Commitments are then laid again, or their players asked. */
export async function reopenDisplaced(transaction: Transaction): Promise<void> {
  const { ledger } = transaction;
  if (!hasMapChanged(transaction) || ledger.stage !== "declare") return;
  const first = ledger.round.declarations.findIndex(
    (declaration, index) => !stillFits(transaction, declaration, index),
  );
  if (first >= 0) await transaction.edit(rewound(ledger, first));
}
