/** The documents that are little more than data, in the shapes of dnd5e's packs/_source/. */
import { WORLD_COLLECTIONS } from "../../shared/hierarchy.js";
import { Hooks } from "../core/hooks.js";
import { escapeHTML } from "../core/utils.js";
import { DocumentUUIDField, HTMLField, StringField } from "../data/fields.js";
import { Document } from "./document.js";
import * as s from "./schema.js";

export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return { _id: s.id(), key: s.name(), value: s.text(), user: s.id() };
  }
}

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    const { ownership: _ownership, ...filed } = s.filed();
    const type = s.text(undefined, { choices: Object.keys(WORLD_COLLECTIONS) });
    return { ...filed, type, description: s.text(), color: s.text(null, { nullable: true }), sorting: s.text("a") };
  }

  get contents() {
    return game.collections.get(this.type).filter(({ folder }) => folder === this);
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...s.filed(), ...s.embedded("JournalEntry"), categories: s.list() };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...s.stamped(),
      name: s.name(),
      type: s.text("text", { choices: ["text", "image"] }),
      title: s.group({ show: s.flag(true), level: s.number(1, { min: 1, max: 6 }) }),
      text: s.group({ content: new HTMLField(), markdown: new StringField(), format: s.number(1) }),
      image: s.group({ caption: new StringField() }),
      src: s.image(),
      sort: s.number(0),
      ownership: s.ownership(-1),
    };
  }

  get sheet() {
    return this.parent.sheet;
  }
}

export class TableResult extends Document {
  static documentName = "TableResult";

  static defineSchema() {
    const shown = {
      name: s.text(),
      description: new HTMLField(),
      img: s.image(),
      documentUuid: new DocumentUUIDField(),
    };
    const odds = { weight: s.number(1, { positive: true }), range: s.list(s.number(1)), drawn: s.flag() };
    return { ...s.stamped(), type: s.text("text", { choices: ["text", "document"] }), ...shown, ...odds };
  }
}

export class RollTable extends Document {
  static documentName = "RollTable";

  static defineSchema() {
    const own = {
      description: new HTMLField(),
      formula: s.text(),
      replacement: s.flag(true),
      displayRoll: s.flag(true),
    };
    return { ...s.filed(), img: s.image(), ...own, ...s.embedded("RollTable") };
  }

  async roll() {
    const roll = await foundry.dice.Roll.create(this.formula).evaluate();
    return { roll, results: this.results.filter(({ range: [low, high] }) => roll.total >= low && roll.total <= high) };
  }

  async draw({ displayChat = true } = {}) {
    const { roll, results } = await this.roll();
    const line = ({ documentUuid, name, description }) =>
      `<p>${documentUuid ? `@UUID[${documentUuid}]{${name}}` : escapeHTML(name)}</p>${description}`;
    if (displayChat) await roll.toMessage({ flavor: escapeHTML(this.name), content: results.map(line).join("") });
    return { roll, results };
  }
}

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    const own = { type: s.text("chat", { choices: ["script", "chat"] }), scope: s.text("global"), command: s.text() };
    return {
      ...s.filed(),
      ...own,
      img: s.image("icons/svg/d20-black.svg"),
      author: s.link("User", { initial: () => game.user.id }),
    };
  }

  get isAuthor() {
    return this.author === game.user;
  }

  execute() {
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const AsyncFunction = (async () => {}).constructor;
    return new AsyncFunction("actor", this.command).call(this, game.user.character);
  }
}

const { User: _users, Setting: _settings, ChatMessage: _messages, ...ADVENTURE_CONTENT } = WORLD_COLLECTIONS;

export class Adventure extends Document {
  static documentName = "Adventure";

  static defineSchema() {
    const { ownership: _ownership, ...filed } = s.filed();
    const content = [...Object.values(ADVENTURE_CONTENT), "playlists", "cards"].map((key) => [key, s.list()]);
    return {
      ...filed,
      img: s.image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(content),
    };
  }

  /** Keeps ids, so a second import overwrites the world's copies (foundryvtt.com/article/adventure). */
  async import() {
    for (const [type, key] of Object.entries(ADVENTURE_CONTENT)) {
      const sources = this.toObject()[key];
      const again = sources.map(({ _id }) => _id).filter((id) => game.collections.get(type).has(id));
      await s.documentClass(type).deleteDocuments(again);
      await s.documentClass(type).createDocuments(sources, { keepId: true });
    }
    Hooks.callAll("importAdventure", this);
  }
}
