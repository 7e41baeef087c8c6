import { dequal } from "dequal/lite";
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { monsterModel, type MonsterModel } from "../../data/monster/model.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import { copiesOf, shownName } from "../../data/tokens.ts";
import type { Id } from "../../rules/model/values.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { healthAsMortal } from "../../rules/monsters/raise.ts";
import { elapsedAfter, poolsAfter, withSeal } from "../../rules/monsters/sealing.ts";
import { breakSealInFight } from "../../table/damage.ts";
import { seatOf } from "../../table/lookup.ts";
import { monsterRefusal, write, type Changes } from "./write.ts";

/** What a change to its seals does to a monster's Health, SHP and clock. */
export function sealChanges(monster: Monster, seals: Monster["seals"]): Changes {
  const pools = poolsAfter(monster, seals, worldDefaults());
  const elapsed = elapsedAfter(monster, seals);
  const clock = elapsed === monster.sealClock.elapsed ? {} : { "system.sealClock.elapsed": elapsed };
  if (!pools) return clock;
  return {
    ...clock,
    "system.health.value": pools.health,
    "system.shp.value": pools.shp,
    "system.otherForm.health": healthAsMortal(monster),
  };
}

/** The actors in a running fight that this sheet represents: the monster itself, or a sidebar actor's tokens. */
function fightersOf({ parent: actor }: MonsterModel): Actor.Implementation[] {
  return [actor, ...copiesOf(actor)].filter(seatOf);
}

function crackedOn(actor: Actor.Implementation): readonly Id[] {
  return seatOf(actor)?.fighter.turn.cracked ?? [];
}

function holds(actor: Actor.Implementation, id: Id): boolean {
  return monsterModel(actor)?.stored.seals[id]?.broken === false;
}

/** Seals whose condition has been met in a running fight, and that wait for the round's end. */
export function sealsBreaking(model: MonsterModel): Id[] {
  const fighters = fightersOf(model);
  return Object.keys(model.stored.seals).filter((id) => {
    const holders = fighters.filter((actor) => holds(actor, id));
    return holders.length > 0 && holders.every((actor) => crackedOn(actor).includes(id));
  });
}

/** False if no fighter in a running fight has this seal unbroken. */
async function breakInFights(model: MonsterModel, id: Id): Promise<boolean> {
  const holders = fightersOf(model).filter((actor) => holds(actor, id));
  for (const actor of holders) if (!crackedOn(actor).includes(id)) await breakSealInFight(actor, id);
  const names = holders.filter((actor) => actor !== model.parent).map(shownName);
  if (names.length > 0) notify("info", t("IRON.Seal.OnTokens", { names: names.join(", ") }));
  return holders.length > 0;
}

function sealUpdate(monster: Monster, id: Id, broken: boolean): Changes {
  return { [`system.seals.${id}.broken`]: broken, ...sealChanges(monster, withSeal(monster, id, broken)) };
}

/** In a running fight a break goes into the round. Anything else is an edit, and acts at once. */
export async function setSeal(model: MonsterModel, id: Id, broken: boolean): Promise<void> {
  const { stored } = model;
  if (!stored.seals[id]) throw monsterRefusal("partGone");
  if (broken && (await breakInFights(model, id))) return;
  const changes = sealUpdate(stored, id, broken);
  // A wounded token's Health must come from its own SHP. Without this it would inherit its base actor's.
  const wounded = copiesOf(model.parent).flatMap((actor) => {
    const copy = monsterModel(actor);
    if (copy?.stored.seals[id]?.broken !== !broken) return [];
    const own = sealUpdate(copy.stored, id, broken);
    return dequal(own, changes) ? [] : { copy, own };
  });
  await write(model, changes);
  await Promise.all(wounded.map(({ copy, own }) => write(copy, own)));
}
