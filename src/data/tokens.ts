/** Finds an actor's tokens and combatants, and the name that players see. */

function allCombatants(): Combatant[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.contents);
}

/** In every encounter, and not only the one in view. */
export function combatantsOf(token: TokenDocument): Combatant[] {
  return allCombatants().filter((combatant) => combatant.tokenId === token.id && combatant.token === token);
}

/** A sidebar actor's tokens on every scene, linked or not. */
export function tokensMadeFrom(actor: Actor.Implementation): TokenDocument[] {
  if (actor.isToken || actor.pack) return [];
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
}

/** The actors of a sidebar actor's unlinked tokens. Each inherits the values that it does not override. */
export function copiesOf(actor: Actor.Implementation): Actor.Implementation[] {
  return tokensMadeFrom(actor).flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
}

/** The sidebar actor that an unlinked token's actor was copied from. */
export function originalOf(actor: Actor.Implementation): Actor.Implementation | undefined {
  return actor.token ? game.actors.get(actor.token.actorId ?? "") : undefined;
}

/** The combatants and tokens that are this very actor, those in the scene in view first. */
function appearancesOf(actor: Actor.Implementation): (Combatant | TokenDocument)[] {
  if (actor.token) return [...combatantsOf(actor.token), actor.token];
  const linked = tokensMadeFrom(actor).filter(({ actorLink }) => actorLink);
  const inView = linked.filter(({ parent }) => parent === game.scenes.current);
  const tokens = inView.length > 0 ? inView : linked;
  const tokenless = allCombatants().filter(({ actorId, tokenId }) => !tokenId && actorId === actor.id);
  return [...tokens.flatMap((token) => [...combatantsOf(token), token]), ...tokenless];
}

/** What the players call it. The actor's own name may be a secret, so it is the last resort. */
export function shownName(actor: Actor.Implementation): string {
  const appearances = appearancesOf(actor);
  const shown = appearances.find(({ hidden }) => !hidden) ?? appearances[0];
  return shown?.name || actor.prototypeToken.name || actor.name;
}

/** Whether any of its tokens or combatants is hidden. */
export function isHidden(actor: Actor.Implementation): boolean {
  return appearancesOf(actor).some(({ hidden }) => hidden);
}

/** It is in the scene in view, or in a fight that has begun. */
export function isAtHand(actor: Actor.Implementation): boolean {
  return appearancesOf(actor).some(
    ({ parent }) => parent === game.scenes.current || (parent && "round" in parent && parent.round > 0),
  );
}
