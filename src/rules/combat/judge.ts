import { sum } from "../dice/source.ts";
import type { Ask } from "./report.ts";
import type { Contender } from "./state.ts";

export function holdsMorale(roll: number, score: number): boolean {
  return roll <= score;
}

/** A save that even the highest roll would fail. */
export function isHopeless({ kind, sides, bonus, target }: Ask): boolean {
  return (kind === "stomach" || kind === "save") && sum(sides) + bonus < target;
}

/** Enters the faces of an Aftermath roll, and whether it passes: by the dice, unless the GM has ruled on it. */
export function judge({ turn }: Contender, ask: Ask, faces: number[]): void {
  ask.faces = faces;
  if (ask.kind === "damage") return;
  const total = sum(faces) + ask.bonus;
  const ruling = turn.rulings?.results.findLast(({ purpose }) => purpose === ask.purpose);
  ask.passes = ruling?.passes ?? (ask.kind === "morale" ? holdsMorale(total, ask.target) : total >= ask.target);
}
