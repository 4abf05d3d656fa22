import { copyFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

await build({
  entryPoints: { shell: here("main.tsx"), style: here("styles/index.css") },
  outdir: here("dist"),
  bundle: true,
  format: "esm",
  jsx: "automatic",
  // Every test loads it anew.
  minifyWhitespace: true,
  // React's warnings then reach the console, where tests see them.
  define: { "process.env.NODE_ENV": '"development"' },
});
// Last, because the test driver takes this file's age for the age of a complete build.
await copyFile(here("index.html"), here("dist/index.html"));
