/**
 * `game.keybindings.register`. A key is a `KeyboardEvent.code`, and an `onDown` that returns true consumes it (API
 * KeybindingActionConfig; Fabula Ultima keybindings.mjs). That it must be called during `init` is recalled.
 */
import { Hooks } from "./hooks.js";
import { fault } from "./strict.js";

const MODIFIERS = { Control: "ctrlKey", Shift: "shiftKey", Alt: "altKey" };
let isTooLate = false;
Hooks.once("i18nInit", () => (isTooLate = true));

export const keybindings = {
  actions: new Map(),

  register(namespace, action, config) {
    if (isTooLate) throw fault(`The keybinding ${action} was registered after init.`);
    if (!config.name) throw fault(`The keybinding ${action} has no name.`);
    keybindings.actions.set(`${namespace}.${action}`, { editable: [], ...config, namespace });
  },
};

function isPressed({ key, modifiers = [] }, event) {
  const isAsBound = ([name, held]) => modifiers.includes(name) === event[held];
  return key === event.code && !event.metaKey && Object.entries(MODIFIERS).every(isAsBound);
}

/** Call it for a key that no focused control has claimed. */
export function runBindings(event) {
  for (const { editable, restricted, repeat, onDown } of keybindings.actions.values()) {
    if ((restricted && !game.user.isGM) || (event.repeat && !repeat)) continue;
    if (editable.some((binding) => isPressed(binding, event)) && onDown?.({ event, key: event.code }))
      return event.preventDefault();
  }
}
