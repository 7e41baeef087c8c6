import type { IronApp } from "../apps/base.ts";
import { addMonsterAction } from "../apps/monster/header-actions.ts";
import { addDirectoryTool } from "../apps/tools.ts";

/** Only GMs use these tools, and not in every session, so they are loaded when first asked for. */
const load = (): Promise<typeof import("../apps/importer/index.ts")> => import("../apps/importer/index.ts");

/** The window is kept, so that closing it by mistake loses no paste and no foe. */
function opener(name: "Importer" | "Forge"): () => Promise<unknown> {
  let window: IronApp | undefined;
  return async () => {
    const tools = await load();
    return (window ??= new tools[name]()).render({ force: true });
  };
}

export function register(): void {
  addDirectoryTool({
    id: "importer",
    label: "IRON.Importer.Open",
    icon: "fa-solid fa-file-import",
    gmOnly: true,
    open: opener("Importer"),
  });
  addDirectoryTool({
    id: "forge",
    label: "IRON.Forge.Open",
    icon: "fa-solid fa-hammer",
    gmOnly: true,
    open: opener("Forge"),
  });
  addMonsterAction({
    id: "copyStatBlock",
    label: "IRON.Importer.Copy",
    icon: "fa-solid fa-copy",
    run: async (actor) => (await load()).copyStatBlock(actor),
  });
}
