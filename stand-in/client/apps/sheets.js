/** DocumentSheetV2 and the register of sheets (DCC V13.md; crucible applications/sheets/). */
import { expandObject } from "../../shared/objects.js";
import { ApplicationV2 } from "./application.js";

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
