import { t } from "../../compat/i18n.ts";
import type { Weapon } from "../../rules/model/weapon.ts";
import type { NewMonster } from "../../rules/monsters/new-monster.ts";
import type { ImportEntry } from "./batch.ts";

const MELEE_ICON = "systems/iron-threshold/icons/game/claws.svg";
const RANGED_ICON = "systems/iron-threshold/icons/game/barbed-arrow.svg";
const ROLLED_ICON = "systems/iron-threshold/icons/game/fire-breath.svg";

function weaponData({ id, name, uses, stowed, unloaded: _unloaded, ...numbers }: Weapon): object {
  return {
    _id: id,
    name: name || t("IRON.Importer.Field.attacks"),
    type: "weapon",
    img: numbers.rolled ? ROLLED_ICON : numbers.ranged ? RANGED_ICON : MELEE_ICON,
    system: {
      ...numbers,
      ...(stowed ? { equipped: false } : { natural: true, hands: 0, slots: 0 }),
      ...(uses && { uses: { value: uses, max: uses } }),
    },
  };
}

/** Creates the actors in one write, each with its `id` if any. Weapons keep their ids, as abilities refer to them. */
export async function createMonsters(
  monsters: (NewMonster & { id?: string })[],
  folder?: string,
): Promise<Actor.Implementation[]> {
  const data = monsters.map(({ id = foundry.utils.randomID(), name, img, system, weapons }) => ({
    _id: id,
    name: name || t("IRON.Importer.Unnamed"),
    type: "monster",
    ...(img && { img, prototypeToken: { texture: { src: img } } }),
    ...(folder && { folder }),
    // The rule set may have been switched since the preview was made.
    system: { ...system, followsWorld: true },
    items: weapons.map(weaponData),
  }));
  return foundry.documents.Actor.implementation.createDocuments(data as Actor.CreateData[], { keepId: true });
}

/** Returns how many were created. Ids are assigned first, to tell which ones a module vetoed. */
export async function createEntries(entries: ImportEntry[], folder?: string): Promise<number> {
  for (const { choices } of entries) choices.actor = foundry.utils.randomID();
  const monsters = entries.flatMap(({ monster, choices }) => (monster ? { ...monster, id: choices.actor } : []));
  return (await createMonsters(monsters, folder)).length;
}

/** The id of the folder that a page of monsters goes into. */
export async function importFolder(): Promise<string | undefined> {
  const name = t("IRON.Importer.Folder");
  const existing = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  return (existing ?? (await foundry.documents.Folder.implementation.create({ name, type: "Actor" })))?.id ?? undefined;
}
