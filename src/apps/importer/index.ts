export { Forge } from "../forge/forge.ts";
export { copyStatBlock } from "./copy.ts";
export { Importer } from "./importer.ts";
