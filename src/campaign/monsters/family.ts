/** Changes a monster together with its unlinked tokens, which inherit whatever they do not override. */
import { dequal } from "dequal/lite";
import { differences } from "../../data/differences.ts";
import { monsterModel } from "../../data/monster/model.ts";
import { copiesOf } from "../../data/tokens.ts";
import { save } from "../../data/writes.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { inFight } from "../refuse.ts";

export type MonsterChange = (monster: Monster, actor: Actor.Implementation) => Monster;

/** The flat update that turns one monster's data into another's. */
export function monsterUpdate(before: Monster, after: Monster): Record<string, unknown> {
  return differences({ ...before }, { ...after }, "system");
}

/** The actor and its unlinked tokens' actors. */
export function familyOf(actor: Actor.Implementation): Actor.Implementation[] {
  return [actor, ...copiesOf(actor)];
}

/** Whether the actor, or one of its unlinked tokens, is in a running fight. */
export function isFighting(actor: Actor.Implementation): boolean {
  return familyOf(actor).some(inFight);
}

interface Planned {
  actor: Actor.Implementation;
  target: Monster;
  paths: string[];
}

function plan(actor: Actor.Implementation, change: MonsterChange): Planned[] {
  const stored = monsterModel(actor)?.stored;
  if (!stored) return [];
  const target = change(structuredClone(stored), actor);
  return [{ actor, target, paths: Object.keys(monsterUpdate(stored, target)) }];
}

/** Writes only what the actor does not show already, so that a token goes on inheriting all that it can. */
async function write({ actor, target, paths }: Planned, inherited: string[] = []): Promise<void> {
  const { getProperty } = foundry.utils;
  const wanted = [...paths, ...inherited].map((path): [string, unknown] => [
    path,
    getProperty({ system: target }, path),
  ]);
  const missing = wanted.filter(([path, value]) => !dequal(value, getProperty(actor._source, path)));
  if (missing.length > 0) await save(actor, Object.fromEntries(missing));
}

/** Each of the family ends as `change` makes it from its own values. It throws a `RulesError` if a write is vetoed. */
export async function changeFamily(actor: Actor.Implementation, change: MonsterChange): Promise<void> {
  // The tokens are planned first, as the actor's update changes what they inherit.
  const [own, ...tokens] = familyOf(actor).flatMap((member) => plan(member, change));
  if (!own) return;
  await write(own);
  await Promise.all(tokens.map((token) => write(token, own.paths)));
}
