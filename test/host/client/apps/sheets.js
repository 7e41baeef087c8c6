/** Document sheets and their drag and drop (foundryvtt#11648; DCC V13.md; crucible applications/sheets/). */
import { expandObject, getProperty } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/session.js";
import { ApplicationV2 } from "./application.js";
import { FilePicker } from "./dialog.js";
import { getDragEventData } from "./text.js";

/** dnd5e dnd5e.mjs */
export const DocumentSheetConfig = {
  registerSheet({ documentName, TYPES }, scope, cls, { types = TYPES, makeDefault = false, label } = {}) {
    const id = `${scope}.${cls.name}`;
    if (typeof label === "string") game.i18n.localize(label);
    for (const type of types) (CONFIG[documentName].sheetClasses[type] ??= {})[id] = { id, cls, default: makeDefault };
  },
};

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: {
      editImage(_event, { dataset: { edit } }) {
        const callback = (path) => this.document.update({ [edit]: path });
        if (this.isEditable) void new FilePicker({ current: getProperty(this.document, edit), callback }).browse();
      },
    },
    form: {
      async handler(event, form, formData, { updateData, ...options } = {}) {
        if (!this.isEditable) return;
        await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
      },
    },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    return ["Actor", "Item"].includes(documentName)
      ? `${game.i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`
      : name;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    return (
      !game.packs.get(this.document.pack)?.locked &&
      this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  _canRender({ force }) {
    if (force && !this.isVisible)
      ui.notifications.warn("You do not have permission to view this sheet.", { console: false });
    return this.isVisible;
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document } = this;
    const own = { document, source: document._source, fields: document.schema.fields, user: game.user };
    return { ...(await super._prepareContext(options)), ...own, editable: this.isEditable, rootId: this.id };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are form controls too, so a sheet that cannot be edited loses them all. */
  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) control.disabled = disabled;
  }

  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const changes = foundry.utils.mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(_event, _form, changes, options) {
    await this.document.update(changes, options);
  }
}

/** Handlers are assigned, not added, so binding again after each render does not double them. */
function bindDragDrop(sheet) {
  for (const row of sheet.element.querySelectorAll(".draggable")) {
    row.draggable = sheet._canDragStart();
    row.ondragstart = (event) => {
      sheet._onDragStart(event);
      event.stopPropagation();
    };
  }
  sheet.element.ondragover = (event) => event.preventDefault();
  sheet.element.ondrop = (event) => {
    event.preventDefault();
    if (sheet._canDragDrop()) void sheet._onDrop(event);
  };
}

class DroppableSheet extends DocumentSheetV2 {
  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  _onDragStart({ currentTarget: { dataset }, dataTransfer }) {
    const dragged = this.document.items?.get(dataset.itemId) ?? this.document.effects.get(dataset.effectId);
    if (dragged) dataTransfer.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (!data.uuid || !Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    await this._onDropDocument(event, await CONFIG[data.type].documentClass.fromDropData(data));
  }

  async _onDropDocument(event, document) {
    return (await this[`_onDrop${document.documentName}`]?.(event, document)) ?? null;
  }

  async _onDropActiveEffect(_event, effect) {
    if (effect.target === this.document) return null;
    return (await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0];
  }
}

export class ActorSheetV2 extends DroppableSheet {
  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    bindDragDrop(this);
  }

  async _onDropActor() {
    return null;
  }

  async _onDropItem(event, item) {
    if (item.parent === this.actor) return (await this._onSortItem(event, item))?.length ? item : null;
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;
  }

  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const rows = [...row.parentElement.children].map(({ dataset }) => dataset.itemId).filter(Boolean);
    const ids = rows.filter((id) => id !== item.id).toSpliced(rows.indexOf(row.dataset.itemId), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      ids.map((_id, i) => ({ _id, sort: (i + 1) * 100_000 })),
    );
  }
}

/** Item sheets take drops in v14 only (Foundryborne/daggerheart#1997). */
export class ItemSheetV2 extends (isV14 ? DroppableSheet : DocumentSheetV2) {
  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (isV14) bindDragDrop(this);
  }
}
