/** The token strip: a card for each token of the viewed scene, with what a token's HUD offers. */
import { getDragEventData } from "../apps/text.js";
import { Hooks } from "../core/hooks.js";
import { session } from "../core/session.js";
import { escapeHTML } from "../core/utils.js";
import { fromUuid } from "../core/uuid.js";
import { iconEffects } from "../documents/effect.js";
import { fixed, iconButton, Panel } from "./panel.js";

const tokenAt = (element) => canvas.tokens.get(element.closest("[data-token-id]").dataset.tokenId);
const onToken = (act) => (event, target) => act(tokenAt(target), event);

function bar(token, name) {
  const held = token.document.getBarAttribute(name);
  if (!held || !token.isOwner) return "";
  const label = escapeHTML(`${token.name}: ${held.attribute}`);
  const fill = held.max > 0 ? Math.max(0, held.value / held.max) : 0;
  return `<input type="text" data-bar="${name}" value="${held.value}" style="--fill: ${fill * 100}%" aria-label="${label}" data-tooltip-text="${label}">`;
}

/** The map is one line: a token stands so far along it, and its owner may move it. */
function place({ document, isOwner, name }) {
  const { size, distance, units } = canvas.grid;
  const input = `<input type="number" data-place value="${(document._source.x / size) * distance}" step="${distance}" aria-label="${escapeHTML(name)}: place" ${isOwner ? "" : "disabled"}>`;
  return `<label class="place">Stands at ${input} ${escapeHTML(units)}</label>`;
}

function move({ target }) {
  const { size, distance } = canvas.grid;
  ui.tokens.redraw();
  if (target.value) void tokenAt(target).document.update({ x: Math.round(target.value / distance) * size });
}

function card(token) {
  const { hidden, texture, inCombat, disposition, isSecret } = token.document;
  const toggle = (action, icon, label, on) => iconButton(action, icon, label, `aria-pressed="${on}"`);
  const effects = iconEffects(token.actor).map(
    ({ img, name }) =>
      `<img src="${escapeHTML(img ?? "icons/svg/aura.svg")}" alt="${escapeHTML(name)}" data-tooltip-text="${escapeHTML(name)}">`,
  );
  const controls = [
    !isSecret && toggle("target", "fa-crosshairs", "Target", token.isTargeted),
    token.actor?.visible && iconButton("sheet", "fa-file-lines", "Open sheet"),
    game.user.isGM && toggle("hide", "fa-eye-slash", "Hide", hidden),
    game.user.isGM && toggle("combat", "fa-hand-fist", "In the encounter", inCombat),
    game.user.isGM && iconButton("delete", "fa-trash", "Delete"),
  ];
  return `<li class="token ${hidden ? "unseen" : ""}" data-token-id="${token.id}" data-disposition="${disposition}">
    <button type="button" data-action="select" aria-pressed="${token.controlled}">
      <img src="${escapeHTML(texture.src ?? "icons/svg/mystery-man.svg")}" alt="">${escapeHTML(token.name)}</button>
    <span class="effects">${effects.join("")}</span>${bar(token, "bar1")}${bar(token, "bar2")}
    ${place(token)}<span class="controls">${controls.filter(Boolean).join("")}</span></li>`;
}

/** A signed entry is a change, as in Foundry's token HUD; `=` forces a plain value. */
function editBar({ target }) {
  const { actor, document } = tokenAt(target);
  const { attribute, type } = document.getBarAttribute(target.dataset.bar);
  const typed = target.value.trim();
  const value = Number(typed.replace(/^=/, ""));
  ui.tokens.redraw();
  if (typed && Number.isFinite(value))
    void actor.modifyTokenAttribute(attribute, value, /^[+-]/.test(typed), type === "bar");
}

async function dropActor(event) {
  const data = getDragEventData(event);
  if (!canvas.scene || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor" || !game.user.isGM)
    return;
  const dropped = await fromUuid(data.uuid);
  const actor = dropped.pack
    ? await game.actors.importFromCompendium(game.packs.get(dropped.pack), dropped.id)
    : dropped;
  const token = await actor.getTokenDocument({ x: 0, y: canvas.scene.tokens.contents[0]?.y ?? 0 });
  await canvas.scene.createEmbeddedDocuments("Token", [token]);
}

export class TokenStrip extends Panel {
  static DEFAULT_OPTIONS = {
    ...fixed("tokens", "main"),
    actions: {
      select: onToken((token, { shiftKey }) =>
        token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey }),
      ),
      target: onToken((token, { shiftKey }) => token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey })),
      sheet: onToken(({ actor }) => actor.sheet?.render({ force: true })),
      hide: onToken(({ document }) => document.update({ hidden: !document.hidden })),
      combat: onToken(({ document }) => document.toggleCombatant()),
      delete: onToken(({ document }) => document.delete()),
    },
  };

  /** A change of scene clears the targets (release 12.328). */
  view(scene) {
    if (!session.canvas || scene === canvas.scene) return;
    canvas.tokens.releaseAll();
    for (const user of game.users) user.targets.clear();
    Object.assign(canvas, { scene, ready: Boolean(scene) });
    this.redraw();
    void ui.combat.render();
    if (scene) Hooks.callAll("canvasReady", canvas);
  }

  _draw() {
    if (!canvas.scene) return `<p class="caption">No scene is in view.</p>`;
    const cards = canvas.tokens.placeables.filter(({ visible }) => visible).map(card);
    const hint = game.user.isGM ? " Drop an actor here to add its token." : "";
    return `<h2>${escapeHTML(canvas.scene.name)}</h2><p class="caption">These cards stand in for the map.${hint}</p><ul>${cards.join("")}</ul>`;
  }

  async _onFirstRender() {
    Object.assign(this.element, {
      onchange: (event) => (event.target.dataset.bar ? editBar(event) : move(event)),
      ondrop: dropActor,
      ondragover: (event) => event.preventDefault(),
    });
  }
}
