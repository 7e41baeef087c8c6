import { SYSTEM_ID } from "../../constants.ts";
import { toggleBoard } from "./open.ts";

export const BOARD_BINDING = "toggleBoard";

export function registerBoardKey(): void {
  game.keybindings.register(SYSTEM_ID, BOARD_BINDING, {
    name: "IRON.Compact.Key.Name",
    hint: "IRON.Compact.Key.Hint",
    editable: [{ key: "KeyB" }],
    onDown() {
      void toggleBoard();
      return true;
    },
  });
}
