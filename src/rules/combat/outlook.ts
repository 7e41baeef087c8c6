import type { Id, Weapon } from "../fighter.ts";
import type { Harm } from "../harm/blow.ts";
import { previewBlow } from "../harm/pipeline.ts";
import { linesDeclared } from "./draft.ts";
import { handOf, worthTable } from "./hand.ts";
import { veilHarm } from "./mystery.ts";
import type { Attack, Declaration } from "./record.ts";
import type { Strike } from "./report.ts";
import { fighterIn, findFighter, type Contender, type Fight } from "./state.ts";
import { blowOf, defenseOf, soakOf, strikeOf } from "./strike.ts";
import { viewFor, type FightView } from "./view.ts";

/** How one attack stands, on what has been declared so far. */
export interface Prospect {
  strike: Strike;
  /** What a hit would do if it were the only one; null on a miss, and for rolled damage. */
  harm: Harm | null;
}

export interface Threat {
  /** Null for a hidden attacker. */
  by: Id | null;
  strike: Strike;
}

export function prospectOf(
  view: FightView,
  attacker: Contender,
  declaration: Declaration,
  attack: Attack,
  weapon: Weapon,
): Prospect | null {
  const target = findFighter(view, attack.target);
  if (!target) return null;
  const { setCap } = view.options;
  const worth = worthTable(attacker, setCap, declaration);
  const strike = strikeOf(attacker, worth, attack, weapon, target, defenseOf(target, setCap, weapon));
  if (!strike.hit || weapon.rolled) return { strike, harm: null };
  const soaking = { ...target, turn: { ...target.turn, soak: soakOf(target, setCap) } };
  const harm = previewBlow(soaking, blowOf(attacker, weapon, strike.force, attack.aim), view.options);
  return { strike, harm: target.veiled ? veilHarm(harm, target.stats.revealed) : harm };
}

/** The attacks declared on a fighter so far, against the Defense that this declaration would give it. */
export function threatsTo(view: FightView, fighter: Contender, declaration: Declaration | null): Threat[] {
  const { setCap } = view.options;
  const threats: Threat[] = [];
  for (const attacker of view.fighters) {
    for (const [index, attack] of attacker.turn.declaration?.attacks?.entries() ?? []) {
      const weapon = attacker.turn.arms[index];
      if (attack.target !== fighter.id || !weapon || attacker.stats.out) continue;
      const defense = defenseOf(fighter, setCap, weapon, declaration);
      const strike = strikeOf(attacker, worthTable(attacker, setCap), attack, weapon, fighter, defense);
      threats.push({ by: attacker.id, strike });
    }
  }
  for (const { target, strike } of view.unseen ?? []) {
    if (target !== fighter.id) continue;
    const defense = strike.defense + defenseOf(fighter, setCap, undefined, declaration) - defenseOf(fighter, setCap);
    threats.push({ by: null, strike: { ...strike, defense, hit: strike.total > defense } });
  }
  return threats;
}

/** The fight as one fighter's player sees it. */
export function ownView(fight: Fight, id: Id): FightView {
  return viewFor(fight, { owns: (fighter) => fighter.id === id });
}

/**
 * A fingerprint of how a declaration stands: the hand, what its attacks would do, and which blows would land on it.
 * A commitment made ahead of its turn holds only while this stays the same.
 */
export function outlookOf(fight: Fight, declaration: Declaration): string {
  const view = ownView(fight, declaration.by);
  const fighter = fighterIn(view, declaration.by);
  const attacks = linesDeclared(fighter, declaration).map(({ attack, weapon }) => {
    const prospect = prospectOf(view, fighter, declaration, attack, weapon);
    return prospect?.strike.hit ? [prospect.strike.force, prospect.harm?.steps] : null;
  });
  const blows = threatsTo(view, fighter, declaration).flatMap(({ strike }) => (strike.hit ? [strike.force] : []));
  return JSON.stringify([handOf(fighter, declaration), attacks, blows]);
}
