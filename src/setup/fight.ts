import { closeBoard, followTarget, openBoard, refreshBoards } from "../apps/board/open.ts";
import { IronMessage } from "../apps/chat/fight-cards.ts";
import { announceTurn } from "../apps/fight/notice.ts";
import { IronTracker } from "../apps/fight/tracker.ts";
import { addDirectoryTool } from "../apps/tools.ts";
import { addMenuEntry } from "../compat/context-menu.ts";
import { CardModel, FighterModel, FightModel } from "../data/fight/models.ts";
import { registerFightSettings } from "../data/fight/settings.ts";
import { IronCombat } from "../documents/combat.ts";
import { IronCombatant } from "../documents/combatant.ts";
import { sum } from "../rules/dice/source.ts";
import { dealDamage } from "../table/damage.ts";
import { archivedRecord, finishEndings, forgetClosed } from "../table/ending.ts";
import { downloadRecord, fightRecord } from "../table/record.ts";
import { wakeWriter } from "../table/writer/writer.ts";

/** A change to any of these may change a fighter. */
const FIGHTER_PARTS = ["Actor", "Item", "ActiveEffect", "Token", "Scene", "Combatant", "Setting"] as const;

async function openDamageTool(amount = ""): Promise<void> {
  const { DamageTool } = await import("../apps/damage/tool.ts");
  await new DamageTool(amount).render({ force: true });
}

function registerMenus(): void {
  const rollsAt = (row: HTMLElement): Roll[] => game.messages.get(row.dataset["messageId"] ?? "")?.rolls ?? [];
  addMenuEntry("getChatMessageContextOptions", {
    label: "IRON.Damage.FromRoll",
    icon: "fa-solid fa-burst",
    visible: (row) => game.user.isGM && rollsAt(row).length > 0,
    onClick: (row) => openDamageTool(String(sum(rollsAt(row).map(({ total = 0 }) => total)))),
  });

  const recordAt = (row: HTMLElement): ReturnType<typeof archivedRecord> =>
    archivedRecord(game.journal.get(row.dataset["entryId"] ?? ""));
  addMenuEntry("getJournalEntryContextOptions", {
    label: "IRON.Board.Export",
    icon: "fa-solid fa-file-export",
    visible: (row) => recordAt(row) !== null,
    onClick(row) {
      const record = recordAt(row);
      if (record) downloadRecord(record);
    },
  });
  addDirectoryTool({
    id: "damage",
    label: "IRON.Damage.Title",
    icon: "fa-solid fa-burst",
    gmOnly: true,
    open: () => openDamageTool(),
  });
}

function redrawUnbegun(): void {
  // Until its first roll an encounter stores nothing, and is drawn straight from its actors.
  if (!game.combat || game.combat.started) return;
  refreshBoards();
  void ui.combat?.render();
}

/** At `ready`, and whenever the active GM may have changed. */
function takeStock(): void {
  wakeWriter();
  finishEndings();
  refreshBoards();
  void ui.combat?.render();
}

function watchFights(): void {
  const redrawSoon = foundry.utils.debounce(redrawUnbegun, 30);
  for (const name of FIGHTER_PARTS) {
    for (const action of ["create", "update", "delete"] as const) {
      Hooks.on(`${action}${name}`, () => {
        wakeWriter();
        redrawSoon();
      });
    }
  }
  Hooks.on("updateCombatant", ({ combat, isOwner }) => {
    if (isOwner) refreshBoards(combat);
  });
  Hooks.on("updateToken", () => refreshBoards());
  Hooks.on("updateCombat", (combat) => {
    wakeWriter();
    refreshBoards(combat);
    announceTurn(combat);
    Hooks.callAll("ironThreshold.fightChanged", combat);
  });
  Hooks.on("deleteCombat", (combat) => {
    closeBoard(combat);
    Hooks.callAll("ironThreshold.fightChanged", combat);
  });
  Hooks.on("ironThreshold.showBoard", (combat) => void openBoard(combat));
  Hooks.on("targetToken", (user) => {
    if (user.isSelf) followTarget();
  });
  Hooks.on("createJournalEntry", forgetClosed);
  Hooks.on("updateJournalEntry", forgetClosed);
  Hooks.on("userConnected", takeStock);
  Hooks.on("updateUser", (_user, changed) => {
    if ("role" in changed) takeStock();
  });
  takeStock();
  for (const combat of game.combats) announceTurn(combat);
}

export function register(): void {
  Object.assign(CONFIG.Combat, { documentClass: IronCombat });
  Object.assign(CONFIG.Combatant, { documentClass: IronCombatant });
  Object.assign(CONFIG.ChatMessage, { documentClass: IronMessage });
  // As `base` models they serve every encounter, however it was made.
  Object.assign(CONFIG.Combat.dataModels, { base: FightModel });
  Object.assign(CONFIG.Combatant.dataModels, { base: FighterModel });
  Object.assign(CONFIG.ChatMessage.dataModels, { round: CardModel, damage: CardModel });
  Object.assign(CONFIG.ui, { combat: IronTracker });
  registerFightSettings();
  registerMenus();
  Hooks.once("ready", watchFights);
}

export const api = { openBoard, dealDamage, fightRecord, archivedRecord };
