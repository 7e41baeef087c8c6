/** Turns an encounter into tokens and a fight that is ready to begin. */
import { sumBy } from "es-toolkit";
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { metresPerUnit } from "../../compat/units.ts";
import { writable } from "../../compat/writable.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { conditionEffect, effectRounds, effectsHolding } from "../../data/effects.ts";
import { monsterModel } from "../../data/monster/model.ts";
import { createIn, makeQueue, remove, vetoed } from "../../data/writes.ts";
import { LIMITS } from "../../rules/defaults.ts";
import { makeIndividual } from "../monsters/individual.ts";
import { travellers } from "../party/members.ts";
import { checkGm, inFight, wordedRefusal } from "../refuse.ts";
import { actorsWithoutTokens, inWorld, monsterAt, patternOf, unnumberedName, worldCopyOf } from "./foes.ts";
import { bringIn, checkAlive, checkAnyoneUp } from "./returning.ts";
import { partyTokens, putOnScene, tokensOn, type Side, type Sides } from "./tokens.ts";

export interface Laying {
  /** Monsters of the world or of a compendium. */
  groups: { uuid: string; count: number }[];
  metres: number;
  /** That side is Unaware for the first round. */
  unaware?: "party" | "foes" | null;
  /** Whether tokens of these monsters that are already on the scene count towards their number. */
  useStanding?: boolean;
  /** Whether a horror that comes alone becomes one creature, with linked tokens. By default only with no map. */
  linkHorrors?: boolean;
}

type Group = { source: Actor.Implementation; count: number };
type Entrant = { actor: Actor.Implementation | null; token?: TokenDocument };

/** A scene whose squares are wider than this is a map of the land. */
const WIDEST_SQUARE_METRES = 20;
const SURPRISE_ROUNDS = 1;
const LAID = `flags.${SYSTEM_ID}.laid`;
/** The UUIDs of the actors that a laid fight opens with Unaware. */
const SURPRISED = `flags.${SYSTEM_ID}.surprised`;

const inTurn = makeQueue();

/** The scene in view, unless it is a map of the land, on which nobody can fight. */
export function battleScene(): Scene | undefined {
  const scene = game.scenes.current;
  return scene && scene.grid.distance * metresPerUnit(scene.grid.units) <= WIDEST_SQUARE_METRES ? scene : undefined;
}

/** Throws if this foe is in a fight in the tracker, begun or not. */
function checkFree(foe: Actor.Implementation | null): void {
  if (foe && game.combats.some(({ combatants }) => combatants.some(({ actor }) => actor?.uuid === foe.uuid)))
    throw wordedRefusal("IRON.Encounter.Waiting", { name: foe.token?.name ?? foe.name });
}

/** Every copy of a monster that is one of a kind is the same creature, so this throws if any is in a fight. */
function checkUniqueFree(source: Actor.Implementation): void {
  const pattern = worldCopyOf(source) ?? source;
  if (!monsterModel(pattern)?.stored.unique) return;
  for (const { actorId, actor } of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const other = game.actors.get(actorId ?? "");
    if (other && unnumberedName(other) === unnumberedName(pattern)) checkFree(actor);
  }
}

/** Whether a token on the scene is this very creature. A horror with several tokens there is being used as a kind. */
export function isSameCreature(actor: Actor.Implementation, count: number, tokens: TokenDocument[]): boolean {
  const stored = monsterModel(actor)?.stored;
  return !!stored?.unique || (!!stored?.supernatural && count === 1 && tokens.length === 1);
}

async function enterOnScene(scene: Scene, groups: Group[], laying: Laying): Promise<Sides<Entrant[]>> {
  const party: Side = {
    standing: partyTokens(scene),
    coming: travellers().filter((actor) => tokensOn(scene, actor).length === 0),
  };
  const foes: Side = { standing: [], coming: [] };
  const reused: TokenDocument[] = [];
  for (const { source, count } of groups) {
    const actor = await inWorld(source);
    // A linked actor is one creature, so it never gets a second token.
    const isExpected = laying.useStanding || actor.prototypeToken.actorLink;
    const living = tokensOn(scene, actor);
    const there = isExpected || isSameCreature(actor, count, living) ? living : [];
    const standing = there.filter((token) => !foes.standing.includes(token)).slice(0, count);
    for (const token of standing) checkFree(token.actor);
    foes.standing.push(...standing);
    if (!isExpected) reused.push(...standing);
    foes.coming.push(...Array.from({ length: count - standing.length }, () => actor));
  }
  checkAnyoneUp(foes);
  const tokens = await putOnScene(scene, { party, foes }, laying.metres);
  for (const { name } of reused) notify("info", t("IRON.Encounter.Reused", { name }));
  const entrant = (token: TokenDocument): Entrant => ({ token, actor: token.actor });
  return { party: tokens.party.map(entrant), foes: tokens.foes.map(entrant) };
}

