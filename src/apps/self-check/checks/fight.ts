import { t } from "../../../compat/i18n.ts";
import { writable } from "../../../compat/writable.ts";
import { actorModel } from "../../../data/actor-base.ts";
import { fighterModel, fightModel } from "../../../data/fight/models.ts";
import { roundCards } from "../../../table/cards.ts";
import { dealDamage } from "../../../table/damage.ts";
import { archivedRecord } from "../../../table/ending.ts";
import { tableOf } from "../../../table/lookup.ts";
import { openBoard } from "../../board/open.ts";
import { expectSame, present, Skipped, type Checks } from "../check.ts";
import { scratch, scratchTokens, writerIdle } from "../scratch.ts";

/** It has too much Health to fall in one round. */
const SPARRER = { type: "monster", system: { morale: null, overrides: { mortal: { health: 900, combatDice: 4 } } } };

/** Two hidden tokens of one monster, on opposite sides. */
async function scratchEncounter(): Promise<Combat.Implementation> {
  const tokens = await scratchTokens(await scratch("Actor", SPARRER));
  await writable(tokens[0]).update({ disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, x: 200 });
  const combat = await scratch("Combat", { scene: tokens[0].parent?.id, active: false });
  present("Combat#system", fightModel(combat));
  const seats = tokens.map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden: true }));
  await writable(combat).createEmbeddedDocuments("Combatant", seats);
  return combat;
}

function healths(combat: Combat): (number | undefined)[] {
  return combat.combatants.map(({ actor }) => actorModel(actor)?.toFighter().health);
}

export const FIGHT_CHECKS: Checks = {
  async encounter() {
    const combat = await scratchEncounter();
    const combatant = present("Combatant", combat.combatants.contents[0]);
    await writable(combatant).update({ "system.draft": "{}" });
    expectSame("Combatant#system", fighterModel(combatant)?.draft, "{}");
    expectSame(
      "sides",
      tableOf(combat)
        ?.fight.fighters.map(({ stats }) => stats.side)
        .toSorted(),
      ["foes", "party"],
    );

    // Foundry may remove a combatant with its token. One that stays must show that its token has gone.
    const { id, tokenId } = combatant;
    await present("Combatant#token", combatant.token).delete();
    const left = combat.combatants.get(id ?? "");
    if (left) expectSame("Combatant#tokenId, token", [left.tokenId, Boolean(left.token)], [tokenId, false]);
  },

  async round() {
    if (!game.user.isActiveGM) throw new Skipped(t("IRON.SelfCheck.NotActive"));
    const combat = await scratchEncounter();
    await combat.startCombat();
    await openBoard(combat);
    await combat.nextRound();
    await writerIdle();

    const { fight } = present("fight", tableOf(combat));
    const inFight = combat.combatants.map(({ id }) => fight.fighters.find((fighter) => fighter.id === id));
    expectSame("round, turn", [combat.round, combat.turn], [2, null]);
    expectSame(
      "initiative",
      combat.combatants.map(({ initiative }) => initiative),
      inFight.map((one) => one?.turn.initiative),
    );
    expectSame(
      "Combat#turns",
      combat.turns.map(({ id }) => id),
      fight.order.toReversed(),
    );
    expectSame(
      "Health",
      healths(combat),
      inFight.map((one) => one?.stats.health),
    );
    const card = game.messages.get(present("round card", roundCards(combat)(1)).id);
    present("round card's HTML", (await card?.renderHTML())?.querySelector(".iron-threshold"));

    const [first = 0, second] = healths(combat);
    await dealDamage([present("Combatant#actor", combat.combatants.contents[0]?.actor)], { amount: 5, tags: [] });
    await writerIdle();
    expectSame("Health after damage", healths(combat), [first - 5, second]);

    await combat.delete();
    // The archive is written before the Combat is deleted, so that a GM who disconnects now loses nothing.
    present("archive from _preDelete", game.journal.get(combat.id ?? ""));
    await writerIdle();
    present("archived record", archivedRecord(game.journal.get(combat.id ?? "")));
  },
};
