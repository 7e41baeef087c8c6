/** Announces what a fight's cards say: damage, the Aftermath's rolls and the end of the round, each once. */
import type { CardData } from "../../data/fight/stored-fight.ts";
import type { AttackReport, Outcome, PendingRoll } from "../../rules/combat/report.ts";
import { summaryFor, type RoundSummary } from "../../rules/combat/summary.ts";
import { sum } from "../../rules/dice/source.ts";
import type { Harm } from "../../rules/harm/blow.ts";
import type { Id } from "../../rules/model/values.ts";
import { cardIn } from "../cards.ts";
import { viewerOf } from "../lookup.ts";
import type { Occasion, Participant } from "./reports.ts";

/** Calls to make, by a key that stays the same when the card is rewritten by a later roll or a ruling. */
type Calls = Map<string, () => void>;

/** The keys announced so far, for the cards that this client has seen arrive. */
const announced = new WeakMap<ChatMessage, Set<string>>();

class CardReader {
  readonly calls: Calls = new Map();

  constructor(readonly card: CardData) {}

  get #occasion(): Occasion {
    const { combat, ledger } = this.card;
    return { combat, round: ledger?.number ?? (combat === null ? null : (game.combats.get(combat)?.round ?? null)) };
  }

  /** What the user may know of some of the card's results. */
  #seen(results: Partial<RoundSummary>): RoundSummary {
    const { summary, actors } = this.card;
    return summaryFor({ cast: summary.cast, attacks: [], happenings: [], asks: [], ...results }, viewerOf(actors));
  }

  /** Only for an id that has come through `#seen`. */
  #participant(id: Id): Participant {
    const { summary, actors } = this.card;
    return { name: summary.cast.find((member) => member.id === id)?.name ?? "", actor: actors[id] ?? null };
  }

  #callDamaged(target: Id, by: Id | null | undefined, { amount, lost, veiled }: Harm): void {
    const sides = { target: this.#participant(target), source: by ? this.#participant(by) : null };
    const figures = { amount, wounded: lost > 0, lost: veiled?.vitality ? null : lost };
    Hooks.callAll("ironThreshold.damaged", { ...sides, ...figures, ...this.#occasion });
  }

  attack(report: AttackReport): void {
    if (!report.harm) return;
    this.calls.set(`attack ${report.by} ${report.index} ${report.target}`, () => {
      for (const { target, by, harm } of this.#seen({ attacks: [report] }).attacks)
        if (harm) this.#callDamaged(target, by, harm);
    });
  }

  harm(outcome: Extract<Outcome, { kind: "harm" }>): void {
    // The GM's damage is on the round's card too, but has been announced from its own.
    if (!!outcome.event === !!this.card.ledger) return;
    let key = `harm ${outcome.by} ${outcome.name} ${outcome.fighter}`;
    while (this.calls.has(key)) key += "+";
    this.calls.set(key, () => {
      for (const seen of this.#seen({ happenings: [outcome] }).happenings)
        if (seen.kind === "harm") this.#callDamaged(seen.fighter, seen.by, seen.harm);
    });
  }

  roll(ask: PendingRoll): void {
    if (!ask.faces) return;
    this.calls.set(`roll ${ask.fighter} ${ask.purpose}`, () => {
      for (const { kind, fighter, faces = [], bonus, target, passes, veiled } of this.#seen({ asks: [ask] }).asks) {
        const figures = veiled
          ? { faces: null, total: null, target: null }
          : { faces: [...faces], total: sum(faces) + bonus, target: kind === "damage" ? null : target };
        const success = kind === "damage" ? null : (passes ?? null);
        const report = { kind, roller: this.#participant(fighter), ...figures, success, ...this.#occasion };
        Hooks.callAll("ironThreshold.rolled", report);
      }
    });
  }

  /** As on the board, the round is over once no roll that the user can see is awaited. */
  ending(): void {
    const { asks, happenings } = this.#seen(this.card.summary);
    if (!this.card.ledger || !asks.every(({ faces }) => faces)) return;
    const out = happenings.flatMap((made) =>
      made.kind === "out" ? { ...this.#participant(made.fighter), fate: made.fate } : [],
    );
    this.calls.set("end", () => Hooks.callAll("ironThreshold.roundResolved", { out, ...this.#occasion }));
  }
}

function callsFor(message: ChatMessage): Calls {
  const card = message.isContentVisible ? cardIn(message)?.data : undefined;
  if (!card) return new Map();
  const reader = new CardReader(card);
  const { attacks, happenings, asks } = card.summary;
  for (const report of attacks) reader.attack(report);
  for (const outcome of happenings) {
    if (outcome.kind === "harm") reader.harm(outcome);
    if (outcome.kind === "roll") reader.roll(outcome.ask);
  }
  for (const ask of asks) reader.roll(ask);
  reader.ending();
  return reader.calls;
}

/** Follows a card that was posted before this client joined, from where it stands now. */
export function rememberCard(message: ChatMessage): void {
  announced.set(message, new Set(callsFor(message).keys()));
}

export function announceChangedCard(message: ChatMessage): void {
  const keys = announced.get(message);
  if (!keys) return;
  for (const [key, call] of callsFor(message)) {
    if (keys.has(key)) continue;
    keys.add(key);
    call();
  }
}

export function announceNewCard(message: ChatMessage): void {
  announced.set(message, new Set());
  announceChangedCard(message);
}
