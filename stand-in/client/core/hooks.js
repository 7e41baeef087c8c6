/** `Hooks`, as dnd5e's dnd5e.mjs uses it. A listener that throws is logged, and the rest still run. */
import { fault } from "./strict.js";

/** Release 13.340, and hooks that went with the old applications. */
const RETIRED = new Set(["renderChatMessage", "getChatLogEntryContext", "renderActorSheet", "renderSidebarTab"]);

const events = new Map();
let lastId = 0;

function run(hook, args, mayCancel) {
  for (const entry of events.get(hook) ?? []) {
    if (entry.once) Hooks.off(hook, entry.id);
    try {
      if (entry.listener(...args) === false && mayCancel) return false;
    } catch (error) {
      console.error(error);
    }
  }
  return true;
}

export const Hooks = {
  on(hook, listener, { once = false } = {}) {
    if (RETIRED.has(hook)) throw fault(`The hook ${hook} is deprecated or gone.`);
    events.set(hook, [...(events.get(hook) ?? []), { id: ++lastId, listener, once }]);
    return lastId;
  },
  once: (hook, listener) => Hooks.on(hook, listener, { once: true }),
  off(hook, which) {
    events.set(
      hook,
      (events.get(hook) ?? []).filter(({ id, listener }) => id !== which && listener !== which),
    );
  },
  call: (hook, ...args) => run(hook, args, true),
  callAll: (hook, ...args) => run(hook, args, false),
};
