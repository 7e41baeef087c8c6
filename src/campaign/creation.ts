import { t } from "../compat/i18n.ts";
import { kitItems, type Kit } from "../data/character/kits.ts";
import { rollFaces } from "../dice/index.ts";
import { rollStat, STATS, type RolledStat, type Stat } from "../rules/characters/creation.ts";
import { QUALITIES } from "../rules/characters/numbers.ts";
import { postCard } from "./cards.ts";
import { addItem } from "./equipment.ts";
import { ownCharacter } from "./refuse.ts";

/** Rolls every number of a new character, in the open. */
export async function rollUp(actor: Actor.Implementation): Promise<Map<Stat, RolledStat>> {
  const rolls: Roll[] = [];
  const rolled = new Map<Stat, RolledStat>();
  const dice = async (count: number, sides: number): Promise<number[]> => {
    const { roll, faces } = await rollFaces(Array.from({ length: count }, () => sides));
    rolls.push(roll);
    return faces;
  };
  for (const stat of STATS) rolled.set(stat, await rollStat(stat, dice));
  const figures = [...rolled].map(([stat, result]) => ({
    label: statName(stat),
    value: result.value,
    note: diceNote(result),
  }));
  await postCard({ title: t("IRON.Creation.Rolled"), img: actor.img, figures }, { actor, rolls });
  return rolled;
}

/** "4 · 5 + 10" */
export function diceNote({ faces, bonus }: RolledStat): string {
  return faces.join(" · ") + (bonus ? ` + ${bonus}` : "");
}

export function statName(stat: Stat): string {
  return QUALITIES.some((quality) => quality === stat) ? t(`IRON.Quality.${stat}`) : t(`IRON.Stat.${stat}`);
}

/** Fills in a character that already exists, so that a player needs no right to create actors. */
export async function createCharacter(
  actor: Actor.Implementation,
  { name, stat, kit }: { name: string; stat: (stat: Stat) => number; kit: Kit },
): Promise<void> {
  ownCharacter(actor);
  const full = (pool: Stat): { value: number; max: number } => ({ value: stat(pool), max: stat(pool) });
  const system = {
    qualities: Object.fromEntries(QUALITIES.map((quality) => [quality, { score: stat(quality) }])),
    baseAttack: stat("baseAttack"),
    baseDefense: stat("baseDefense"),
    health: full("health"),
    endurance: full("endurance"),
    coins: { gold: stat("gold") },
    created: true,
  };
  const items = await kitItems(kit);
  await actor.update({ name, system });
  for (const item of items) await addItem(actor, item);
}
