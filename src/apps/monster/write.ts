import type { MonsterModel } from "../../data/monster/model.ts";

/** An update with dotted keys. */
export type Changes = Record<string, unknown>;

export async function write(model: MonsterModel, changes: Changes): Promise<void> {
  const update: object = changes;
  await model.parent.update(update);
}
