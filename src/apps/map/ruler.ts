/** Colours a dragged token's ruler by the Move dice that the way takes. */
import { metresPerUnit } from "../../compat/units.ts";
import { combatantsOf } from "../../data/tokens.ts";
import { pace } from "../../rules/actions/move.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { runningTables, viewOf } from "../../table/lookup.ts";
import { safely } from "./safely.ts";

/** For one die, two, three, and more. */
const DICE_COLORS = [0x3fbf5f, 0xf2d94e, 0xf28c28, 0xe03a3a];

/** The share of a die that is forgiven, so that a way measured in feet does not tip over by rounding. */
const SLACK = 0.02;

interface Waypoint {
  actionConfig?: { teleport?: boolean };
  measurement: { cost: number };
}

interface Style {
  color?: unknown;
}

/** The members of core's ruler that we use. */
declare class CoreRuler {
  token: { document: TokenDocument };
  _getSegmentStyle(waypoint: Waypoint): Style;
  _getGridHighlightStyle(waypoint: Waypoint, offset: object): Style;
}

const TokenRuler = foundry.canvas.placeables.tokens.TokenRuler as unknown as typeof CoreRuler;

/** The metres that one die buys the token, if it is in a running fight. */
function paceOf(token: TokenDocument): number | undefined {
  const tables = runningTables();
  for (const { id, parent } of combatantsOf(token)) {
    const table = tables.find(({ combat }) => combat === parent);
    const fighter = table && findFighter(viewOf(table), id ?? "");
    if (fighter) return pace(fighter);
  }
  return undefined;
}

function colorFor(token: TokenDocument, { actionConfig, measurement }: Waypoint): number | undefined {
  // Foundry draws other users' drags with this class too, and the colours would give a monster's speed away.
  const metres = token.isOwner && !actionConfig?.teleport ? paceOf(token) : undefined;
  if (metres === undefined || !measurement.cost) return undefined;
  const dice = Math.ceil((measurement.cost * metresPerUnit(token.parent?.grid.units ?? "")) / metres - SLACK);
  return DICE_COLORS[Math.min(Math.max(dice, 1), DICE_COLORS.length) - 1];
}

function colored(style: Style, token: TokenDocument, waypoint: Waypoint): Style {
  safely("ruler", () => (style.color = colorFor(token, waypoint) ?? style.color));
  return style;
}

export class MoveDiceRuler extends TokenRuler {
  override _getSegmentStyle(waypoint: Waypoint): Style {
    return colored(super._getSegmentStyle(waypoint), this.token.document, waypoint);
  }

  override _getGridHighlightStyle(waypoint: Waypoint, offset: object): Style {
    return colored(super._getGridHighlightStyle(waypoint, offset), this.token.document, waypoint);
  }
}
