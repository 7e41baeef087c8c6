/** Lighting a torch or a lantern, and putting it out. */
import { t } from "../../compat/i18n.ts";
import { saveCounts } from "../../data/counts.ts";
import { FLAME_FLAG, flameOf, isLit, isPartBurnt } from "../../data/items/flame.ts";
import { itemModel, type ItemModel } from "../../data/items/index.ts";
import { current, save } from "../../data/writes.ts";
import { doused, kindled, type Light } from "../../rules/characters/light.ts";
import { postItem } from "../cards.ts";
import { spareOf } from "../handover.ts";
import { inTurn } from "../queue.ts";
import { checkStanding, inFight, ownCharacter } from "../refuse.ts";

async function kindle(actor: Actor.Implementation, model: ItemModel, light: Light): Promise<void> {
  const item = model.parent;
  checkStanding(actor);
  const isFresh = !isPartBurnt(model);
  if (isFresh) spareOf(item);
  const flame = { [FLAME_FLAG]: kindled(light, flameOf(model), game.time.worldTime) };
  const lines = [t("IRON.Light.Lit")];
  if (isFresh && model.isConsumable) {
    const left = (model.stock?.quantity ?? 1) - 1;
    await saveCounts(item, { ...flame, "system.quantity": left });
    lines.push(t("IRON.Light.Spare", { left }));
  } else await save(item, flame);
  if (inFight(actor)) lines.push(t("IRON.Use.DoDie"));
  await postItem(item, { lines });
}

/** Lights a character's item, or puts it out. The tokens follow from the item's change. */
export function setLit(item: Item.Implementation, lit: boolean): Promise<void> {
  return inTurn(async () => {
    const { actor } = item;
    const model = itemModel(current(item));
    if (!actor || !model?.lightSource || isLit(model) === lit) return;
    ownCharacter(actor);
    if (lit) await kindle(actor, model, model.lightSource);
    else await save(item, { [FLAME_FLAG]: doused(flameOf(model), game.time.worldTime) });
  });
}
