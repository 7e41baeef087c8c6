/** What must hold after every round, and after every fight. */
import assert from "node:assert/strict";

/** In the page: the fight, its actors and its cards as this client has and shows them. */
export async function readClient() {
  await bot.drawTracker();
  const { combat } = game;
  const shown = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
  return {
    book: combat?.system.book,
    round: [combat?.round, combat?.turn],
    order: combat?.turns.map(({ id, initiative }) => [id, initiative]),
    actors: game.scenes.current.tokens.map(({ actor }) => {
      const { health, shp, endurance, rageDebt } = actor.system;
      return [health.value, shp?.value, endurance?.value, rageDebt, [...actor.statuses]];
    }),
    cards: game.messages.filter(({ type }) => type === "round").map(({ system }) => system.round),
    status: shown(".round-board .board-status h2, .round-board .phases [aria-current], .round-board .waiting"),
    rows: shown("#combat .combatant .name, #combat .combatant .iron-dice, #combat .combatant .initiative"),
  };
}

/** In a GM's page: the record of the running fight or else of the archived one, its replay, and the actors. */
export function readRecord(tokens) {
  const { fightRecord, archivedRecord, replayFight } = game.system.api;
  const record = game.combat ? fightRecord() : archivedRecord(game.journal.contents[0]);
  const actors = Object.entries(tokens).map(([id, name]) => {
    const { system } = game.scenes.current.tokens.getName(name).actor;
    return { id, left: system.supernatural ? system.shp.value : system.health.value, ...system.toFighter() };
  });
  return { record, replay: replayFight(record), actors, archives: game.journal.size };
}

const HARMED = ["health", "supernatural", "endurance", "rageDebt", "out", "weapons"];

export function assertAgreement(clients) {
  const [[, first], ...others] = Object.entries(clients);
  for (const [name, client] of others) assert.deepEqual(client, first, `${name} differs from the GM`);
}

export function assertRound({ cards, round }, { record, replay, actors }, number) {
  const numbers = Array.from({ length: number }, (_, index) => index + 1);
  assert.deepEqual(round, [number, null], "Foundry's round and turn");
  assert.deepEqual(cards, numbers, "one card for each round");
  assert.equal(record.rounds.length, number, "rounds in the record");
  assert.deepEqual(replay.remaining, Object.fromEntries(actors.map(({ id, left }) => [id, left])), "the replay");
  // The record notes any change to an actor that it did not make, so damage dealt twice, or lost, would replay too.
  // Nobody here edits an actor, so there must be no such note.
  const patches = record.rounds.flatMap(({ events = [] }) => events).filter(({ type }) => type === "patch");
  const strays = patches.filter(({ set = {}, unset = [] }) => HARMED.some((key) => key in set || unset.includes(key)));
  assert.deepEqual(strays, [], "changes to actors that the fight did not make");
}

export function assertEnded({ record, replay, actors, archives }, rounds) {
  assert.equal(archives, 1, "archives");
  assert.equal(record.rounds.length, rounds, "rounds in the archive");
  assert.equal(record.closing, undefined, "changes after the last round");
  for (const { id, left, endurance, rageDebt = 0, out } of actors) {
    assert.deepEqual([left, endurance], [replay.remaining[id], replay.endurance[id]], "the archive's replay");
    if (out !== "dead") assert.equal(rageDebt, 0, "Rage debt after the fight");
  }
}
