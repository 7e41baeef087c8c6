import { makeQueue } from "../data/writes.ts";

/** Runs this page's deeds one at a time, so that a second click is judged on what the first one left. Never nest it. */
export const inTurn = makeQueue();
