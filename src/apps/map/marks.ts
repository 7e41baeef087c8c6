/** What the map says about a round, by fighter. It is read from this user's view alone. */
import type { Declaration } from "../../rules/actions/index.ts";
import { findFighter } from "../../rules/combat/state.ts";
import type { Id } from "../../rules/model/values.ts";
import { viewOf, type Table } from "../../table/lookup.ts";
import { awaitedFighters } from "../fight/status.ts";

export type LineKind = "attack" | "help";

export interface RoundMarks {
  combat: Combat;
  awaited: Id[];
  lines: { kind: LineKind; from: Id; to: Id }[];
}

/** Whom a declaration names, each once. */
function namedIn({ attacks = [], coop }: Declaration): { kind: LineKind; to: Id }[] {
  const targets = [...new Set(attacks.map(({ target }) => target))];
  return [
    ...targets.map((to) => ({ kind: "attack" as const, to })),
    ...(coop ? [{ kind: "help" as const, to: coop.to }] : []),
  ];
}

export function roundMarks(table: Table): RoundMarks {
  const view = viewOf(table);
  const lines = (view.phase === "declare" ? view.fighters : []).flatMap(({ id, turn: { declaration } }) =>
    (declaration ? namedIn(declaration) : [])
      .filter(({ to }) => findFighter(view, to))
      .map((line) => ({ ...line, from: id })),
  );
  return { combat: table.combat, awaited: awaitedFighters(table, view), lines };
}
