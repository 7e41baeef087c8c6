import { audience, type Visibility } from "../compat/visibility.ts";
import { SYSTEM_ID } from "../constants.ts";
import { shownName } from "../data/tokens.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    ChatMessage: { [SYSTEM_ID]: { noRage?: boolean; secretCaption?: string; reveals?: string; undoFor?: string } };
  }
}

export interface Posting {
  /** Plain text. */
  flavor: string;
  actor?: Actor | null;
  /** For GMs alone, whatever the user has chosen: players see no card and hear no dice. */
  gmOnly?: boolean;
  /** The user's choice under the chat box by default. */
  visibility?: Visibility;
  /** Omit the card's Rage button, as in a fight, where the board has one. */
  noRage?: boolean;
}

/** Posts evaluated rolls as one message. */
export function postRolls(rolls: Roll[], posting: Posting): Promise<ChatMessage | undefined> {
  const { flavor, actor, gmOnly, visibility, noRage = false } = posting;
  const Message = foundry.documents.ChatMessage.implementation;
  if (gmOnly) {
    // Foundry tells everyone that a private roll was made, so the name stays out of the fields that it may show.
    const secretCaption = actor ? `${shownName(actor)}: ${flavor}` : flavor;
    const flags = { [SYSTEM_ID]: { noRage, secretCaption } };
    return Message.create({ rolls, speaker: { alias: game.user.name }, sound: null, flags, ...audience("gm") });
  }
  return Message.create({
    rolls,
    speaker: actor ? Message.getSpeaker({ actor }) : { alias: game.user.name },
    flavor: foundry.utils.escapeHTML(flavor),
    sound: CONFIG.sounds.dice,
    flags: { [SYSTEM_ID]: { noRage } },
    ...audience(visibility),
  });
}

/** Captions a GM-only card for those who may read it, and removes it for the rest. */
export function showSecretCard(message: ChatMessage, card: HTMLElement): void {
  const text = message.getFlag(SYSTEM_ID, "secretCaption");
  if (text === undefined) return;
  if (!message.isContentVisible) {
    card.replaceChildren();
    card.style.display = "none";
    return;
  }
  const caption = Object.assign(card.ownerDocument.createElement("p"), { textContent: text });
  caption.className = "flavor-text";
  card.querySelector(".message-content")?.prepend(caption);
}
