import { t } from "../compat/i18n.ts";
import { SYSTEM_ID } from "../constants.ts";
import { houseOptions } from "../data/house-rules.ts";
import { CombatRoll } from "./roll.ts";

/** Messages whose Rage die is being rolled, so that a second click or a redrawn card cannot roll another. */
const raging = new WeakSet<ChatMessage>();

/** The pool on this card to which this user may still add a Rage die. */
function openPool(message: ChatMessage): CombatRoll | undefined {
  const [roll, ...others] = message.rolls;
  if (!(roll instanceof CombatRoll) || others.length || !roll.pool.faces.length) return undefined;
  if (!message.isAuthor || !message.isContentVisible || message.getFlag(SYSTEM_ID, "noRage")) return undefined;
  return roll.rageDice < houseOptions().rageDice ? roll : undefined;
}

/** Posts the hand on a new card, since an author may not be allowed to change a message's rolls (foundryvtt#7831). */
async function takeRage(message: ChatMessage): Promise<void> {
  const pool = openPool(message);
  if (!pool || raging.has(message)) return;
  raging.add(message);
  try {
    const roll = CombatRoll.fromData(JSON.parse(JSON.stringify(pool)));
    // Dice So Nice has already shown these dice.
    for (const die of roll.dice.flatMap(({ results }) => results)) Object.assign(die, { hidden: true });
    await roll.addRage({ interactive: true });
    const { speaker, flavor, whisper, blind, sound, flags } = message.toObject();
    const kept = { speaker, flavor, whisper, blind, sound, flags: { [SYSTEM_ID]: flags[SYSTEM_ID] ?? {} } };
    await foundry.documents.ChatMessage.implementation.create({ ...kept, rolls: [roll] });
    await message.setFlag(SYSTEM_ID, "noRage", true);
  } finally {
    raging.delete(message);
  }
}

export function offerRage(message: ChatMessage, card: HTMLElement): void {
  const pool = card.querySelector(".pool-card");
  if (!pool || !openPool(message)) return;
  const button = card.ownerDocument.createElement("button");
  Object.assign(button, {
    type: "button",
    className: "add-rage",
    textContent: t("IRON.Dice.AddRage"),
  });
  button.addEventListener("click", () => void takeRage(message));
  pool.append(button);
}
