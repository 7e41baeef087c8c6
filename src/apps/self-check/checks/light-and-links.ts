import { lightsWritten } from "../../../campaign/light/burning.ts";
import { setLit } from "../../../campaign/light/lighting.ts";
import { writable } from "../../../compat/writable.ts";
import { holds } from "../../../data/writes.ts";
import { element } from "../../dom.ts";
import { expectAt, expectSame, present, type Checks } from "../check.ts";
import { scratch } from "../scratch.ts";

export const LIGHT_AND_LINK_CHECKS: Checks = {
  async light() {
    const items = [{ name: "Lamp", type: "gear", system: { light: { bright: 3, dim: 6 } } }];
    const actor = await scratch("Actor", { type: "character", items });
    const scene = await scratch("Scene", { grid: { units: "m" } });
    await writable(scene).createEmbeddedDocuments("Token", [{ actorId: actor.id, actorLink: true, light: { dim: 1 } }]);
    const token = present("Token", scene.tokens.contents[0]);
    const before = token.toObject().light;
    const lamp = present("Item", actor.items.contents[0]);
    await setLit(lamp, true);
    await lightsWritten();
    expectAt(token, "light.dim", 6);
    expectAt(token, "light.animation.type", "torch");
    expectAt(actor, "prototypeToken.light.dim", 6);
    await setLit(lamp, false);
    await lightsWritten();
    expectSame("light", holds(token.toObject().light, before), true);
    expectAt(actor, "prototypeToken.light.dim", 0);
  },

  async links() {
    const actor = await scratch("Actor", { type: "character", system: { qualities: { muscle: { score: 14 } } } });
    const { Roll } = foundry.dice;
    const formula = "@muscle @qualities.muscle.score @load.capacity";
    expectSame("getRollData", Roll.replaceFormulaData(formula, actor.getRollData()), "14 14 14");

    const editor = foundry.applications.ux.TextEditor.implementation;
    const holder = element("div");
    holder.innerHTML = await editor.enrichHTML("<p>[[/save will 18]] [[/save luck]]</p>");
    const made = ["a", "[data-iron-link]", ".iron-link-fault"].map((part) => holder.querySelectorAll(part).length);
    expectSame("enrichers", made, [1, 1, 1]);
  },
};
