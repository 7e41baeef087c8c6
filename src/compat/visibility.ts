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

/** An unknown mode is taken as private, the safer mistake. */
export function chosenVisibility(): Visibility {
  return coreVisibility() ?? "gm";
}

/** Every GM and assistant, online or not. */
export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Spread this into a message's data. Both versions store it alike, though they name the option that sets it apart. */
export function audience(visibility: Visibility = chosenVisibility()): Audience {
  if (visibility === "public") return { whisper: [], blind: false };
  return { whisper: visibility === "self" ? [game.user.id] : gmIds(), blind: visibility === "blind" };
}
