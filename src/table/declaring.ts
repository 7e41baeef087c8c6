import type { Commitment } from "../data/fight/book.ts";
import { awaited, checkDeclaration } from "../rules/combat/declare.ts";
import { rewound, withDeclaration } from "../rules/combat/ledger.ts";
import { outlookOf, ownView } from "../rules/combat/outlook.ts";
import type { Declaration } from "../rules/combat/record.ts";
import { refusal, tryRule } from "../rules/combat/refusals.ts";
import { fighterIn, type Contender } from "../rules/combat/state.ts";
import { armAttacks } from "../rules/combat/weapons.ts";
import { RulesError } from "../rules/errors.ts";
import type { Id } from "../rules/fighter.ts";
import { quickDraft } from "../rules/tactics/index.ts";
import { legalSavedDraft, ownChoice, situationOf } from "./drafts.ts";
import type { Table } from "./lookup.ts";
import { reportFault } from "./queue.ts";
import { isGmRun } from "./roster.ts";
import type { Session } from "./session.ts";

async function declare(session: Session, declaration: Declaration, byHand: boolean): Promise<void> {
  const { book } = session;
  await session.edit(withDeclaration(session.ledger, declaration));
  book.byHand.push(byHand);
  const target = declaration.attacks?.at(-1)?.target;
  if (target) book.targets[declaration.by] = target;
}

function checkStillHolds({ fight }: Session, { declaration, outlook }: Commitment): void {
  checkDeclaration(fight, fighterIn(fight, declaration.by), declaration);
  if (outlookOf(fight, declaration) !== outlook) throw new RulesError("The outcome has changed.", "askedAgain");
}

/** Accepts a commitment. It counts when the fighter's turn comes; a revision counts at once. */
export async function commit(session: Session, commitment: Commitment, trusted: boolean): Promise<void> {
  const { fight } = session;
  const { declaration } = commitment;
  const id = declaration.by;
  if (session.ledger.stage === "resolved") throw refusal("wrongPhase", id);
  // A player cannot name what they cannot see.
  const view = trusted ? fight : ownView(fight, id);
  const fighter = fighterIn(view, id);
  if (!fighter.turn.declaration) {
    checkDeclaration(view, fighter, declaration);
    session.book.seats[id] = { kept: true, commitment };
  } else if (fight.revising === id) {
    checkStillHolds(session, commitment);
    await declare(session, declaration, true);
  }
}

/** Declares what was committed ahead of the turn, or else asks again. */
export async function honourCommitment(session: Session, id: Id, commitment: Commitment): Promise<boolean> {
  const held = tryRule(() => checkStillHolds(session, commitment));
  if (held.ok) await declare(session, commitment.declaration, true);
  else session.book.seats[id] = { kept: true, refusal: held.refusal };
  return held.ok;
}

/** For an absent player: nothing at all, or just enough defence. A revision is left as it was. */
export function standInChoice(table: Table, fighter: Contender, how: "skip" | "guard"): Declaration {
  const { id, turn } = fighter;
  if (turn.declaration) return turn.declaration;
  if (how === "skip") return { by: id, release: !!fighter.carried.delayed };
  const view = ownView(table.fight, id);
  return quickDraft("guard", view, fighterIn(view, id), situationOf(table, id));
}

/** What goes in when nobody commits for a fighter: its saved draft, or else its own choice or a guard. */
export function unattendedChoice(table: Table, fighter: Contender): Declaration {
  const gmRun = isGmRun(table.combat, fighter.id);
  const saved = legalSavedDraft(table, gmRun ? table.fight : ownView(table.fight, fighter.id), fighter);
  return saved ?? (gmRun ? ownChoice(table, fighter) : standInChoice(table, fighter, "guard"));
}

/** Declares what `choose` gives. Should that fail, the fighter does nothing, so that the round goes on. */
export async function declareFor(
  session: Session,
  fighter: Contender,
  choose: () => Declaration,
  byHand: boolean,
): Promise<void> {
  try {
    await declare(session, choose(), byHand);
  } catch (error) {
    reportFault(error);
    await declare(session, standInChoice(session, fighter, "skip"), byHand);
  }
}

/** Commits the awaited fighter, and then every monster up to the next player's turn. */
export async function commitRun(session: Session): Promise<void> {
  for (let id = awaited(session.fight); id !== null;) {
    const fighter = fighterIn(session.fight, id);
    const commitment = fighter.turn.declaration ? undefined : session.book.seats[id]?.commitment;
    const isLegal = commitment && tryRule(() => checkDeclaration(session.fight, fighter, commitment.declaration)).ok;
    const choose = (): Declaration => (isLegal ? commitment.declaration : unattendedChoice(session, fighter));
    await declareFor(session, fighter, choose, true);
    const next = awaited(session.fight);
    id = next !== null && isGmRun(session.combat, next) ? next : null;
  }
}

function lastDeclarationBy({ book }: Table, id: Id): number {
  return book.ledger.round.declarations.findLastIndex(({ by }) => by === id);
}

/** A commitment is the player's to take back until the next person commits. */
export function mayTakeBack(table: Table, id: Id): boolean {
  const { book, fight } = table;
  if (book.ledger.stage === "resolved") return false;
  if (!fighterIn(fight, id).turn.declaration) return !!book.seats[id]?.commitment;
  return !book.byHand.slice(lastDeclarationBy(table, id) + 1).includes(true);
}

/**
 * Goes back to before a fighter's last declaration. Later commitments count again if their outcome is unchanged, and
 * self-playing monsters draft again.
 */
export async function reopen(session: Session, id: Id): Promise<void> {
  const { book } = session;
  if (book.ledger.stage === "resolved") throw refusal("wrongPhase", id);
  if (fighterIn(session.fight, id).turn.declaration)
    await session.edit(rewound(session.ledger, lastDeclarationBy(session, id)));
  book.seats[id] = { kept: true, held: true };
}

/** A fighter who no longer has the weapon or the shots for what it declared is asked again, and told why. */
export async function reopenDisarmed(session: Session): Promise<void> {
  for (const { id } of session.ledger.stage === "declare" ? session.fight.fighters : []) {
    const { stats, turn } = fighterIn(session.fight, id);
    const { declaration } = turn;
    const armed = declaration && !stats.out ? tryRule(() => armAttacks(stats, declaration)) : undefined;
    if (armed?.ok !== false) continue;
    const first = session.ledger.round.declarations.findIndex(({ by }) => by === id);
    await session.edit(rewound(session.ledger, first));
    session.book.seats[id] = { kept: true, refusal: armed.refusal };
  }
}
