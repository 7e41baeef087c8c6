/** The world's own compendium packs. Loading one is slow, so those that are done are remembered. */
import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../constants.ts";
import type { Pass } from "./pass.ts";
import { packedSubjects } from "./subjects.ts";

type Progress = {
  format: number;
  done: string[];
  /** Packs that were unlocked to be migrated, so that an interrupted pass still locks them again. */
  unlocked: string[];
};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "iron-threshold.packMigration": Progress;
  }
}

type Pack = foundry.documents.collections.CompendiumCollection.Any;

export function registerPackProgress(): void {
  const none: Progress = { format: 0, done: [], unlocked: [] };
  game.settings.register(SYSTEM_ID, "packMigration", { scope: "world", config: false, type: Object, default: none });
}

/** Unlocking a pack is a world setting too, which an assistant GM may not be allowed to change (foundryvtt#11678). */
function maySave(): boolean {
  return game.user.can("SETTINGS_MODIFY");
}

function progress(format: number): Progress {
  const saved = game.settings.get(SYSTEM_ID, "packMigration");
  return saved.format === format ? saved : { ...saved, format, done: [] };
}

async function note(format: number, change: (progress: Progress) => Partial<Progress>): Promise<void> {
  const now = progress(format);
  if (maySave()) await game.settings.set(SYSTEM_ID, "packMigration", { ...now, ...change(now) });
}

async function migratePack(pack: Pack, pass: Pass): Promise<void> {
  const id = pack.collection;
  const subjects = (await pack.getDocuments()).flatMap(packedSubjects);
  if (pack.locked && subjects.some((subject) => pass.needsWrite(subject))) {
    if (!maySave()) return pass.fail(pack.title, t("IRON.Migration.Locked"), subjects);
    await note(pass.format, ({ unlocked }) => ({ unlocked: [...new Set([...unlocked, id])] }));
    await pack.configure({ locked: false });
  }
  const whole = await pass.migrate(subjects);
  const relock = progress(pass.format).unlocked.includes(id);
  if (!game.user.isActiveGM || !maySave() || !(whole || relock)) return;
  if (relock) await pack.configure({ locked: true });
  await note(pass.format, ({ done, unlocked }) => ({
    done: whole ? [...done, id] : done,
    unlocked: unlocked.filter((other) => other !== id),
  }));
}

export async function migratePacks(kinds: string[], pass: Pass): Promise<void> {
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || !kinds.includes(pack.documentName)) continue;
    if (progress(pass.format).done.includes(pack.collection)) continue;
    await migratePack(pack, pass).catch((error: unknown) => pass.fail(pack.title, error, []));
  }
}
