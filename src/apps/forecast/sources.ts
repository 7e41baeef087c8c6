/** Where the fighters of a forecast come from. */
import { t } from "../../compat/i18n.ts";
import { isItemPile } from "../../compat/item-piles.ts";
import { RulesError } from "../../rules/errors.ts";
import { FOES, PARTY } from "../../rules/forecast/forecast.ts";
import { metresApart } from "../../table/distance.ts";
import { actorAt } from "../../table/foundry.ts";
import { tableOf } from "../../table/lookup.ts";
import { readRoster } from "../../table/roster.ts";
import { actorFrom, sideNamed, type Lineup, type Side } from "./lineup.ts";

interface Listed {
  uuid: string;
  name?: string | null;
  type?: string;
}

export interface Shelf {
  label: string;
  actors: { uuid: string; name: string }[];
}

interface Pack {
  documentName: string;
  title: string;
  visible: boolean;
  getIndex(): Promise<{ contents: Listed[] }>;
}

function shelf(label: string, listed: Listed[]): Shelf[] {
  const actors = listed
    .filter(({ type }) => type === "character" || type === "monster")
    .map(({ uuid, name }) => ({ uuid, name: name ?? "" }))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  return actors.length ? [{ label, actors }] : [];
}

/** The world's actors, and those of each compendium. */
export async function shelves(): Promise<Shelf[]> {
  const packs = (game.packs.contents as unknown as Pack[]).filter(
    ({ documentName, visible }) => documentName === "Actor" && visible,
  );
  const indexed = await Promise.all(packs.map(async (pack) => shelf(pack.title, (await pack.getIndex()).contents)));
  const world = game.actors.filter((actor) => !isItemPile(actor));
  return [...shelf(t("IRON.Forecast.World"), world), ...indexed.flat()];
}

/** The selected tokens and the targeted ones. Friendly tokens join the party. */
export function addSelected(lineup: Lineup): void {
  const picked = [...((canvas.ready && canvas.tokens?.controlled) || []), ...game.user.targets];
  const tokens = picked.map((token) => token.document);
  if (!tokens.some(({ actor }) => actor)) throw new RulesError(t("IRON.Forecast.NoTokens"));
  for (const { actor, disposition } of tokens) {
    if (actor) lineup.includeToken(actor, disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? PARTY : FOES);
  }
}

/** Each side becomes the encounter's, as the board has it. Neutrals are left out, and a side that it lacks is kept. */
export function takeEncounter(lineup: Lineup): void {
  const table = tableOf(game.combat);
  const { fighters = [], actors = {} } = table ? readRoster(table.combat, table.book) : {};
  const entrants = fighters.flatMap(({ id, side }) => {
    const [actor, joins] = [actorAt(actors[id]), sideNamed(side)];
    return actor && joins ? { actor, side: joins } : [];
  });
  if (entrants.length === 0) throw new RulesError(t("IRON.Forecast.NoEncounter"));
  for (const { actor, side } of entrants) {
    lineup.clear(side);
    lineup.remove(lineup.entries.find(({ uuids }) => uuids.includes(actor.uuid))?.key);
  }
  for (const { actor, side } of entrants) lineup.includeToken(actor, side);
}

/** Between the nearest of the party and of its foes in the encounter. Undefined if no tokens can be measured. */
export function encounterMetres(): number | undefined {
  const table = tableOf(game.combat);
  if (!table?.book.measure) return undefined;
  const standing = readRoster(table.combat, table.book).fighters.filter(({ out }) => !out);
  const on = (wanted: Side): TokenDocument[] =>
    standing.filter(({ side }) => side === wanted).flatMap(({ id }) => table.combat.combatants.get(id)?.token ?? []);
  return metresApart(on(PARTY), on(FOES));
}

export async function addByUuid(lineup: Lineup, uuid: string | undefined, side?: Side): Promise<void> {
  const actor = uuid ? await actorFrom(uuid) : null;
  if (!actor) throw new RulesError(t("IRON.Forecast.NoActor"));
  lineup.add(actor, side);
}

export function droppedUuid(event: DragEvent): string | undefined {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return data && typeof data === "object" && "uuid" in data && typeof data.uuid === "string" ? data.uuid : undefined;
}
