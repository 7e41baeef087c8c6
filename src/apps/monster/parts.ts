/** Adding, moving and removing wards, seals and abilities. */
import { codedRefusal } from "../../compat/i18n.ts";
import { deleteKey } from "../../compat/operators.ts";
import { monsterModel, type MonsterModel } from "../../data/monster/model.ts";
import { originalOf } from "../../data/tokens.ts";
import type { Id } from "../../rules/model/values.ts";
import { blankAbility, blankSeal, blankWard, inOrder, type StoredPart } from "../../rules/monsters/parts.ts";
import { hideFact } from "./reveals.ts";
import { sealChanges } from "./seals.ts";
import { monsterRefusal, write, type Changes } from "./write.ts";

const BLANKS = { wards: blankWard, seals: blankSeal, abilities: blankAbility };

export type PartList = keyof typeof BLANKS;

export function isPartList(name: string | undefined): name is PartList {
  return Object.hasOwn(BLANKS, name ?? "");
}

function listed(model: MonsterModel, list: PartList): [Id, StoredPart][] {
  return inOrder<StoredPart>(model.stored[list]);
}

/** Resolves with the new part's id. */
export async function addPart(model: MonsterModel, list: PartList): Promise<Id> {
  const id = foundry.utils.randomID();
  const order = (listed(model, list).at(-1)?.[1].order ?? 0) + 1;
  await write(model, { [`system.${list}.${id}`]: { ...BLANKS[list](), order } });
  return id;
}

export async function movePartUp(model: MonsterModel, list: PartList, id: Id): Promise<void> {
  const ids = listed(model, list).map(([key]) => key);
  const place = ids.indexOf(id);
  if (place < 0) throw monsterRefusal("partGone");
  if (place === 0) return;
  const moved = ids.toSpliced(place, 1).toSpliced(place - 1, 0, id);
  await write(model, Object.fromEntries(moved.map((key, index) => [`system.${list}.${key}.order`, index + 1])));
}

/** An unlinked token stores only what it adds to its actor, so a key that it removed would come back. */
function checkRemovable({ parent: actor }: MonsterModel, list: PartList, id: Id): void {
  const original = monsterModel(originalOf(actor));
  if (original && Object.hasOwn(original.stored[list], id)) throw codedRefusal("partInherited");
}

export async function removePart(model: MonsterModel, list: PartList, id: Id): Promise<void> {
  checkRemovable(model, list, id);
  const { stored } = model;
  if (!Object.hasOwn(stored[list], id)) throw monsterRefusal("partGone");
  const changes: Changes = deleteKey(`system.${list}.${id}`);
  if (list === "seals") {
    const { [id]: _removed, ...left } = stored.seals;
    Object.assign(changes, sealChanges(stored, left));
  }
  for (const [key, { lifts }] of Object.entries(stored.seals))
    if (list === "wards" && lifts === id) changes[`system.seals.${key}.lifts`] = null;
  await write(model, changes);
  await hideFact(model, id);
}
