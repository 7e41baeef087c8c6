import { SYSTEM_ID } from "../../constants.ts";
import { boardId } from "../board/board-id.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
}

const TOUR_ID = "board";
const DESK = ".board-desk";

/** Each step's selectors, in order of preference. The desk is the fallback while the user has no dice to place. */
const PLACES: Record<string, string[]> = {
  welcome: [".board-status"],
  phases: [".phases"],
  roster: [".board-roster", "[data-action=listing]"],
  rage: [".rage", DESK],
  hand: [".hand", DESK],
  attack: [".attack-line", DESK],
  others: [".slots.others", ".tray", DESK],
  quick: [".quick", DESK],
  commit: [".desk-footer", DESK],
  gm: [".gm-bar"],
};

/** With no board on the page a step has no selector, and Foundry shows it in the middle of the screen. */
function stepAt(id: string, places: string[]): Step {
  const board = game.combat ? `#${boardId(game.combat)}` : ".round-board";
  const selector = places.map((place) => `${board} ${place}`).find((place) => document.querySelector(place));
  return { id, title: `IRON.Tour.Step.${id}.Title`, content: `IRON.Tour.Step.${id}.Text`, selector };
}

/** Its steps are worked out as it goes, as in foundry-ironsworn's features/tours/welcome-tour.ts. */
class BoardTour extends foundry.nue.Tour {
  /** Injected at registration, since importing the board, which starts the tour, would be a cycle. */
  openBoard?: () => Promise<void>;

  override get steps(): Step[] {
    return Object.entries(PLACES)
      .filter(([id]) => id !== "gm" || game.user.isGM)
      .map(([id, places]) => stepAt(id, places));
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    if (game.combat) await this.openBoard?.();
    const selector = this.currentStep?.selector;
    if (selector) document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }
}

export function registerBoardTour(openBoard: () => Promise<void>): void {
  const words = { title: "IRON.Tour.Title", description: "IRON.Tour.Description" };
  const config = { namespace: SYSTEM_ID, id: TOUR_ID, ...words, display: true, canBeResumed: false, steps: [] };
  game.tours.register(SYSTEM_ID, config.id, Object.assign(new BoardTour(config), { openBoard }));
}

/** Always starts from the first step (as Dice So Nice starts its tour from a button). */
export async function takeBoardTour(): Promise<void> {
  await game.tours.get(`${SYSTEM_ID}.${TOUR_ID}`)?.start();
}
