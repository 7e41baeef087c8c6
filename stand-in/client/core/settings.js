/** `game.settings`, with the scopes client, world and user (release 13.332; dnd5e settings.mjs). */
import { DataField } from "../data/field.js";
import { Hooks } from "./hooks.js";
import { session } from "./session.js";
import { fault } from "./strict.js";

function configOf(namespace, key) {
  const config = settings.settings.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

/** Several users may share one browser at the practice table. */
const storageKey = ({ id }) => `${session.userId}.${id}`;
const ownerOf = ({ scope }) => (scope === "user" ? session.userId : null);
const storedFor = (config) => settings.stored.find(({ key, user }) => key === config.id && user === ownerOf(config));

function cast({ type }, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  return [String, Number, Boolean].includes(type) && value !== null ? type(value) : value;
}

function check({ id, type, choices, range }, value) {
  if (type instanceof DataField) {
    const failure = type.validate(type.clean(value, { exact: true }));
    if (failure) throw failure.asError();
  }
  if (choices && !(value in choices)) throw fault(`${value} is not a choice of the setting ${id}.`);
  if (range && !(value >= range.min && value <= range.max)) throw fault(`${value} is out of range for ${id}.`);
}

export const settings = {
  settings: new Map(),
  menus: new Map(),
  stored: undefined,

  register(namespace, key, data) {
    const id = `${namespace}.${key}`;
    const initial = data.type instanceof DataField ? data.type.getInitialValue() : null;
    settings.settings.set(id, { scope: "client", default: initial, ...data, id, namespace, key });
  },

  registerMenu(namespace, key, data) {
    settings.menus.set(`${namespace}.${key}`, { ...data, namespace, key });
  },

  get(namespace, key) {
    const config = configOf(namespace, key);
    const text = config.scope === "client" ? localStorage.getItem(storageKey(config)) : storedFor(config)?.value;
    return cast(config, text ? JSON.parse(text) : structuredClone(config.default));
  },

  async set(namespace, key, given) {
    const config = configOf(namespace, key);
    check(config, given);
    const value = JSON.stringify(given);
    if (config.scope === "client") {
      localStorage.setItem(storageKey(config), value);
      config.onChange?.(settings.get(namespace, key));
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      await (storedFor(config)?.update({ value }) ??
        CONFIG.Setting.documentClass.create({ key: config.id, value, user: ownerOf(config) }));
    }
    return settings.get(namespace, key);
  },
};

for (const hook of ["createSetting", "updateSetting"])
  Hooks.on(hook, ({ key, user }) => {
    const config = settings.settings.get(key);
    if (config && user === ownerOf(config)) config.onChange?.(settings.get(config.namespace, config.key));
  });
