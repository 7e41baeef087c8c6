import { around } from "../dom.ts";
import type { Workspace } from "./workspace.ts";

/** Dice can be dragged between the hand and the slots, and a number key picks up a die with that face. */
export function bindDice(root: HTMLElement, space: Workspace, changed: () => void): void {
  let dragged: { loose: number } | { laid: number } | null = null;

  root.addEventListener("dragstart", (event) => {
    const { loose, laid } = around(event, "[data-loose], [data-laid]")?.dataset ?? {};
    dragged = loose ? { loose: Number(loose) } : laid ? { laid: Number(laid) } : null;
    // Firefox starts no drag without data.
    if (dragged) event.dataTransfer?.setData("text/plain", "{}");
  });
  root.addEventListener("dragend", () => (dragged = null));
  root.addEventListener("dragover", (event) => {
    if (dragged && around(event, "[data-drop]")) event.preventDefault();
  });
  root.addEventListener("drop", (event) => {
    const from = dragged;
    const place = around(event, "[data-drop]");
    const desk = place && space.deskAt(place);
    if (!from || !desk) return;
    event.preventDefault();
    space.edit(desk, desk.withDie(from, place.dataset["drop"] || undefined));
    changed();
  });

  root.addEventListener("keydown", (event) => {
    if (!/^[2-6]$/.test(event.key) || event.ctrlKey || event.metaKey || around(event, "input, select")) return;
    const index = space.desk()?.loose.findIndex(({ face }) => face === Number(event.key)) ?? -1;
    // Foundry would otherwise run the hotbar's macro of that number.
    event.stopPropagation();
    if (index < 0) return;
    space.held = index;
    changed();
  });
}
