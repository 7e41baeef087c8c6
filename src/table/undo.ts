/** Undoes damage that the GM dealt, in or out of a fight, by replaying the round logs stored on the chat cards. */
import { codedRefusal, refusalText } from "../compat/i18n.ts";
import type { Change, Swaps } from "../data/fight/change.ts";
import { eventsOf, isBlow, restore, type RoundLog } from "../rules/combat/round-log.ts";
import { summarize, summarizeBlow } from "../rules/combat/summary.ts";
import { RulesError } from "../rules/errors.ts";
import { keepEdit } from "../rules/undo/edits.ts";
import { withoutBlow, type Differences, type PlayedRound } from "../rules/undo/history.ts";
import { allCards, type FightCard } from "./cards.ts";
import { changesBetween, noChange } from "./changes/changes.ts";
import { actorAt } from "./foundry.ts";
import type { Table } from "./lookup.ts";
import { rollUnseen } from "./rolling.ts";
import { fighterOf } from "./roster.ts";

export interface Undoing {
  /** The running fight's new round log, if the damage affects it. */
  live?: RoundLog;
  /** For actors outside the running fight. */
  changes: Change[];
  /** Changes since the blow that ended an effect. */
  ended: Change[];
  cards: FightCard[];
}

/** The changes that bring actors to their replayed state, keeping later edits. UUIDs in `except` are skipped. */
export function changesFor(differences: Differences, ended: Change[], except: string[] = []): Change[] {
  return [...differences].flatMap(([uuid, { was, now }]) => {
    const actual = except.includes(uuid) ? null : fighterOf(actorAt(uuid), was.id, was.side);
    return actual ? changesBetween([actual], [keepEdit(was, actual, now)], { [was.id]: uuid }, ended) : [];
  });
}

/** A round's damage cards, updated to match its replayed log. */
export function blowCards(ledger: RoundLog, cards: readonly FightCard[]): FightCard[] {
  return cards
    .filter(({ id }) => eventsOf(ledger).some((event) => isBlow(event, id)))
    .map(({ id, data }) => {
      const summary = data.combat ? summarizeBlow(ledger, id) : summarize(ledger, restore(ledger));
      return { id, data: { ...data, summary } };
    });
}

function invertSwaps(set: Swaps): Swaps {
  return Object.fromEntries(Object.entries(set).map(([path, [before, after]]) => [path, [after, before]]));
}

/** Inverts changes. A card of release 0.1 may have no round log to replay, only the changes that it made. */
function invertChanges(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({
    ...noChange(change.fighter, change.actor),
    add: Object.fromEntries(Object.entries(change.add).map(([path, amount]) => [path, -amount])),
    set: invertSwaps(change.set),
    gained: change.lost,
    lost: change.gained,
  }));
}

type Round = PlayedRound & { card?: FightCard };

/** The rounds from the blow's own onwards. Other running fights are left out: they see the undo as an actor edit. */
function roundsSince(blow: FightCard, cards: FightCard[], table?: Table): Round[] {
  const isElsewhere = ({ data: { combat } }: FightCard): boolean =>
    !!combat && combat !== table?.combat.id && game.combats.has(combat);
  const rounds = cards.flatMap((card): Round[] => {
    const { ledger = card.data.played, actors, combat } = card.data;
    return ledger && card.id !== table?.book.card && !isElsewhere(card)
      ? [{ ledger, actors, outside: !combat, card }]
      : [];
  });
  if (table) rounds.push({ ledger: table.book.ledger, actors: table.book.actors });
  const own = rounds.find(({ ledger }) => eventsOf(ledger).some((event) => isBlow(event, blow.id)));
  if (!own) return [];
  // A fighter who left its round early may have taken a blow outside the fight before that round's card was posted.
  const isLater = (round: Round, index: number): boolean =>
    index > rounds.indexOf(own) ||
    (!!round.card?.data.left?.some((id) => id in own.actors) && cards.indexOf(round.card) > cards.indexOf(blow));
  const stayed = ({ actors }: Round): Round["actors"] =>
    Object.fromEntries(Object.entries(actors).filter(([id]) => !blow.data.left?.includes(id)));
  return [own, ...rounds.filter(isLater).map((round) => ({ ...round, actors: stayed(round) }))];
}

function rewrittenCards(blow: FightCard, cards: FightCard[], ledgers: Map<Round, RoundLog>): FightCard[] {
  const latest = new Map(cards.map((card) => [card.id, card]));
  const put = (card: FightCard): unknown => latest.set(card.id, card);
  for (const [{ card }, ledger] of ledgers) {
    const data = card && latest.get(card.id)?.data;
    const changed = data?.ledger ? { ledger, summary: summarize(ledger, restore(ledger)) } : { played: ledger };
    if (card && data) put({ id: card.id, data: { ...data, ...changed } });
    blowCards(ledger, [...latest.values()]).forEach(put);
  }
  put({ id: blow.id, data: { ...(latest.get(blow.id) ?? blow).data, undone: true } });
  return [...latest.values()].filter((card) => !cards.includes(card));
}

function cannotReplay(error: unknown): never {
  if (!(error instanceof RulesError) || error.code === "formChanged") throw error;
  const reason = refusalText(error);
  throw codedRefusal("cannotReplay", {
    reason,
  });
}

/**
 * Works out the changes that undo a damage card, and writes nothing. Null if it is undone already. `table` is the
 * running fight that its targets are in, if any. Throws a `RulesError` with the reason if it cannot be undone.
 */
export async function planUndo(id: string, table?: Table & { present: string[] }): Promise<Undoing | null> {
  const cards = allCards();
  const blow = cards.find((card) => card.id === id);
  if (!blow) throw codedRefusal("noCard");
  if (blow.data.undone) return null;
  const rounds = roundsSince(blow, cards, table);
  if (!rounds.length && !blow.data.changes.length) throw codedRefusal("noRoundCard");

  const { ledgers, differences } = await withoutBlow(rounds, id, rollUnseen).catch(cannotReplay);
  const ended = [...rounds.flatMap(({ card }) => card?.data.changes ?? []), ...(table?.book.changes ?? [])];
  return {
    live: [...ledgers].find(([{ card }]) => !card)?.[1],
    changes: rounds.length ? changesFor(differences, ended, table?.present) : invertChanges(blow.data.changes),
    ended,
    cards: rewrittenCards(blow, cards, ledgers),
  };
}
