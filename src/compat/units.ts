/** Metres in each unit that a scene may name. Units are free text; any other is taken as metres. */
const UNITS: [RegExp, number][] = [
  [/^(ft|feet|foot|['’′])/, 0.3048],
  [/^(yd|yard)/, 0.9144],
  [/^(km|kilom)/, 1000],
  [/^(mi|miles?)\b/, 1609.344],
];

export function metresPerUnit(units: string): number {
  return UNITS.find(([name]) => name.test(units.trim().toLowerCase()))?.[1] ?? 1;
}
