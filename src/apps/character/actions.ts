import { toggleEquipped } from "../../campaign/equipment.ts";
import { cancelHandover } from "../../campaign/handover.ts";
import { saveOrFall } from "../../campaign/rolls.ts";
import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { ITEM_TYPES } from "../../data/items/index.ts";
import { openSheet } from "../base.ts";
import { ITEM_ACTIONS, onActor, onItem, type Action } from "../items/actions.ts";
import { activateItem, rollOnSheet } from "./rollables.ts";
import { openBoardFor } from "./seat.ts";

const questions = (): Promise<typeof import("./questions.ts")> => import("./questions.ts");

function rest(kind: "short" | "night"): Action {
  return onActor(async (actor) => (await import("../../campaign/rests.ts")).takeRest([actor], kind));
}

async function createItem(actor: Actor.Implementation, target: HTMLElement): Promise<void> {
  const type = ITEM_TYPES.find((id) => id === target.dataset.type) ?? "gear";
  const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + 1;
  const system = { equipped: type === "gear" || type === "ability" };
  const created = await actor.createEmbeddedDocuments("Item", [{ name: t(`TYPES.Item.${type}`), type, sort, system }]);
  openSheet(created?.[0]);
}

export const CHARACTER_ACTIONS: Record<string, Action> = {
  roll: onActor(async (actor, { dataset: { roll = "" } }, { shiftKey }) =>
    shiftKey && roll !== "combatDice" ? (await questions()).askCheck(actor, roll) : rollOnSheet(actor, roll),
  ),
  saveOrFall: onActor(saveOrFall),
  shortRest: rest("short"),
  nightRest: rest("night"),
  carouse: onActor(async (actor) => (await questions()).askCarouse(actor)),
  levelUp: onActor(async (actor) => {
    const { LevelUp } = await import("./level-up.ts");
    await new LevelUp(actor).show(`level ${actor.uuid}`);
  }),
  create: onActor(async (actor) => {
    const { Creation } = await import("./creation.ts");
    await new Creation(actor).show(`create ${actor.uuid}`);
  }),
  skipCreation: onActor((actor) => actor.update({ system: { created: true } })),
  openBoard: onActor(openBoardFor),
  browseItems: onActor(() => game.packs.get(`${SYSTEM_ID}.items`)?.render(true)),
  createItem: onActor(createItem),
  activateItem: onItem(activateItem),
  equipItem: onItem(toggleEquipped),
  giveItem: onItem(async (item, actor) => (await questions()).askGive(actor, item)),
  cancelHandover: onItem(cancelHandover),
  ...ITEM_ACTIONS,
};
