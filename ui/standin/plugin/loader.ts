import * as react from "react";
import * as jsxDevRuntime from "react/jsx-dev-runtime";
import * as jsxRuntime from "react/jsx-runtime";
import { sdk } from "./sdk";

// The limit and the scan are those of the strictest Desktop, 0.20: no word boundary, and a match
// inside a string or a comment counts.
const SIZE_LIMIT = 512 * 1024;
const SPECIFIER = /(from\s*|import\s*\(\s*|import\s+)(["'])(.*?)\2/gs;
const EVALUATION_LIMIT_MS = 10_000;

const instances: Record<string, object> = {
  "@hermes/plugin-sdk": sdk,
  react,
  "react/jsx-runtime": jsxRuntime,
  "react/jsx-dev-runtime": jsxDevRuntime,
};
Object.assign(window, { standinInstances: instances });

const moduleUrl = (code: string) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

function reexport(specifier: string, instance: object): string {
  const lines = Object.keys(instance).map((name) =>
    name === "default" ? "export default own.default;" : `export const ${name} = own.${name};`,
  );
  return moduleUrl(`const own = standinInstances["${specifier}"];\n${lines.join("\n")}`);
}

const allowed = new Map(Object.entries(instances).map(([name, own]) => [name, reexport(name, own)]));

export async function importPlugin(source: string): Promise<{ default?: unknown }> {
  if (new Blob([source]).size > SIZE_LIMIT) throw new Error("plugin.js is larger than 512 KiB");
  const rewritten = source.replace(SPECIFIER, (_match, lead: string, quote: string, specifier: string) => {
    const url = allowed.get(specifier);
    if (!url) throw new Error(`unsupported import: ${specifier.slice(0, 80)}`);
    return lead + quote + url + quote;
  });
  const tooSlow = new Promise<never>((_resolve, reject) => {
    setTimeout(() => reject(new Error("plugin.js took over 10 seconds to evaluate")), EVALUATION_LIMIT_MS);
  });
  return Promise.race([import(moduleUrl(rewritten)), tooSlow]);
}
