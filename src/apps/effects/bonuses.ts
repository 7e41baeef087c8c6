import { isAddition, storedChanges, type StoredChange } from "../../compat/effect-changes.ts";
import { BONUSES, type Bonus, type Bonuses } from "../../rules/characters/numbers.ts";

export function bonusKey(bonus: Bonus): string {
  return `system.bonuses.${bonus}`;
}

/** An effect's plain bonuses, and its `other` changes: those made in Foundry's own editor, which ours leaves alone. */
export function effectBonuses(effect: ActiveEffect.Implementation): {
  bonuses: Partial<Bonuses>;
  other: StoredChange[];
} {
  const bonuses: Partial<Bonuses> = {};
  const other: StoredChange[] = [];
  for (const change of storedChanges(effect)) {
    const bonus = BONUSES.find((id) => bonusKey(id) === change.key);
    const value = Number(change.value);
    if (bonus && isAddition(change) && Number.isInteger(value)) bonuses[bonus] = (bonuses[bonus] ?? 0) + value;
    else other.push(change);
  }
  return { bonuses, other };
}
