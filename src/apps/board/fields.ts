/** What each of the board's selects, checkboxes and text fields does. */
import { readPool } from "../../rules/characters/typed.ts";
import { sendAsGm } from "../fight/controls.ts";
import { edit, onDesk, overrule, type Handler } from "./handlers.ts";
import { ACTION_VIEWS } from "./views/index.ts";

const draftFields = ACTION_VIEWS.flatMap(({ fields }) => Object.entries(fields));

/** By `data-field`. On invalid input a handler throws a `RulesError` and changes nothing. */
export const FIELDS: Record<string, Handler<HTMLInputElement>> = {
  ...Object.fromEntries(draftFields.map(([name, change]) => [name, edit(change)])),
  side: onDesk(({ fighter }, { combat }, list) =>
    sendAsGm(list, combat, { type: "side", fighter: fighter.id, side: list.value }),
  ),
  damage: (space, control) =>
    overrule(space, control, {
      damage: control.value.trim() ? readPool(control.value, Number(control.defaultValue), { min: 0 }) : undefined,
    }),
};
