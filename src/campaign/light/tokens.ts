/** Makes a character's tokens shine with whatever it has burning. Each keeps its earlier light in a flag meanwhile. */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { writable } from "../../compat/writable.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { characterModel } from "../../data/character/model.ts";
import { isLit } from "../../data/items/flame.ts";
import { itemModels } from "../../data/items/index.ts";
import { tokensMadeFrom } from "../../data/tokens.ts";
import { widest, type Glow } from "../../rules/characters/light.ts";
import { metresPerUnit } from "../../compat/units.ts";

const LIT_FLAG = `flags.${SYSTEM_ID}.lit`;

const radius = v.fallback(v.number(), 0);

/** The fields of a token's light that a flame changes. Any that is missing has Foundry's default. */
const lookSchema = v.object({
  bright: radius,
  dim: radius,
  angle: v.fallback(v.number(), 360),
  color: v.fallback(v.nullable(v.string()), null),
  alpha: v.fallback(v.number(), 0.5),
  animation: v.optional(
    v.object({
      type: v.fallback(v.nullable(v.string()), null),
      speed: v.fallback(v.number(), 5),
      intensity: v.fallback(v.number(), 5),
    }),
    { type: null, speed: 5, intensity: 5 },
  ),
});

/** `glow` is what the token was last given, so that a light which the GM has adjusted since is left alone. */
const litSchema = v.object({ before: lookSchema, glow: v.object({ bright: radius, dim: radius }) });

const FIRELIGHT = { angle: 360, color: "#ff9b47", alpha: 0.2, animation: { type: "torch", speed: 3, intensity: 3 } };

/** In a scene's own units. Null if nothing is burning. */
function glowOf(actor: Actor.Implementation | null, metresInUnit = 1): Glow | null {
  const burning = (actor && characterModel(actor) ? itemModels(actor) : []).flatMap(
    (model) => (isLit(model) && model.lightSource) || [],
  );
  if (burning.length === 0) return null;
  const { bright, dim } = widest(burning);
  const inUnits = (metres: number): number => Math.round((metres / metresInUnit) * 100) / 100;
  return { bright: inUnits(bright), dim: inUnits(dim) };
}

/** The update that gives a token's stored data this glow, or its earlier light for none. Null if it needs none. */
function lightUpdate(source: object, glow: Glow | null): object | null {
  const { expandObject, getProperty } = foundry.utils;
  const stored = v.safeParse(litSchema, getProperty(source, LIT_FLAG));
  const lit = stored.success ? stored.output : null;
  if (!glow) return lit && expandObject({ light: lit.before, [LIT_FLAG]: null });
  if (dequal(lit?.glow, glow)) return null;
  const before = lit?.before ?? v.parse(lookSchema, getProperty(source, "light"));
  return expandObject({ light: { ...FIRELIGHT, ...widest([before, glow]) }, [LIT_FLAG]: { before, glow } });
}

export async function lightToken(token: TokenDocument): Promise<void> {
  const { parent: scene } = token;
  // It may have been deleted while this waited its turn.
  if (!scene || !game.scenes.get(scene.id ?? "")?.tokens.has(token.id ?? "") || !token.isOwner) return;
  const update = lightUpdate(token._source, glowOf(token.actor, metresPerUnit(scene.grid.units)));
  if (update) await writable(token).update(update);
}

/** Its tokens on every scene, and its prototype token. An unlinked token follows its own actor. */
export async function lightTokensOf(actor: Actor.Implementation): Promise<void> {
  if (actor.token) return lightToken(actor.token);
  const prototypeToken = lightUpdate(actor._source.prototypeToken, glowOf(actor));
  if (prototypeToken && actor.isOwner) await writable(actor).update({ prototypeToken });
  await Promise.all(tokensMadeFrom(actor).map(lightToken));
}
