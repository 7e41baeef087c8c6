import { build, type InlineConfig } from "vite";

/** Saved rolls and render hooks name their class, so class names must survive minifying. */
const keepNames = { class: true, function: false };
const MINIFY = { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } };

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
      rolldownOptions: {
        // The GM's tools load when first opened, and take what they share with the system from its one module.
        preserveEntrySignatures: "allow-extension",
        checks: { pluginTimings: false },
        output: {
          minify: minify && MINIFY,
          assetFileNames: "[name][extname]",
          chunkFileNames: "tools/[name]-[hash].js",
        },
      },
    },
  };
}

export async function bundleSystem(): Promise<void> {
  await build(library("src/main.ts", "iron-threshold", true));
}

export async function bundleRules(): Promise<void> {
  await build(library("src/rules/index.ts", "rules", false));
}
