/** Floats a word up from each fighter that is struck. Each client words it from its own view. */
import type { FightView } from "../../rules/combat/view.ts";
import { tableOf, viewOf } from "../../table/lookup.ts";
import { newBlows, type BlowWords } from "./blows.ts";
import { safely } from "./safely.ts";
import { seenToken } from "./tokens.ts";

const WOUND = 0xff6b5c;
const GLANCE = 0xe8e4da;

/** Time for the moves of the same Resolve to start, in milliseconds. */
const LULL = 300;

const lastViews = new WeakMap<Combat, FightView>();
const waiting: (BlowWords & { combat: Combat; view: FightView })[] = [];

async function float({ combat, view, fighter, text, wounds }: (typeof waiting)[number]): Promise<void> {
  // A charge arrives before its blow is shown.
  await Promise.all(view.fighters.flatMap(({ id }) => seenToken(combat, id)?.movementAnimationPromise ?? []));
  const token = seenToken(combat, fighter);
  if (!token) return;
  await canvas.interface?.createScrollingText(token.center, text, {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontSize: 32,
    fill: wounds ? WOUND : GLANCE,
    stroke: 0x000000,
    strokeThickness: 4,
  });
}

const floatSoon = foundry.utils.debounce(() => {
  for (const words of waiting.splice(0)) safely("floating words", () => float(words));
}, LULL);

/** Call it as a fight changes. The first call for a fight only notes where it stands. */
export function floatNewBlows(combat: Combat): void {
  safely("floating words", () => {
    const table = combat.started ? tableOf(combat) : null;
    if (!table) return;
    const [view, earlier] = [viewOf(table), lastViews.get(combat)];
    lastViews.set(combat, view);
    const blows = earlier && canvas.ready ? newBlows(view, earlier) : [];
    waiting.push(...blows.map((words) => ({ ...words, combat, view })));
    if (blows.length > 0) floatSoon();
  });
}
