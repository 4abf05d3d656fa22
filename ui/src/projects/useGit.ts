/** Runs the actions of one checkout, and says how they went. */
import { useState } from "react";
import { runJob, useClient, withParameters } from "../api/client";
import { ApiFailure, messageOf, withLabels } from "../api/failure";
import type { Schemas } from "../api/types";
import { type Notification, type RequestOptions, useHost } from "../hosts/host";
import { ask } from "../kit/Question";
import { aboutTitle } from "../kit/words";
import { askWhereToPush } from "./questions";

export type Project = Schemas["Project"];

/** The parameters of every route about a checkout. A null worktree is the project's own folder. */
export type Where = { name: string; worktree: string | null };

export const UNCLEAR_TARGET = "PUSH_TARGET_UNCLEAR";

export interface Problem {
  message: string;
  /** What git said. */
  words?: string;
}

interface Answer {
  success?: boolean;
  message?: string;
  stderr?: string;
  code?: string | null;
  undo_id?: string | null;
  push?: Answer | null;
}

interface Options<Result> extends RequestOptions {
  /** Skips the background job, for what takes no time. */
  isQuick?: boolean;
  /** The form's own words for the fields of the body. */
  labels?: Record<string, string>;
  /** What to say instead of the answer's own message; empty for nothing. */
  say?: string | ((result: Result) => string);
  /** For a refusal with this code: asks, and gives the fields with which to try again. */
  onRefusal?: Record<string, (message: string, answer: object) => Promise<object | null>>;
}

export interface Git {
  where: Where;
  /** Whether that route is running, or any. */
  isRunning(route?: string): boolean;
  /** Resolves to null unless it succeeded. */
  run<Result = Answer>(route: string, options?: Options<Result>): Promise<Result | null>;
  /** The present branch, unless one is named. It asks where to, if git's settings leave that open. */
  push(branch?: string): Promise<unknown>;
}

/** Notifications open with `title`. Without `show`, a problem becomes one. */
export function useGit(title: string, where: Where, show?: (problem: Problem | null) => void): Git {
  const host = useHost();
  const { send, reload } = useClient();
  const notify = (notification: Notification) =>
    host.notify({ ...notification, message: aboutTitle(title, notification.message) });
  const [running, setRunning] = useState<string[]>([]);

  async function attempt<Result>(
    route: string,
    options: Options<Result>,
    despiteWorker = false,
  ): Promise<Result | null> {
    const { method = "POST", body, isQuick, labels = {}, onRefusal } = options;
    const path = withParameters(`/projects/{name}/${route}`, {
      ...where,
      despite_worker: despiteWorker ? "true" : null,
    });
    const askAndRetry = async (code: string, message: string, answer: object) => {
      const { [code]: resolve, ...others } = onRefusal ?? {};
      const more = await resolve?.(message, answer);
      const again = { ...options, body: { ...(body as object), ...more }, onRefusal: others };
      return more ? attempt(route, again, despiteWorker) : null;
    };
    try {
      const result = await (isQuick
        ? send<Result>(path, { method, body })
        : runJob<Result>(send, path, { method, body })
      ).catch(withLabels(labels));
      const { success, code, message = "" } = result as Answer;
      return success === false && code && onRefusal?.[code]
        ? askAndRetry(code, message, result as Answer)
        : result;
    } catch (error) {
      if (!(error instanceof ApiFailure)) throw error;
      if (error.code === "WORKER_RUNNING") {
        const goesOn = await ask({
          title: "A worker is using this folder",
          text: error.message,
          choices: ["Go on anyway"],
        });
        return goesOn ? attempt(route, options, true) : null;
      }
      if (!onRefusal?.[error.code]) throw error;
      return askAndRetry(error.code, error.message, {});
    }
  }

  const complain = (problem: Problem) =>
    show ? show(problem) : notify({ kind: "error", message: problem.message });

  function report(answer: Answer, said: string | undefined): void {
    const undoId = answer.undo_id;
    const action = undoId ? { label: "Undo", onClick: () => void undo(undoId) } : undefined;
    const message =
      said ?? [answer.message, answer.push?.success && answer.push.message].filter(Boolean).join(" ");
    if (answer.success === false && action) notify({ kind: "error", message, action });
    else if (answer.success === false) complain({ message: answer.message ?? "", words: answer.stderr });
    else if (message) notify({ kind: "success", message, action });
    if (answer.push?.success === false && answer.push.code !== UNCLEAR_TARGET)
      complain({ message: `Committed, but not pushed. ${answer.push.message}`, words: answer.push.stderr });
  }

  // The view may be gone by the time Undo is pressed, so its problem is a notification.
  async function undo(undoId: string): Promise<void> {
    const answer = await attempt<Answer>("git/undo", { body: { undo_id: undoId } }).catch((error) => ({
      success: false,
      message: messageOf(error),
    }));
    if (answer) notify({ kind: answer.success ? "success" : "error", message: answer.message ?? "" });
    await reload();
  }

  async function run<Result>(route: string, options: Options<Result> = {}): Promise<Result | null> {
    setRunning((all) => [...all, route]);
    show?.(null);
    try {
      const result = await attempt(route, options);
      if (!result) return null;
      report(result, typeof options.say === "function" ? options.say(result) : options.say);
      return (result as Answer).success === false ? null : result;
    } catch (error) {
      complain({ message: messageOf(error) });
      return null;
    } finally {
      await reload();
      setRunning((all) => all.filter((_, at) => at !== all.indexOf(route)));
    }
  }

  const push = (branch?: string) =>
    run("git-push", { body: { branch }, onRefusal: { [UNCLEAR_TARGET]: askWhereToPush } });

  return { where, run, push, isRunning: (route) => (route ? running.includes(route) : running.length > 0) };
}
