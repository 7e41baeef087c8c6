/** Lays fights out on a table. */

/** A character who always hits, with a spear, and is always hit. */
export function hero(name, player, system = {}, more = {}) {
  const numbers = { combatDice: 2, baseAttack: 20, baseDefense: 1, created: true };
  const pools = { health: { value: 60, max: 60 }, endurance: { value: 0, max: 0 } };
  const items = [{ name: "Spear", type: "weapon" }];
  return { name, player, actor: { type: "character", system: { ...numbers, ...pools, ...system }, items }, ...more };
}

/** A mortal monster that always hits and is always hit. `copies` gives it several unlinked tokens. */
export function monster(name, system = {}, more = {}) {
  const { health = 60, combatDice = 2, ...rest } = system;
  const numbers = { combatDice, baseAttack: 20, baseDefense: 1 };
  const overrides = { mortal: { ...numbers, health }, supernatural: numbers };
  const items = [{ name: "Claws", type: "weapon", system: { natural: true } }];
  return { name, actor: { type: "monster", system: { morale: null, overrides, ...rest }, items }, ...more };
}

/** In the page: makes the actors and their tokens, and adds them to the encounter. Gives the combatants' ids by name. */
export async function addCast({ cast, combatId }) {
  const combat = game.combats.get(combatId);
  const scene = game.scenes.current;
  const actors = await Actor.createDocuments(
    cast.map(({ name, player, actor }) => {
      const ownership = player ? { [game.users.getName(player).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
      return { name, ownership, ...actor };
    }),
  );
  const seats = cast.flatMap(({ name, copies, token, combatant }, index) =>
    Array.from({ length: copies ?? 1 }, (_, copy) => {
      return { actor: actors[index], token: { name: copies ? `${name} ${copy + 1}` : name, ...token }, combatant };
    }),
  );
  const drafts = await Promise.all(seats.map(({ actor, token }) => actor.getTokenDocument(token)));
  const tokens = (await scene?.createEmbeddedDocuments("Token", drafts)) ?? [];
  const combatants = await combat.createEmbeddedDocuments(
    "Combatant",
    seats.map(({ actor, combatant }, index) => {
      return { actorId: actor.id, tokenId: tokens[index]?.id, sceneId: scene?.id, ...combatant };
    }),
  );
  return Object.fromEntries(combatants.map(({ name, id }) => [name, id]));
}

/** In the page: empties the world of all that fights leave behind. Combats must have gone, and been archived, first. */
export async function clearWorld() {
  for (const type of [Scene, Actor, ChatMessage, JournalEntry]) await type.deleteDocuments([], { deleteAll: true });
}

export const d20 = (result) => ({ faces: 20, result });

/** Two players' characters and a monster. With `DICE` they declare in this order, and deal 3, 4 and 5. */
export const TRIO = [hero("Ann", "P1"), hero("Bo", "P2"), monster("Ogre")];
export const DICE = [2, 3, 2, 4, 2, 5];
export const BRAWL = { Ann: "Ogre", Bo: "Ogre", Ogre: "Ann" };
export const HARDY = { endurance: { value: 20, max: 20 } };
