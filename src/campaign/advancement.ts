import { t } from "../compat/i18n.ts";
import { attempt } from "../compat/notify.ts";
import { saveCounts } from "../data/counts.ts";
import { save } from "../data/writes.ts";
import { rollFaces } from "../dice/index.ts";
import * as rules from "../rules/characters/advancement.ts";
import { postCard } from "./cards.ts";
import { checkStanding, ownCharacter, wordedRefusal } from "./refuse.ts";

/** Advancement builds on stored values, so that no effect's bonus is made permanent. */
export function storedNumbers(actor: Actor.Implementation): rules.Advancing {
  return ownCharacter(actor).toObject();
}

function xpLine(actor: Actor.Implementation, gained: number): string {
  const { level, xp } = storedNumbers(actor);
  return t(rules.canLevelUp({ level, xp }) ? "IRON.Xp.LineReady" : "IRON.Xp.Line", { name: actor.name, gained, xp });
}

/** An actor that cannot be updated is reported to the user and skipped. False if nobody was given XP. */
export async function awardXp(actors: Actor.Implementation[], each: number): Promise<boolean> {
  const lines: string[] = [];
  for (const actor of actors)
    await attempt(async () => {
      await saveCounts(actor, { system: { xp: storedNumbers(actor).xp + each } });
      lines.push(xpLine(actor, each));
    });
  if (lines.length === 0) return false;
  await postCard({
    title: t("IRON.Xp.Awarded"),
    img: "systems/iron-threshold/icons/game/laurels.svg",
    lines,
  });
  return true;
}

export async function goCarousing(actor: Actor.Implementation, spent: number): Promise<void> {
  const stored = ownCharacter(actor).toObject();
  checkStanding(actor);
  const { gold, xp } = rules.carouse({ gold: stored.coins.gold, xp: stored.xp }, spent);
  await saveCounts(actor, { system: { coins: { gold }, xp } });
  const lines = [t("IRON.Carouse.Line", { spent, gold }), xpLine(actor, spent)];
  await postCard(
    { title: t("IRON.Carouse.Title"), img: "systems/iron-threshold/icons/game/beer-horn.svg", lines },
    { actor },
  );
}

export interface Gain {
  label: string;
  from: number;
  to: number;
}

/** What a level changes, apart from Health, which is rolled later. It throws if the level cannot be taken. */
export function levelGains(before: rules.Advancing, choice: rules.LevelChoice): Gain[] {
  const after = rules.levelUp(before, choice, 0);
  const numbers = (["level", "combatDice", ...rules.BASES] as const).map((stat) => ({
    label: t(`IRON.Stat.${stat}`),
    from: before[stat],
    to: after[stat],
  }));
  const core = {
    label: t("IRON.Character.CoreOf", { quality: t(`IRON.Quality.${choice.core}`) }),
    from: before.qualities[choice.core].core,
    to: after.qualities[choice.core].core,
  };
  return [...numbers, core].filter(({ from, to }) => from !== to);
}

/** `level` is the level that the user saw. It throws if someone else has levelled the character up since. */
export async function gainLevel(actor: Actor.Implementation, level: number, choice: rules.LevelChoice): Promise<void> {
  const {
    roll,
    faces: [face = 0],
  } = await rollFaces([rules.LEVEL_HEALTH_DIE]);
  const before = storedNumbers(actor);
  if (before.level !== level) throw wordedRefusal("IRON.LevelUp.Stale", { name: actor.name, level: before.level });
  const gains = levelGains(before, choice);
  const after = rules.levelUp(before, choice, face);
  await save(actor, { system: after });
  gains.push({ label: t("IRON.Stat.health"), from: before.health.max, to: after.health.max });
  const lines = gains.map(({ label, from, to }) => t("IRON.LevelUp.Line", { label, from, to }));
  const title = t("IRON.LevelUp.Reached", { name: actor.name, level: after.level });
  await postCard({ title, img: actor.img, lines }, { actor, rolls: [roll] });
}
