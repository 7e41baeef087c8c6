export { forgeMonster, type ForgeOrder, THEME_IDS, type ThemeId } from "./forge.ts";
