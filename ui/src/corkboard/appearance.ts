/** The colours of pins. They are the user's choice, kept on this machine, so they do not follow the theme. */
import { useMemo } from "react";
import { useHost } from "../hosts/host";
import { createStore } from "../kit/store";

export const ORIGINS = {
  session: { label: "Chat", colour: "#3b82f6" },
  bot: { label: "Bot", colour: "#8b5cf6" },
  kanban: { label: "Kanban", colour: "#f59e0b" },
  cli: { label: "CLI", colour: "#64748b" },
  import: { label: "Imported", colour: "#14b8a6" },
  api: { label: "API", colour: "#22c55e" },
};
export type OriginKind = keyof typeof ORIGINS;

interface Appearance {
  botColors: boolean;
  colors: Record<OriginKind, string>;
}

const KEY = "appearance";
/** Storage has no change events, so the last choice is also held here. */
const chosen = createStore<object | null>(null);

/** Saving an empty object brings back the defaults. */
export function useAppearance(): [Appearance, (appearance: Partial<Appearance>) => void] {
  const { storage } = useHost();
  const latest = chosen.use();
  const save = (appearance: Partial<Appearance>) => {
    storage.set(KEY, appearance);
    chosen.set(appearance);
  };
  return [useMemo(() => complete(latest ?? storage.get(KEY)), [latest, storage]), save];
}

function complete(stored: unknown): Appearance {
  const { botColors, colors } = (stored ?? {}) as { botColors?: unknown; colors?: Record<string, unknown> };
  const entries = Object.entries(ORIGINS).map(([kind, { colour }]) => {
    const given = String(colors?.[kind]);
    return [kind, /^#[0-9a-f]{6}$/i.test(given) ? given : colour];
  });
  return { botColors: botColors !== false, colors: Object.fromEntries(entries) };
}
