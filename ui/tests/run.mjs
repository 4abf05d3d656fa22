// Bundles the unit tests, since Node 20 reads no TypeScript, and runs them. `npm test -- NAME` picks files.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const wanted = (name) => name.includes(".test.") && name.includes(process.argv[2] ?? "");
const outdir = mkdtempSync(join(tmpdir(), "loose-ends-ui-"));
try {
  await build({
    entryPoints: readdirSync(here).filter(wanted),
    absWorkingDir: here,
    outdir,
    bundle: true,
    platform: "node",
    jsx: "automatic",
    sourcemap: "inline",
    alias: { "@hermes/plugin-sdk": "./desktopSdk.ts" },
  });
  const files = readdirSync(outdir).map((name) => join(outdir, name));
  const options = ["--enable-source-maps", "--test", "--test-reporter=dot"];
  process.exitCode =
    spawnSync(process.execPath, [...options, ...files], { stdio: "inherit", timeout: 120_000 }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
