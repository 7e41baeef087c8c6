import { dequal } from "dequal/lite";
import { t } from "../../compat/i18n.ts";
import { updateCounts } from "../../data/counts.ts";
import { RulesError } from "../../rules/errors.ts";
import { sourceAt, type Editable } from "./schema.ts";

/** A valid change that could not be stored. The message is in the user's language. */
export class NotSaved extends RulesError {
  constructor(reason: "Gone" | "Forbidden" | "Vetoed", name: string | null) {
    super(t(`IRON.Form.NotSaved.${reason}`, { name: name ?? "" }), "worded");
  }
}

/** For a creation that a module vetoed: Foundry returns nothing, and does not throw. */
export class NotCreated extends RulesError {
  constructor(name: string) {
    super(t("IRON.Form.NotCreated", { name }), "worded");
  }
}

/** Throws `NotSaved` if the document has been deleted, or this user no longer owns it. */
export async function checkWritable(document: Editable): Promise<void> {
  const found: unknown = await foundry.utils.fromUuid(document.uuid);
  if (!found) throw new NotSaved("Gone", document.name);
  if (!document.isOwner) throw new NotSaved("Forbidden", document.name);
}

/** Stores flat changes, or throws `NotSaved`. With `areCounts`, its numbers were worked out from the stored ones. */
export async function saveChanges(
  document: Editable,
  changes: Record<string, unknown>,
  areCounts = false,
): Promise<void> {
  await checkWritable(document);
  const isCounted =
    areCounts && (document instanceof foundry.documents.Actor || document instanceof foundry.documents.Item);
  if (await (isCounted ? updateCounts(document, changes) : document.update(foundry.utils.expandObject(changes))))
    return;
  // Foundry returns nothing for both a module's veto and a no-op update.
  if (Object.entries(changes).some(([path, value]) => !dequal(value, sourceAt(document, path))))
    throw new NotSaved("Vetoed", document.name);
}
