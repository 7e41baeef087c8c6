/** The props and hazards that a GM has marked. They are a flag of a scene, or of an encounter that has no scene. */
import * as v from "valibot";
import { writable } from "../../compat/writable.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { featureSchema, type Feature } from "../../rules/model/ground.ts";
import { parsed } from "./json.ts";

export type GroundHolder = Scene | Combat;

const FLAG = `flags.${SYSTEM_ID}.ground`;

/** A damaged entry is left out, and costs none of the others. */
export function groundOn(holder: GroundHolder | null | undefined): Feature[] {
  const text = holder && foundry.utils.getProperty(holder, FLAG);
  const entries = typeof text === "string" ? parsed(v.array(v.unknown()), text) : undefined;
  return (entries ?? []).filter((entry) => v.is(featureSchema, entry));
}

export async function storeGround(holder: GroundHolder, ground: readonly Feature[]): Promise<void> {
  await writable(holder).update({ [FLAG]: JSON.stringify(ground) });
}
