import { t } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import { claimWriting, followClaims, isClaim, isReplaced, reclaimWriting } from "../compat/writer.ts";

export function register(): void {
  // Registered in `init`, so that it runs before the listeners that call `isWriter`.
  Hooks.on("updateUser", (user, changed) => {
    followClaims(user, changed);
    if (isClaim(user, changed) && isReplaced()) notify("info", t("IRON.Table.OtherTab"));
  });
  Hooks.once("ready", () => {
    if (game.user.isGM) void claimWriting();
    window.addEventListener("focus", () => void reclaimWriting());
  });
}
