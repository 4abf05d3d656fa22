import { config } from "../config";
import { createContext } from "./context";
import { importPlugin } from "./loader";

interface Plugin {
  id: string;
  register(ctx: object): unknown;
}

let plugin: Plugin | undefined;
let enabled = false;
const disposers: (() => void)[] = [];

export async function install(source: string): Promise<void> {
  const exported = (await importPlugin(source)).default as Partial<Plugin> | undefined;
  if (typeof exported?.id !== "string" || typeof exported.register !== "function") {
    throw new Error("the default export needs an id and a register function");
  }
  plugin = exported as Plugin;
  await enable();
}

export async function enable(): Promise<void> {
  if (!plugin || enabled) return;
  enabled = true;
  try {
    await plugin.register(createContext(plugin.id, disposers));
  } catch (error) {
    if (config.mode !== "0.20") disable();
    throw error;
  }
}

export function disable(): void {
  enabled = false;
  for (const dispose of disposers.splice(0)) {
    try {
      dispose();
    } catch (error) {
      console.error(error);
    }
  }
}
