import { fightModel } from "../data/fight/models.ts";
import { announceChangedCard, announceNewCard, rememberCard } from "../table/hooks/cards.ts";
import { announceChatRolls } from "../table/hooks/chat-rolls.ts";
import { announceFight, rememberFight } from "../table/hooks/rounds.ts";
import { tableOf } from "../table/lookup.ts";

function watch(): void {
  for (const combat of game.combats) {
    const table = fightModel(combat)?.book ? tableOf(combat) : null;
    if (table) rememberFight(table);
    const card = game.messages.get(table?.book.card ?? "");
    if (card) rememberCard(card);
  }
  Hooks.on("updateCombat", announceFight);
  Hooks.on("createChatMessage", (message) => {
    announceChatRolls(message);
    announceNewCard(message);
  });
  Hooks.on("updateChatMessage", announceChangedCard);
}

export function register(): void {
  Hooks.once("ready", watch);
}
