/** Release 0.1 stored no weapon families. Its copies of the pack's weapons get the family that the pack now has. */
import { SYSTEM_ID, SYSTEM_PATH } from "../../constants.ts";
import type { FamilyId } from "../../rules/model/weapon.ts";

/** The melee weapons of that release's pack, other than the huge ones: id, name, picture and family. */
export const FIRST_WEAPONS: readonly (readonly [string, string, string, FamilyId | null])[] = [
  ["itemBellClapper0", "Bell clapper", "flanged-mace", "hammer"],
  ["itemBoarSpear000", "Boar spear", "spear-hook", "spear"],
  ["itemBronzeSword0", "Barrow bronze", "ancient-sword", "sword"],
  ["itemClub00000000", "Club", "wood-club", null],
  ["itemColdSpear000", "Cold-iron spear", "spears", "spear"],
  ["itemFellingAxe00", "Felling axe", "wood-axe", "axe"],
  ["itemFirebrand000", "Firebrand", "primitive-torch", null],
  ["itemFlintSpear00", "Flint spear", "stone-spear", "spear"],
  ["itemHallowMace00", "Hallowed hammer", "thor-hammer", "hammer"],
  ["itemHandAxe00000", "Hand axe", "hatchet", "axe"],
  ["itemLongAxe00000", "Long axe", "battle-axe", "axe"],
  ["itemMace00000000", "Mace", "flanged-mace", "hammer"],
  ["itemRowanStake00", "Rowan stake", "wood-stick", "knife"],
  ["itemRuneSword000", "Rune sword", "rune-sword", "sword"],
  ["itemSaltersRake0", "Salter's rake", "trident", null],
  ["itemSeax00000000", "Seax", "bowie-knife", "knife"],
  ["itemSilverSeax00", "Silvered seax", "sacrificial-dagger", "knife"],
  ["itemSpear0000000", "Spear", "barbed-spear", "spear"],
  ["itemStaff0000000", "Staff", "wizard-staff", null],
  ["itemSword0000000", "Sword", "broadsword", "sword"],
  ["itemWyrmSpear000", "Wyrm-bane spear", "harpoon-chain", "spear"],
];

interface Copy {
  _id?: unknown;
  name?: unknown;
  img?: unknown;
  compendiumSource?: unknown;
  description?: unknown;
}

/**
 * The family of the pack weapon that this is a copy of. An imported copy names its source, and a ready character's has
 * its id. One from a kit or dropped on a sheet has neither, and is known by its name and picture together.
 * It must also be described, as the bestiary's weapons of the same name and picture are not.
 */
export function familyOfCopy({ _id, name, img, compendiumSource, description }: Copy): FamilyId | null {
  const looksLike = (called: string, picture: string): boolean =>
    !!description && name === called && img === `${SYSTEM_PATH}/icons/game/${picture}.svg`;
  const original =
    FIRST_WEAPONS.find(([id]) => id === _id || compendiumSource === `Compendium.${SYSTEM_ID}.items.Item.${id}`) ??
    FIRST_WEAPONS.find(([, called, picture]) => looksLike(called, picture));
  return original?.[3] ?? null;
}
