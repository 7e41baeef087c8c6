import { errorText, t } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import type { CharacterModel } from "../data/character/model.ts";
import { effectRounds, setCondition } from "../data/effects.ts";
import { itemModels } from "../data/items/index.ts";
import { saveCounts } from "../data/counts.ts";
import { rollFaces } from "../dice/index.ts";
import { checkRest, rest, REST_DIE, type Resting, type RestKind } from "../rules/characters/rest.ts";
import { RulesError } from "../rules/errors.ts";
import { postCard } from "./cards.ts";
import { inFight, ownCharacter, wordedRefusal } from "./refuse.ts";
import { restWounds } from "./wounds.ts";

function resting({ level, health, endurance, shortRest, parent: { statuses } }: CharacterModel): Resting {
  return { level, health, endurance, shortRest, down: statuses.has("down"), dead: statuses.has("dead") };
}

/** A rest ends timed effects, Down and Fled, and reloads weapons. A night's rest also restores daily uses. */
async function recover(actor: Actor.Implementation, kind: RestKind): Promise<void> {
  const timed = actor.effects.filter((effect) => effectRounds(effect) !== undefined).flatMap(({ id }) => id ?? []);
  if (timed.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", timed);
  await setCondition(actor, "down", false);
  await setCondition(actor, "fled", false);
  const updates = itemModels(actor).flatMap((model) => {
    if (!model.attack) return [];
    const { daily, uses, unloaded } = model.attack;
    const value = kind === "night" && daily ? uses.max : uses.value;
    const changed = unloaded > 0 || value !== uses.value;
    return changed ? [{ _id: model.parent.id, system: { unloaded: 0, uses: { value } } }] : [];
  });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}

async function restOne(actor: Actor.Implementation, kind: RestKind): Promise<{ lines: string[]; roll: Roll }> {
  const model = ownCharacter(actor);
  if (inFight(actor)) throw wordedRefusal("IRON.Rest.InFight");
  checkRest(resting(model), kind);
  const {
    roll,
    faces: [face = 0],
  } = await rollFaces([REST_DIE]);
  const before = resting(ownCharacter(actor));
  const { health, endurance, cameRound } = rest(before, kind, face);
  const line = t(cameRound ? "IRON.Rest.CameRound" : "IRON.Rest.Line", {
    name: actor.name,
    face,
    health: `${before.health.value}\u00a0→\u00a0${health}`,
    endurance: `${before.endurance.value}\u00a0→\u00a0${endurance}`,
  });
  await saveCounts(actor, { system: { health: { value: health }, endurance: { value: endurance }, shortRest: false } });
  await recover(actor, kind);
  return { lines: [line, ...(kind === "night" ? await restWounds(actor) : [])], roll };
}

/** Rests each character who can, and posts one card. The user is told who could not, and why. */
export async function takeRest(actors: Actor.Implementation[], kind: RestKind): Promise<void> {
  const rested: { lines: string[]; roll: Roll }[] = [];
  for (const actor of actors) {
    try {
      rested.push(await restOne(actor, kind));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      notify("warn", t("IRON.Rest.Refused", { name: actor.name, reason: errorText(error) }));
    }
  }
  if (rested.length === 0) return;
  await postCard(
    {
      title: t(`IRON.Rest.Kind.${kind}`),
      img: "systems/iron-threshold/icons/game/campfire.svg",
      lines: rested.flatMap(({ lines }) => lines),
    },
    { actor: actors.length === 1 ? actors[0] : null, rolls: rested.map(({ roll }) => roll) },
  );
}
