import { setCondition } from "../../data/effects.ts";
import { tableOf, viewOf } from "../../table/lookup.ts";
import { template, type Context, type Part } from "../base.ts";
import { openBoard } from "../board/open.ts";
import { isRepeatClick } from "../clicks.ts";
import { withPatching } from "../redraw/mixin.ts";
import { moveRound, sendAsPlayer } from "./controls.ts";
import { fighterRows } from "./rows.ts";
import { statusContext } from "./status.ts";
import { withSteadyControls } from "./steady.ts";
import { waitForGm } from "./waiting.ts";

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

function onMoveRound(this: IronTracker, event: Event, target: HTMLElement): Promise<void> {
  return moveRound(this.viewed, event, target);
}

/** Keeps core's header and footer, whose buttons send fight commands, and draws the list from the user's view. */
export class IronTracker extends withSteadyControls(withPatching(CombatTracker)) {
  static override DEFAULT_OPTIONS = {
    actions: {
      proceed: onMoveRound,
      end: onMoveRound,
      async openBoard(this: IronTracker, _event: Event, target: HTMLElement): Promise<void> {
        await openBoard(this.viewed, combatantAt(this, target)?.id ?? undefined);
      },
      async rollPool(this: IronTracker, _event: Event, target: HTMLElement): Promise<void> {
        const id = combatantAt(this, target)?.id;
        if (this.viewed && id) await sendAsPlayer(target, this.viewed, id, { type: "roll" });
      },
      async toggleUnaware(this: IronTracker, _event: Event, target: HTMLElement): Promise<void> {
        const actor = combatantAt(this, target)?.actor;
        const wanted = target.getAttribute("aria-pressed") !== "true";
        if (actor) await waitForGm(target, { combat: this.viewed }, () => setCondition(actor, "unaware", wanted));
      },
    },
  };

  static override PARTS = {
    ...CombatTracker.PARTS,
    tracker: {
      template: template("fight/tracker"),
      templates: ["fight/status", "fight/proceed", "fight/notices"].map(template),
      scrollable: [".fighters"],
    },
  };

  /** A double click on core's Next Round would otherwise play out a second round. */
  protected override _onClickAction(event: Event, target: HTMLElement): unknown {
    if (isRepeatClick(event)) return undefined;
    return waitForGm(target, { combat: this.viewed }, () => super._onClickAction(event, target));
  }

  /**
   * Core looks for the viewed encounter in `renderData`, to scroll to its current turn, and throws if only another was
   * updated. We have no current turn, so we pass a stub.
   */
  protected override _onRender(context: Context, options: object): Promise<void> {
    return super._onRender(context, { ...options, renderData: [{ _id: this.viewed?.id }] });
  }

  protected override async _prepareTrackerContext(context: Context, options: object): Promise<void> {
    await super._prepareTrackerContext(context, options);
    const table = tableOf(this.viewed);
    if (!table) return;
    const view = viewOf(table);
    // Core has worked out who may ping which token.
    const turns = (context["turns"] ?? []) as { id: string; canPing?: boolean }[];
    const pingable = new Set(turns.filter(({ canPing }) => canPing).map(({ id }) => id));
    context["fight"] = {
      round: view.round,
      status: statusContext(table, view),
      rows: fighterRows(table, view).map((row) => {
        const combatantHidden = !!table.combat.combatants.get(row.id)?.hidden;
        return { ...row, combatantHidden, canPing: pingable.has(row.id) };
      }),
    };
  }
}
