import { SYSTEM_PATH } from "../constants.ts";
import { CheckRoll, rollCheck } from "../dice/check.ts";
import { dieLabel } from "../dice/die-view.ts";
import { CombatDie } from "../dice/die.ts";
import { postRolls, showSecretCard } from "../dice/post.ts";
import { offerRage } from "../dice/rage-button.ts";
import { CombatRoll, rollCombatDice } from "../dice/roll.ts";

export function register(): void {
  // The first class handles typed and inline rolls. Core's stays in the list, so that saved plain rolls still load.
  CONFIG.Dice.rolls.unshift(CombatRoll, CheckRoll);
  Object.assign(CONFIG.Dice.terms, { d: CombatDie });
  Object.assign(CONFIG.Dice.termTypes, { CombatDie });

  Handlebars.registerHelper("ironDieLabel", dieLabel);
  void foundry.applications.handlebars.loadTemplates({ "iron-die": `${SYSTEM_PATH}/templates/dice/die.hbs` });

  Hooks.on("renderChatMessageHTML", (message, card) => {
    showSecretCard(message, card);
    offerRage(message, card);
  });
}

export const api = { rollCombatDice, rollCheck, postRolls };
