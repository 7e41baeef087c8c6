import { previewOf } from "../../../campaign/monsters/arrival.ts";
import { convertMonster } from "../../../campaign/monsters/convert.ts";
import { writable } from "../../../compat/writable.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { monsterModel } from "../../../data/monster/model.ts";
import { worldRuleset } from "../../../data/ruleset.ts";
import { expectAt, expectSame, present, type Checks } from "../check.ts";
import { scratch, scratchTokens } from "../scratch.ts";

const OBREY = `Compendium.${SYSTEM_ID}.bestiary.Actor.monObreyAmadan00`;

/** Resolves once the actor's update shows that it no longer follows the world. */
function settling({ uuid }: Actor.Implementation): Promise<void> {
  return new Promise((resolve) => {
    const hook = Hooks.on("updateActor", (actor) => {
      if (actor.uuid !== uuid || monsterModel(actor)?.stored.followsWorld) return;
      Hooks.off("updateActor", hook);
      resolve();
    });
  });
}

export const RULESET_CHECKS: Checks = {
  async arrival() {
    const ruleset = worldRuleset();
    const foreign = { ruleset: ruleset === "classic" ? "standard" : "classic", followsWorld: true };
    expectAt(await scratch("Actor", { type: "monster" }), "system.ruleset", ruleset);
    const actor = await scratch("Actor", { type: "monster", system: foreign });
    expectAt(actor, "system.ruleset", ruleset);
    await Promise.all([settling(actor), writable(actor).update({ system: foreign })]);
    expectAt(actor, "system.ruleset", ruleset);

    const found: unknown = await foundry.utils.fromUuid(OBREY);
    const packed = present(OBREY, found instanceof foundry.documents.Actor ? found : null);
    const { stored } = present("system", monsterModel(packed));
    const preview = previewOf(packed, { ...stored, thold: stored.thold + 1 });
    expectSame("Actor#clone", [preview.uuid, monsterModel(preview)?.stored.thold], [OBREY, stored.thold + 1]);
    expectAt(game.actors.fromCompendium(preview), "_stats.compendiumSource", OBREY);
  },

  async conversion() {
    const system = { ruleset: "classic", supernatural: true, shd: 4, shp: { value: 20, max: 20 }, thold: 8 };
    const base = await scratch("Actor", { type: "monster", system });
    const [hurt, whole] = await scratchTokens(base);
    await writable(present("TokenDocument#actor", hurt.actor)).update({ "system.shp.value": 10 });
    await convertMonster(base, "standard");
    expectAt(hurt, "actor.system.shp.value", 2);
    expectAt(whole, "actor.system.shp.value", 4);
    expectAt(hurt, "actor.system.thold", 40);
    expectAt(hurt.toObject(), "delta.system.thold", undefined);
  },
};
