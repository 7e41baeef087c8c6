import { build } from "vite";

/** Saved rolls and render hooks name their class, so class names must survive minifying. */
const keepNames = { class: true, function: false };
const MINIFY = { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } };

export async function bundleSystem(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    // Foundry may run under a route prefix, so the fonts are addressed relatively.
    base: "./",
    // An inlined worker has no address from which to find a source map.
    worker: {
      format: "iife",
      plugins: () => [{ name: "no-map", outputOptions: (output) => ({ ...output, sourcemap: false }) }],
    },
    build: {
      target: "es2023",
      emptyOutDir: false,
      sourcemap: true,
      minify: true,
      lib: {
        entry: "src/main.ts",
        formats: ["es"],
        fileName: () => "iron-threshold.js",
        cssFileName: "iron-threshold",
      },
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: {
          minify: MINIFY,
          assetFileNames: "[name][extname]",
          // After an update, a cached script would ask for chunks that are gone.
          codeSplitting: false,
        },
      },
    },
  });
}

export async function bundleRules(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      target: "es2023",
      emptyOutDir: false,
      minify: false,
      lib: { entry: "src/index.ts", formats: ["es"], fileName: () => "rules.js" },
    },
  });
}
