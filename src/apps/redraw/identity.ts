const CONTROL = "button, input, select, textarea, a, details, [tabindex]";
/** The data attributes that say which thing a row, or any other container, stands for. */
const ROW_DATA = /^(key|row|entry|desk|monster|.+Id)$/;
/** The data attributes of a control that may change while it stays the same control. */
const PASSING_DATA = /^(tooltip.*|state|moment|keyboardFocus)$/;

/** Whether it is a custom element, such as `<prose-mirror>`, which builds its own children. */
export function isCustom(element: Element): boolean {
  return element.localName.includes("-");
}

function marksOf(element: HTMLElement): string[] | null {
  const data = Object.entries(element.dataset);
  if (!element.matches(CONTROL) && !isCustom(element)) {
    const marks = data.filter(([name]) => ROW_DATA.test(name)).map(([, value = ""]) => value);
    return marks.length > 0 ? marks : null;
  }
  const choice = element.matches("[type=radio], [type=checkbox]") ? element.getAttribute("value") : null;
  const marks = data.filter(([name]) => !PASSING_DATA.test(name)).map(([name, value]) => value || name);
  return [element.localName, element.getAttribute("name"), choice, ...marks].filter((mark) => mark !== null);
}

/** Foundry puts ids into selectors without escaping them. */
function selectorSafe(text: string): string {
  return text.replace(/[^\w-]/g, (sign) => `_${sign.charCodeAt(0).toString(36)}`);
}

/**
 * Gives each row and control of a part an id made from what it stands for. A patch matches elements by id, so what was
 * typed in one row can never turn up in another.
 */
export function identify(part: HTMLElement, prefix: string): void {
  const counts = new Map<string, number>();
  const visit = (element: HTMLElement, scope: string): void => {
    const marks = marksOf(element);
    const key = marks ? `${scope}-${selectorSafe(marks.join("-"))}` : scope;
    if (marks && element !== part) {
      const count = counts.get(key) ?? 0;
      counts.set(key, count + 1);
      element.id ||= `${key}-${count}`;
    }
    if (isCustom(element)) return;
    for (const child of element.children) visit(child as HTMLElement, key);
  };
  visit(part, selectorSafe(prefix));
}
