import { isV14 } from "./version.ts";

export interface MenuEntry {
  /** A language key. */
  label: string;
  /** Font Awesome classes, such as "fa-solid fa-burst". */
  icon: string;
  visible?: (row: HTMLElement) => boolean;
  onClick: (row: HTMLElement) => unknown;
}

/** A context-menu entry in the shape that the running version takes. */
export function menuEntry({ label, icon, visible = () => true, onClick }: MenuEntry): object {
  if (isV14()) return { label, icon, visible, onClick: (_event: Event, row: HTMLElement) => onClick(row) };
  return { name: label, icon: `<i class="${icon}"></i>`, condition: visible, callback: onClick };
}

/**
 * Adds an entry to one of Foundry's menus, by its hook ("getChatMessageContextOptions"). Call it during `init`: the
 * hook fires once, before `ready` (foundryvtt-dcc/dcc#826).
 */
export function addMenuEntry(hook: `get${string}ContextOptions`, entry: MenuEntry): void {
  const hooks = Hooks as { on(hook: string, listener: (app: unknown, entries: object[]) => void): number };
  hooks.on(hook, (_app, entries) => {
    entries.push(menuEntry(entry));
  });
}
