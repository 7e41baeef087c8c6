import { dequal } from "dequal/lite";
import { deleteKey } from "../compat/operators.ts";
import { isData, type Data } from "./migrations/stored.ts";

/** Flat update data for the keys that differ, so that an edit to any other key survives. */
export function differences(before: Data, after: Data, path: string): Data {
  const changes = Object.keys({ ...before, ...after }).map((key) => {
    const [was, now, at] = [before[key], after[key], `${path}.${key}`];
    if (isData(was) && isData(now)) return differences(was, now, at);
    if (dequal(was, now)) return {};
    return now === undefined ? deleteKey(at) : { [at]: now };
  });
  return Object.assign({}, ...changes);
}
