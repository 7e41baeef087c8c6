/**
 * Runs in a page. Drawing six pages after every write would take most of the run. So the board is drawn at every change
 * while the bot is at work on it, and otherwise a redraw that the system asks for waits until the bot looks.
 */
export function installEyes() {
  // A window is laid out only to be typed in.
  document.head.insertAdjacentHTML("beforeend", "<style>body > :not(.typing) { display: none !important }</style>");
  const drawTracker = ui.combat.render.bind(ui.combat);
  ui.combat.render = async () => ui.combat;
  ui.tokens.redraw = () => {};

  let wake = () => {};
  let isWatching = false;
  let putOff, seen;

  /** All that would catch this user's eye. */
  function news() {
    const text = game.combat?.system.book;
    if (!text) return "";
    const { ledger, seats } = JSON.parse(text);
    const { number, stage, round } = ledger;
    const isInvolved = game.user.isActiveGM || (stage === "resolved" && !game.user.isGM);
    if (isInvolved) return JSON.stringify(ledger) + (stage === "roll" ? JSON.stringify(seats) : "");
    const { id } = game.combat.combatants.find(({ isOwner }) => isOwner && !game.user.isGM) ?? {};
    const gifts = round.declarations.filter(({ coop }) => id && coop?.to === id);
    const isToCommit = id && !seats[id]?.commitment && !round.declarations.some(({ by }) => by === id);
    return JSON.stringify([number, stage, round.rolls[id], gifts, isToCommit && round.declarations.length]);
  }

  function drawLazily(board) {
    const render = board.render.bind(board);
    const draw = (options) => {
      [putOff, seen] = [undefined, news()];
      // No bot presses the list of fighters.
      return render({ ...options, parts: ["status", "desk"] });
    };
    board.render = async (options) => {
      if (isWatching || !board.rendered) return draw(options);
      putOff = draw;
      if (news() !== seen) wake();
      return board;
    };
  }

  Hooks.on("renderApplicationV2", (app) => {
    if (!app.element.matches(".round-board")) return;
    if (!Object.hasOwn(app, "render")) drawLazily(app);
    wake();
  });

  Object.assign(bot, {
    drawTracker,
    wake: () => wake(),
    /** Until the board is drawn again or has news, or it seems that it will not. */
    redrawn: (most) => new Promise((resolve) => setTimeout((wake = resolve), most)),

    async watching(work) {
      isWatching = true;
      try {
        if (game.combat && !bot.find(".board-status")) await game.system.api.openBoard();
        await putOff?.();
        return await work();
      } finally {
        isWatching = false;
      }
    },
  });
}
