/** House rulings: the weapons and abilities that an old-school block's attacks become. */
import { capitalize, groupBy, sumBy, upperFirst } from "es-toolkit";
import type { Weapon } from "../model/weapon.ts";
import { bestAttack, weaponBonus } from "./convert.ts";
import type { MonsterSource } from "./monster.ts";
import { weaponId } from "./new-monster.ts";
import type { StoredAbility } from "./parts.ts";
import * as ruling from "./printed-abilities.ts";

/** One printed attack: "2 × claw (1d3 + paralysis)". */
export interface PrintedAttack {
  /** Empty when none is printed. */
  name: string;
  count: number;
  damage?: string;
  /** What follows a hit, as printed: "poison", "1d4/round blood drain". */
  riders: string[];
  /** Attacks with different numbers here are alternatives, separated by "or". */
  routine: number;
}

/** `attacks` is set when alternatives keep it from using every weapon in a round. `best` is the greatest damage. */
export type Armament = Pick<MonsterSource, "abilities" | "attacks"> & { weapons: Weapon[]; best: string };

type Ability = Partial<StoredAbility>;

export const UNNAMED = "attack";
const MOST_BLOWS = 20;
const RANGED =
  /\b(?:(?:long|short|cross)?bows?|arrows?|slings?|javelins?|darts?|rocks?(?! \w)|boulders?|thrown|ranged|spit|rays?|bolts?|tail spikes?)\b/i;

/** "Victims must save vs. poison or die" has no name of its own, and takes that of the rider that it mentions. */
const NAMELESS = /^(?:the )?(?:victim|target|those|anyone|must|sav)/i;

/** The attacks of each alternative. */
export function routinesOf<Attack extends PrintedAttack>(attacks: Attack[]): Attack[][] {
  return Object.values(groupBy(attacks, ({ routine }) => routine));
}

/**
 * Each printed attack becomes a natural weapon, and each rider or special attack an ability. `firstRoll` finds the dice
 * in their words. Where an attack has a weapon in `copied`, that takes the attack's count and dice, and keeps all else.
 */
export function armament(
  attacks: PrintedAttack[],
  specials: string[],
  firstRoll: (words: string) => string | undefined,
  copied: (Weapon | undefined)[] = [],
): Armament {
  const isNumbered = attacks.filter(({ name }) => !name).length > 1;
  const weapons = attacks.map((attack, at) => {
    const name = attack.name || (isNumbered ? `${UNNAMED} ${at + 1}` : UNNAMED);
    return weaponOf({ ...attack, name }, weaponId(at), copied[at]);
  });
  let made = attacks.flatMap(({ riders }, at) =>
    riders.flatMap((rider) => (ruling.halvesAttack(rider) ? [] : abilityOf(rider, firstRoll(rider), weaponId(at)))),
  );
  for (const said of specials.filter((each) => !ruling.isDefence(each))) {
    const mentioned = NAMELESS.test(said) && made.find(({ name }) => isNamedIn(said, name));
    const words = mentioned ? `${mentioned.name}: ${said}` : said;
    const special = abilityOf(words, firstRoll(words), null);
    // It takes the place of the rider or the attack that only named it.
    const own = weapons.find(({ name }) => isNamedIn(special.name, name));
    const rider = made.find((each) => isSame(special, each, own));
    made = made.filter((each) => each !== rider);
    if (special.damage && special.save && ruling.isBlast(words)) {
      const at = own ? weapons.indexOf(own) : weapons.length;
      weapons[at] = { id: weaponId(at), name: special.name, ...ruling.blast(special.damage) };
      continue;
    }
    // A blast has its save already.
    if (own?.rolled && !special.damage && !ruling.printedEffect(words)) continue;
    const weapon = rider?.weapon ?? (own ?? weapons.find(({ name }) => isNamedIn(words, name)))?.id ?? null;
    made.push({ ...special, weapon, trigger: !weapon && ruling.isPresence(words) ? "roundEnd" : "hit" });
  }
  const abilities = Object.fromEntries(made.map((ability, order) => [`rider${order + 1}`, { ...ability, order }]));
  const blows = routinesOf(attacks).map((routine) => sumBy(routine, ({ count }) => count));
  const best = bestAttack(attacks.flatMap(({ damage }, at) => (damage && !weapons[at]?.rolled ? damage : [])));
  return { weapons, abilities, best, attacks: blows.length > 1 ? Math.min(Math.max(...blows), MOST_BLOWS) : null };
}

function weaponOf({ name, count: printed, damage, riders }: PrintedAttack, id: string, copied?: Weapon): Weapon {
  const [count, damageBonus] = [Math.min(printed, MOST_BLOWS), weaponBonus(damage ?? "")];
  const { rolled } = copied ?? {};
  if (rolled) return { ...copied, id, count, rolled: { ...rolled, formula: damage ?? rolled.formula } };
  if (copied) return { ...copied, id, count, damageBonus };
  const named = { id, name: capitalised(name) };
  if (damage && (ruling.isBlast(name) || riders.some(ruling.halvesAttack)))
    return { ...named, ...ruling.blast(damage) };
  return {
    ...named,
    ...(count > 1 && { count }),
    ...(damageBonus > 0 && { damageBonus }),
    ...(RANGED.test(name) && { ranged: true }),
  };
}

/** Whether a special attack spells out a rider: it names it, or has its effect and names no other weapon or gaze. */
function isSame({ name, condition, kills }: Ability, rider: Ability, own: Weapon | undefined): boolean {
  const isAlike = !!rider.weapon && (condition ? rider.condition === condition : !!kills && !!rider.kills);
  return isNamedIn(name, rider.name) || (isAlike && (own ? rider.weapon === own.id : !ruling.isPresence(name ?? "")));
}

function isNamedIn(words = "", name = ""): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll("venom", "poison");
  const stem = plain(name).replace(/s$/, "");
  return stem !== "" && stem !== UNNAMED && plain(words).includes(stem);
}

function abilityOf(words: string, dice: string | undefined, weapon: string | null): Ability {
  const name =
    words.replace(/^\S*\dd\d[^\s,]*|[{}]|(?:[(:,]|(?: for| does| deals)? \S*\dd\d| save\b).*/gi, "").trim() || words;
  const told = capitalised(words);
  const isTold = ruling.isForSomeHits(words, weapon !== null);
  const effect = isTold ? ruling.onlyTold(told) : ruling.printedAbility(told, dice);
  return { name: capitalised(name), trigger: "hit", weapon, target: "victim", ...effect };
}

function capitalised(words: string): string {
  return /\p{Ll}/u.test(words) ? upperFirst(words) : capitalize(words);
}
