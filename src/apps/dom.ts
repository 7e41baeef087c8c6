export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. Strings become text, never markup; an attribute that is false or missing is left out. */
export function element(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value != null && value !== false) node.setAttribute(name, value === true ? "" : `${value}`);
  node.append(...children);
  return node;
}

/** The nearest match around an event's target. A popped-out window has its own classes, so `instanceof` won't do. */
export function around<T extends HTMLElement = HTMLElement>(event: Event, selector: string): T | null {
  return (event.target as Partial<Element> | null)?.closest?.<T>(selector) ?? null;
}
