/** Release 0.1 stored no weapon families. Its copies of the pack's weapons get the family that the pack now has. */
import type { FamilyId } from "../../rules/model/weapon.ts";
import { valueOfOriginal, type Copy, type Original } from "./pack-copies.ts";

/** The melee weapons of that release's pack, other than the huge ones: id, name, picture and family. */
export const FIRST_WEAPONS: readonly Original<FamilyId | null>[] = [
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

export function familyOfCopy(copy: Copy): FamilyId | null {
  return valueOfOriginal(FIRST_WEAPONS, copy);
}
