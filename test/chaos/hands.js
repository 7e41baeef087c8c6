/** Runs in a page. Presses and types as a person does, slowly enough for the page to be drawn again in the middle. */
export function installHands() {
  const { between, chance, count, fault, sleep } = bot;
  /** Mostly hasty, to keep the run short, and sometimes at a person's pace. */
  const linger = () => sleep(chance(0.1) ? 100 : between(0, 15));
  const send = (target, Type, type, detail) => target.dispatchEvent(new Type(type, { bubbles: true, detail }));

  /** False if the control went away. One that was only replaced by its twin has lost the user's work. */
  function isStillThere(control, lost) {
    if (control.isConnected) return true;
    if (control.id && document.getElementById(control.id)) fault(`${lost} was lost to a redraw: ${control.id}`);
    return false;
  }

  function leaveField() {
    document.activeElement.blur();
    document.querySelector(".typing")?.classList.remove("typing");
  }

  /** As in a browser, the click comes only if the same element is there at the release. */
  async function press(control, detail = 1) {
    send(control, PointerEvent, "pointerdown");
    leaveField();
    await linger();
    const isThere = isStillThere(control, "A click");
    send(isThere ? control : document.body, PointerEvent, "pointerup");
    if (isThere && !control.disabled) send(control, MouseEvent, "click", detail);
  }

  /** Presses one of the board's controls, often twice, and waits to see what comes of it. */
  async function click(selector) {
    const control = bot.find(selector);
    if (!control) return false;
    await press(control);
    const drawnAgain = bot.redrawn(200);
    if (chance(0.25) && count("double clicks")) {
      // Either two clicks that the browser did not pair, or a true double click, on whatever is there by then.
      if (chance(0.5)) send(control, MouseEvent, "click", 1);
      else await sleep(between(0, 30)).then(() => bot.find(selector) && press(bot.find(selector), 2));
    }
    await drawnAgain;
    return true;
  }

  /** Types over a field's text, or at `caret`, and stays in it. Gives what it holds, or null if it was taken away. */
  async function type(field, text, caret) {
    field.closest(".application").classList.add("typing");
    field.focus();
    field.setSelectionRange(caret ?? 0, caret ?? field.value.length);
    const wanted = caret === undefined ? text : field.value.slice(0, caret) + text + field.value.slice(caret);
    for (const letter of text) {
      document.execCommand("insertText", false, letter);
      await sleep(between(5, 60));
      if (!isStillThere(field, "Typing") || field.disabled) return (leaveField(), null);
      if (document.activeElement !== field) fault(`A redraw took the focus from ${field.id}`);
    }
    if (field.value !== wanted) fault(`"${wanted}" was typed in ${field.id}, and it holds "${field.value}"`);
    return wanted;
  }

  /** Opens an actor's sheet for as long as the work takes. */
  async function withSheet({ sheet }, work) {
    await sheet.render({ force: true });
    await work(sheet.element);
    await sheet.close();
  }

  Object.assign(bot, { press, click, type, leaveField, withSheet, act: (action) => click(`[data-action=${action}]`) });
}
