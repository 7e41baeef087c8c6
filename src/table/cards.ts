import { t } from "../compat/i18n.ts";
import { audience } from "../compat/visibility.ts";
import type { CardData } from "../data/fight/book.ts";
import { cardModel } from "../data/fight/models.ts";
import { createWithId, writable } from "./foundry.ts";

/** Damage to the hidden alone is whispered, since even an empty card would give them away. */
function isSecret({ ledger, summary }: CardData): boolean {
  const hidden = new Set(summary.cast.filter((member) => member.hidden).map(({ id }) => id));
  return !ledger && summary.happenings.every(({ fighter }) => hidden.has(fighter));
}

/** Posts a card, or brings it up to date. Each viewer's client draws it from `system`; `content` holds no secret. */
export async function putCard(id: string, card: CardData): Promise<void> {
  const data = JSON.stringify(card);
  const message = game.messages.get(id);
  if (message) {
    if (cardModel(message)?.data !== data) await writable(message).update({ "system.data": data });
    return;
  }
  const round = card.ledger?.number ?? 0;
  await createWithId("ChatMessage", {
    _id: id,
    type: card.ledger ? "round" : "damage",
    content: foundry.utils.escapeHTML(card.ledger ? t("IRON.Board.Round", { round }) : t("IRON.Damage.Card")),
    speaker: { alias: game.user.name },
    system: { combat: card.combat ?? "", round, data },
    ...audience(isSecret(card) ? "gm" : "public"),
  });
}

/** Finds the cards of a fight's earlier rounds, as far as the chat log still has them. */
export function roundCards(combat: Pick<Combat, "id">): (round: number) => { id: string; data: CardData } | undefined {
  const messages = new Map<number, ChatMessage>();
  for (const message of game.messages.contents) {
    const model = cardModel(message);
    if (model?.round && model.combat === combat.id && message.author?.isGM) messages.set(model.round, message);
  }
  return (round) => {
    const message = messages.get(round);
    const data = cardModel(message)?.read();
    return message?.id && data ? { id: message.id, data } : undefined;
  };
}
