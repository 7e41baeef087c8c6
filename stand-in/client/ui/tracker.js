/** CombatTracker (Draw Steel applications/sidebar/tabs/combat-tracker.mjs). */
import { ApplicationV2 } from "../apps/application.js";
import { bindMenu, menuEntry } from "../apps/menu.js";
import { HandlebarsApplicationMixin } from "../apps/parts.js";
import { iconEffects } from "../documents/effect.js";
import { sidebarTab } from "./panel.js";

const part = (name) => ({ template: `templates/sidebar/tabs/combat/${name}.hbs` });

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    ...sidebarTab("combat"),
    actions: {
      createCombat: async () => (await CONFIG.Combat.documentClass.create({})).activate(),
      cycleCombat: (_event, { dataset }) => game.combats.get(dataset.combatId).activate(),
      toggleHidden(_event, target) {
        return this.#combatantAt(target).update({ hidden: !this.#combatantAt(target).hidden });
      },
      async toggleDefeated(_event, target) {
        const combatant = this.#combatantAt(target);
        const defeated = !combatant.isDefeated;
        await combatant.update({ defeated });
        await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
          overlay: true,
          active: defeated,
        });
      },
      rollInitiative(_event, target) {
        return this.viewed.rollInitiative([this.#combatantAt(target).id]);
      },
      activateCombatant(_event, target) {
        const { token } = this.#combatantAt(target);
        if (token?.isOwner) token.object?.control();
      },
      pingCombatant() {},
      panToCombatant() {},
    },
  };

  static PARTS = { header: part("header"), tracker: { ...part("tracker"), scrollable: [""] }, footer: part("footer") };

  get viewed() {
    return game.combats.active ?? game.combats.combats[0] ?? null;
  }

  #combatantAt(element) {
    return this.viewed.combatants.get(element.closest("[data-combatant-id]").dataset.combatantId);
  }

  /** Any other action on a `.combat-control` is a method of the Combat. */
  _onClickAction(event, target) {
    return target.matches(".combat-control")
      ? this.viewed[target.dataset.action]()
      : super._onClickAction(event, target);
  }

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  async _preparePartContext(partId, context, options) {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    return context;
  }

  async _prepareCombatContext(context) {
    const combat = this.viewed;
    const combats = game.combats.combats.map(({ id }, i) => ({ id, label: i + 1, active: id === combat.id }));
    Object.assign(context, {
      combat,
      combats,
      hasCombat: Boolean(combat),
      control: Boolean(combat?.combatant?.isOwner),
    });
  }

  async _prepareTrackerContext(context) {
    const combat = this.viewed;
    if (!combat) return;
    context.turns = [];
    for (const [index, combatant] of combat.turns.entries())
      if (combatant.visible) context.turns.push(await this._prepareTurnContext(combat, combatant, index));
  }

  async _prepareTurnContext(combat, combatant, index) {
    const { id, name, img, hidden, isDefeated, isOwner, initiative, actor } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = iconEffects(actor).map((effect) => ({ img: effect.img, name: effect.name }));
    const effects = { icons, tooltip: foundry.utils.escapeHTML(icons.map((icon) => icon.name).join(", ")) };
    return {
      id,
      name,
      img,
      css,
      active,
      hidden,
      isDefeated,
      isOwner,
      initiative,
      effects,
      canPing: false,
      resource: null,
    };
  }

  _getEntryContextOptions() {
    const forGM = (label, icon, run) =>
      menuEntry(
        label,
        icon,
        () => game.user.isGM,
        (row) => run(this.#combatantAt(row)),
      );
    return [
      forGM("Re-roll Initiative", "fa-solid fa-dice-d20", ({ id }) => this.viewed.rollInitiative([id])),
      forGM("Remove Participant", "fa-solid fa-trash", (combatant) => combatant.delete()),
    ];
  }

  /** A fault of core's in v13 and v14, which several systems report and guard against. */
  async _onRender(context, options) {
    await super._onRender(context, options);
    const { renderContext, renderData } = options;
    if (renderContext === "updateCombat" && this.viewed && !renderData.some(({ _id }) => _id === this.viewed.id))
      throw new TypeError("Cannot use 'in' operator to search for 'turn' in undefined");
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    bindMenu(this.element, ".combatant", this._getEntryContextOptions());
  }
}
