import type { Weapon } from "../rules/model/weapon.ts";
import { weaponBonus } from "../rules/monsters/convert.ts";
import { weaponId } from "../rules/monsters/new-monster.ts";
import type { StoredAbility } from "../rules/monsters/parts.ts";
import { readAttacks, type PrintedAttack } from "./attacks.ts";
import { findDamage } from "./damage.ts";
import { plainText } from "./plain-text.ts";

const MOST_BLOWS = 20;
const UNNAMED = "attack";
const RANGED =
  /\b(?:(?:long|short|cross)?bows?|arrows?|slings?|javelins?|darts?|rocks?|boulders?|thrown|ranged|spit|rays?|bolts?|tail spikes?)\b/i;

/** House rulings: what a printed rider does here. The first that fits is used; any other is only named on the card. */
const RIDERS: [RegExp, Partial<StoredAbility>][] = [
  [/\b(?:die|death|petrif\w*|stone)\b/i, { save: "stomach", kills: true }],
  [/paraly|stun|sleep/i, { save: "stomach", condition: "stunned", rounds: 3 }],
  [/poison|venom/i, { save: "stomach", condition: "poisoned" }],
  [/disease|energy drain|level|strength|\brot\b/i, { save: "stomach", condition: "weakened" }],
  [/fear|charm/i, { save: "will", condition: "frightened", rounds: 3 }],
  [/blind/i, { save: "reflex", condition: "blinded", rounds: 3 }],
  [/constrict|hug|hold|grab|swallow|entangle|strangle/i, { save: "reflex", condition: "entangled", rounds: 1 }],
];

export interface Armament {
  weapons: Weapon[];
  abilities: Record<string, Partial<StoredAbility>>;
  /** Most attacks in a round, when alternatives keep it from using every weapon. */
  attacks: number | null;
}

/** Each printed attack becomes a natural weapon, and each rider an ability that follows its hit. */
export function armament(attacks: PrintedAttack[]): Armament {
  const weapons = attacks.map(({ name, count, damage = "" }, index) => {
    const damageBonus = weaponBonus(damage);
    return {
      id: weaponId(index),
      name: capitalised(name || UNNAMED),
      ...(count > 1 && { count: Math.min(count, MOST_BLOWS) }),
      ...(damageBonus > 0 && { damageBonus }),
      ...(RANGED.test(name) && { ranged: true }),
    };
  });
  const riders = attacks.flatMap(({ riders }, index) => riders.map((rider) => riderAbility(rider, weaponId(index))));
  const abilities = Object.fromEntries(riders.map((ability, order) => [`rider${order + 1}`, { ...ability, order }]));
  const routines = new Map<number, number>();
  for (const { routine, count } of attacks) routines.set(routine, (routines.get(routine) ?? 0) + count);
  return {
    weapons,
    abilities,
    attacks: routines.size > 1 ? Math.min(Math.max(...routines.values()), MOST_BLOWS) : null,
  };
}

function riderAbility(rider: string, weapon: string): Partial<StoredAbility> {
  const [roll] = findDamage(rider);
  const effect = RIDERS.find(([words]) => words.test(rider))?.[1];
  const words = rider.replace(/[{}]/g, "");
  const name = words.replace(/\(.*|\S*\dd\d\S*/g, "").trim() || words;
  return {
    name: capitalised(name),
    trigger: "hit",
    weapon,
    target: "victim",
    ...(roll && { damage: roll.dice }),
    ...(effect ?? (!roll && { note: capitalised(words) })),
  };
}

function capitalised(words: string): string {
  const text = /\p{Ll}/u.test(words) ? words : words.toLowerCase();
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Attacks on one line: "2 × claw (1d3) + paralysis, 1 × bite (1d6) or 1 × breath". */
export function attacksLine(attacks: PrintedAttack[]): string {
  const routines = new Map<number, string[]>();
  for (const { name, count, damage, riders, routine } of attacks) {
    const head = `${count} × ${name || UNNAMED}${damage ? ` (${damage})` : ""}`;
    routines.set(routine, [...(routines.get(routine) ?? []), [head, ...riders].join(" + ")]);
  }
  return [...routines.values()].map((each) => each.join(", ")).join(" or ");
}

export function readAttacksLine(line: string): PrintedAttack[] {
  const text = plainText(line).replace(/\s+/g, " ").trim();
  return readAttacks(text);
}
