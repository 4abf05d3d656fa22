/** Chats that the dashboard's terminal cannot start by itself. It opens them by their stored id. */
import { createInFolder, type NewSession } from "../gateway";
import { withGateway } from "./gateway";

export function fetchJson<Answer>(path: string, method?: string, body?: unknown): Promise<Answer> {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const init = { method, ...(body !== undefined && json) };
  return window.__HERMES_PLUGIN_SDK__.fetchJSON(path, init) as Promise<Answer>;
}

export function createEmptyChat(owner: string | null, folder?: string): Promise<string> {
  return withGateway(owner, async ({ call }) => {
    const made = folder ? createInFolder(call, folder) : call<NewSession>("session.create", {});
    const { session_id, stored_session_id: stored } = await made;
    // Only a title makes Hermes store an empty chat. Once it is gone, Hermes names the chat as usual.
    await call("session.title", { session_id, title: `New chat ${stored}` });
    await call("session.close", { session_id });
    await fetchJson(`/api/sessions/${stored}`, "PATCH", { title: "", profile: owner }).catch(() => null);
    return stored;
  });
}

export async function isServersOwn(owner: string): Promise<boolean> {
  const profiles = await fetchJson<{ current?: string }>("/api/profiles/active").catch(() => null);
  return profiles?.current === owner;
}

/** A terminal ends its chat when it moves on to another. */
export async function hasEnded(owner: string, id: string): Promise<boolean> {
  const chat = await fetchJson<{ ended_at: number | null }>(sessionUrl(owner, id)).catch(() => null);
  return chat?.ended_at !== null;
}

/**
 * Asked for a chat that has branches, the dashboard opens the newest branch instead. It leaves alone an id
 * that it does not know, and its terminal trims the space.
 */
export async function exactly(owner: string | null, id: string): Promise<string> {
  const url = sessionUrl(owner, id, "/latest-descendant");
  const shown = await fetchJson<{ session_id: string }>(url).catch(() => null);
  return shown && shown.session_id !== id ? `${id} ` : id;
}

export function sessionUrl(owner: string | null, id: string, part = "", parameters = {}): string {
  const query = new URLSearchParams({ ...(owner && { profile: owner }), ...parameters });
  return `/api/sessions/${encodeURIComponent(id)}${part}?${query}`;
}
