import { errorText, t } from "../../compat/i18n.ts";
import { differences } from "../differences.ts";
import type { Step } from "./steps.ts";
import { REPAIRS_FLAG, repairsOf } from "./stored.ts";
import type { MigrationSubject } from "./subjects.ts";

export interface Report {
  /** How many documents were written. */
  migrated: number;
  mended: { name: string; path: string; was: string; now: string }[];
  /** The names of documents from a later release, which were left alone. */
  newer: string[];
  failed: { name: string; reason: string }[];
}

function valueAt({ document }: MigrationSubject, path: string): unknown {
  return foundry.utils.getProperty(document._source, `system.${path}`);
}

/** One migration run. A document's changes and its new format go in one write, so none is migrated twice. */
export class Pass {
  readonly report: Report = { migrated: 0, mended: [], newer: [], failed: [] };
  readonly format: number;

  /** Actors that must not be migrated, because an unlinked token that inherits their format failed to migrate. */
  readonly #heldBack = new Set<string | null | undefined>();

  constructor(readonly steps: readonly Step[]) {
    this.format = Math.max(0, ...steps.map(({ to }) => to));
  }

  needsWrite(subject: MigrationSubject): boolean {
    const format = subject.format();
    return format < this.format || (format === this.format && subject.unsaved().length > 0);
  }

  /** Resolves with whether all of them are now in this pass's format. */
  async migrate(subjects: MigrationSubject[]): Promise<boolean> {
    let whole = true;
    for (const subject of subjects) {
      if (subject.format() > this.format) this.report.newer.push(subject.name);
      else if (this.needsWrite(subject) && subject.exists()) await this.#attempt(subject);
      whole &&= subject.format() === this.format;
    }
    return whole;
  }

  fail(name: string, error: unknown, subjects: MigrationSubject[]): void {
    this.report.failed.push({ name, reason: errorText(error) });
    for (const { base } of subjects) if (base) this.#heldBack.add(base);
  }

  async #attempt(subject: MigrationSubject): Promise<void> {
    // Another GM may take over at any moment, and carries on from what is stored.
    if (!game.user.isActiveGM) return;
    if (!subject.base && this.#heldBack.has(subject.document.id)) return;
    try {
      await this.#write(subject);
    } catch (error) {
      this.fail(subject.name, error, [subject]);
    }
  }

  async #write(subject: MigrationSubject): Promise<void> {
    const repairs = subject.unsaved();
    const system = structuredClone(subject.system());
    // A repaired value is already in memory, so the diff would miss it. Clearing it in `before` forces the write.
    const before = structuredClone(system);
    for (const { path } of repairs) {
      foundry.utils.setProperty(system, path, structuredClone(valueAt(subject, path)));
      foundry.utils.setProperty(before, path, undefined);
    }
    for (const step of this.steps) if (step.to > subject.format()) step.migrate(system, subject.document);

    const changes = { ...differences(before, system, "system"), "system.format": this.format };
    const kept = repairsOf(subject.document._source).map((repair) => ({ ...repair, saved: true }));
    await subject.document.update(repairs.length ? { ...changes, [REPAIRS_FLAG]: kept } : changes, { diff: false });
    // Foundry may refuse an update without throwing.
    if (this.needsWrite(subject)) throw new Error(t("IRON.Migration.Refused"));

    this.report.migrated++;
    for (const { path, was } of repairs.filter(({ filled }) => !filled))
      this.report.mended.push({
        name: subject.name,
        path,
        was: JSON.stringify(was),
        now: JSON.stringify(valueAt(subject, path)),
      });
  }
}
