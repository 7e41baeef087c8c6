import { refusalText, t } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import { tableOf } from "./lookup.ts";

/** Shows this user the notices that came with an update to a fight. */
export function showNotices(combat: Combat, changed: object): void {
  if (!foundry.utils.hasProperty(changed, "system.book")) return;
  for (const notice of tableOf(combat)?.book.notices ?? []) {
    if (notice.type === "undone" && !game.user.isGM) notify("info", t("IRON.Table.Undone", { round: notice.round }));
    if (notice.type === "refused" && notice.user === game.user.id) notify("warn", refusalText(notice.refusal));
  }
}
