/**
 * Runs in a page, and gives it a bot: luck, and a loop that takes its `turn` for as long as it is let. `luck` is
 * its seeded random numbers, which also roll its dice. What it did, and any fault that it met, goes in `bot.diary`.
 */
export function installBot(luck) {
  let drawn = 0;
  const random = () => luck[drawn++ % luck.length];
  const blankDiary = () => ({ counts: {}, faults: [], edited: [], rulings: [] });
  const isOnline = () => !document.body.classList.contains("disconnected");
  const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
  CONFIG.Dice.randomUniform = random;

  const tried = new Set();
  let playing = Promise.resolve();
  let isLet = false;

  async function playOn() {
    while (isLet && isOnline()) {
      // A page that is cut off never hears the answer that its turn may be waiting for.
      const acted = await Promise.race([bot.watching(bot.turn), offline]);
      if (!acted && isLet) await bot.redrawn(400);
    }
  }
  const offline = new Promise((resolve) =>
    new MutationObserver(() => isOnline() || resolve()).observe(document.body, { attributeFilter: ["class"] }),
  );

  const bot = (globalThis.bot = {
    diary: blankDiary(),
    sleep,
    isOnline,
    random,
    chance: (odds) => random() < odds,
    between: (least, most) => least + Math.floor(random() * (most - least + 1)),
    pick: (list) => list[Math.floor(random() * list.length)],
    find: (selector) => document.querySelector(`.round-board ${selector}:not(:disabled)`),
    button: (action) => bot.find(`[data-action=${action}]`),
    count: (what) => (bot.diary.counts[what] = (bot.diary.counts[what] ?? 0) + 1),
    fault: (words) => bot.diary.faults.push(words),

    /** Gives each whim one chance at each `time` of a round. */
    whim(what, odds, time = "") {
      const key = `${what} ${game.combat.id} ${game.combat.round} ${time}`;
      const taken = !tried.has(key) && bot.chance(odds);
      tried.add(key);
      return taken && bot.count(what);
    },

    play() {
      isLet = true;
      bot.onPlay?.();
      playing = playOn().catch((error) => bot.fault(error.stack));
    },

    /** Resolves when the turn in hand is over. */
    stop() {
      isLet = false;
      bot.wake();
      return playing;
    },

    /** Whether it stops by itself within this time. */
    stopsWithin: (time) => Promise.race([playing.then(isOnline), sleep(time)]),

    takeDiary() {
      const { diary } = bot;
      bot.diary = blankDiary();
      return { ...diary, notices: standIn.records.notifications.splice(0) };
    },
  });
}
