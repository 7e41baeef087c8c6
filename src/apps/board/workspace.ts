import { emptyDraft, type Draft } from "../../rules/combat/draft.ts";
import { findFighter, type Contender } from "../../rules/combat/state.ts";
import type { FightView } from "../../rules/combat/view.ts";
import type { Id } from "../../rules/fighter.ts";
import { saveDraft, startingDraft } from "../../table/drafts.ts";
import { tableOf, viewOf, type Table } from "../../table/lookup.ts";
import { awaitedFighters, fightersInOrder, isOwned } from "../fight/status.ts";
import { Desk } from "./desk.ts";

/** A draft is saved this long after its last change. */
const SAVE_AFTER = 250;

/** A draft made here stands until the round, or what the fighter has declared, changes under it. */
function basisOf({ round }: FightView, { turn }: Contender): string {
  return JSON.stringify([round, turn.declaration]);
}

/** What one user is doing at one fight: whom they have selected, the die in their fingers, and their drafts. */
export class Workspace {
  /** The loose die that a click on a slot places. */
  held = 0;
  readonly unfolded = new Set<string>();
  overruling = false;

  #picked?: { id: Id; round: number };
  readonly #drafts = new Map<Id, { basis: string; draft: Draft }>();
  readonly #unsaved = new Map<Id, { round: number; draft: Draft }>();
  readonly #saveSoon = foundry.utils.debounce(() => void this.save(), SAVE_AFTER);

  constructor(readonly combat: Combat) {}

  /** With no id, the selection follows the turn again. */
  select(id?: Id): void {
    this.#picked = id === undefined ? undefined : { id, round: tableOf(this.combat)?.fight.round ?? 0 };
    this.held = 0;
  }

  /** The fighter that the user picked this round, or else theirs who is awaited, or else their next to declare. */
  #selected(table: Table, view: FightView): Contender | undefined {
    const picked = this.#picked?.round === view.round ? findFighter(view, this.#picked.id) : undefined;
    const own = fightersInOrder(view).filter(({ id }) => isOwned(table, id));
    const waiting = awaitedFighters(table, view);
    return (
      picked ??
      own.find(({ id }) => waiting.includes(id)) ??
      own.find(({ turn }) => turn.roll && !turn.declaration) ??
      own[0]
    );
  }

  desk(table = tableOf(this.combat), view = table && viewOf(table)): Desk | undefined {
    const fighter = table && view && this.#selected(table, view);
    if (!fighter) return undefined;
    const local = this.#drafts.get(fighter.id);
    // Someone else, such as the GM, may have committed for this fighter.
    const isCommitted = !fighter.turn.declaration && !!table.book.seats[fighter.id]?.commitment;
    const isCurrent = local?.basis === basisOf(view, fighter) && !isCommitted;

    const draft = isCurrent ? local.draft : isOwned(table, fighter.id) ? startingDraft(table, fighter) : emptyDraft();
    const desk = new Desk(table, view, fighter, draft);
    // A revision opens with the gift already put to use.
    return desk.isRevision && desk.isEditable && !isCurrent ? new Desk(table, view, fighter, desk.quick("best")) : desk;
  }

  /** Changes the selected fighter's draft. The fighter stays selected while it is being worked on. */
  edit(change: (desk: Desk) => Draft): void {
    const desk = this.desk();
    if (!desk?.isEditable) return;
    const { fighter, view } = desk;
    const draft = change(desk);
    this.select(fighter.id);
    this.#drafts.set(fighter.id, { basis: basisOf(view, fighter), draft });
    if (desk.isRevision) return;
    this.#unsaved.set(fighter.id, { round: view.round, draft });
    this.#saveSoon();
  }

  /** Writes drafts to their combatants, where they outlast a reload and the writer can find them. */
  async save(): Promise<void> {
    const unsaved = [...this.#unsaved];
    this.#unsaved.clear();
    for (const [id, { round, draft }] of unsaved) await saveDraft(this.combat, round, id, draft);
  }
}
