/** What must hold whenever the table stands still, and after every fight. */
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

const NUMBERS = ["health", "supernatural", "endurance", "rageDebt", "weapons", "place"];
const ROUND_SECONDS = 10;

const eventsOf = ({ round }) => round.events ?? [];
const touches = ({ type, set = {}, unset = [] }, keys) =>
  // A fighter loses its place when its token is deleted, which is no change to an actor.
  type === "patch" && keys.some((key) => key in set || (key !== "place" && unset.includes(key)));

export function assertAgreement(clients) {
  const [[, { own: _own, ...first }], ...others] = Object.entries(clients);
  for (const [name, { own: _theirs, ...client }] of others)
    assert.deepEqual(client, first, `${name} differs from the GM`);
}

/** Foundry's own round, clock, rows and chat log follow the fight. `began` is the world's time at its start. */
export function assertMirrored({ round, cards, order }, { ledger }, { rolls, time }, began) {
  const resolved = ledger.number - (ledger.stage === "resolved" ? 0 : 1);
  const numbers = Array.from({ length: resolved }, (_, index) => index + 1);
  assert.deepEqual(round, [ledger.number, null], "Foundry's round and turn");
  assert.equal(time - began, (ledger.number - 1) * ROUND_SECONDS, "the world's time");
  assert.deepEqual(cards, numbers, "one card for each round");
  assert.equal(rolls, 0, "rolls in chat besides the cards");
  for (const { id, tokenId } of order) assert.ok(tokenId, `The combatant ${id} is nobody's`);
}

export function assertReplayed({ remaining }, actors) {
  for (const { id, name, left } of actors) assert.equal(remaining[id], left, `${name} in the replay`);
}

/**
 * Every fate agrees with its numbers. `summaries` tell of each round and each blow that has not been undone. The
 * Aftermath asks for its follow-ups' saves before anybody falls, so a horror at 0 may stand while one `isAsking`.
 */
export function assertFates(actors, summaries, isAsking = false) {
  const happenings = summaries.flatMap((summary) => summary.happenings);
  for (const { id, name, left, out, supernatural, grit } of actors) {
    const state = `${name} is ${out ?? "up"} at ${left}`;
    const hasMet = (fate) => happenings.some((told) => told.fighter === id && told.fate === fate);
    if (supernatural) assert.ok((out === "dead") === (left === 0) || (isAsking && !out), state);
    else if (out) {
      // Healing raises anybody but a character who has died.
      const mayBeAbove = out === "fled" || (out === "dead" && grit !== undefined);
      assert.ok(left <= 0 || mayBeAbove, state);
      assert.ok(hasMet(out), `${state}, and no card says why`);
    }
  }
}

/** In a closed round, a mortal who stands at 0 or less has passed its save for the last blow. An edit is no blow. */
export function assertSaves(actors, cards) {
  for (const { id, name, left, out, supernatural } of actors) {
    if (left > 0 || out || supernatural) continue;
    const isOwn = ({ fighter, target }) => (fighter ?? target) === id;
    const isEdited = ({ ledger }) => eventsOf(ledger).some((event) => isOwn(event) && touches(event, ["health"]));
    const isHurt = ({ summary }) =>
      [...summary.attacks, ...summary.happenings].some((one) => isOwn(one) && one.harm?.lost);
    const last = cards.findLast((card) => isHurt(card) || isEdited(card));
    const saves = last?.summary.happenings.filter((told) => isOwn(told) && told.ask?.kind === "stomach");
    assert.ok(last && (isEdited(last) || saves.at(-1)?.ask.passes), `${name} stands at ${left} with no save passed`);
  }
}

/** By fighter: how many of the record's notes of outside changes are to its numbers, and to its numbers or fate. */
export function countPatches(ledgers) {
  const counts = {};
  for (const event of ledgers.flatMap(eventsOf).filter((one) => touches(one, [...NUMBERS, "out"]))) {
    const count = (counts[event.fighter] ??= { numbers: 0, all: 0 });
    count.all++;
    if (touches(event, NUMBERS)) count.numbers++;
  }
  return counts;
}

