import { t } from "../../compat/i18n.ts";
import { attempt, notify } from "../../compat/notify.ts";
import { saveChanges } from "./save.ts";
import type { Editable } from "./schema.ts";

/** A sheet action. Core's `editImage` saves by submitting the whole form, which our sheets never do. */
export async function editPortrait(this: { document: Editable & { img?: string | null } }): Promise<void> {
  const { document } = this;
  if (!game.user.can("FILES_BROWSE")) return notify("warn", t("IRON.Form.NoFiles"));
  await new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void attempt(() => saveChanges(document, { img })),
  }).browse();
}
