/** Chats that the dashboard's terminal cannot start by itself. It opens them by their stored id. */
import { createInFolder } from "../gateway";
import { withGateway } from "./gateway";

export function fetchJson<Answer>(path: string, method?: string, body?: unknown): Promise<Answer> {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const init = { method, ...(body !== undefined && json) };
  return window.__HERMES_PLUGIN_SDK__.fetchJSON(path, init) as Promise<Answer>;
}

export function startInFolder(owner: string | null, folder: string): Promise<string> {
  return withGateway(owner, async ({ call }) => {
    const { session_id, stored_session_id: stored } = await createInFolder(call, folder);
    // Only a title makes Hermes store an empty chat. Once it is gone, Hermes names the chat as usual.
    await call("session.title", { session_id, title: `New chat ${stored}` });
    await call("session.close", { session_id });
    await fetchJson(`/api/sessions/${stored}`, "PATCH", { title: "", profile: owner }).catch(() => null);
    return stored;
  });
}
