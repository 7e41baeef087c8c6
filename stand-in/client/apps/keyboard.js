/**
 * Core's Tab and Space, which cycle tokens and pause the game unless something has the focus (foundryvtt#8654; API
 * KeyboardManager). The stand-in's own panels are spared, so that the practice table can be reached by keyboard.
 */
import { runBindings } from "../core/keybindings.js";
import { records } from "../core/session.js";

const BINDINGS = { Tab: "cycleView", Space: "pause" };
const AS_IN_FOUNDRY = ".application, .chat-message, #combat, .header-actions + *";

records.keybindings = [];

/** A button counts only inside a form. That the attribute is inherited is unconfirmed, so here it is not. */
function hasFocus(element) {
  if (element.dataset.keyboardFocus) return element.dataset.keyboardFocus === "true";
  if (element.matches("input, select, textarea") || element.isContentEditable) return true;
  return element.matches("button") && Boolean(element.form);
}

addEventListener("keydown", (event) => {
  const { activeElement } = document;
  if (hasFocus(activeElement)) return;
  runBindings(event);
  if (!activeElement.closest(AS_IN_FOUNDRY)) return;
  records.keybindings.push(BINDINGS[event.code] ?? event.code);
  if (event.code in BINDINGS) event.preventDefault();
});
