/** Read-only sheets for journals, tables and adventures. */
import { DocumentSheetV2 } from "../apps/sheets.js";
import { enrichHTML } from "../apps/text.js";
import { escapeHTML } from "../core/utils.js";
import { button } from "./panel.js";

class Reader extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    tag: "div",
    classes: ["reader"],
    viewPermission: 2,
    window: { resizable: true },
    position: { width: 760, height: 640 },
  };

  _renderHTML() {
    return enrichHTML(this._draw(), { relativeTo: this.document, secrets: this.document.isOwner });
  }

  _replaceHTML(html, content) {
    content.innerHTML = html;
  }
}

export class JournalEntrySheet extends Reader {
  async _renderHTML() {
    const pages = this.document.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
    const draw = async (
      page,
    ) => `<article class="journal-entry-page" data-page-id="${page.id}"><h2>${escapeHTML(page.name)}</h2>
      <section class="journal-page-content">${page.src ? `<img src="${escapeHTML(page.src)}" alt="">` : ""}
      ${await enrichHTML(page.text.content, { relativeTo: page, secrets: page.isOwner })}</section></article>`;
    return (await Promise.all(pages.toSorted((a, b) => a.sort - b.sort).map(draw))).join("");
  }

  async _onRender(_context, { pageId }) {
    this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}

export class RollTableSheet extends Reader {
  static DEFAULT_OPTIONS = {
    actions: {
      drawResult() {
        return this.document.draw();
      },
    },
  };

  _draw() {
    const rows = this.document.results.map(({ range, name, description, documentUuid }) => {
      const label = documentUuid ? `@UUID[${documentUuid}]{${name}}` : escapeHTML(name);
      return `<tr><td>${[...new Set(range)].join("–")}</td><td>${label} ${description}</td></tr>`;
    });
    return `${this.document.description}<table>${rows.join("")}</table>${button("drawResult", "fa-solid fa-dice-d20", "Roll")}`;
  }
}

export class AdventureImporter extends Reader {
  static DEFAULT_OPTIONS = {
    position: { height: "auto" },
    actions: {
      async import() {
        await this.document.import();
        await this.close();
      },
    },
  };

  _draw() {
    return this.document.description + button("import", "fa-solid fa-download", "Import Adventure");
  }
}
