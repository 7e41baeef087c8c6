import { actorModel } from "../data/actor-base.ts";
import { poolFormula } from "../dice/index.ts";

export class IronCombatant extends foundry.documents.Combatant {
  /** For modules that roll it themselves. The fight's own pools are rolled by the active GM. */
  override getInitiativeRoll(formula?: string): Roll {
    const dice = actorModel(this.actor)?.toFighter().combatDice ?? 0;
    return foundry.dice.Roll.create(formula || poolFormula(dice));
  }

  /** A hidden token hides its combatant too, and so does a deleted one, which may have been hidden. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !(this.token?.hidden ?? this.tokenId));
  }
}
