import type { ConditionId } from "../characters/conditions.ts";
import { DEFAULTS } from "../defaults.ts";
import type { Ability } from "../model/ability.ts";
import type { SaveKind } from "../model/saves.ts";
import type { Seal } from "../model/seal.ts";
import type { Id } from "../model/values.ts";
import type { ABSORPTION_PERIODS, Ward } from "../model/ward.ts";

/*
 * Wards, seals and abilities as a monster stores them: keyed by id, with every field present, so that changing a
 * ward's type or an ability's trigger on the sheet loses nothing. A field that is not in use is null.
 */

export interface StoredPart {
  /** Its place in the list, lowest first. */
  order: number;
  name: string;
}

export interface StoredWard extends StoredPart {
  type: Ward["type"];
  tags: string[];
  bypass: string[];
  amount: number;
  per: (typeof ABSORPTION_PERIODS)[number];
  penalty: number;
  threshold: number | null;
}

export interface StoredSeal extends StoredPart {
  tag: string;
  lowers: number;
  lifts: Id | null;
  mortal: boolean;
  broken: boolean;
}

export const INSTEAD_OF_FLEEING = ["stays", "dies"] as const;

export interface StoredAbility extends StoredPart {
  trigger: Ability["trigger"];
  weapon: Id | null;
  seal: Id | null;
  moreThan: number;
  target: Ability["target"];
  damage: string;
  tags: string[];
  save: SaveKind | null;
  saveTarget: number | null;
  halves: boolean;
  kills: boolean;
  condition: ConditionId | null;
  rounds: number | null;
  heals: number;
  note: string;
  forcesMorale: boolean;
  instead: (typeof INSTEAD_OF_FLEEING)[number] | null;
}

export function blankWard(): StoredWard {
  const penalty = DEFAULTS.weakPointPenalty;
  return {
    order: 0,
    name: "",
    type: "reduction",
    tags: [],
    bypass: [],
    amount: 1,
    per: "round",
    penalty,
    threshold: null,
  };
}

export function blankSeal(): StoredSeal {
  return { order: 0, name: "", tag: "", lowers: 0, lifts: null, mortal: false, broken: false };
}

export function blankAbility(): StoredAbility {
  return {
    order: 0,
    name: "",
    trigger: "hit",
    weapon: null,
    seal: null,
    moreThan: 0,
    target: "victim",
    damage: "",
    tags: [],
    save: null,
    saveTarget: null,
    halves: false,
    kills: false,
    condition: null,
    rounds: null,
    heals: 0,
    note: "",
    forcesMorale: false,
    instead: null,
  };
}

export function inOrder<Part extends { order: number }>(parts: Record<Id, Part>): [Id, Part][] {
  return Object.entries(parts).toSorted(([, first], [, second]) => first.order - second.order);
}

export function toWard([id, ward]: [Id, StoredWard]): Ward {
  const named = { id, ...(ward.name && { name: ward.name }) };
  switch (ward.type) {
    case "immunity":
      return { ...named, type: "immunity", tags: [...ward.tags], bypass: [...ward.bypass] };
    case "reduction":
      return { ...named, type: "reduction", amount: ward.amount };
    case "absorption":
      return { ...named, type: "absorption", amount: ward.amount, per: ward.per };
    case "weakPoint":
      return {
        ...named,
        type: "weakPoint",
        penalty: ward.penalty,
        ...(ward.threshold && { threshold: ward.threshold }),
      };
  }
}

/** A seal may name a ward that has since been deleted; it then lifts nothing. */
export function toSeal([id, { name, tag, lowers, lifts, mortal, broken }]: [Id, StoredSeal], wards: object): Seal {
  return {
    id,
    ...(name && { name }),
    ...(tag && { tag }),
    ...(lowers && { lowers }),
    ...(lifts && Object.hasOwn(wards, lifts) && { lifts }),
    ...(mortal && { mortal }),
    ...(broken && { broken }),
  };
}

export function toAbility([id, ability]: [Id, StoredAbility]): Ability {
  const { name, trigger, weapon, seal, moreThan, target, damage, tags, save, saveTarget, halves } = ability;
  const { kills, condition, rounds, heals, note, forcesMorale, instead } = ability;
  return {
    id,
    ...(name && { name }),
    trigger,
    ...(trigger === "hit" && weapon && { weapon }),
    ...(trigger === "sealBroke" && seal && { seal }),
    ...(trigger === "lostShp" && moreThan && { moreThan }),
    ...(trigger === "failedMorale" && instead && { instead }),
    target,
    ...(damage && { damage }),
    ...(damage && tags.length && { tags: [...tags] }),
    ...(save && { save }),
    ...(save && saveTarget && { saveTarget }),
    ...(save && damage && halves && { halves }),
    ...(kills && { kills }),
    ...(condition && { condition }),
    ...(condition && rounds && { rounds }),
    ...(heals && { heals }),
    ...(note && { note }),
    ...(forcesMorale && { forcesMorale }),
  };
}
