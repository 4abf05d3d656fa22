/** Starts a side thread on the dashboard's gateway, and follows its first turn until a terminal can. */
import { sleep, whenAborted } from "../../kit/time";
import type { ThreadPlan, ThreadStart } from "../host";
import { branchOrResume } from "./branches";
import { isServersOwn } from "./chats";
import { connect, type Gateway } from "./gateway";

const LONGEST_STOP_MS = 10_000;
/** By then the terminal has started, and shows a failure itself. */
const WATCH_MS = 60_000;

interface TurnEnd {
  status?: string;
  error?: string;
  message?: string;
  text?: string;
}

export interface ThreadScreen {
  show(sessionId: string): Promise<void>;
  /** The first turn asked for the user, and was stopped. */
  onStopped(): void;
  /** The first turn failed after the chat was shown. */
  onFailed(sessionId: string, reason: string): void;
}

export async function startThread(plan: ThreadPlan, screen: ThreadScreen): Promise<ThreadStart> {
  const gateway = await connect(plan.owner);
  let watching: Promise<unknown> = Promise.resolve();
  try {
    const isOwn = await isServersOwn(plan.owner);
    const { session_id: runtimeId, stored_session_id: stored } = await branchOrResume(gateway, plan);
    const turn = followTurn(gateway, runtimeId);
    if (plan.signal.aborted) {
      await turn.close();
      throw plan.signal.reason;
    }
    await gateway.call("prompt.submit", { session_id: runtimeId, text: plan.prompt });
    await plan.onSent();
    if (isOwn && plan.mayShow()) {
      await screen.show(stored);
      // A terminal that starts after the turn has failed shows only the question.
      watching = Promise.race([turn.ended, sleep(WATCH_MS)]).then(async (end) => {
        if (end?.status !== "error") return;
        await plan.onUnanswered();
        screen.onFailed(stored, reasonOf(end));
      });
      return "shown";
    }
    // Another profile's terminal runs in a process of its own. It sees only what has been stored, and
    // could not answer an approval or a question that waits in this one.
    const wasStopped = await awaitAnswer(turn, plan);
    const isShown = plan.mayShow();
    if (isShown) await screen.show(stored);
    if (wasStopped) screen.onStopped();
    return isShown ? "shown" : "ready";
  } finally {
    void watching.catch(() => null).then(gateway.close);
  }
}

function followTurn({ call, nextEvent, nextRequest }: Gateway, runtimeId: string) {
  const ended = Promise.race([
    nextEvent<TurnEnd>(runtimeId, "message.complete"),
    nextEvent<TurnEnd>(runtimeId, "error").then((end): TurnEnd => ({ ...end, status: "error" })),
  ]);
  const asked = nextRequest(runtimeId);
  // They fail with the socket, whether or not we have come to wait for them.
  for (const each of [ended, asked]) each.catch(() => null);
  const interrupt = () => call("session.interrupt", { session_id: runtimeId }).then(() => ended);
  return {
    ended,
    asked,
    stop: () => Promise.race([interrupt(), sleep(LONGEST_STOP_MS)]),
    close: () => call("session.close", { session_id: runtimeId }),
  };
}

/** Resolves to whether the turn had to be stopped because it asked for the user. Throws if it has no answer. */
async function awaitAnswer(turn: ReturnType<typeof followTurn>, plan: ThreadPlan): Promise<boolean> {
  const first = await Promise.race([
    turn.ended.then(() => "ended" as const),
    turn.asked.then(() => "asked" as const),
    whenAborted(plan.signal).then(() => "cancelled" as const),
  ]);
  const end = await (first === "ended" ? turn.ended : turn.stop());
  const isUnanswered = first === "cancelled" ? end?.status !== "complete" : end?.status === "error";
  if (isUnanswered) await plan.onUnanswered();
  await turn.close();
  plan.signal.throwIfAborted();
  if (end && isUnanswered) throw new Error(reasonOf(end));
  return first === "asked";
}

/** A provider's own sentence, where Hermes passes on the whole of its answer. */
export function reasonOf({ error, message, text }: TurnEnd): string {
  const reported = error ?? message ?? text ?? "";
  const quoted = /['"]message['"]: *(['"])((?:(?!\1)[^\\]|\\.)+)\1/.exec(reported)?.[2];
  return (quoted ?? reported.replace(/^Error: /, "")).slice(0, 300) || "The model gave no answer.";
}
