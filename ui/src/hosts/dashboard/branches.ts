/**
 * Makes a side thread's chat from its parent's words. `session.branch` fails in all but the server's own
 * profile, and would need the parent taken from the terminal that shows it.
 */
import { type NewSession, nameChat } from "../gateway";
import type { ThreadPlan } from "../host";
import { fetchJson, sessionUrl } from "./chats";
import type { Gateway } from "./gateway";
import { type StoredMessage, spokenMessages } from "./history";

export async function branchOrResume(gateway: Gateway, plan: ThreadPlan): Promise<NewSession> {
  const { call } = gateway;
  const resume = async (stored: string) => {
    const { session_id } = await call<NewSession>("session.resume", { session_id: stored });
    return { session_id, stored_session_id: stored };
  };
  if (plan.sessionId) return resume(plan.sessionId);
  const { owner, parentId, folder } = plan;
  const messages = parentId
    ? await spokenMessages((page) => fetchJson(sessionUrl(owner, parentId, "/messages", page)))
    : [];
  plan.signal.throwIfAborted();
  const copy = gateway.isEarlierHermes && messages.length > 0 ? await storeCopy(plan, messages) : null;
  const seed = { ...(parentId && { parent_session_id: parentId, messages }), ...(folder && { cwd: folder }) };
  const made = await (copy ? resume(copy) : call<NewSession>("session.create", seed));
  // The title makes Hermes store the chat, which a retry could not find otherwise.
  await nameChat(call, made.session_id, made.stored_session_id, plan.title);
  await plan.onBranched(made.stored_session_id, messages.length > 0);
  return made;
}

/**
 * Earlier Hermes shows all of a linked parent's messages above a branch's own copy of them. So this copy has
 * a branch's mark, and no link. Resolves to its id, or to null if Hermes refuses it, as it does past 5 MiB.
 */
async function storeCopy(plan: ThreadPlan, messages: StoredMessage[]): Promise<string | null> {
  const id = newSessionId();
  const session = {
    ...{ id, source: "tui", cwd: plan.folder, messages },
    model_config: { _branched_from: plan.parentId },
  };
  const body = { profile: plan.owner, sessions: [session] };
  const stored = await fetchJson<{ imported: number }>("/api/sessions/import", "POST", body).catch(
    () => null,
  );
  return stored?.imported ? id : null;
}

/** In the form of Hermes's own, such as `20260105_080000_3fa9c1`. */
function newSessionId(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "_");
  return `${time}_${Math.random().toString(16).slice(2, 8)}`;
}
