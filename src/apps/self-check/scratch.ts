/** The documents that the self-check makes. Each is flagged, so even those of a run that was cut off can be found. */
import { t } from "../../compat/i18n.ts";
import { writable } from "../../compat/writable.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { enqueue } from "../../table/queue.ts";
import { isScratch, SCRATCH_FLAG } from "../../table/scratch.ts";
import { present } from "./check.ts";

interface Kinds {
  Actor: Actor.Implementation;
  ChatMessage: ChatMessage.Implementation;
  Combat: Combat.Implementation;
  Scene: Scene.Implementation;
}

/** Each name is unique, so any document that mentions a scratch actor can be found by it. */
export function scratchName(): string {
  return `${t("IRON.SelfCheck.Scratch")} ${foundry.utils.randomID()}`;
}

export async function scratch<Kind extends keyof Kinds>(kind: Kind, data: object = {}): Promise<Kinds[Kind]> {
  const type = foundry.documents[kind].implementation as unknown as { create(data: object): Promise<Kinds[Kind]> };
  const name = kind === "Actor" || kind === "Scene" ? { name: scratchName() } : {};
  // Foundry activates a world's first scene unless it is told not to.
  const unseen = kind === "Scene" ? { active: false, navigation: false } : {};
  const source = foundry.utils.mergeObject(data, { ...name, ...unseen, [SCRATCH_FLAG]: true }, { inplace: false });
  return present(`${kind}.create`, await type.create(source));
}

/** Unlinked tokens of one actor, three squares apart in a row, on a scene that nobody is viewing. */
export async function scratchTokens(
  actor: Actor.Implementation,
): Promise<[TokenDocument.Implementation, TokenDocument.Implementation]> {
  const scene = await scratch("Scene", { grid: { size: 100, distance: 2, units: "m" } });
  const token = { name: actor.name, actorId: actor.id, actorLink: false, y: 0 };
  await writable(scene).createEmbeddedDocuments("Token", [
    { ...token, x: 0 },
    { ...token, x: 300 },
  ]);
  const [first, second] = scene.tokens.contents;
  return [present("Token", first), present("Token", second)];
}

/** In an order that is safe to delete in. The actors come last, since the rest is found by their names. */
export function leftovers(): { delete(): Promise<unknown> }[] {
  const actors = game.actors.filter(isScratch);
  const names = ({ _source }: { _source: object }): boolean =>
    actors.some(({ name }) => JSON.stringify(_source).includes(name));
  return [
    ...game.combats.filter(isScratch),
    ...game.messages.filter((message) => isScratch(message) || (Boolean(message.author?.isGM) && names(message))),
    ...game.journal.filter((entry) => Boolean(entry.getFlag(SYSTEM_ID, "archive")) && names(entry)),
    ...game.scenes.filter(isScratch),
    ...actors,
  ];
}

/** Resolves once the fight's write queue has finished the tasks queued so far. */
export function writerIdle(): Promise<void> {
  return enqueue(() => Promise.resolve());
}

export async function sweep(): Promise<void> {
  // Ending a fight writes its archive, which must go too.
  for (const combat of game.combats.filter(isScratch)) await combat.delete();
  await writerIdle();
  for (const document of leftovers()) await document.delete();
}
