/** Handlebars templates, and the helpers that dnd5e, Draw Steel and OSE use without registering them. */
import { track } from "../core/session.js";
import { fault } from "../core/strict.js";

const loading = new Map();

async function compile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text());
}

async function getTemplate(path, alias = path) {
  if (!loading.has(path)) loading.set(path, track(compile(path)));
  const template = await loading.get(path);
  for (const name of [path, alias]) Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([alias, path]) => getTemplate(path, alias)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices, { hash: { selected, blank, localize, valueAttr, labelAttr = "label" } }) {
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const pairs = Object.entries(choices).map(([key, choice]) => {
    const label = String(choice[labelAttr] ?? choice);
    const value = choice[valueAttr ?? (Array.isArray(choices) ? "value" : "")] ?? key;
    return [String(value), localize ? game.i18n.localize(label) : label];
  });
  if (blank !== undefined) pairs.unshift(["", localize ? game.i18n.localize(blank) : blank]);
  const options = pairs.map(([value, label]) => new Option(label, value, chosen.includes(value)).outerHTML);
  return new Handlebars.SafeString(options.join(""));
}

Handlebars.registerHelper({
  localize: (key, { hash }) =>
    Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(key?.string ?? key),
  // What `concat` returns is not escaped again, so users' text must not pass through it.
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  selectOptions,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  helperMissing(...args) {
    const { name, hash } = args.pop();
    if (args.length > 0 || Object.keys(hash).length > 0) throw fault(`The Handlebars helper "${name}" is missing.`);
  },
});
