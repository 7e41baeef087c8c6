/** Builds `ui`, and keeps it in step with the world. */
import { session } from "../core/session.js";
import { watchers } from "../documents/receive.js";
import { MapPanel } from "../map/panel.ts";
import { ChatLog } from "./chat.js";
import { CompendiumDirectory, directory } from "./directories.js";
import { Hotbar } from "./hotbar.js";
import { Settings } from "./settings.js";
import { Sidebar } from "./sidebar.js";

const DIRECTORIES = { Scene: "scenes", Actor: "actors", Item: "items", JournalEntry: "journal", RollTable: "tables" };

export function drawPage() {
  document.body.innerHTML = `<div id="interface">
      <header id="banner"><strong></strong><span>Practice table: a stand-in, not Foundry VTT.</span><em></em></header>
      <template id="tokens"></template><template id="hotbar"></template><template id="sidebar"></template>
    </div><ol id="notifications" aria-live="polite"></ol><aside id="tooltip" role="tooltip" hidden></aside>`;
  document.querySelector("#banner strong").textContent = session.manifest.title;
  document.querySelector("#banner em").textContent = session.documents.users.find(
    ({ _id }) => _id === session.userId,
  ).name;
}

/** `mixed` is a dark page with light windows, which Foundry allows. */
export function setTheme({ theme, awkward }) {
  const { classList } = document.body;
  classList.toggle("theme-light", theme === "light");
  classList.toggle("theme-dark", theme !== "light");
  classList.toggle("mixed", theme === "mixed");
  classList.toggle("awkward", Boolean(awkward));
  for (const frame of document.querySelectorAll(".application"))
    for (const name of ["themed", "theme-light"]) frame.classList.toggle(name, theme === "mixed");
}

function follow({ action, type, documents, data, parent, options }) {
  if (type === "ChatMessage") for (const message of documents) void ui.chat.updateMessage(message);
  else if (type !== "Setting") ui.tokens.redraw();
  if (type === "Token" && action === "delete")
    for (const { targets } of game.users)
      for (const token of targets) if (documents.includes(token.document)) targets.delete(token);
  if (type === "Scene" && (!game.scenes.has(canvas.scene?.id) || documents.includes(game.scenes.active)))
    ui.tokens.view(game.scenes.active ?? null);
  if (type === "User" || type === "Macro") ui.hotbar.redraw();
  if (type in DIRECTORIES && !parent) ui[DIRECTORIES[type]].redraw();
  if (type.startsWith("Combat") && options.render !== false)
    void ui.combat.render({ renderContext: action + type, renderData: data });
}

export async function buildInterface() {
  for (const [type, id] of Object.entries(DIRECTORIES)) ui[id] = directory(id, type);
  Object.assign(ui, { chat: new ChatLog(), combat: new CONFIG.ui.combat(), compendium: new CompendiumDirectory() });
  Object.assign(ui, {
    settings: new Settings(),
    sidebar: new Sidebar(),
    tokens: new MapPanel(),
    hotbar: new Hotbar(),
  });
  watchers.push(follow);
  await Promise.all([ui.sidebar, ui.tokens, ui.hotbar].map((panel) => panel.render({ force: true })));
  ui.tokens.view(game.scenes.active ?? null);
}
