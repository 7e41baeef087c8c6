import { linesUsed } from "../combat/lines.ts";
import type { FighterState } from "../combat/state.ts";
import { armorWith, countOf, deedCost, stowsShield } from "../combat/weapons.ts";
import type { Fighter } from "../model/fighter.ts";
import { optionalDice, optionalFlag, optionalTexts, type Id } from "../model/values.ts";
import type { Weapon } from "../model/weapon.ts";
import { refusal } from "../refusals.ts";
import { anyDiceIn, diceIn, noCheck, nothingHidden, sorted, type Action } from "./action.ts";

const fields = {
  do: optionalDice,
  /** The weapons to change to, for one deed. The change applies to this round's attacks too. */
  wield: optionalTexts,
  /** The weapons to reload, at one deed for each entry. */
  reload: optionalTexts,
};
const choices = {
  wield: optionalTexts,
  /** Spare Do dice reload, unless this is set. */
  noReload: optionalFlag,
};

function checkReload({ id, stats }: FighterState, reload: readonly Id[]): void {
  const owed = (weapon: Id): number => stats.weapons?.find((held) => held.id === weapon)?.unloaded ?? 0;
  if (reload.some((weapon) => countOf(reload, weapon) > owed(weapon))) throw refusal("nothingToReload", id);
}

function reloads({ stats }: FighterState, spareDice: number): Id[] {
  const owed = (stats.weapons ?? []).flatMap(({ id, unloaded = 0 }) => Array.from({ length: unloaded }, () => id));
  return owed.slice(0, Math.max(0, spareDice));
}

function changeWeapons(stats: Fighter, wield: readonly Id[]): void {
  if (stowsShield(stats, wield)) {
    stats.armor = armorWith(stats, wield);
    stats.shield = undefined;
  }
  stats.weapons = stats.weapons?.map((weapon) => ({ ...weapon, stowed: !wield.includes(weapon.id) }));
}

function reloaded(weapon: Weapon, reload: readonly Id[]): Weapon {
  return weapon.unloaded ? { ...weapon, unloaded: Math.max(0, weapon.unloaded - countOf(reload, weapon.id)) } : weapon;
}

export const doAction: Action<typeof fields, typeof choices> = {
  fields,
  choices,
  slots: () => ({ do: "many" }),
  dice: (declaration) => declaration.do,
  revisable: false,
  fixed: ({ do: dice, wield, reload }) => [sorted(dice), wield && sorted(wield), sorted(reload)],
  checkChoices({ options }, { fighter, declaration, arms }) {
    checkReload(fighter, declaration.reload ?? []);
    const dice = deedCost(declaration, arms, options);
    if (dice > (declaration.do?.length ?? 0)) throw refusal("needsDeeds", fighter.id, { dice });
  },
  checkDice: noCheck,
  effects: {
    resolved({ fighter: { stats }, declaration: { wield, reload } }) {
      if (wield) changeWeapons(stats, wield);
      if (reload) stats.weapons = stats.weapons?.map((weapon) => reloaded(weapon, reload));
    },
  },
  hide: nothingHidden,
  fromDraft({ fighter, draft, defaults }) {
    const { wield, noReload } = draft;
    const arms = linesUsed(fighter, draft).map(({ weapon }) => weapon);
    const reload = noReload
      ? []
      : reloads(fighter, diceIn(draft, "do").length - deedCost({ wield }, arms, defaults.options));
    return { do: anyDiceIn(draft, "do"), wield, reload: reload.length ? reload : undefined };
  },
  toDraft: ({ do: dice, wield, reload }) => ({ dice: { do: dice }, choices: { wield, noReload: !reload && !!dice } }),
};
