import { SYSTEM_PATH } from "../constants.ts";
import { chosenVisibility } from "../compat/visibility.ts";
import { houseOptions } from "../data/house-rules.ts";
import { DEFAULTS } from "../rules/defaults.ts";
import { postRolls } from "./post.ts";
import { withBonus, type CardOptions } from "./roll.ts";

interface CheckOptions extends Roll.Options {
  target?: number;
}

/** A d20 check or save, which succeeds when it reaches its target. Saved rolls store the class name: keep it. */
export class CheckRoll extends foundry.dice.Roll {
  declare options: CheckOptions;

  get target(): number {
    return this.options.target ?? DEFAULTS.checkTarget;
  }

  get success(): boolean {
    return this.total !== undefined && this.total >= this.target;
  }

  override async render(options: CardOptions = {}): Promise<string> {
    if (options.isPrivate) return super.render(options);
    if (!this._evaluated) await this.evaluate({ allowInteractive: false });
    const face = this.dice[0]?.total ?? 0;
    const total = this.total ?? 0;
    return foundry.applications.handlebars.renderTemplate(`${SYSTEM_PATH}/templates/dice/check.hbs`, {
      flavor: options.flavor,
      face,
      bonus: total === face ? "" : `${total < face ? "−" : "+"} ${Math.abs(total - face)}`,
      total,
      target: this.target,
      success: this.success,
    });
  }
}

export interface Check {
  /** Plain text, such as "Will save". */
  label: string;
  bonus: number;
  /** The world's check target by default. */
  target?: number;
  actor?: Actor | null;
  /** For GMs alone, whatever the user has chosen. */
  gmOnly?: boolean;
}

/** Rolls d20 + bonus against the target, and posts the card under the user's chosen visibility. */
export async function rollCheck({ label, bonus, target, actor, gmOnly }: Check): Promise<CheckRoll> {
  const options: CheckOptions = { target: target ?? houseOptions().checkTarget };
  const roll = new CheckRoll(withBonus("1d20", bonus), {}, options);
  await roll.evaluate({ allowInteractive: chosenVisibility() !== "blind" });
  await postRolls([roll], { flavor: label, actor, gmOnly });
  return roll;
}
