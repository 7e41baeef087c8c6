/** What the scene in view already has of a monster, for those who ask before it is laid. */
import { metresApart } from "../../table/distance.ts";
import { isIndividual } from "../monsters/individual.ts";
import { isFrom, monsterAt, worldCopyOf } from "./foes.ts";
import { battleScene, isSameCreature } from "./lay.ts";
import { partyTokens, tokensOn } from "./tokens.ts";

/** Whether any of these monsters has a living token on the scene in view, which a staged meeting would use. */
export async function areStanding(groups: { uuid: string }[]): Promise<boolean> {
  const scene = battleScene();
  const sources = await Promise.all(groups.map(({ uuid }) => monsterAt(uuid)));
  const actors = sources.flatMap((source) => worldCopyOf(source) ?? []);
  return !!scene && actors.some((actor) => tokensOn(scene, actor).length > 0);
}

/** The first of `tokens`, if it is one of `count` of this monster. A group of a linked horror's kind is laid without it. */
function ownToken(actor: Actor.Implementation, count: number, tokens: TokenDocument[]): TokenDocument | undefined {
  const isOwn = isIndividual(actor)
    ? count === 1
    : actor.prototypeToken.actorLink || isSameCreature(actor, count, tokens);
  return isOwn ? tokens[0] : undefined;
}

/** The token that would fight where it stands, if so many of this monster were laid now. */
export function standingToken(actor: Actor.Implementation, count: number): TokenDocument | undefined {
  const scene = battleScene();
  return scene && ownToken(actor, count, tokensOn(scene, actor));
}

/** Whether this very creature lies dead on the scene. A linked one's corpse is of an earlier import. */
export function liesDead(source: Actor.Implementation, count: number): boolean {
  const corpse = battleScene()?.tokens.find(({ actorId, actor }) => {
    const base = game.actors.get(actorId ?? "");
    return !!base && isFrom(source, base) && !!actor?.statuses.has("dead");
  });
  return !!corpse && !!ownToken(source, count, [corpse]);
}

/** From the nearest of these tokens to the nearest of the party, or 0 if they touch. Undefined unless the scene has both. */
export function metresToParty(foes: TokenDocument[]): number | undefined {
  const scene = battleScene();
  return scene && metresApart(partyTokens(scene), foes);
}
