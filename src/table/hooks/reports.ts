/** What the hooks for other modules are given. It is plain data of its own, already filtered for this client's user. */
import type { PendingRoll } from "../../rules/combat/report.ts";
import type { Fate } from "../../rules/model/fighter.ts";

export interface Participant {
  name: string;
  /** A UUID. */
  actor: string | null;
}

/** Where it happened. Both are null outside a fight. */
export interface Occasion {
  /** The Combat's id. */
  combat: string | null;
  round: number | null;
}

export interface RollReport extends Occasion {
  kind: "pool" | "check" | PendingRoll["kind"];
  roller: Participant;
  /** Each of these four is null where it is a secret, or the roll has none. */
  faces: number[] | null;
  total: number | null;
  target: number | null;
  success: boolean | null;
}

export interface DamageReport extends Occasion {
  target: Participant;
  /** Null for the GM's damage, and for an attacker whom the user cannot see. */
  source: Participant | null;
  amount: number;
  wounded: boolean;
  /** Health or SHP. Null while that is a secret. */
  lost: number | null;
}

export interface RoundReport extends Occasion {
  out: (Participant & { fate: Fate })[];
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "ironThreshold.rolled": (report: RollReport) => void;
      "ironThreshold.damaged": (report: DamageReport) => void;
      "ironThreshold.roundStarted": (report: Occasion) => void;
      "ironThreshold.roundResolved": (report: RoundReport) => void;
    }
  }
}
