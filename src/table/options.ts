import { worldOptions } from "../data/fight/settings.ts";
import type { FightOptions } from "../rules/combat/options.ts";
import { seatOf, tableOf } from "./lookup.ts";

/** The rules that hold for an actor: those of its running fight, which keeps the set it began with, or the world's. */
export function optionsFor(actor: Actor.Implementation | null | undefined): FightOptions {
  return (actor && seatOf(actor)?.view.options) ?? worldOptions();
}

/** The rules of the running fight that this user has in view, or else the world's. */
export function optionsInView(): FightOptions {
  const table = tableOf(game.combat);
  return table?.book.begun ? table.fight.options : worldOptions();
}
