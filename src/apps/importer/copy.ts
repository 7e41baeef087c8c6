import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { monsterModel } from "../../data/monster/model.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import { writeStatBlock } from "../../importer/write.ts";

/** Puts a monster on the clipboard as a text stat block, without its wounds, conditions or effects. */
export async function copyStatBlock(actor: Actor.Implementation): Promise<void> {
  const model = monsterModel(actor);
  if (!model) return;
  const { stored, worn } = model;
  const monster = { ...stored, armor: stored.armor + worn.body + worn.shield };
  await game.clipboard.copyPlainText(
    writeStatBlock(actor.name, monster, model.toFighter().weapons ?? [], worldDefaults()),
  );
  notify("info", t("IRON.Importer.Copied", { name: actor.name }));
}
