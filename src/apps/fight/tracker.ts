import { setCondition } from "../../data/effects.ts";
import { tableOf, viewOf } from "../../table/lookup.ts";
import { sendRequest } from "../../table/post.ts";
import { template, type Context, type Part } from "../base.ts";
import { openBoard } from "../board/open.ts";
import { isRepeatClick, moveRound } from "./controls.ts";
import { fighterRows } from "./rows.ts";
import { statusContext } from "./status.ts";

/** The members of core's tracker that we use; its own types overflow the checker. */
declare class CoreTracker {
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, Part>;
  get viewed(): Combat | null;
  protected _prepareTrackerContext(context: Context, options: object): Promise<void>;
  protected _onRender(context: Context, options: object): Promise<void>;
  protected _onClickAction(event: Event, target: HTMLElement): unknown;
}

const CombatTracker = foundry.applications.sidebar.tabs.CombatTracker as unknown as typeof CoreTracker;

function combatantAt({ viewed }: IronTracker, target: HTMLElement): Combatant | undefined {
  return viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
}

/** Keeps core's header and footer, whose buttons lead into our procedure, and draws the list from the user's view. */
export class IronTracker extends CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      proceed(this: IronTracker, event: Event, target: HTMLElement): Promise<void> {
        return moveRound(this.viewed, event, target);
      },
      async openBoard(this: IronTracker, _event: Event, target: HTMLElement): Promise<void> {
        await openBoard(this.viewed, combatantAt(this, target)?.id ?? undefined);
      },
      async rollPool(this: IronTracker, _event: Event, target: HTMLElement): Promise<void> {
        const id = combatantAt(this, target)?.id;
        if (this.viewed && id) await sendRequest(this.viewed, id, { type: "roll" });
      },
      async toggleUnaware(this: IronTracker, _event: Event, target: HTMLElement): Promise<void> {
        const actor = combatantAt(this, target)?.actor;
        if (actor) await setCondition(actor, "unaware", target.getAttribute("aria-pressed") !== "true");
      },
    },
  };

  static override PARTS = {
    ...CombatTracker.PARTS,
    tracker: { template: template("fight/tracker"), templates: [template("fight/status")], scrollable: [".fighters"] },
  };

  /** A double click on core's Next Round would otherwise play out a second round. */
  protected override _onClickAction(event: Event, target: HTMLElement): unknown {
    return isRepeatClick(event) ? undefined : super._onClickAction(event, target);
  }

  /**
   * Core looks for the viewed encounter among the updates, to scroll to its turn, and throws if another was updated.
   * We have no such turn.
   */
  protected override _onRender(context: Context, options: object): Promise<void> {
    return super._onRender(context, { ...options, renderData: [{ _id: this.viewed?.id }] });
  }

  protected override async _prepareTrackerContext(context: Context, options: object): Promise<void> {
    await super._prepareTrackerContext(context, options);
    const table = tableOf(this.viewed);
    if (!table) return;
    const view = viewOf(table);
    const rows = fighterRows(table, view);
    // A combatant with no actor cannot fight, but the GM must be able to find it and remove it.
    const strays = table.combat.combatants.filter(({ id }) => game.user.isGM && !rows.some((row) => row.id === id));
    context["fight"] = {
      status: statusContext(table, view),
      rows: rows.map((row) => ({ ...row, combatantHidden: !!table.combat.combatants.get(row.id)?.hidden })),
      strays: strays.map(({ id, name }) => ({ id, name })),
    };
  }
}
