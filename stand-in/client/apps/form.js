/** Forms: `FormDataExtended` (DCC V13.md) and the `<prose-mirror>` element (dnd5e templates/actors/vehicle/description.hbs). */
import { fault } from "../core/strict.js";

function valueOf(field) {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (field.type === "checkbox" && field.hasAttribute("value")) return field.checked ? field.value : null;
  if (field.type === "checkbox") return field.checked;
  if (field.type === "select-multiple") return [...field.selectedOptions].map(({ value }) => value);
  if (type === "Number") return field.value === "" ? null : Number(field.value);
  return type === "Boolean" ? field.value === "true" : field.value;
}

export class FormDataExtended {
  /** Flat, by each field's name. */
  object = {};

  constructor(form) {
    for (const field of form.elements) {
      const { name } = field;
      if (!name || field.matches(":disabled, button, fieldset") || (field.type === "radio" && !field.checked)) continue;
      if (name in this.object) throw fault(`The form has two fields named "${name}".`);
      this.object[name] = valueOf(field);
    }
  }
}

/**
 * Holds raw text in `value` and shows the enriched text inside it. It edits as plain rich text, and saves with a button.
 * While it is open, `value` is what is being written (the-metalworks/cosmere-rpg#726). It raises `open`
 * (foundryvtt#12061), and `change` only if the text changed (foundryvtt#11577).
 */
class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();
  #enriched;
  #value;

  /** Whether Foundry leaves the attribute in place is unconfirmed, so here a copy of the element has no text. */
  constructor() {
    super();
    this.#value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
  }

  get value() {
    return this.querySelector("[contenteditable=true]")?.innerHTML ?? this.#value;
  }

  get name() {
    return this.getAttribute("name");
  }

  get form() {
    return this.#internals.form;
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(value) {
    this.toggleAttribute("disabled", value);
  }

  connectedCallback() {
    this.#enriched ??= this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  #draw(editing) {
    const [icon, label, kind] = editing ? ["fa-floppy-disk", "Save", "save"] : ["fa-pen-to-square", "Edit", "toggle"];
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.innerHTML = `<div class="editor-container"><div class="editor-content"></div></div><button type="button" class="icon ${kind} fa-solid ${icon}" aria-label="${label}"></button>`;
    const [{ firstElementChild: content }, button] = this.children;
    content.innerHTML = editing ? this.#value : this.#enriched;
    if (editing) Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: "Text" });
    button.addEventListener("click", () => {
      const changed = this.value !== this.#value;
      this.#value = this.value;
      this.#draw(!editing || !this.hasAttribute("toggled"));
      if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
      if (editing) return;
      this.querySelector(".editor-content").focus();
      this.dispatchEvent(new Event("open"));
    });
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
