import type { Attack, Declaration } from "../combat/record.ts";
import { PLAIN_WEAPON } from "../combat/weapons.ts";
import type { Swing } from "./offence.ts";
import { planRevision, planRound, type Plan } from "./plan.ts";
import { toDice, toDie } from "./purse.ts";
import type { Survey } from "./survey.ts";

function attackOf({ mark, attack, damage }: Swing): Attack {
  const declared: Attack = { target: mark.quarry.target.id, attack: toDice(attack) };
  if (damage.length) declared.damage = toDice(damage);
  if (mark.range !== undefined) declared.range = mark.range;
  if (mark.weapon !== PLAIN_WEAPON) declared.weapon = mark.weapon.id;
  if (mark.aim !== undefined) declared.aim = mark.aim;
  return declared;
}

function placeGuard(declaration: Declaration, { guard, spare }: Plan): Declaration {
  if (guard.defend.length || spare.length) declaration.defend = toDice([...guard.defend, ...spare]);
  const [cover, ...soak] = toDice(guard.soak);
  if (cover !== undefined) Object.assign(declaration, { cover, soak });
  return declaration;
}

function declarationOf(by: string, plan: Plan): Declaration {
  const { course, chores, delay, gift, offence, regain } = plan;
  const declaration: Declaration = { by };
  if (plan.release) declaration.release = true;
  if (offence.swings.length) declaration.attacks = offence.swings.map(attackOf);
  if (course.moves) declaration.move = toDice(chores.slice(0, course.moves));
  if (course.deeds) declaration.do = toDice(chores.slice(course.moves));
  if (course.wield) declaration.wield = course.wield;
  if (course.reload) declaration.reload = course.reload;
  if (delay.dice.length) declaration.delay = { action: "attack", dice: toDice(delay.dice) };
  if (gift.to !== undefined) declaration.coop = { to: gift.to, die: toDie(gift.dice[0] ?? 0) };
  if (regain.length) declaration.regain = toDie(regain[0] ?? 0);
  return placeGuard(declaration, plan);
}

function revisionOf(earlier: Declaration, plan: Plan): Declaration {
  const { defend: _defend, cover: _cover, soak: _soak, ...revised } = earlier;
  if (earlier.attacks) {
    revised.attacks = earlier.attacks.map((declared, index) => {
      const swing = plan.offence.swings[index];
      if (!swing) return declared;
      return { ...declared, attack: toDice(swing.attack), ...(declared.damage && { damage: toDice(swing.damage) }) };
    });
  }
  return placeGuard(revised, plan);
}

/** The declaration that a temper makes; a revision, for a fighter who has declared. */
export function draft(survey: Survey): Declaration {
  const { id, turn } = survey.fighter;
  const earlier = turn.declaration;
  if (earlier) {
    const plan = planRevision(survey, earlier);
    return plan ? revisionOf(earlier, plan) : earlier;
  }
  const plan = planRound(survey);
  return plan ? declarationOf(id, plan) : { by: id, release: true };
}
