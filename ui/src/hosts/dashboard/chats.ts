/** Chats that the dashboard's terminal cannot start by itself. It opens them by their stored id. */
import { createInFolder, type NewSession, nameChat } from "../gateway";
import type { ThreadPlan } from "../host";
import { type Gateway, withGateway } from "./gateway";

interface Message {
  role: string;
  content: unknown;
}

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

export async function isServersOwn(owner: string): Promise<boolean> {
  const profiles = await fetchJson<{ current?: string }>("/api/profiles/active").catch(() => null);
  return profiles?.current === owner;
}

/**
 * Asked for a chat that has branches, the dashboard opens the newest branch instead. It leaves alone an id
 * that it does not know, and its terminal trims the space.
 */
export async function exactly(owner: string | null, id: string): Promise<string> {
  const url = sessionUrl(owner, id, "latest-descendant");
  const shown = await fetchJson<{ session_id: string }>(url).catch(() => null);
  return shown && shown.session_id !== id ? `${id} ` : id;
}

export function startThread(plan: ThreadPlan, show: (sessionId: string) => Promise<void>): Promise<void> {
  return withGateway(plan.owner, async (gateway) => {
    const { call } = gateway;
    const { session_id, stored_session_id: stored } = await branchOrResume(gateway, plan);
    const ended = gateway.next(
      (event) => event.session_id === session_id && /^message\.complete$|^error$|\.request$/.test(event.type),
    );
    // It fails with the socket, whether or not we have come to wait for it.
    ended.catch(() => null);
    await call("prompt.submit", { session_id, text: plan.prompt });
    await plan.onSent();
    // Another profile's terminal runs in a process of its own, and sees only what has been stored.
    if (!(await isServersOwn(plan.owner))) {
      // Nobody here could answer an approval or a question.
      if ((await ended).type.endsWith(".request")) await call("session.interrupt", { session_id });
      await call("session.close", { session_id });
    }
    await show(stored);
  });
}

/**
 * A chat seeded with the parent's words is stored just as a branch is. `session.branch` fails in all but the
 * server's own profile, and would need the parent taken from the terminal that shows it.
 */
async function branchOrResume({ call }: Gateway, plan: ThreadPlan): Promise<NewSession> {
  if (plan.sessionId) {
    const { session_id } = await call<NewSession>("session.resume", { session_id: plan.sessionId });
    return { session_id, stored_session_id: plan.sessionId };
  }
  const messages = plan.parentId ? await spokenIn(plan.owner, plan.parentId) : [];
  const seed = plan.parentId && { parent_session_id: plan.parentId, messages };
  const made = await call<NewSession>("session.create", {
    ...seed,
    ...(plan.folder && { cwd: plan.folder }),
  });
  // The title makes Hermes store the chat, which a retry could not find otherwise.
  await nameChat(call, made.session_id, made.stored_session_id, plan.title);
  await plan.onBranched(made.stored_session_id, messages.length > 0);
  return made;
}

async function spokenIn(owner: string, id: string): Promise<Message[]> {
  const { messages } = await fetchJson<{ messages: Message[] }>(sessionUrl(owner, id, "messages"));
  const spoken = messages
    .map(({ role, content }) => ({ role, content: Array.isArray(content) ? textOf(content) : content }))
    .filter(({ role, content }) => content && (role === "user" || role === "assistant"));
  // A message with no reply yet would be merged with the side question.
  while (spoken.at(-1)?.role === "user") spoken.pop();
  return spoken;
}

function textOf(parts: { text?: string }[]): string {
  return parts.map((part) => part.text ?? "(attachment)").join("\n");
}

function sessionUrl(owner: string | null, id: string, part: string): string {
  const query = new URLSearchParams(owner ? { profile: owner } : {});
  return `/api/sessions/${encodeURIComponent(id)}/${part}?${query}`;
}
