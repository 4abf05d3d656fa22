/** Opens a node's chat. However often it is clicked or fails, a thread gets one chat and one question. */
import { type Send, useClient } from "../api/client";
import { ApiFailure, messageOf } from "../api/failure";
import type { Schemas } from "../api/types";
import { type Host, useHost } from "../hosts/host";
import { createStore } from "../kit/store";
import { type Node, routeOf } from "./nodes";

/** What was done but may not have reached the backend. */
interface Progress {
  sessionId?: string;
  asked?: boolean;
}

const RENEW_MS = 20_000;
const PROGRESS = "study.opening";
// Tells this window from others that open the same thread.
const opener = Math.random().toString(36).slice(2);

export const opening = createStore<string[]>([]);

/** `draft` goes into the input of a chat that is running already. */
export function useOpen(): (node: Node, draft?: string) => Promise<void> {
  const host = useHost();
  const { send, reload } = useClient();
  return async (node, draft) => {
    if (opening.get().includes(node.id)) return;
    opening.set([...opening.get(), node.id]);
    try {
      await open(host, send, node, draft ?? null);
    } catch (error) {
      host.notify({ kind: "error", message: `“${node.topic}” did not open: ${messageOf(error)}` });
    }
    await reload();
    opening.set(opening.get().filter((id) => id !== node.id));
  };
}

async function open(host: Host, send: Send, node: Node, draft: string | null): Promise<void> {
  const post = <Answer>(action: string, body: object) =>
    send<Answer>(routeOf(node, action), { method: "POST", body });
  const notes = () => (host.storage.get(PROGRESS) ?? {}) as Record<string, Progress | undefined>;
  const note = (progress?: Progress) => host.storage.set(PROGRESS, { ...notes(), [node.id]: progress });
  const tie = async (sessionId: string) => {
    note({ sessionId });
    await post("open", { session_id: sessionId }).catch((error) => {
      // Another window won, so this branch is of no use to a retry.
      if (error instanceof ApiFailure && error.code === "ALREADY_OPEN") note();
      throw error;
    });
    note();
  };
  const release = (asked: boolean) => post("release", { opener, asked }).then(() => asked && note());
  const claim = () => post<Schemas["Opening"]>("claim", { opener });

  const earlier = notes()[node.id];
  if (earlier?.sessionId) await tie(earlier.sessionId);
  if (earlier?.asked) await release(true);
  const { session_id: sessionId, parent_session_id: parentId, folder, title, prompt } = await claim();
  if (prompt === null) return host.openChat({ owner: node.owner, sessionId, draft, beside: true });

  let lacksHistory = false;
  const renewal = setInterval(() => claim().catch(() => null), RENEW_MS);
  try {
    await host.startThread({
      ...{ owner: node.owner, parentId, folder, sessionId, title, prompt },
      async onBranched(branchId, hasHistory) {
        lacksHistory = !hasHistory;
        await tie(branchId);
      },
      async onSent() {
        note({ asked: true });
        await release(true).catch(() => null);
      },
    });
    // Only now, since opening a chat clears Desktop's toasts.
    const message = "Hermes could not branch that chat, so the thread starts without its history.";
    if (lacksHistory) host.notify({ kind: "success", message });
  } catch (error) {
    await release(false).catch(() => null);
    throw error;
  } finally {
    clearInterval(renewal);
  }
}
