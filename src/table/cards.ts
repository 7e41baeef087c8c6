import { t } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import { audience } from "../compat/visibility.ts";
import type { CardData } from "../data/fight/stored-fight.ts";
import { cardModel } from "../data/fight/models.ts";
import { createWithId, updateMessages } from "./foundry.ts";

export interface FightCard {
  id: string;
  data: CardData;
}

export function cardIn(message: ChatMessage | undefined): FightCard | undefined {
  const data = cardModel(message)?.read();
  return message?.id && data ? { id: message.id, data } : undefined;
}

/** A card of damage to hidden fighters only is whispered, since even an empty card would give them away. */
function isSecret({ ledger, summary }: CardData): boolean {
  const hidden = new Set(summary.cast.filter((member) => member.hidden).map(({ id }) => id));
  return !ledger && summary.happenings.every(({ fighter }) => hidden.has(fighter));
}

/** Each viewer's client draws a card from `system`; `content` holds no secret. */
async function postCard({ id, data: card }: FightCard): Promise<void> {
  const round = card.ledger?.number ?? 0;
  await createWithId("ChatMessage", {
    _id: id,
    type: card.ledger ? "round" : "damage",
    content: foundry.utils.escapeHTML(card.ledger ? t("IRON.Board.Round", { round }) : t("IRON.Damage.Card")),
    speaker: { alias: game.user.name },
    system: { combat: card.combat ?? "", round, data: JSON.stringify(card) },
    ...audience(isSecret(card) ? "gm" : "public"),
  });
  if (!game.messages.has(id)) notify("warn", t("IRON.Table.CardRefused"));
}

/** Posts the new cards, and updates the rest in one write. */
export async function putCards(cards: readonly FightCard[]): Promise<void> {
  const updates = cards.flatMap(({ id, data: card }) => {
    const [stored, data] = [cardModel(game.messages.get(id)), JSON.stringify(card)];
    return stored && stored.data !== data ? [{ _id: id, system: { data } }] : [];
  });
  await Promise.all([
    updates.length > 0 && updateMessages(updates),
    ...cards.filter(({ id }) => !game.messages.has(id)).map(postCard),
  ]);
}

export async function withdrawCards(ids: readonly string[]): Promise<void> {
  await Promise.all(ids.map(async (id) => game.messages.get(id)?.delete()));
}

/** Every card that can be read, oldest first. */
export function allCards(): FightCard[] {
  return game.messages.contents
    .toSorted((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0))
    .flatMap((message) => cardIn(message) ?? []);
}

export function blowCardsOf(combat: Pick<Combat, "id">): FightCard[] {
  const isOwn = (message: ChatMessage): boolean =>
    cardModel(message)?.combat === combat.id && !cardModel(message)?.round;
  return game.messages.contents.filter(isOwn).flatMap((message) => cardIn(message) ?? []);
}

/** Finds the cards of a fight's earlier rounds, as far as the chat log still has them. */
export function roundCards(combat: Pick<Combat, "id">): (round: number) => FightCard | undefined {
  const messages = new Map<number, ChatMessage>();
  for (const message of game.messages.contents) {
    const model = cardModel(message);
    if (model?.round && model.combat === combat.id && message.author?.isGM) messages.set(model.round, message);
  }
  return (round) => cardIn(messages.get(round));
}
