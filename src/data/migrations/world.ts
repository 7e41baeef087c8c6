import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { unlinked } from "../../compat/unlinked.ts";
import { audience } from "../../compat/visibility.ts";
import { SYSTEM_PATH } from "../../constants.ts";
import { makeQueue } from "../writes.ts";
import { migratePacks } from "./packs.ts";
import { Pass, type Report } from "./pass.ts";
import { STEPS, type Step } from "./steps.ts";
import { actorSubjects, fightSubjects, itemSubjects, sceneSubjects, type MigrationSubject } from "./subjects.ts";

const MOST_NAMES = 5;

const inTurn = makeQueue();

function someOf(names: string[]): string {
  const distinct = [...new Set(names)];
  return distinct.slice(0, MOST_NAMES).join(", ") + (distinct.length > MOST_NAMES ? "…" : "");
}

async function announce({ migrated, mended, newer, failed }: Report): Promise<void> {
  const warn = (key: string, names: string[]): void => {
    if (names.length) notify("warn", t(key, { names: someOf(names) }));
  };
  if (migrated) notify("info", t("IRON.Migration.Done", { count: migrated }));
  warn("IRON.Migration.Newer", newer);
  warn(
    "IRON.Migration.Mended",
    mended.map(({ name }) => name),
  );
  warn(
    "IRON.Migration.Failed",
    failed.map(({ name }) => name),
  );
  if (!mended.length && !failed.length) return;
  const template = `${SYSTEM_PATH}/templates/migration/report.hbs`;
  const content = await foundry.applications.handlebars.renderTemplate(template, { mended, failed });
  await foundry.documents.ChatMessage.implementation.create({ content: unlinked(content), ...audience("gm") });
}

async function run(steps: readonly Step[]): Promise<Report> {
  if (!game.user.isActiveGM) throw new Error(t("IRON.Migration.ActiveGmOnly"));
  const pass = new Pass(steps);
  // Tokens first: one without its own format inherits its actor's, so it would look migrated once the actor was.
  await pass.migrate(game.scenes.contents.flatMap(sceneSubjects));
  await migratePacks(["Scene"], pass);
  await pass.migrate(game.actors.contents.flatMap(actorSubjects));
  await pass.migrate(game.items.contents.flatMap(itemSubjects));
  await pass.migrate(fightSubjects());
  await migratePacks(["Actor", "Item"], pass);
  await announce(pass.report);
  return pass.report;
}

/** Brings the world's stored data up to the last of the steps. A second call waits for the first. */
export function migrateWorld(steps: readonly Step[] = STEPS): Promise<Report> {
  return inTurn(() => run(steps));
}

/** Resolves once no migration is running on this client. */
export function whenMigrated(): Promise<void> {
  return inTurn(async () => {});
}

/** Warns a user who is not migrating which of these documents show a replacement for an unreadable value. */
export function warnOfRepairs(subjects: MigrationSubject[]): void {
  const names = subjects.filter((subject) => subject.unsaved().some(({ filled }) => !filled)).map(({ name }) => name);
  if (names.length) notify("warn", t("IRON.Migration.Unreadable", { names: someOf(names) }));
}
