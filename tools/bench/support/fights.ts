import type * as Rules from "../../../src/index.ts";

/** The built library, so that the figures are those of the code that ships. */
export const rules: typeof Rules = await import(new URL("../../../dist/rules.js", import.meta.url).href);

/** Two sides, `a` and `b`, of identical soldiers. */
export function mirror(size: number, combatDice = 2): Rules.Encounter {
  const soldier = { combatDice, baseAttack: 10, baseDefense: 8, armor: 3, health: 20, stomach: 10 };
  const rank = (side: string): Rules.Fighter[] =>
    Array.from({ length: size }, (_, place) => ({ id: `${side}${place}`, side, ...soldier }));
  return { fighters: [...rank("a"), ...rank("b")] };
}

/** A piece of work. It gives the number of units that it did. */
export type Job = (pass: number) => number;

/**
 * Microseconds of CPU time for one unit of each job. The jobs take turns, so that a change in the machine's load falls
 * on all alike. Each figure is the median of the passes, after one to warm up.
 */
export function sideBySide<Name extends string>(jobs: Record<Name, Job>, passes = 9): (name: Name) => number {
  const times = new Map<string, number[]>();
  for (let pass = 0; pass <= passes; pass++) {
    for (const [name, job] of Object.entries<Job>(jobs)) {
      const start = process.cpuUsage();
      const units = job(pass);
      const { user, system } = process.cpuUsage(start);
      if (pass > 0) times.set(name, [...(times.get(name) ?? []), (user + system) / units]);
    }
  }
  return (name) => times.get(name)?.toSorted((a, b) => a - b)[Math.floor(passes / 2)] ?? NaN;
}
