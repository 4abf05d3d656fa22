/** Opens a node's chat. However often it is clicked or fails, a thread gets one chat and one question. */
import { type Send, useClient } from "../api/client";
import { ApiFailure, messageOf } from "../api/failure";
import type { Schemas } from "../api/types";
import { type Host, type Notification, type ThreadPlan, type ThreadStart, useHost } from "../hosts/host";
import { createStore } from "../kit/store";
import { sleep, whenAborted } from "../kit/time";
import { watchAttention } from "./attention";
import { type Node, routeOf } from "./nodes";

/** What was done but may not have reached the backend. */
interface Progress {
  sessionId?: string;
  asked?: boolean;
  unanswered?: boolean;
}

const RENEW_MS = 20_000;
/** How long a cancelled opening may take to stop what it has started. */
const LONGEST_CANCEL_MS = 15_000;
const PROGRESS = "study.opening";
// Tells this window from others that open the same thread.
const opener = Math.random().toString(36).slice(2);
const failed = new Set<string>();

/** The nodes that are being opened, each with what cancels that. */
export const opening = createStore<Record<string, AbortController>>({});

/** `draft` goes into the input of a chat that is running already. */
export function useOpen(): (node: Node, draft?: string) => Promise<void> {
  const host = useHost();
  const { send, reload } = useClient();
  return async function openAndReport(node, draft): Promise<void> {
    if (node.id in opening.get()) return;
    const cancel = new AbortController();
    opening.set({ ...opening.get(), [node.id]: cancel });
    const done = new AbortController();
    const isAwaited = watchAttention(done.signal);
    const wait = { signal: cancel.signal, mayShow: () => isAwaited() && !cancel.signal.aborted };
    const toastId = `study.open.${node.id}`;
    // An error's toast stays until it is replaced.
    if (failed.delete(node.id))
      host.notify({ id: toastId, kind: "info", message: `Trying “${node.topic}” again.` });
    let ending: Notification | undefined;
    const tell = (kind: Notification["kind"], message: string, label: string) => {
      if (kind === "error") failed.add(node.id);
      const action = { label, onClick: () => void openAndReport(node, draft) };
      ending = { id: toastId, kind, message: `“${node.topic}” ${message}`, action };
    };
    try {
      const givenUp = whenAborted(cancel.signal).then(() => sleep(LONGEST_CANCEL_MS));
      const start = await Promise.race([open(host, send, node, draft ?? null, wait), givenUp]);
      cancel.signal.throwIfAborted();
      if (start === "ready") tell("success", "is ready.", "Go to chat");
    } catch (error) {
      if (cancel.signal.aborted) tell("info", "was not opened.", "Try again");
      else tell("error", `did not open: ${messageOf(error)}`, "Try again");
    }
    done.abort();
    await reload();
    const { [node.id]: _, ...others } = opening.get();
    opening.set(others);
    // Any sooner, its button would find the thread still opening, and do nothing.
    if (ending) host.notify(ending);
  };
}

async function open(
  host: Host,
  send: Send,
  node: Node,
  draft: string | null,
  wait: Pick<ThreadPlan, "signal" | "mayShow">,
): Promise<ThreadStart> {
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
  const askAgain = () => post("release", { opener, unanswered: true }).then(() => note());
  const claim = () => post<Schemas["Opening"]>("claim", { opener });

  const earlier = notes()[node.id];
  if (earlier?.sessionId) await tie(earlier.sessionId);
  if (earlier?.asked) await release(true);
  if (earlier?.unanswered) await askAgain();
  const { session_id: sessionId, parent_session_id: parentId, folder, title, prompt } = await claim();
  if (prompt === null) {
    if (!wait.mayShow()) return "ready";
    await host.openChat({ owner: node.owner, sessionId, draft, beside: true });
    return "shown";
  }

  let lacksHistory = parentId === null;
  const renewal = setInterval(() => claim().catch(() => null), RENEW_MS);
  try {
    const start = await host.startThread({
      ...{ owner: node.owner, parentId, folder, sessionId, title, prompt, ...wait },
      async onBranched(branchId, hasHistory) {
        lacksHistory = !hasHistory;
        await tie(branchId);
      },
      async onSent() {
        note({ asked: true });
        await release(true).catch(() => null);
      },
      async onUnanswered() {
        note({ unanswered: true });
        await askAgain().catch(() => null);
      },
    });
    if (start === "ready") await release(false).catch(() => null);
    // Only now, since opening a chat clears Desktop's toasts.
    const cause = parentId
      ? "Hermes could not branch that chat"
      : "The chat that it came from has been deleted";
    if (lacksHistory)
      host.notify({ kind: "info", message: `${cause}, so the thread starts without its history.` });
    return start;
  } catch (error) {
    await release(false).catch(() => null);
    throw error;
  } finally {
    clearInterval(renewal);
  }
}
