import type { Fighter, Id } from "../fighter.ts";
import { veilHarm } from "./mystery.ts";
import type { Declaration } from "./record.ts";
import type { Ask, AttackReport, Happening, Strike } from "./report.ts";
import type { Fight } from "./state.ts";
import { FISTS } from "./weapons.ts";

/** The total of a blow from nowhere, without the numbers that would describe who struck it. */
export function blur(strike: Strike): Strike {
  return { ...strike, base: strike.total, dice: 0, modifier: 0 };
}

/** What decides who may know of a fighter. */
export type Seen = Pick<Fighter, "id" | "side" | "hidden" | "revealed">;

type Results = Pick<Fight, "attacks" | "asks" | "happenings">;

/** Who is hidden from one viewer, what it knows of each mystery, and so what it may be told. */
export class Sight {
  readonly #fighters: Map<Id, Seen>;

  constructor(
    cast: readonly Seen[],
    readonly owns: (fighter: Seen) => boolean,
  ) {
    this.#fighters = new Map(cast.map((fighter) => [fighter.id, fighter]));
  }

  isOwn(id: Id): boolean {
    const fighter = this.#fighters.get(id);
    return !!fighter && this.owns(fighter);
  }

  /** A fighter who has left the fight is no longer seen, since it may have been hidden. */
  sees(id: Id | null | undefined): boolean {
    const fighter = id == null ? undefined : this.#fighters.get(id);
    return !!fighter && (!fighter.hidden || this.owns(fighter));
  }

  /** Undefined when the fighter is no mystery to this viewer. */
  revealed(id: Id): string[] | undefined {
    return this.isOwn(id) ? undefined : this.#fighters.get(id)?.revealed;
  }

  declaration(declaration: Declaration | null): Declaration | null {
    if (!declaration || this.isOwn(declaration.by)) return declaration;
    const attacks = declaration.attacks?.map((attack) =>
      this.sees(attack.target) ? attack : { ...attack, target: "" },
    );
    const { coop } = declaration;
    return { ...declaration, attacks, coop: coop && (this.sees(coop.to) ? coop : undefined) };
  }

  results({ attacks, asks, happenings }: Results): Results {
    return {
      attacks: attacks.flatMap((report) => this.attack(report)),
      asks: asks.flatMap((ask) => this.ask(ask)),
      happenings: happenings.flatMap((happening) => this.happening(happening)),
    };
  }

  attack(report: AttackReport): AttackReport[] {
    const seen = this.sees(report.by);
    if (!this.sees(report.target) || (!seen && !this.isOwn(report.target))) return [];
    const harm = report.harm && veilHarm(report.harm, this.revealed(report.target));
    return [seen ? { ...report, harm } : { ...report, harm, by: null, weapon: FISTS, strike: blur(report.strike) }];
  }

  ask(ask: Ask): Ask[] {
    const { activation, ...rest } = ask;
    const sourceSeen = !activation || this.sees(activation.owner);
    if (!this.sees(ask.fighter) || (!sourceSeen && !this.isOwn(ask.fighter))) return [];
    const named = sourceSeen ? rest : { ...rest, name: undefined };
    return [
      this.revealed(ask.fighter) ? { ...named, bonus: 0, target: 0, faces: ask.faces && [], veiled: true } : named,
    ];
  }

  happening(happening: Happening): Happening[] {
    if (!this.sees(happening.fighter)) return [];
    const revealed = this.revealed(happening.fighter);
    switch (happening.kind) {
      case "roll":
        return this.ask(happening.ask).map((ask) => ({ ...happening, ask }));
      case "seal":
        return [!revealed || revealed.includes(happening.seal) ? happening : { ...happening, name: undefined }];
      case "out":
        return [happening];
    }
    const unseen = happening.by !== undefined && !this.sees(happening.by);
    if (unseen && !this.isOwn(happening.fighter)) return [];
    const source = unseen && { by: "", name: undefined };
    if (happening.kind === "harm") return [{ ...happening, ...source, harm: veilHarm(happening.harm, revealed) }];
    const healed = revealed && !revealed.includes("vitality") ? undefined : happening.healed;
    return [{ ...happening, ...source, healed, note: unseen ? undefined : happening.note }];
  }
}
