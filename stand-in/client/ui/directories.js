/** The sidebar's lists of documents and packs. Systems add to `.header-actions` (dnd5e documents/actor/actor.mjs). */
import { DialogV2 } from "../apps/dialog.js";
import { bindMenu, menuEntry } from "../apps/menu.js";
import { getDragEventData } from "../apps/text.js";
import { Hooks } from "../core/hooks.js";
import { escapeHTML } from "../core/utils.js";
import { fromUuid } from "../core/uuid.js";
import { documentClass } from "../documents/schema.js";
import { button, Panel, sidebarTab } from "./panel.js";

const documentAt = (element) => fromUuid(element.closest("[data-uuid]").dataset.uuid);

function list(type, entries) {
  const row = ({ _id, uuid, name, img }) =>
    `<li class="directory-item entry document" draggable="true" data-entry-id="${_id}" data-uuid="${uuid}" data-type="${type}">
      ${img ? `<img src="${escapeHTML(img)}" alt="" loading="lazy" draggable="false">` : ""}
      <button type="button" class="entry-name" data-action="activateEntry">${escapeHTML(name)}</button></li>`;
  return `<ol class="directory-list plain">${entries
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(row)
    .join("")}</ol>`;
}

async function activateEntry(_event, target) {
  const document = await documentAt(target);
  await (document.view?.() ?? document.sheet?.render({ force: true }));
}

class DocumentDirectory extends Panel {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      activateEntry,
      async createEntry() {
        const { type } = this.options;
        const subtypes = documentClass(type).TYPES.map(
          (id) => new Option(game.i18n.localize(`TYPES.${type}.${id}`), id).outerHTML,
        );
        const content = `<label>Name <input type="text" name="name" autofocus></label><label>Type <select name="type">${subtypes.join("")}</select></label>`;
        const data = await DialogV2.input({ window: { title: `Create ${type}` }, content });
        if (data)
          await documentClass(type).create({ ...data, name: data.name.trim() || `New ${type}` }, { renderSheet: true });
      },
    },
  };

  _draw() {
    const { type } = this.options;
    const create =
      game.user.isGM && ["Actor", "Item"].includes(type)
        ? button("createEntry", "fa-solid fa-plus", `Create ${type}`)
        : "";
    return `<header class="directory-header"><div class="header-actions action-buttons flexrow">${create}</div></header>
      ${list(
        type,
        game.collections.get(type).filter(({ visible }) => visible),
      )}
      <footer class="directory-footer action-buttons flexcol"></footer>`;
  }

  async _onFirstRender() {
    const forGM = (label, icon, run) =>
      menuEntry(label, icon, game.user.isGM, async (row) => run(await documentAt(row)));
    const entries = [
      forGM("Ownership", "fa-solid fa-lock", configureOwnership),
      forGM("Delete", "fa-solid fa-trash", (entry) => entry.delete()),
    ];
    if (this.options.type === "Scene")
      entries.unshift(forGM("Activate", "fa-solid fa-bullseye", (scene) => scene.activate()));
    Hooks.callAll(`get${this.options.type}ContextOptions`, this, entries);
    bindMenu(this.element, ".directory-item", entries);
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = async (event) => {
      const dropped = await fromUuid(getDragEventData(event).uuid);
      if (game.user.isGM && dropped?.pack && dropped.documentName === this.options.type)
        await game.collections.get(this.options.type).importFromCompendium(game.packs.get(dropped.pack), dropped.id);
    };
  }
}

async function configureOwnership(document) {
  const rows = game.users.players.map((user) => {
    const levels = ["None", "Limited", "Observer", "Owner"].map(
      (label, i) => new Option(label, i, i === document.getUserLevel(user)).outerHTML,
    );
    return `<label>${escapeHTML(user.name)} <select name="${user.id}" data-dtype="Number">${levels.join("")}</select></label>`;
  });
  const ownership = await DialogV2.input({ window: { title: "Ownership" }, content: rows.join("") });
  if (ownership) await document.update({ ownership });
}

/** A class of its own for each directory, as hooks are named after classes. */
export function directory(id, type) {
  const Directory = class extends DocumentDirectory {};
  Object.defineProperty(Directory, "name", { value: `${type === "JournalEntry" ? "Journal" : type}Directory` });
  return new Directory({ ...sidebarTab(id), type });
}

class Compendium extends Panel {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    position: { width: 320, height: 560, left: 24 },
    actions: { activateEntry },
  };

  _draw() {
    return list(this.options.pack.documentName, this.options.pack.index.contents);
  }
}

export class CompendiumDirectory extends Panel {
  static DEFAULT_OPTIONS = {
    ...sidebarTab("compendium"),
    actions: {
      activateEntry: (_event, target) => game.packs.get(target.closest("[data-pack]").dataset.pack).render(true),
    },
  };

  _draw() {
    const row = ({ collection, title }) =>
      `<li class="directory-item" data-pack="${collection}">${button("activateEntry", "fa-solid fa-book-atlas", title)}</li>`;
    return `<ol class="directory-list plain">${game.packs
      .filter(({ visible }) => visible)
      .map(row)
      .join("")}</ol>`;
  }

  open(pack) {
    if (!pack.visible) return ui.notifications.warn("You may not open this pack.", { console: false });
    const id = `compendium-${pack.collection.replace(".", "_")}`;
    return new Compendium({ id, pack, window: { title: pack.title } }).render({ force: true });
  }
}
