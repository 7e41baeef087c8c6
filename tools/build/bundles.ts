import { build, type InlineConfig } from "vite";

function library(entry: string, name: string, minify: boolean): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    // Foundry may run under a route prefix, so the worker and the fonts are addressed relatively.
    base: "./",
    worker: { format: "es" },
    build: {
      target: "es2023",
      emptyOutDir: false,
      sourcemap: minify,
      minify,
      lib: { entry, formats: ["es"], fileName: () => `${name}.js`, cssFileName: name },
      // Saved rolls name their class, so names must survive minifying.
      rolldownOptions: { output: { keepNames: minify, minify, assetFileNames: "[name][extname]" } },
    },
  };
}

export async function bundleSystem(): Promise<void> {
  await build(library("src/main.ts", "iron-threshold", true));
}

export async function bundleRules(): Promise<void> {
  await build(library("src/rules/index.ts", "rules", false));
}
