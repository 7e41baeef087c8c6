/** Lights a fighter's token while the pointer is on its row, on the board or in the tracker. */
import { around } from "../dom.ts";
import { safely } from "./safely.ts";
import { seenToken, type MapToken } from "./tokens.ts";

const ROWS = ".round-board :is([data-row], [data-fighter]), .fight-tracker [data-combatant-id]";

let lit: { row: HTMLElement; token: MapToken; event: Event } | undefined;

function release(): void {
  const was = lit;
  lit = undefined;
  safely("hover", () => was?.token._onHoverOut(was.event));
}

function onPointerOver(event: Event): void {
  const row = around(event, ROWS);
  if (row === lit?.row) return;
  release();
  const { row: onBoard, fighter, combatantId } = row?.dataset ?? {};
  const id = onBoard ?? fighter ?? combatantId;
  safely("hover", () => {
    const [token] = id ? game.combats.contents.flatMap((combat) => seenToken(combat, id) ?? []) : [];
    if (!row || !token) return;
    lit = { row, token, event };
    token._onHoverIn(event, { hoverOutOthers: true });
  });
}

/** A row that is taken from under the pointer sends no event. */
export function releaseLostRow(): void {
  if (lit && !lit.row.isConnected) release();
}

/** Call it at each render of a window with rows. A listener that is added twice counts once. */
export function lightRowsOf(root: HTMLElement): void {
  root.addEventListener("pointerover", onPointerOver);
  root.addEventListener("pointerleave", release);
  releaseLostRow();
}

/** For a change of scene, which destroys the token. */
export function forgetHover(): void {
  lit = undefined;
}
