import { isClaim } from "../compat/writer.ts";

/** A change to any of these may change a fighter. */
const FIGHTER_PARTS = ["Actor", "Item", "ActiveEffect", "Token", "Scene", "Combatant", "Setting"] as const;

export function onFighterChange(listener: () => void): void {
  for (const name of FIGHTER_PARTS)
    for (const action of ["create", "update", "delete"] as const) Hooks.on(`${action}${name}`, () => listener());
}

/** Calls the listener whenever another tab may have become the writer. */
export function onWriterChange(listener: () => void): void {
  Hooks.on("userConnected", () => listener());
  Hooks.on("updateUser", (user, changed) => {
    if ("role" in changed || isClaim(user, changed)) listener();
  });
}
