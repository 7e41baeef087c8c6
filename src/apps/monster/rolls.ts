import { t } from "../../compat/i18n.ts";
import { houseOptions } from "../../data/house-rules.ts";
import type { MonsterModel } from "../../data/monster/model.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import { CombatRoll, postRolls, rollCheck, rollCombatDice, rollFaces } from "../../dice/index.ts";
import { holdsMorale } from "../../rules/combat/judge.ts";
import { MORALE_DICE } from "../../rules/combat/morale.ts";
import { sum } from "../../rules/dice/source.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { modeOf } from "../../rules/monsters/numbers.ts";
import { raisedForm, restores, mortalForm } from "../../rules/monsters/raise.ts";
import { shpFormula, type Rank } from "../../rules/monsters/ranks.ts";
import { write } from "./write.ts";

export async function rollDice(model: MonsterModel): Promise<void> {
  const roll = await rollCombatDice(model.numbers.combatDice);
  await postRolls([roll], { flavor: t("IRON.Monster.Number.combatDice"), actor: model.parent, noRage: true });
}

export async function rollSave({ numbers, parent: actor }: MonsterModel): Promise<void> {
  await rollCheck({
    label: t("IRON.Monster.Number.save"),
    bonus: numbers.save,
    target: houseOptions().checkTarget,
    actor,
  });
}

/** It only reports: outside the round, what a broken monster does is for the GM to say. */
export async function rollMorale({ monster: { morale }, parent: actor }: MonsterModel): Promise<void> {
  if (morale === null) return;
  const { roll, faces } = await rollFaces(MORALE_DICE);
  const flavor = t(holdsMorale(sum(faces), morale) ? "IRON.Monster.MoraleHolds" : "IRON.Monster.MoraleFails", {
    morale,
  });
  await postRolls([roll], { flavor, actor, gmOnly: game.user.isGM });
}

async function freshShp(model: MonsterModel, shd: number): Promise<Monster["shp"]> {
  const roll = new CombatRoll(shpFormula(shd, modeOf(model.stored, worldDefaults())));
  const { total } = await roll.evaluate({ allowInteractive: false });
  await postRolls([roll], { flavor: t("IRON.Monster.Pool.shp"), actor: model.parent, gmOnly: game.user.isGM });
  return { value: total, max: total };
}

export async function rollShp(model: MonsterModel): Promise<void> {
  await write(model, { "system.shp": await freshShp(model, model.stored.shd) });
}

export async function raise(model: MonsterModel, rank: Rank): Promise<void> {
  const form = raisedForm(model.stored, rank, worldDefaults());
  const shp = restores(model.stored, rank) ? model.stored.shp : await freshShp(model, form.shd);
  await write(model, { system: { ...form, shp } });
}

export async function makeMortal(model: MonsterModel): Promise<void> {
  await write(model, { system: mortalForm(model.stored) });
}
