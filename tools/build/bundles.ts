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

/**
 * An ES module whose body is one function, as the worker's is. V8 can then take its inner functions as constants, which
 * it does not at a module's top level, and a simulation runs about a twentieth faster.
 */
export async function bundleRules(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      target: "es2023",
      emptyOutDir: false,
      minify: false,
      lib: { entry: "src/index.ts", name: "rules", formats: ["iife"], fileName: () => "rules.js" },
      rolldownOptions: {
        output: { topLevelVar: false, postFooter: ({ exports }) => `export const { ${exports.join(", ")} } = rules;` },
      },
    },
  });
}
