/** Actor and item sheets, with their drag and drop (foundryvtt#11648; DCC V13.md; crucible applications/sheets/). */
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/session.js";
import { DocumentSheetV2 } from "./sheets.js";
import { getDragEventData } from "./text.js";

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
