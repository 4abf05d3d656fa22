/** Chats that the dashboard's terminal cannot start by itself. It opens them by their stored id. */
import { sleep } from "../../kit/time";
import { createInFolder, type NewSession, nameChat } from "../gateway";
import type { ThreadPlan } from "../host";
import { type Gateway, withGateway } from "./gateway";
import { type StoredMessage, spokenMessages } from "./history";

const LONGEST_STOP_MS = 10_000;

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

/** Resolves to "stopped" if the first turn had to be stopped because it asked for the user. */
export function startThread(
  plan: ThreadPlan,
  show: (sessionId: string) => Promise<void>,
): Promise<"started" | "stopped"> {
  return withGateway(plan.owner, async (gateway) => {
    const { call } = gateway;
    const { session_id, stored_session_id: stored } = await branchOrResume(gateway, plan);
    const ended = gateway.nextEvent(session_id, ["message.complete", "error"]).then(() => "started" as const);
    const asked = gateway.nextRequest(session_id).then(() => "stopped" as const);
    const first = Promise.race([ended, asked]);
    // It fails with the socket, whether or not we have come to wait for it.
    first.catch(() => null);
    await call("prompt.submit", { session_id, text: plan.prompt });
    await plan.onSent();
    if (await isServersOwn(plan.owner)) {
      await show(stored);
      return "started";
    }
    // Another profile's terminal runs in a process of its own. It sees only what has been stored, and
    // could not answer an approval or a question that waits in this one.
    const outcome = await first;
    if (outcome === "stopped") {
      await call("session.interrupt", { session_id });
      await Promise.race([ended, sleep(LONGEST_STOP_MS)]);
    }
    await call("session.close", { session_id });
    await show(stored);
    return outcome;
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

function spokenIn(owner: string, id: string): Promise<StoredMessage[]> {
  return spokenMessages((page) => fetchJson(sessionUrl(owner, id, "/messages", page)));
}

function sessionUrl(owner: string | null, id: string, part = "", parameters = {}): string {
  const query = new URLSearchParams({ ...(owner && { profile: owner }), ...parameters });
  return `/api/sessions/${encodeURIComponent(id)}${part}?${query}`;
}