/**
 * The record notes any change to an actor that the fight did not make, so damage dealt twice, or lost, would replay too.
 * Each new note must therefore be of an edit that a bot has made since the last look: its number, or the fate after it.
 */
export function assertNoStrays(before, now, edited) {
  for (const [id, { numbers, all }] of Object.entries(now)) {
    const edits = edited.filter((fighter) => fighter === id).length;
    const isExplained = numbers - (before[id]?.numbers ?? 0) <= edits && all - (before[id]?.all ?? 0) <= 2 * edits;
    assert.ok(isExplained, `The actor of ${id} has a change that neither the fight nor a bot made`);
  }
}

/** Each ruling is a number as it was typed, and those just typed on the live round's card have counted. */
export function assertRulings({ ledger, card }, typed, latest) {
  const made = eventsOf(ledger).flatMap(({ type, fighter, attack }) =>
    type === "override" && attack ? { of: `${fighter} ${attack.index}`, damage: attack.damage } : [],
  );
  const isIn = (list, { of, damage }) => list.some((other) => other.of === of && other.damage === damage);
  for (const ruling of made) assert.ok(isIn(typed, ruling), `Nobody typed the ruling of ${ruling.damage}`);
  for (const ruling of latest.filter((one) => one.card === card))
    assert.ok(isIn(made, ruling), `The ruling of ${ruling.damage} was lost`);
}

/**
 * Whether a resolved round is the one that was previewed, with no ruling made, no secret let out and no grappler changed
 * since. A GM who heals or kills a grappler after Resolve decides whether it holds on.
 */
export function isAsPreviewed(previewed, resolved) {
  const outline = (ledger) => {
    const grapplers = (ledger.round.declarations ?? []).filter(({ grapple }) => grapple).map(({ by }) => by);
    const counts = (event) => grapplers.includes(event.fighter) || touches(event, ["revealed", "name"]);
    const events = eventsOf(ledger).filter((event) => event.at !== "end" || counts(event));
    return [ledger.number, ledger.fighters, ledger.round.rolls, ledger.round.declarations, events];
  };
  return resolved.stage === "resolved" && isDeepStrictEqual(outline(previewed), outline(resolved));
}

/**
 * Word for word, but for what the preview has owned to be a guess. A GM has no secrets to guess at, and can be unsure
 * only of a grappler's saves.
 */
export function assertPreviewKept(name, preview, card, isGm) {
  const told = card.map(({ key, words, notes }, index) => {
    const foreseen = preview[index];
    const isOpen = foreseen?.isGuess && (!isGm || key.endsWith(" grapple"));
    return [key, isOpen ? words.slice(0, foreseen.words.length) : words, notes];
  });
  const foretold = preview.map(({ key, words, notes }) => [key, words, notes]);
  assert.deepEqual(told, foretold, `The card differs from ${name}'s preview`);
}

/** `closedRounds` were played to their end, and with `wasClosed` so was the last. */
export function assertEnded(record, actors, closedRounds, wasClosed) {
  assert.equal(record.archives, 1, "archives");
  assert.equal(record.rounds, closedRounds, "rounds in the archive");
  // A character whose token was deleted comes back at the end, to pay for its Rage.
  const isReturn = ({ type, fighter }) => type === "join" && !actors.some(({ id }) => id === fighter.id);
  if (wasClosed) assert.ok((record.closing ?? []).every(isReturn), "changes after the last round");
  assertReplayed(record, actors);
  for (const { id, name, endurance, rageDebt = 0, out } of actors) {
    assert.equal(record.endurance[id], endurance, `${name}'s Endurance in the replay`);
    if (out !== "dead") assert.equal(rageDebt, 0, "Rage debt after the fight");
  }
}
