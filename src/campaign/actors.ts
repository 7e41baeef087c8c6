/** The actors of these tokens that have data of their own. */
export function unlinkedActors(tokens: TokenDocument.Implementation[]): Actor.Implementation[] {
  return tokens.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
}

/** The world's actors, and those of its unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  return [...game.actors.contents, ...unlinkedActors(game.scenes.contents.flatMap(({ tokens }) => tokens.contents))];
}
