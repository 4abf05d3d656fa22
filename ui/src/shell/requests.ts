/** Actions and undos, as requests that find out what happened when their answer is lost. */
import type { Send } from "../api/client";
import { ApiFailure, isUnanswered } from "../api/failure";
import type { Schemas } from "../api/types";
import { randomKey } from "../kit/randomKey";
import { sleep } from "../kit/time";

const RETRY_AFTER_MS = [200, 800, 2000];

export function requestAction(send: Send, request: Schemas["ActRequest"]): Promise<Schemas["Acted"]> {
  return postOnce(send, "/today/act", request);
}

export function requestSnooze(send: Send, request: Schemas["SnoozeRequest"]): Promise<Schemas["Snooze"]> {
  return postOnce(send, "/today/snooze", request);
}

/** Resolves to the backend's words, or to none if it was undone by a request whose answer was lost. */
export async function requestUndo(send: Send, undoId: string): Promise<string | undefined> {
  const options = { method: "POST", body: { undo_id: undoId } } as const;
  try {
    return (await untilAnswered(() => send<Schemas["Undone"]>("/today/undo", options))).message;
  } catch (error) {
    if (error instanceof ApiFailure && error.code === "ALREADY_UNDONE") return undefined;
    throw error;
  }
}

/** The key makes the backend do it once, however often it is sent. */
function postOnce<Answer>(send: Send, path: string, request: object): Promise<Answer> {
  const body = { ...request, key: randomKey() };
  return untilAnswered(() => send<Answer>(path, { method: "POST", body }));
}

async function untilAnswered<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  for (const wait of RETRY_AFTER_MS) {
    try {
      return await request();
    } catch (error) {
      if (!isUnanswered(error)) throw error;
    }
    await sleep(wait);
  }
  return request();
}

/** Finds the latest change to a repository that can be undone. With Projects off, none is found. */
export async function lastInJournal(send: Send): Promise<Schemas["Copy"] | undefined> {
  const history = await send<Schemas["History"]>("/projects/undo/copies").catch(() => null);
  return history?.copies.find((each) => each.kind !== "files");
}
