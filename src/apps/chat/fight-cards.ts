import { t } from "../../compat/i18n.ts";
import { cardModel } from "../../data/fight/models.ts";
import { undoDamage } from "../../table/damage.ts";
import { template } from "../base.ts";
import { around } from "../dom.ts";
import { isRepeatClick, makeRoll } from "../fight/controls.ts";
import { resultLines } from "../fight/results.ts";

/** Draws a fight's cards on each client, from what that client's user may know. */
export class IronMessage extends foundry.documents.ChatMessage {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    const data = this.isContentVisible ? cardModel(this)?.read() : null;
    const content = html.querySelector<HTMLElement>(".message-content");
    if (!data || !content) return html;

    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    await loadTemplates([template("fight/results")]);
    content.innerHTML = await renderTemplate(template("chat/fight-card"), {
      title: data.ledger ? t("IRON.Board.Round", { round: data.ledger.number }) : t("IRON.Damage.Card"),
      lines: resultLines(data),
      undone: data.undone,
      mayUndo: game.user.isGM && !data.ledger && !data.undone,
    });
    content.addEventListener("click", (event) => {
      const button = around(event, "[data-fight-action]");
      if (button?.dataset["fightAction"] === "answer")
        void makeRoll(game.combats.get(data.combat ?? ""), event, button);
      else if (button && !isRepeatClick(event)) void undoDamage(this);
    });
    return html;
  }
}
