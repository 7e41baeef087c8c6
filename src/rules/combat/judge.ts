import { sum } from "../dice/source.ts";
import type { PendingRoll } from "./report.ts";
import type { FighterState } from "./state.ts";

export function holdsMorale(roll: number, score: number): boolean {
  return roll <= score;
}

/** A save that even the highest roll would fail. */
export function isHopeless({
  kind,
  sides,
  bonus,
  target,
}: Pick<PendingRoll, "kind" | "sides" | "bonus" | "target">): boolean {
  return (kind === "stomach" || kind === "save") && sum(sides) + bonus < target;
}

/** Stores the faces of an Aftermath roll, and whether it passes. A GM's ruling overrides the dice. */
export function judge({ turn }: FighterState, pending: PendingRoll, faces: number[]): void {
  pending.faces = faces;
  if (pending.kind === "damage") return;
  const total = sum(faces) + pending.bonus;
  const ruling = turn.rulings?.results.findLast(({ purpose }) => purpose === pending.purpose);
  pending.passes =
    ruling?.passes ?? (pending.kind === "morale" ? holdsMorale(total, pending.target) : total >= pending.target);
}
