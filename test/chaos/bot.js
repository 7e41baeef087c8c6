/**
 * Runs in a page, and plays its user by clicking the round board: hastily, and often twice. `luck` is its seeded
 * random numbers, which also roll its dice. A GM takes the fight up to the end of round `bot.until`, and no further.
 */
export function installBot(luck) {
  let drawn = 0;
  const random = () => luck[drawn++ % luck.length];
  const chance = (odds) => random() < odds;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const pause = (most) => new Promise((resolve) => setTimeout(resolve, random() * most));
  const find = (selector) => document.querySelector(`.round-board ${selector}:not(:disabled)`);
  const button = (action) => find(`[data-action=${action}]`);
  const isOnline = () => !document.body.classList.contains("disconnected");
  const bot = (globalThis.bot = { until: 0, counts: {}, isBusy: false });
  const count = (what) => (bot.counts[what] = (bot.counts[what] ?? 0) + 1);
  CONFIG.Dice.randomUniform = random;
  // Nobody watches, and laying out six pages would take most of the run.
  document.body.style.display = "none";
  // So would drawing six trackers after every write, so each is drawn only to be compared.
  bot.drawTracker = ui.combat.render.bind(ui.combat);
  ui.combat.render = async () => ui.combat;
  ui.tokens.redraw = () => {};

  /** Until the board is drawn again, or it seems that it will not be. */
  let redrawn = () => {};
  new MutationObserver(
    (changes) => changes.some(({ target }) => target.closest?.(".round-board")) && redrawn(),
  ).observe(document.body, { childList: true, subtree: true });
  const change = (most) => new Promise((resolve) => setTimeout((redrawn = resolve), most));

  async function click(selector) {
    const press = (detail) => find(selector)?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    if (!find(selector)) return false;
    const drawnAgain = change(200);
    press(1);
    if (chance(0.25)) {
      count("double clicks");
      // Either two clicks that the browser did not pair, or a true double click, on whatever is there by then.
      if (chance(0.5)) press(1);
      else await pause(30).then(() => press(2));
    }
    await drawnAgain;
    return true;
  }
  const act = (action) => click(`[data-action=${action}]`);

  /** Gives each whim one chance a round. */
  const tried = new Set();
  function whim(what, odds) {
    const key = `${what} ${game.combat.id} ${game.combat.round}`;
    const taken = !tried.has(key) && chance(odds);
    tried.add(key);
    return taken && count(what);
  }

  async function playHero() {
    if (button("answer") && !whim("saves left to the GM", 0.3)) return act("answer");
    if (button("takeBack") && whim("take-backs", 0.05)) return act("takeBack");
    if (button("keep") && whim("Rage dice", 0.15)) return act("rage");
    if (!button("quick")) return false;
    const isCalled = find(".board-roster .awaited.selected") && !button("keep");
    if (!isCalled && !whim("early commitments", 0.6)) return act("keep");
    await click(`[data-action=quick][data-kind=${pick(["best", "best", "cheapest", "guard"])}]`);
    if (button("give") && chance(0.5) && count("gifts")) await act("give");
    return (await act("commit")) || ((await click("[data-kind=guard]")) && act("commit"));
  }

  function isAbsent(id) {
    const players = game.combat.combatants.get(id)?.players ?? [];
    return players.length > 0 && !players.some(({ active }) => active);
  }

  async function meddle(phase) {
    const standing = game.combat.combatants.filter(({ actor }) => !actor.statuses.has("dead"));
    // Before the fight begins, damage is an outside edit, and the checks allow none of those.
    if (game.combat.started && whim(`damage in ${phase}`, 0.02))
      await game.system.api.dealDamage([pick(standing).actor], { amount: Math.floor(random() * 12) });
    else if (phase === "declare" && whim("reopenings", 0.03)) await game.combat.previousTurn();
    else if (button("undo") && whim(`undos in ${phase}`, 0.015)) await act("undo");
    else return false;
    return true;
  }

  async function playGm() {
    const moment = document.querySelector(".round-board [data-action=proceed]")?.dataset.moment;
    if (!bot.until || !moment) return false;
    const [round, phase] = moment.split(" ");
    if (await meddle(phase)) return true;
    if (phase === "closed" && Number(round) >= bot.until) return void (bot.until = 0);
    const selected = find("[data-desk]")?.dataset.desk;
    if (isAbsent(selected) && count("stand-ins")) await click(`[data-how=${pick(["guard", "skip"])}]`);
    const isWeighing = phase === "roll" && game.combat.started;
    if (isWeighing && !game.combat.combatants.some(({ id }) => isAbsent(id))) return false;
    // An assistant mostly leaves the button to the GM.
    if (!game.user.isActiveGM && !chance(0.15)) return false;
    return act("proceed");
  }

  void (async () => {
    while (isOnline()) {
      if (game.combat && !find(".board-status")) await game.system.api.openBoard();
      bot.isBusy = true;
      const acted = game.combat && (await (game.user.isGM ? playGm() : playHero()));
      bot.isBusy = false;
      if (!acted) await change(game.user.isGM ? 60 : 250);
    }
  })();
}
