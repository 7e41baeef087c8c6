/** The settings tab and window (dnd5e settings.mjs). */
import { escapeHTML } from "../core/utils.js";
import { BooleanField, NumberField } from "../data/fields.js";
import { button, Panel, sidebarTab } from "./panel.js";

const say = (key = "") => escapeHTML(game.i18n.localize(key));
const mayChange = ({ scope }) => scope !== "world" || game.user.can("SETTINGS_MODIFY");

function control({ id, namespace, key, type, choices = type?.choices, range = type }) {
  const value = game.settings.get(namespace, key);
  const isNumber = type === Number || type instanceof NumberField;
  const named = `id="setting-${id}" name="${id}" ${isNumber ? `data-dtype="Number"` : ""}`;
  if (choices) {
    const option = ([choice, label]) =>
      new Option(game.i18n.localize(label), choice, choice === String(value)).outerHTML;
    return `<select ${named}>${Object.entries(choices).map(option).join("")}</select>`;
  }
  if (type === Boolean || type instanceof BooleanField)
    return `<input type="checkbox" ${named} ${value ? "checked" : ""}>`;
  const limits = ["min", "max", "step"]
    .filter((limit) => range?.[limit] !== undefined)
    .map((limit) => `${limit}="${range[limit]}"`);
  return `<input type="${isNumber ? "number" : "text"}" ${named} ${limits.join(" ")} value="${escapeHTML(value ?? "")}">`;
}

const row = ({ id, name, hint }, field) =>
  `<div class="form-group"><label for="setting-${id}">${say(name)}</label><div class="form-fields">${field}</div><p class="hint">${say(hint)}</p></div>`;

class SettingsConfig extends Panel {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", contentClasses: ["standard-form"] },
    position: { width: 640 },
    actions: { openSubmenu: (_event, { dataset }) => new (game.settings.menus.get(dataset.key).type)().render(true) },
    form: {
      closeOnSubmit: true,
      async handler(_event, _form, { object }) {
        for (const [id, value] of Object.entries(object)) {
          const { namespace, key } = game.settings.settings.get(id);
          if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
        }
      },
    },
  };

  _draw() {
    const menus = [...game.settings.menus].filter(
      ([, { restricted }]) => !restricted || game.user.can("SETTINGS_MODIFY"),
    );
    const settings = [...game.settings.settings.values()].filter((setting) => setting.config && mayChange(setting));
    return [
      ...menus.map(([id, menu]) =>
        row(menu, button("openSubmenu", menu.icon, game.i18n.localize(menu.label), `data-key="${id}"`)),
      ),
      ...settings.map((setting) => row(setting, control(setting))),
      `<footer class="form-footer"><button type="submit">Save Changes</button></footer>`,
    ].join("");
  }
}

export class Settings extends Panel {
  static DEFAULT_OPTIONS = {
    ...sidebarTab("settings"),
    actions: {
      configure: () => new SettingsConfig().render({ force: true }),
      theme: (_event, { dataset: { theme } }) => standIn.setTheme({ theme }),
    },
  };

  _draw() {
    return `<h2>${escapeHTML(game.system.title)} ${game.system.version}</h2>
      <p>Stand-in host, imitating Foundry v${game.release.generation}.</p>
      ${button("configure", "fa-solid fa-gears", "Game Settings")}
      ${button("theme", "fa-solid fa-moon", "Dark theme", `data-theme="dark"`)}
      ${button("theme", "fa-solid fa-sun", "Light theme", `data-theme="light"`)}`;
  }
}
