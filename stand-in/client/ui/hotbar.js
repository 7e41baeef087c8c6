/** The hotbar. A system takes a drop by returning false from `hotbarDrop` (dnd5e dnd5e.mjs). */
import { getDragEventData } from "../apps/text.js";
import { Hooks } from "../core/hooks.js";
import { escapeHTML } from "../core/utils.js";
import { fixed, Panel } from "./panel.js";

const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);

export class Hotbar extends Panel {
  static DEFAULT_OPTIONS = {
    ...fixed("hotbar", "nav"),
    actions: {
      execute: {
        buttons: [0, 2],
        handler(event, { dataset: { slot } }) {
          event.preventDefault();
          return event.button === 0 ? macroIn(slot)?.execute() : game.user.assignHotbarMacro(null, slot);
        },
      },
    },
  };

  _draw() {
    const slots = Array.from({ length: 10 }, (_, i) => {
      const macro = macroIn(i + 1);
      const label = escapeHTML(macro?.name ?? `Empty slot ${i + 1}`);
      const face = macro ? `<img src="${escapeHTML(macro.img)}" alt="">` : i + 1;
      return `<button type="button" data-action="execute" data-slot="${i + 1}" aria-label="${label}" data-tooltip-text="${label}">${face}</button>`;
    });
    return slots.join("");
  }

  async _onFirstRender() {
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = async (event) => {
      const slot = event.target.closest("[data-slot]")?.dataset.slot;
      const data = getDragEventData(event);
      if (slot && Hooks.call("hotbarDrop", this, data, slot) && data.type === "Macro")
        await game.user.assignHotbarMacro(await fromUuid(data.uuid), slot);
    };
  }
}
