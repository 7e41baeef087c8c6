import { Forge } from "../apps/forge/forge.ts";
import { copyStatBlock } from "../apps/importer/copy.ts";
import { Importer } from "../apps/importer/importer.ts";
import { addMonsterAction } from "../apps/monster/header-actions.ts";
import { addDirectoryTool } from "../apps/tools.ts";

// Each window is kept, so that closing it by mistake loses neither the pasted text nor the forged monster.
let importer: Importer | undefined;
let forge: Forge | undefined;

export function register(): void {
  addDirectoryTool({
    id: "importer",
    label: "IRON.Importer.Open",
    icon: "fa-solid fa-file-import",
    gmOnly: true,
    open: () => (importer ??= new Importer()).render({ force: true }),
  });
  addDirectoryTool({
    id: "forge",
    label: "IRON.Forge.Open",
    icon: "fa-solid fa-hammer",
    gmOnly: true,
    open: () => (forge ??= new Forge()).render({ force: true }),
  });
  addMonsterAction({
    id: "copyStatBlock",
    label: "IRON.Importer.Copy",
    icon: "fa-solid fa-copy",
    run: copyStatBlock,
  });
}
