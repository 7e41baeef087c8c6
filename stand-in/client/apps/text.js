/** Enriched text: secrets, links and inline rolls (Draw Steel utils/enrich-html.mjs; release 12.325). */
import { fault } from "../core/strict.js";
import { escapeHTML, parseHTML } from "../core/utils.js";
import { fromUuid } from "../core/uuid.js";

const LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g;
const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?]*)]](?:{([^}]+)})?/gi;

async function replaceText(root, pattern, replacement) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const found = [];
    for (const match of node.data.matchAll(pattern)) found.unshift([match, await replacement(match)]);
    for (const [match, element] of found.filter(([, made]) => made)) {
      const text = node.splitText(match.index);
      text.splitText(match[0].length);
      text.replaceWith(element);
    }
  }
}

async function linkTo(uuid, name, relative) {
  const pack = game.packs.get(uuid.split(".").slice(1, 3).join("."));
  const target = pack?.getUserLevel() === 0 ? null : await fromUuid(uuid, { relative });
  return target?.toAnchor({ name }) ?? parseHTML(`<a class="content-link broken">${escapeHTML(name ?? uuid)}</a>`);
}

async function inlineRoll([, command, text, label], rollData) {
  const { Roll } = foundry.dice;
  const [formula, flavor = ""] = text.split("#").map((part) => part.trim());
  if (!command) {
    try {
      return (await Roll.create(formula, rollData).evaluate({ allowInteractive: false })).toAnchor({ label });
    } catch {
      return null;
    }
  }
  const anchor = Object.assign(document.createElement("a"), { className: "inline-roll roll" });
  Object.assign(anchor.dataset, { mode: command.trim(), flavor, formula: Roll.replaceFormulaData(formula, rollData) });
  anchor.innerHTML = `<i class="fa-solid fa-dice-d20" inert></i>${escapeHTML(label ?? formula)}`;
  return anchor;
}

/** Wraps what an enricher with `onRender` makes. That runs again each time the element moves (foundryvtt#13558). */
class EnrichedContent extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
  }
}
customElements.define("enriched-content", EnrichedContent);

/** One of `CONFIG.TextEditor.enrichers` (API TextEditorEnricherConfig; dnd5e enrichers.mjs). */
async function applyEnricher(root, { id, pattern, enricher, onRender }, options) {
  if (!pattern.global || (onRender && !id)) throw fault("An enricher needs a global pattern, and an id for onRender.");
  await replaceText(root, pattern, async (match) => {
    const made = await enricher(match, options);
    if (!made || !onRender) return made;
    const wrapper = document.createElement("enriched-content");
    wrapper.setAttribute("enricher", id);
    wrapper.append(made);
    return wrapper;
  });
}

export async function enrichHTML(content, options = {}) {
  const { secrets = false, documents = true, rolls = true, relativeTo, rollData = {} } = options;
  const root = parseHTML(content ?? "");
  if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  if (documents) await replaceText(root, LINK, ([, uuid, name]) => linkTo(uuid, name, relativeTo));
  // Before inline rolls, which would take dnd5e's `[[/save …]]` for one of theirs.
  for (const enricher of CONFIG.TextEditor.enrichers) await applyEnricher(root, enricher, options);
  if (rolls) await replaceText(root, INLINE_ROLL, (match) => inlineRoll(match, rollData));
  const holder = document.createElement("template");
  holder.content.append(root);
  return holder.innerHTML;
}

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

export class TextEditor {
  static implementation = TextEditor;
  static enrichHTML = enrichHTML;
  static getDragEventData = getDragEventData;
}

document.addEventListener("click", async ({ target }) => {
  const { mode, formula, flavor } = target.closest("a.inline-roll.roll")?.dataset ?? {};
  if (formula) await ui.chat.processMessage(`${mode} ${formula} # ${flavor}`);
  const linked = await fromUuid(target.closest("a[data-link]")?.dataset.uuid);
  if (linked?.documentName === "Macro") await linked.execute();
  else await linked?.sheet?.render({ force: true, pageId: linked.id });
});

document.addEventListener("dragstart", ({ target, dataTransfer }) => {
  const { type, uuid } = target.closest?.("a[data-link], .directory-item")?.dataset ?? {};
  if (uuid) dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
});
