/** Starts a side thread, in an order that suits both the classic and the shared gateway. */
import { host } from "@hermes/plugin-sdk";
import { messageOf } from "../../api/failure";
import { sleep } from "../../kit/time";
import { type Call, createInFolder, type NewSession, nameChat } from "../gateway";
import type { ThreadPlan, ThreadStart } from "../host";
import { profileOption } from "./chats";
import { submit } from "./composer";
import { withGateway } from "./gateway";

const MOST_WAIT_MS = 5 * 60_000;
const CANNOT_BRANCH = /runtime_coordination_required|nothing to branch/i;

export function startThread(plan: ThreadPlan): Promise<ThreadStart> {
  return withGateway(plan.owner, async (call) => {
    let made: NewSession | undefined;
    let stored = plan.sessionId;
    let isBranch = plan.parentId !== null;
    if (!stored) {
      const branch = plan.parentId ? await branchWhenIdle(call, plan.parentId, plan.signal) : null;
      isBranch = branch !== null;
      made = branch ?? (await createEmpty(call, plan.folder));
      stored = made.stored_session_id;
      await plan.onBranched(stored, isBranch);
    }
    // The shared gateway names only a chat that has been resumed. A classic one cannot resume an empty chat.
    const runtimeId = await resume(call, stored).catch((error) => made?.session_id ?? Promise.reject(error));
    // The sidebar draws its own line before a branch.
    await nameChat(call, runtimeId, stored, isBranch ? plan.title.replace(/^↳ /, "") : plan.title);
    plan.signal.throwIfAborted();
    // The question waits too, since only a chat on show can ask for an approval or show an error.
    if (!plan.mayShow()) return "ready";
    await host.openSession(stored, { ...profileOption(plan.owner), intent: "tab" });
    if (!(await submit(stored, plan.prompt)))
      await call("prompt.submit", { session_id: runtimeId, text: plan.prompt });
    await plan.onSent();
    return "shown";
  });
}

function createEmpty(call: Call, folder: string | null): Promise<NewSession> {
  return folder ? createInFolder(call, folder) : call("session.create", {});
}

async function resume(call: Call, storedId: string): Promise<string> {
  return (await call<NewSession>("session.resume", { session_id: storedId, omit_messages: true })).session_id;
}

/** Null for a chat that Hermes will not branch, such as one from a messaging platform. */
async function branchWhenIdle(call: Call, parentId: string, signal: AbortSignal): Promise<NewSession | null> {
  const runtimeId = await resume(call, parentId);
  for (const deadline = Date.now() + MOST_WAIT_MS; host.state.busyBySession.get()[runtimeId]; ) {
    if (Date.now() > deadline) throw new Error("The chat is still answering. Try again when it is done.");
    await sleep(200);
    signal.throwIfAborted();
  }
  signal.throwIfAborted();
  try {
    return await call<NewSession>("session.branch_stored", { parent_session_id: parentId }).catch((error) => {
      if (!/unknown method|method not found/i.test(messageOf(error))) throw error;
      return call<NewSession>("session.branch", { session_id: runtimeId });
    });
  } catch (error) {
    if (CANNOT_BRANCH.test(messageOf(error))) return null;
    throw error;
  }
}
