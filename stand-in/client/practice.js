/** Lays the practice table: the two hunters and the boar, 30 m apart, in an encounter that has not begun. */

const CAST = [
  { pack: "characters", id: "charSnorri000000", column: 3, row: 8, player: 0 },
  { pack: "characters", id: "charRagnar000000", column: 3, row: 7, player: 1 },
  { pack: "bestiary", id: "monBoar000000000", column: 18, row: 7 },
];

/** The ground of the adventure's first scene, with nobody on it. */
async function layThicket() {
  const adventure = await game.packs.get(`${game.system.id}.adventures`).getDocument("advBarleyIsIn000");
  const thicket = adventure.toObject().scenes.find(({ _id }) => _id === "advThicket000000");
  const bare = { folder: null, journal: null, tokens: [], notes: [] };
  return Scene.create({ ...thicket, ...bare, name: "The Boar Hunt", active: true });
}

export async function layPracticeTable() {
  const scene = await layThicket();
  const tokens = [];
  for (const { pack, id, column, row, player } of CAST) {
    const user = game.users.players[player];
    const changes = user ? { ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } } : {};
    const source = game.packs.get(`${game.system.id}.${pack}`);
    if (!source.index.has(id)) throw new Error(`The practice table needs ${id} in the pack ${pack}.`);
    const actor = await game.actors.importFromCompendium(source, id, changes, { keepId: true });
    await user?.update({ character: actor.id });
    tokens.push(await actor.getTokenDocument({ x: column * scene.grid.size, y: row * scene.grid.size }));
  }
  // Tied to its scene, or the adventure's tokens would join it.
  const combat = await Combat.create({ active: true, scene: scene.id });
  await TokenDocument.createCombatants(await scene.createEmbeddedDocuments("Token", tokens), { combat });
}
