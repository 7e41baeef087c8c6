import type { Fighter, Id } from "../fighter.ts";
import { patched } from "./events.ts";
import { playRound } from "./playback.ts";
import { eventsOf, isBlow, type Ledger } from "./ledger.ts";
import type { Ask, AttackReport, Happening } from "./report.ts";
import { Sight, type Seen } from "./sight.ts";
import { createFight, type Fight } from "./state.ts";
import type { Viewer } from "./view.ts";

export interface CastMember extends Seen {
  name?: string;
  /** The names of its wards, by id. */
  wardNames?: Record<Id, string>;
}

/** What happened in a round. A card stores it as it was, so that it reads the same under any later rules. */
export interface Summary {
  cast: CastMember[];
  attacks: AttackReport[];
  happenings: Happening[];
  asks: Ask[];
}

/** Everyone who has been in the round, as last seen, so that deleting a token takes nothing off the card. */
function castOf(ledger: Ledger): Fighter[] {
  const cast = new Map(ledger.fighters.map((fighter) => [fighter.id, fighter]));
  for (const event of eventsOf(ledger)) {
    if (event.type === "join") cast.set(event.fighter.id, event.fighter);
    const known = event.type === "patch" && cast.get(event.fighter);
    if (known) cast.set(known.id, patched(known, event));
  }
  return [...cast.values()];
}

export function summarize(ledger: Ledger, { attacks, happenings, asks }: Fight): Summary {
  const cast = castOf(ledger).map(({ id, name, side, hidden, revealed, wards }) => {
    const wardNames = wards && Object.fromEntries(wards.map((ward) => [ward.id, ward.name ?? ""]));
    return { id, name, side, hidden, revealed, wardNames };
  });
  return { cast, attacks, happenings, asks };
}

/** What one of the GM's blows did as it landed. */
export function summarizeBlow(ledger: Ledger, blow: string): Summary {
  const fight = createFight(ledger.fighters, ledger.options, ledger.number);
  const starts: { isOwn: boolean; from: number }[] = [];
  playRound(fight, ledger.round, ledger.stage, (command) => {
    starts.push({ isOwn: command.type === "event" && isBlow(command.event, blow), from: fight.happenings.length });
  });
  const happenings = starts.flatMap(({ isOwn, from }, index) =>
    isOwn ? fight.happenings.slice(from, starts[index + 1]?.from) : [],
  );
  return { ...summarize(ledger, fight), attacks: [], happenings, asks: [] };
}

/** All that a viewer may be told of it. */
export function summaryFor(summary: Summary, viewer: Viewer): Summary {
  if (viewer === "gm") return summary;
  const sight = new Sight(summary.cast, viewer.owns);
  return { cast: summary.cast.filter(({ id }) => sight.sees(id)), ...sight.results(summary) };
}
