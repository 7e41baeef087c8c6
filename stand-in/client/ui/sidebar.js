/** The sidebar's row of tabs, and the fixed furniture of the page. */
import { fixed, iconButton, Panel } from "./panel.js";

const TABS = {
  chat: ["Chat", "fa-comments"],
  combat: ["Encounters", "fa-hand-fist"],
  scenes: ["Scenes", "fa-map"],
  actors: ["Actors", "fa-user"],
  items: ["Items", "fa-suitcase"],
  journal: ["Journal", "fa-book-open"],
  tables: ["Tables", "fa-table-list"],
  compendium: ["Compendium", "fa-book-atlas"],
  settings: ["Settings", "fa-gears"],
};

export class Sidebar extends Panel {
  static DEFAULT_OPTIONS = fixed("sidebar", "aside");

  _draw() {
    const buttons = Object.entries(TABS).map(([id, [label, icon]]) =>
      iconButton("tab", icon, label, `data-group="primary" data-tab="${id}"`),
    );
    const places = Object.keys(TABS).map((id) => `<template id="${id}"></template>`);
    return `<nav id="sidebar-tabs" class="tabs">${buttons.join("")}</nav><div id="sidebar-content">${places.join("")}</div>`;
  }

  async _onFirstRender() {
    await Promise.all(Object.keys(TABS).map((id) => ui[id].render({ force: true })));
    for (const id of Object.keys(TABS)) Object.assign(ui[id].element.dataset, { group: "primary", tab: id });
    this.changeTab("chat", "primary");
  }

  /** A click in a tab bubbles up to here, and is that tab's own affair. */
  _onClickAction() {}
}
