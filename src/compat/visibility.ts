import { isV14 } from "./version.ts";

export type Visibility = "public" | "gm" | "blind" | "self";

/** The fields of a chat message that say who may read it. An empty `whisper` is everyone. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

const CORE_MODES: Record<string, Visibility> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  public: "public",
  ic: "public",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** What this user has chosen under the chat box, unless it is a mode that a module added. */
export function coreVisibility(): Visibility | undefined {
  const settings: { get(scope: string, key: string): unknown } = game.settings;
  return CORE_MODES[String(settings.get("core", isV14() ? "messageMode" : "rollMode"))];
}

/** An unknown mode is treated as GM-only, so that nothing private leaks. */
export function chosenVisibility(): Visibility {
  return coreVisibility() ?? "gm";
}

/** Every GM and assistant, online or not. */
export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Spread this into a message's data. v13 and v14 store these fields alike, but name the mode option differently. */
export function audience(visibility: Visibility = chosenVisibility()): Audience {
  if (visibility === "public") return { whisper: [], blind: false };
  return { whisper: visibility === "self" ? [game.user.id] : gmIds(), blind: visibility === "blind" };
}
