/** Keeps the board's and the tracker's controls from moving under the pointer when other users cause a redraw. */
import { around } from "../dom.ts";
import type { Patchable } from "../redraw/mixin.ts";
import { tellStale } from "./controls.ts";
import { meaningOf, showWaits } from "./waiting.ts";

const LIST = ".fighters";

declare class Drawn extends Patchable {
  protected _onRender(context: object, options: object): Promise<void>;
}

function keysOf(list: Element): (string | undefined)[] {
  return [...list.children].map((row) => {
    const { dataset } = row as HTMLElement;
    return dataset.row ?? dataset.combatantId ?? dataset.key;
  });
}

/** Puts a new list's rows in the order of the one on the page, if it has the same rows. True if that moved any. */
function keepOrder(shown: HTMLElement, fresh: HTMLElement): boolean {
  const [before, now] = [keysOf(shown), keysOf(fresh)];
  const isSameList = shown.dataset.round === fresh.dataset.round && before.length === now.length;
  if (!isSameList || before.some((key) => !now.includes(key)) || before.join() === now.join()) return false;
  const rows = [...fresh.children];
  fresh.append(...before.flatMap((key) => rows[now.indexOf(key)] ?? []));
  return true;
}

/** Scrolls a pane, and adds padding at either end if it cannot scroll that far. */
function scrollPane(pane: HTMLElement, distance: number): void {
  const wanted = pane.scrollTop + distance;
  if (wanted < 0) pane.style.setProperty("--room-above", `${-wanted}px`);
  else if (wanted > pane.scrollHeight - pane.clientHeight) pane.style.setProperty("--room-below", "100%");
  pane.scrollTop = wanted;
}

/** Runs a redraw, then scrolls so that the row or the control under the pointer has not moved. */
function keepingPlace(root: HTMLElement, redraw: () => void): void {
  const pane = root.querySelector<HTMLElement>(".steady:hover");
  const aimed = [...(pane?.querySelectorAll(":is(.fighter, button, select, label):hover") ?? [])].at(-1);
  // Track the hand rather than a die, since a picked die is raised on purpose.
  const held = aimed?.closest(".hand") ?? aimed;
  const before = held?.getBoundingClientRect().top ?? 0;
  redraw();
  const moved = held?.isConnected ? held.getBoundingClientRect().top - before : 0;
  if (pane && moved) scrollPane(pane, moved);
}

function bringIntoView(list: HTMLElement, row: Element): void {
  const [frame, { top, bottom }] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
  list.scrollTop += top < frame.top ? top - frame.top : Math.max(0, bottom - frame.bottom);
}

/** Space clicks a button on release. This blocks the click if a redraw changed the button's action in between. */
function guardKeyPresses(root: HTMLElement): void {
  let pressed: string | undefined;
  root.addEventListener("keydown", (event) => {
    const button = around(event, "button[data-moment]");
    if (button && event.repeat && event.key === "Enter") event.preventDefault();
    else if (!event.repeat) pressed = button && event.key === " " ? meaningOf(button) : undefined;
  });
  const onClick = (event: MouseEvent): void => {
    const button = around(event, "button[data-moment]");
    const isChanged = button && !event.detail && pressed !== undefined && pressed !== meaningOf(button);
    pressed = undefined;
    if (!isChanged) return;
    event.stopPropagation();
    tellStale();
  };
  root.addEventListener("click", onClick, { capture: true });
}

/** For a patched application with a list of fighters. Mark each pane that scrolls with the class `steady`. */
export function withSteadyControls<Base>(base: Base): Base {
  return class extends (base as typeof Drawn) {
    /** A reorder or a scroll is postponed because the pointer is over the list. */
    #isHeldBack = false;
    #awaited?: string;

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      guardKeyPresses(this.element);
      const onLeave = ({ target }: Event): void => {
        const pane = target as HTMLElement;
        if (pane.matches(".steady") && (this.#isHeldBack || pane.style.length > 0)) void this.render();
      };
      this.element.addEventListener("pointerleave", onLeave, { capture: true });
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const shown = content.querySelector<HTMLElement>(`${LIST}:hover`);
      const lists = Object.values(result).map((part) => (part.matches(LIST) ? part : part.querySelector(LIST)));
      const fresh = lists.find(Boolean) as HTMLElement | undefined;
      this.#isHeldBack = !!shown && !!fresh && keepOrder(shown, fresh);
      keepingPlace(content, () => super._replaceHTML(result, content, options));
      showWaits(content);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      const list = this.element.querySelector<HTMLElement>(LIST);
      const row = list?.querySelector(".member.awaited") ?? list?.querySelector(".awaited");
      const awaited = row ? `${list?.dataset.round} ${row.id}` : undefined;
      if (awaited === this.#awaited) return;
      if (list?.matches(":hover")) this.#isHeldBack = true;
      else {
        if (list && row) bringIntoView(list, row);
        this.#awaited = awaited;
      }
    }
  } as Base;
}
