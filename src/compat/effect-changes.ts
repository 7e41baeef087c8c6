/** v14 moved an effect's changes into `system`, and names their operation instead of numbering it. */
import { isV14 } from "./version.ts";

/** A change that adds a number to one field of an actor. */
export interface Addition {
  key: string;
  value: number;
}

export interface StoredChange {
  key?: string;
  value?: unknown;
  mode?: number | null;
  type?: string;
}

const V13_ADD = 2;
const V14_ALWAYS_SHOW_ICON = 2;

export function storedChanges(effect: ActiveEffect.Implementation): StoredChange[] {
  const source: { changes?: StoredChange[]; system?: object } = effect.toObject();
  const holder: { changes?: StoredChange[] } | undefined = isV14() ? source.system : source;
  return holder?.changes ?? [];
}

export function isAddition(change: StoredChange): boolean {
  return isV14() ? change.type === "add" : change.mode === V13_ADD;
}

/** Creation or update data that gives an effect these additions, after any `kept` changes. */
export function changesData(additions: Addition[], kept: StoredChange[] = []): object {
  if (isV14())
    return { system: { changes: [...kept, ...additions.map((add) => ({ ...add, type: "add", phase: "initial" }))] } };
  return { changes: [...kept, ...additions.map(({ key, value }) => ({ key, value: `${value}`, mode: V13_ADD }))] };
}

/** v14 shows an effect without a core duration on its token only when told to. */
export function tokenIconData(): object {
  return isV14() ? { showIcon: V14_ALWAYS_SHOW_ICON } : {};
}

/** v13's tokens show only temporary effects. v14 would expire one that has no core duration when time advances. */
export function iconNeedsTemporary(): boolean {
  return !isV14();
}
