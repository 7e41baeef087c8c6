/** ChatMessage (dnd5e documents/chat-message.mjs; Draw Steel data/message/standard.mjs). */
import { CHAT_MESSAGE_STYLES } from "../../shared/constants.js";
import { ownershipLevel } from "../../shared/permissions.js";
import { enrichHTML } from "../apps/text.js";
import { Hooks } from "../core/hooks.js";
import { isV14, records } from "../core/session.js";
import { fault, refuseOptions } from "../core/strict.js";
import { escapeHTML, parseHTML } from "../core/utils.js";
import { HTMLField, StringField } from "../data/fields.js";
import { Document } from "./document.js";
import * as s from "./schema.js";

/** The option and core setting that set who sees a message, and its values (release 14.355). */
export const MODE_KEY = isV14 ? "messageMode" : "rollMode";
export const MODES = isV14
  ? ["public", "gm", "blind", "self", "ic"]
  : ["publicroll", "gmroll", "blindroll", "selfroll"];
export const OTHER_MODE_KEY = isV14 ? "rollMode" : "messageMode";

export function applyMode(data, given) {
  const mode = !given || (given === "roll" && !isV14) ? game.settings.get("core", MODE_KEY) : given;
  if (!MODES.includes(mode)) throw fault(`"${mode}" is not a ${MODE_KEY} of this version.`);
  const kind = mode.replace("roll", "");
  if (kind === "self") data.whisper = [game.user.id];
  else if (kind !== "gm" && kind !== "blind") data.whisper = [];
  else if (!data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  return Object.assign(data, { blind: kind === "blind" });
}

class RollField extends StringField {
  _cast(roll) {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }

  _validateType(text) {
    if (!JSON.parse(text).evaluated) throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }

  initialize(text) {
    return foundry.dice.Roll.fromJSON(text);
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...s.stamped(),
      ...s.typed("ChatMessage"),
      author: s.link("User", { initial: () => game.user.id }),
      style: s.choice(0, CHAT_MESSAGE_STYLES),
      timestamp: s.number(() => Date.now()),
      title: s.text(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: s.group({ scene: s.id(), actor: s.id(), token: s.id(), alias: new StringField() }),
      whisper: s.list(s.id()),
      blind: s.flag(),
      emote: s.flag(),
      rolls: s.list(new RollField()),
      sound: s.image(),
    };
  }

  static getSpeaker({ actor, token: given, alias } = {}) {
    const token =
      given?.document ?? given ?? actor?.token ?? (actor ? actor.getActiveTokens(false, true)[0] : undefined);
    const speaker = actor ?? token?.actor ?? game.user.character;
    const name = alias ?? token?.name ?? speaker?.name ?? game.user.name;
    return { scene: token?.parent.id ?? null, token: token?.id ?? null, actor: speaker?.id ?? null, alias: name };
  }

  static getSpeakerActor({ scene, token, actor }) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get alias() {
    return this.speaker.alias || this.author?.name || "";
  }

  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made, though not its result. */
  get visible() {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    return this.whisper.length === 0 || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user = game.user) {
    return ownershipLevel(user, { [this._source.author]: 3 });
  }

  async _preCreate(data, options, user) {
    refuseOptions("ChatMessage.create", options, [OTHER_MODE_KEY]);
    if ((await super._preCreate(data, options, user)) === false) return false;
    // Inline rolls are made once, as the message is posted.
    const content = await enrichHTML(this.content, {
      documents: false,
      secrets: true,
      rollData: this.speakerActor?.getRollData(),
    });
    this.updateSource({ content });
    // A roll that names no sound gets the dice sound (foundryvtt#8000).
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    // The mode applies only when it is asked for (foundryvtt#11442), and in v13 to rolls alone.
    if (options[MODE_KEY] && (isV14 || this.isRoll))
      this.updateSource(applyMode({ whisper: this.whisper }, options[MODE_KEY]));
    return undefined;
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.sound && this.visible) records.sounds.push(this.sound);
  }

  /** A model that defines `renderHTML` draws the whole card, and must hide private content itself (foundryvtt#11984). */
  async renderHTML(options = {}) {
    const context = { canDelete: game.user.isGM, canClose: false, ...options, message: this.toObject(false) };
    const element = await (this.system.renderHTML?.(context) ?? drawFrame(this));
    Hooks.callAll("renderChatMessageHTML", this, element, context);
    return element;
  }
}

async function drawFrame(message) {
  const isPrivate = !message.isContentVisible;
  const ownContent = !isPrivate && (!message.isRoll || parseHTML(message.content).childElementCount > 0);
  const content = ownContent
    ? await enrichHTML(message.content, { rollData: message.speakerActor?.getRollData() })
    : (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
  const flavor = isPrivate ? `${escapeHTML(message.author?.name)} privately rolled some dice` : message.flavor;
  const classes = [message.whisper.length > 0 && "whisper", message.blind && "blind"].filter(Boolean).join(" ");
  const remove = `<button type="button" class="message-delete" data-action="deleteMessage" aria-label="Delete"><i class="fa-solid fa-trash" inert></i></button>`;
  return parseHTML(`<li class="chat-message message flexcol ${classes}" data-message-id="${message.id}">
    <header class="message-header flexrow">
      <h4 class="message-sender">${escapeHTML(isPrivate ? message.author?.name : message.alias)}</h4>
      <span class="message-metadata">${game.user.isGM ? remove : ""}</span>
      ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
    </header>
    <div class="message-content">${content}</div></li>`).firstElementChild;
}
