import { fightModel } from "../data/fight/models.ts";
import type { GmCommand } from "../data/fight/commands.ts";
import { endFight, prepareEnd } from "../table/ending.ts";
import { stateToken, tableOf } from "../table/lookup.ts";
import { sendGmCommand, sendPlayerCommand } from "../table/post.ts";
import { isGmRun } from "../table/roster.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "ironThreshold.showBoard": (combat: Combat) => void;
      "ironThreshold.fightChanged": (combat: Combat) => void;
    }
  }
}

/**
 * Turns Foundry's combat controls into fight commands. `round` and each `initiative` only mirror the fight, and `turn`
 * stays null, since Foundry's turn events do not suit declaring in one order and resolving in the reverse.
 */
export class IronCombat extends foundry.documents.Combat {
  async #order(order: GmCommand): Promise<this> {
    if (game.user.isGM) await sendGmCommand(this, order);
    // Only the GM advances the round. A player's click opens the board instead.
    else Hooks.callAll("ironThreshold.showBoard", this);
    return this;
  }

  async #roll(ids: string[], again: boolean): Promise<this> {
    if (game.user.isGM) return this.#order({ type: "rollFor", fighters: ids, again });
    for (const id of ids) await sendPlayerCommand(this, id, { type: "roll" });
    return this;
  }

  get #ids(): string[] {
    return this.combatants.contents.flatMap(({ id }) => id ?? []);
  }

  override startCombat(): Promise<this> {
    return this.#order({ type: "begin" });
  }

  /** Advances the round by one step. */
  override nextTurn(): Promise<this> {
    const table = tableOf(this);
    return table ? this.#order({ type: "proceed", moment: stateToken(table.fight) }) : super.nextTurn();
  }

  /** Plays the round out, on the drafts as they stand, and opens the next. */
  override nextRound(): Promise<this> {
    const table = tableOf(this);
    if (!table) return super.nextRound();
    return this.#order(table.book.begun ? { type: "finishRound", round: table.fight.round } : { type: "begin" });
  }

  /** Reopens the last declaration. Before there is one, or after Resolve, it undoes the latest Resolve. */
  override previousTurn(): Promise<this> {
    const ledger = tableOf(this)?.book.ledger;
    const last = ledger?.stage === "declare" ? ledger.round.declarations.at(-1) : undefined;
    return last ? this.#order({ type: "reopen", fighter: last.by }) : this.previousRound();
  }

  override previousRound(): Promise<this> {
    const table = tableOf(this);
    return table ? this.#order({ type: "undo", moment: stateToken(table.fight) }) : super.previousRound();
  }

  /** As in core, a GM who names a combatant that has rolled rolls it again. */
  override rollInitiative(ids: string | string[]): Promise<this> {
    return this.#roll([ids].flat(), true);
  }

  override rollAll(): Promise<this> {
    return this.#roll(this.#ids, false);
  }

  override rollNPC(): Promise<this> {
    const monsters = this.#ids.filter((id) => isGmRun(this, id));
    return this.#roll(monsters, false);
  }

  /**
   * Core redraws every combatant's sheet on each update, to refresh effect durations. A fight updates at every step and
   * counts durations itself, and our sheets redraw when the fight data that they show changes.
   */
  override updateCombatantActors(): void {}

  /** Fastest first. Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const order = fightModel(a.parent)?.book ? (tableOf(a.parent)?.fight.order ?? []) : [];
    const place = ({ id }: Combatant): number => order.indexOf(id ?? "");
    return place(b) - place(a) || (b.initiative ?? -1) - (a.initiative ?? -1) || (a.id ?? "").localeCompare(b.id ?? "");
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    // Tie-breaks reorder the list without changing any initiative.
    this.setupTurns();
    // A GM's macro or module may start an encounter by setting its round. Players can set it too, which is ignored.
    const [{ round }, , userId] = args;
    if (round && userId === game.user.id && game.user.isGM && !fightModel(this)?.read()?.begun) void this.startCombat();
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    if (args[1].isSelf) await prepareEnd(this);
  }

  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    endFight(this);
  }
}
