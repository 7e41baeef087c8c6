/** The chat log and its commands (foundryvtt.com/article/chat). It is always marked light (DCC V14.md). */
import { bindMenu, menuEntry } from "../apps/menu.js";
import { Hooks } from "../core/hooks.js";
import { track } from "../core/session.js";
import { escapeHTML } from "../core/utils.js";
import { MODE_KEY, MODES } from "../documents/message.js";
import { iconButton, Panel, sidebarTab } from "./panel.js";

const COMMANDS = [/^\/(pr|publicroll)$/, /^\/(gmr|gmroll)$/, /^\/(br|broll|blindroll)$/, /^\/(sr|selfroll)$/];
const MODE_LABELS = ["Public", "To the GM", "Blind", "To myself"];

/** Foundry too draws only the latest messages at first. */
const FIRST_BATCH = 100;

const messageAt = (element) => game.messages.get(element.closest("[data-message-id]").dataset.messageId);

export class ChatLog extends Panel {
  static DEFAULT_OPTIONS = {
    ...sidebarTab("chat"),
    actions: {
      deleteMessage: (_event, target) => messageAt(target).delete(),
      flush: () => game.messages.flush(),
      expandRoll: (_event, target) => target.classList.toggle("expanded"),
    },
  };

  #drawing = Promise.resolve();

  get #log() {
    return this.element.querySelector(".chat-log");
  }

  _draw() {
    const chosen = game.settings.get("core", MODE_KEY);
    const modes = MODE_LABELS.map((label, i) => new Option(label, MODES[i], MODES[i] === chosen).outerHTML);
    return `<div class="chat-scroll" tabindex="0"><ol class="chat-log plain themed theme-light"></ol></div>
      <div class="chat-controls"><select aria-label="Who sees rolls">${modes.join("")}</select>
      ${game.user.isGM ? iconButton("flush", "fa-trash", "Clear the chat log") : ""}</div>
      <textarea id="chat-message" aria-label="Chat" placeholder="Say something, or /r 1d20"></textarea>`;
  }

  async _onRender() {
    this.element.querySelector("select").onchange = ({ target }) => game.settings.set("core", MODE_KEY, target.value);
    this.element.querySelector("textarea").onkeydown = (event) => void this.#onKey(event);
    const entries = [
      menuEntry(
        "Delete",
        "fa-solid fa-trash",
        (row) => messageAt(row).isOwner,
        (row) => messageAt(row).delete(),
      ),
    ];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    bindMenu(this.#log, ".message[data-message-id]", entries);
    await Promise.all(game.messages.contents.slice(-FIRST_BATCH).map((message) => this.updateMessage(message)));
  }

  async #onKey(event) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    try {
      await this.processMessage(event.target.value);
      event.target.value = "";
    } catch (error) {
      ui.notifications.error(escapeHTML(error.message), { console: false });
    }
  }

  async processMessage(typed) {
    const text = typed.trim();
    const Message = CONFIG.ChatMessage.documentClass;
    const speaker = Message.getSpeaker({ token: canvas.tokens?.controlled[0] });
    if (!text || !Hooks.call("chatMessage", this, text, { user: game.user.id, speaker })) return undefined;
    const [, command, formula, flavor = ""] = /^(\/\w+)\s*([^#]*)(?:#(.*))?$/s.exec(text) ?? [];
    if (!command) return Message.create({ content: text, speaker });
    const mode = MODES[COMMANDS.findIndex((pattern) => pattern.test(command))];
    if (!mode && !/^\/r(oll)?$/.test(command)) throw new Error(`${command} is not a valid chat message command.`);
    const roll = foundry.dice.Roll.create(formula.trim(), Message.getSpeakerActor(speaker)?.getRollData());
    return roll.toMessage({ speaker, flavor: flavor.trim() }, { [MODE_KEY]: mode });
  }

  /** Draws, redraws or removes one message. Messages are drawn in turn, so the log keeps its order. */
  updateMessage(message) {
    const draw = async () => {
      const fresh = game.messages.has(message.id) && message.visible ? [await message.renderHTML()] : [];
      const old = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
      if (old) old.replaceWith(...fresh);
      else this.#log.append(...fresh);
    };
    this.#drawing = track(this.#drawing.then(draw).catch(console.error));
    return this.#drawing;
  }
}
