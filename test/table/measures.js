/** What the table's benchmark does inside a GM's page. */

/** Fixes the dice, makes an encounter on a scene, and gives its id. */
export async function seedDice() {
  let drawn = 0;
  CONFIG.Dice.randomUniform = () => (Math.sqrt(2.5 + drawn++) * 1e3) % 1;
  await Scene.create({ name: "Field", active: true });
  // The stand-in's strip of tokens redraws all of them for any one's change. It is no part of the system.
  ui.tokens.redraw = () => {};
  return (await Combat.create({ active: true })).id;
}

/** Presses the GM's one button until the dice of the open or the next round are "declared", or it is "resolved". */
export async function playRound(goal) {
  const hasReached = () => {
    const { stage, round } = JSON.parse(game.combat.system.book).ledger;
    return goal === "resolved" ? stage === goal : round.declarations.length >= game.combat.combatants.size;
  };
  do await game.combat.nextTurn();
  while (!hasReached());
  await standIn.idle();
}

/** Milliseconds to draw the whole board, its layout included. */
export async function drawBoard() {
  const board = foundry.applications.instances.get(`iron-board-${game.combat.id}`);
  await board.close();
  const start = performance.now();
  await game.system.api.openBoard();
  board.element.getBoundingClientRect();
  return performance.now() - start;
}

/** Milliseconds from the click on Resolve until every write is stored and drawn. */
export async function resolveAndUndo() {
  const start = performance.now();
  await game.combat.nextTurn();
  await standIn.idle();
  const time = performance.now() - start;
  await game.combat.previousRound();
  await standIn.idle();
  return time;
}

/** Begins the fight, and drafts for each fighter a blow at its own opposite, so that a round changes nearly all. */
export async function pairOff() {
  await game.combat.startCombat();
  const { rolls } = JSON.parse(game.combat.system.book).ledger.round;
  const drafts = game.combat.combatants.contents.map(({ id, actor }, index, all) => {
    const line = `${actor.items.contents[0].id}-0`;
    const dice = rolls[id].faces.filter((face) => face > 1).slice(0, 2);
    const placed = dice.map((die, place) => ({ slot: `${place ? "damage" : "attack"} ${line}`, die }));
    const draft = { placed, lines: { [line]: { target: all[index ^ 1].id } } };
    return { _id: id, "system.draft": JSON.stringify({ round: 1, draft }) };
  });
  await game.combat.updateEmbeddedDocuments("Combatant", drafts);
}
