/** The world's own compendium packs. Loading one is slow, so the format that each has reached is remembered. */
import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../constants.ts";
import type { Pass } from "./pass.ts";
import { packedSubjects } from "./subjects.ts";

type Progress = {
  id: string;
  format: number;
  /** It was unlocked to be migrated, so even an interrupted pass must end by locking it again. */
  relock: boolean;
};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "iron-threshold.packMigration": { packs: Progress[] };
  }
}

type Pack = foundry.documents.collections.CompendiumCollection.Any;

export function registerPackProgress(): void {
  const none = { packs: [] };
  game.settings.register(SYSTEM_ID, "packMigration", { scope: "world", config: false, type: Object, default: none });
}

function progressOf({ collection: id }: Pack): Progress {
  const { packs } = game.settings.get(SYSTEM_ID, "packMigration");
  return packs.find((pack) => pack.id === id) ?? { id, format: 0, relock: false };
}

async function note(pack: Pack, change: Partial<Progress>): Promise<void> {
  const others = game.settings.get(SYSTEM_ID, "packMigration").packs.filter(({ id }) => id !== pack.collection);
  await game.settings.set(SYSTEM_ID, "packMigration", { packs: [...others, { ...progressOf(pack), ...change }] });
}

async function migratePack(pack: Pack, pass: Pass): Promise<void> {
  // A pack's lock is a world setting too, which an assistant GM may not be allowed to change (foundryvtt#11678).
  const maySave = game.user.can("SETTINGS_MODIFY");
  const subjects = (await pack.getDocuments()).flatMap(packedSubjects);
  if (pack.locked && subjects.some((subject) => pass.needsWrite(subject))) {
    if (!maySave) return pass.fail(pack.title, t("IRON.Migration.Locked"), subjects);
    if (!progressOf(pack).relock) await note(pack, { relock: true });
    await pack.configure({ locked: false });
  }
  const whole = await pass.migrate(subjects);
  if (!maySave || !game.user.isActiveGM) return;
  const { format, relock } = progressOf(pack);
  if (relock) await pack.configure({ locked: true });
  if (whole || relock) await note(pack, { format: whole ? pass.format : format, relock: false });
}

export async function migratePacks(kinds: string[], pass: Pass): Promise<void> {
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || !kinds.includes(pack.documentName)) continue;
    const { format } = progressOf(pack);
    if (format > pass.format) pass.report.newer.push(pack.title);
    if (format < pass.format && game.user.isActiveGM)
      await migratePack(pack, pass).catch((error: unknown) => pass.fail(pack.title, error, []));
  }
}
