/** Announces the checks and pools that are rolled in chat. */
import { CheckRoll, CombatRoll } from "../../dice/index.ts";
import type { RollReport } from "./reports.ts";

function figuresOf(roll: Roll): Omit<RollReport, "roller" | "combat" | "round"> | null {
  if (roll instanceof CheckRoll) {
    const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    return { kind: "check", faces, total: roll.total ?? null, target: roll.target, success: roll.success };
  }
  if (!(roll instanceof CombatRoll) || !roll.hasPool) return null;
  return { kind: "pool", faces: roll.hand, total: roll.initiative, target: null, success: null };
}

export function announceChatRolls(message: ChatMessage): void {
  if (!message.isContentVisible) return;
  for (const figures of message.rolls.flatMap((roll) => figuresOf(roll) ?? [])) {
    const actor = foundry.documents.ChatMessage.implementation.getSpeakerActor(message.speaker);
    const roller = { name: message.alias, actor: actor?.uuid ?? null };
    Hooks.callAll("ironThreshold.rolled", { ...figures, roller, combat: null, round: null });
  }
}