async function enterWithoutScene(groups: Group[]): Promise<Sides<Entrant[]>> {
  for (const { source } of groups) if (source.prototypeToken.actorLink) checkFree(source);
  const foes: Actor.Implementation[] = [];
  for (const { source, count } of groups) foes.push(...(await actorsWithoutTokens(source, count)));
  return { party: travellers().map((actor) => ({ actor })), foes: foes.map((actor) => ({ actor })) };
}

async function groupOf({ uuid, count }: Laying["groups"][number], linkHorrors: boolean): Promise<Group> {
  const source = await monsterAt(uuid);
  checkUniqueFree(source);
  if (!monsterModel(source)?.stored.supernatural) return { source, count };
  if (count > 1) return { source: await patternOf(source), count };
  const actor = await inWorld(source);
  if (linkHorrors) await makeIndividual(actor);
  checkAlive(actor);
  return { source: actor, count };
}

function actorsIn(entrants: Entrant[]): Actor.Implementation[] {
  return entrants.flatMap(({ actor }) => actor ?? []);
}

async function surprise({ actor }: Entrant): Promise<void> {
  if (actor && !actor.statuses.has("unaware"))
    await createIn(actor, "ActiveEffect", conditionEffect("unaware", SURPRISE_ROUNDS));
}

/** Whether a fight that has yet to begin opens with this actor Unaware. */
function awaitsSurprise({ uuid }: Actor.Implementation): boolean {
  return game.combats.some((combat) => {
    const uuids: unknown = foundry.utils.getProperty(combat, SURPRISED);
    return !combat.started && Array.isArray(uuids) && uuids.includes(uuid);
  });
}

/** For a fight that has been deleted: if it was laid and never played, nobody stays surprised by it. */
export async function endSurprise(combat: Combat): Promise<void> {
  if (!foundry.utils.getProperty(combat, LAID)) return;
  const actors = combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
  await inTurn(async () => {
    const effects = actors.flatMap((actor) => (awaitsSurprise(actor) ? [] : effectsHolding(actor, "unaware")));
    for (const effect of effects) if (effectRounds(effect) === SURPRISE_ROUNDS) await remove(effect);
  });
}

async function makeFight(scene: Scene | undefined, entrants: Entrant[], surprised: Entrant[]): Promise<Combat> {
  const combat = await foundry.documents.Combat.implementation.create({
    scene: scene?.id ?? null,
    ...foundry.utils.expandObject({ [LAID]: true, [SURPRISED]: surprised.flatMap(({ actor }) => actor?.uuid ?? []) }),
  });
  if (!combat) throw vetoed({ name: t("IRON.Encounter.Title") });
  const combatants = entrants.map(({ actor, token }) =>
    token
      ? { actorId: token.actorId, tokenId: token.id, sceneId: scene?.id, hidden: token.hidden }
      : { actorId: actor?.id },
  );
  await writable(combat).createEmbeddedDocuments("Combatant", combatants);
  await combat.activate();
  return combat;
}

async function lay(laying: Laying): Promise<Combat> {
  checkGm();
  if (travellers().some(inFight)) throw wordedRefusal("IRON.Encounter.InFight");
  const wanted = laying.groups.filter(({ count }) => count > 0);
  const most = LIMITS.fighters - travellers().length;
  if (wanted.length === 0 || sumBy(wanted, ({ count }) => count) > most)
    throw wordedRefusal("IRON.Encounter.BadNumber", { most });
  const scene = battleScene();
  // With no token to bear a horror's wounds, its own actor does.
  const { linkHorrors = !scene } = laying;
  const groups: Group[] = [];
  for (const group of wanted) groups.push(await groupOf(group, linkHorrors));
  const sides = await (scene ? enterOnScene(scene, groups, laying) : enterWithoutScene(groups));
  await bringIn(actorsIn(sides.party), actorsIn(sides.foes));
  const surprised = laying.unaware ? sides[laying.unaware] : [];
  await Promise.all(surprised.map(surprise));
  return makeFight(scene, [...sides.party, ...sides.foes], surprised);
}

/**
 * For GMs. Puts the monsters and the party on the scene in view, and makes their fight. With no scene fit to fight on,
 * the fight has no map. It throws a refusal that names the cause.
 */
export function layOnScene(laying: Laying): Promise<Combat> {
  return inTurn(() => lay(laying));
}
