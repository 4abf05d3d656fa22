import { usePreference } from "../kit/preference";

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

/** Saving an empty object brings back the defaults. */
export function useAppearance() {
  return usePreference<Appearance, Partial<Appearance>>("appearance", complete);
}

function complete(stored: unknown): Appearance {
  const { botColors, colors } = (stored ?? {}) as { botColors?: unknown; colors?: Record<string, unknown> };
  const entries = Object.entries(ORIGINS).map(([kind, { colour }]) => {
    const given = String(colors?.[kind]);
    return [kind, /^#[0-9a-f]{6}$/i.test(given) ? given : colour];
  });
  return { botColors: botColors !== false, colors: Object.fromEntries(entries) };
}
