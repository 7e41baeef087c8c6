import { claimCardKeys } from "../apps/keyboard.ts";

export function register(): void {
  Hooks.on("renderChatMessageHTML", (_message, card) => claimCardKeys(card));
}
