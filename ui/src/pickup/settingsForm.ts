/** The settings as form fields. The backend is the only judge of what is valid. */
import type { Schemas } from "../api/types";
import { lines } from "../kit/words";

export type Settings = Schemas["Settings"];
export type Name = keyof Settings;
/** What the user has changed, as typed. */
export type Edits = Partial<Record<Name, string | boolean>>;

export const NUMBERS: [Name, string][] = [
  ["max_cards", "Cards on Today"],
  ["card_days", "Days that a card stays"],
  ["chat_window_days", "Days of chats sent"],
  ["project_window_days", "Days of projects"],
  ["file_window_days", "Days of files"],
  ["max_chats", "Chats sent"],
  ["chats_per_profile", "Of those, kept per profile"],
  ["max_projects", "Projects sent"],
  ["max_files", "File names sent"],
];

export const LISTS: [Name, string, string][] = [
  ["project_roots", "Folders that hold your projects", "One to a line, such as ~/code. Detected when empty."],
  ["skip_sessions", "Chats to skip", "One session id to a line."],
  ["agent_identities", "More commit authors that are agents", "One name or address to a line."],
];

export function asTyped(value: Settings[Name]): string {
  return Array.isArray(value) ? value.join("\n") : String(value ?? "");
}

export function toChanges(edits: Edits, saved: Settings): Record<string, unknown> {
  const entries = Object.entries(edits).map(([name, typed]) => {
    if (typeof typed === "boolean") return [name, typed];
    if (Array.isArray(saved[name as Name])) return [name, lines(typed)];
    if (name === "card_days" && !typed.trim()) return [name, null];
    return [name, typed.trim() && Number.isFinite(Number(typed)) ? Number(typed) : typed];
  });
  return Object.fromEntries(entries);
}
