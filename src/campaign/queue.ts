import { makeQueue } from "../data/writes.ts";

/** Runs this tab's campaign actions one at a time, so a second click sees the first one's result. Never nest it. */
export const inTurn = makeQueue();
