/** Runs the seals' clocks on world time. A fight runs those of its own fighters, round by round. */
import { t } from "../../compat/i18n.ts";
import { attempt } from "../../compat/notify.ts";
import { isWriter } from "../../compat/writer.ts";
import { monsterModel } from "../../data/monster/model.ts";
import { shownName } from "../../data/tokens.ts";
import { makeQueue } from "../../data/writes.ts";
import { roundsBetween } from "../../rules/harm/seal-clock.ts";
import { afterRounds, roundsLeft } from "../../rules/monsters/sealing.ts";
import { everyActor } from "../actors.ts";
import { postCard } from "../cards.ts";
import { changeFamily, familyOf, isFighting } from "./family.ts";

const inTurn = makeQueue();

function isRunning(actor: Actor.Implementation): boolean {
  const stored = monsterModel(actor)?.stored;
  return !!stored && roundsLeft(stored) !== null;
}

/** A sidebar actor waits too while one of its tokens is fighting, or the token would inherit its mending. */
function keepsWorldTime(actor: Actor.Implementation): boolean {
  return isRunning(actor) && !actor.statuses.has("dead") && !isFighting(actor);
}

async function passRounds(rounds: number): Promise<void> {
  const running = everyActor().filter(keepsWorldTime);
  const isTimed = ({ uuid }: Actor.Implementation): boolean => running.some((actor) => actor.uuid === uuid);
  if (running.length === 0) return;
  for (const actor of game.actors.filter((base) => familyOf(base).some(isTimed)))
    await attempt(() =>
      changeFamily(actor, (monster, member) => (isTimed(member) ? afterRounds(monster, rounds) : monster)),
    );
  const mended = new Set(running.filter((actor) => !isRunning(actor)).map(shownName));
  if (mended.size === 0) return;
  const lines = [...mended].map((name) => t("IRON.Seal.Clock.Mended", { name }));
  await postCard({ title: t("IRON.Seal.Clock.Card"), lines }, { visibility: "gm" });
}

export function watchWorldTime(): void {
  Hooks.on("updateWorldTime", (now, seconds) => {
    const rounds = roundsBetween(now - seconds, now);
    if (rounds !== 0 && isWriter()) void inTurn(() => passRounds(rounds));
  });
}
