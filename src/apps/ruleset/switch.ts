import { postCard } from "../../campaign/cards.ts";
import { convertWorld, unconverted, type WorldConversion } from "../../campaign/monsters/convert.ts";
import { wordedRefusal } from "../../campaign/refuse.ts";
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { setRuleset, worldRuleset } from "../../data/ruleset.ts";
import { rulesetOf } from "../../rules/combat/options.ts";
import { RULESET_IDS, type RulesetId } from "../../rules/rulesets.ts";
import { runningTables } from "../../table/lookup.ts";
import { template, type Context, type RenderOptions } from "../base.ts";
import { Prompt } from "../prompts/prompt.ts";
import { rulesetName, standardRules } from "./rules.ts";

/** Switches the world, and tells the whole table. */
async function switchTo(id: RulesetId): Promise<void> {
  if (!game.user.can("SETTINGS_MODIFY")) throw wordedRefusal("IRON.Ruleset.Forbidden");
  await setRuleset(id);
  if (worldRuleset() !== id) throw wordedRefusal("IRON.Ruleset.Vetoed");
  const title = t("IRON.Ruleset.Switched", { ruleset: rulesetName(id) });
  const kept = runningTables().some(({ fight }) => rulesetOf(fight.options) !== id) ? [t("IRON.Ruleset.Kept")] : [];
  const lines = [...kept, t(`IRON.Ruleset.Changes.${id}`), ...standardRules()];
  await postCard({ title, lines }, { visibility: "public" });
}

function report({ converted, fighting, failed }: WorldConversion, id: RulesetId): void {
  if (converted > 0) notify("info", t("IRON.Ruleset.Converted", { count: converted, ruleset: rulesetName(id) }));
  if (fighting.length > 0) notify("warn", t("IRON.Ruleset.LeftFighting", { names: fighting.join(", ") }));
  for (const failure of failed) notify("warn", t("IRON.Ruleset.Failed", failure));
}

/** Says what a change of rule set does before it is made, and offers to convert the world's monsters. */
class RulesetSwitch extends Prompt {
  static override DEFAULT_OPTIONS = {
    classes: ["ruleset-switch"],
    window: { title: "IRON.Ruleset.Name", icon: "fa-solid fa-scale-balanced" },
    position: { width: 560 },
  };

  static override PARTS = {
    choice: { template: template("ruleset/choice") },
    preview: { template: template("ruleset/changes") },
  };

  protected override values: Record<string, string> = { ruleset: worldRuleset(), convert: "on" };

  get #chosen(): RulesetId {
    return RULESET_IDS.find((id) => id === this.values.ruleset) ?? worldRuleset();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const chosen = this.#chosen;
    const switches = chosen !== worldRuleset();
    const ruleset = rulesetName(chosen);
    const monsters = unconverted(chosen).length;
    const keeping = monsters > 0 ? "IRON.Ruleset.Apply" : "IRON.Ruleset.Keep";
    return {
      ...(await super._prepareContext(options)),
      current: rulesetName(worldRuleset()),
      rulesets: RULESET_IDS.map((id) => ({ id, label: rulesetName(id), about: t(`IRON.Ruleset.About.${id}`) })),
      heading: t(switches ? `IRON.Ruleset.Changes.${chosen}` : "IRON.Ruleset.Differences"),
      rules: standardRules(),
      convert: monsters > 0 && t("IRON.Ruleset.Convert", { count: monsters, ruleset }),
      fighting: runningTables().length > 0,
      button: t(switches ? "IRON.Ruleset.Switch" : keeping, { ruleset }),
    };
  }

  protected override async accept(): Promise<void> {
    const chosen = this.#chosen;
    if (chosen !== worldRuleset()) await switchTo(chosen);
    if (this.values.convert) report(await convertWorld(chosen), chosen);
  }
}

export function openRulesetSwitch(): Promise<void> {
  return new RulesetSwitch().show("ruleset");
}
