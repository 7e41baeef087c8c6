import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { element } from "../dom.ts";

function plainText(html: string): string {
  const lines = html.replace(/<br\b[^>]*>|<\/(p|div|li|h\d|tr)>/g, "$&\n");
  return new DOMParser().parseFromString(lines, "text/html").body.textContent.trim();
}

/** Shows unsaved text in a notification or a dialog, when it can be neither saved nor left in its control. */
export function returnText(control: Element, typed: string, reason: string): void {
  if (control.matches("select, [type=checkbox]") || !typed.trim()) return notify("warn", reason);
  if (control.matches("input")) return notify("warn", t("IRON.Form.NotSaved.Typed", { reason, text: typed }));
  const text = control.matches("textarea") ? typed : plainText(typed);
  const title = t("IRON.Form.NotSaved.Title");
  const copy = element("textarea", { readonly: true, rows: 10, "aria-label": title }, text);
  void foundry.applications.api.DialogV2.prompt({
    classes: [SYSTEM_ID],
    window: { title: "IRON.Form.NotSaved.Title" },
    content: element("p", {}, reason).outerHTML + copy.outerHTML,
    ok: {
      label: "IRON.Form.NotSaved.Copy",
      icon: "fa-solid fa-copy",
      callback: () => game.clipboard.copyPlainText(text),
    },
  });
}
