// Builds both bundles into loose_ends/, or into the folder given as the first argument.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { loaderProblems } from "./loader-rules.mjs";

const here = import.meta.dirname;
const out = resolve(process.argv[2] ?? resolve(here, "../loose_ends"));
const built = "Built from ui/ by `make build`. Edit it there.";
const shared = { absWorkingDir: here, bundle: true, jsx: "automatic", target: "es2022", charset: "utf8" };

const jsdiff = `/* Includes jsdiff.\n\n${readFileSync(`${here}/node_modules/diff/LICENSE`, "utf8").trim()}\n*/`;
const sugarHigh = "// Includes Sugar High (sugar-high on npm): MIT License.";
const styles = (host) => ({ ...shared, entryPoints: [`src/hosts/${host}/index.css`], target: "chrome111" });

// Desktop loads one file, so its styles travel inside it.
const desktopCss = await build({ ...styles("desktop"), write: false });
await build({
  ...shared,
  entryPoints: ["src/hosts/desktop/index.tsx"],
  outfile: `${out}/desktop/plugin.js`,
  format: "esm",
  banner: { js: `// ${built}\n${sugarHigh}\n${jsdiff}` },
  external: ["@hermes/plugin-sdk", "react", "react/jsx-runtime"],
  // Desktop's SDK exports the app's own TanStack Query hooks.
  alias: { "@tanstack/react-query": "@hermes/plugin-sdk" },
  plugins: [
    {
      name: "styles",
      setup(plugin) {
        plugin.onLoad({ filter: /\.css$/ }, () => ({
          contents: desktopCss.outputFiles[0].text,
          loader: "text",
        }));
      },
    },
  ],
});

// Desktop 0.20 would take this keyword, in the highlighter's lists, for the start of an import.
const desktop = readFileSync(`${out}/desktop/plugin.js`, "utf8").replaceAll('"from"', '"fro" + "m"');
writeFileSync(`${out}/desktop/plugin.js`, desktop);
const { confirmed } = JSON.parse(readFileSync(`${here}/standin/exports.json`, "utf8"));
const problems = loaderProblems(desktop, confirmed);
if (problems.length > 0) throw new Error(`Desktop would not load plugin.js:\n${problems.join("\n")}`);

await build({ ...styles("dashboard"), outfile: `${out}/dashboard/dist/style.css` });
await build({
  ...shared,
  entryPoints: ["src/hosts/dashboard/index.tsx"],
  outfile: `${out}/dashboard/dist/index.js`,
  format: "iife",
  banner: {
    js: `// ${built}\n// Includes TanStack Query: MIT License, Copyright (c) 2021-present Tanner Linsley.\n${sugarHigh}\n${jsdiff}`,
  },
  define: { "process.env.NODE_ENV": '"production"' },
  // The dashboard lends its React, but no JSX runtime.
  alias: {
    react: "./src/hosts/dashboard/react.cjs",
    "react/jsx-runtime": "./src/hosts/dashboard/jsx-runtime.ts",
  },
});
