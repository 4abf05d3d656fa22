/** Asks for the actions of one checkout, and puts git's answers in the runner's terms. */
import { useEffect, useRef } from "react";
import { runJob, useClient, withParameters } from "../api/client";
import { ApiFailure, messageOf, withLabels } from "../api/failure";
import type { Schemas } from "../api/types";
import type { RequestOptions } from "../hosts/host";
import { ask } from "../kit/Question";
import { aboutTitle } from "../kit/words";
import { useFeedback } from "../shell/feedback";
import { type Outcome, type Undo, useBusyKeys, useRunner } from "../shell/runner";
import { askWhereToPush } from "./questions";

export type Project = Schemas["Project"];

/** The parameters of every route about a checkout. A null worktree is the project's own folder. */
export type Where = { name: string; worktree: string | null };

export const UNCLEAR_TARGET = "PUSH_TARGET_UNCLEAR";

/** A branch as it is on show. A push of it is refused if it has moved, or would go elsewhere. */
export interface Tip {
  branch: string;
  hash?: string | null;
  destination?: Schemas["Destination"] | null;
}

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
  why_final?: string | null;
  push?: Answer | null;
}

/** An answer that says that git did nothing. */
class GitRefusal extends Error {
  readonly words?: string;

  constructor({ message, stderr }: Answer) {
    super(message);
    this.words = stderr;
  }
}

interface Options<Result> extends RequestOptions {
  /** Skips the background job, for what takes no time. */
  isQuick?: boolean;
  /** Names the folder by its id, also where it is the project's own. */
  worktree?: string;
  /** Of what is on show. The action is refused if that has changed. */
  revision?: string;
  /** The same for the branch that is checked out. */
  onBranch?: string;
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
  /** It asks where to, if git's settings leave that open. */
  push(tip: Tip): Promise<unknown>;
}

interface View {
  /** Shows a problem in place of the toast. */
  show?(problem: Problem | null): void;
}

/** Toasts open with `title`. */
export function useGit(title: string, where: Where, { show }: View = {}): Git {
  const { send } = useClient();
  const { perform } = useRunner();
  const { toast } = useFeedback();
  const isOnShow = useRef(true);
  useEffect(() => {
    isOnShow.current = true;
    return () => {
      isOnShow.current = false;
    };
  }, []);
  const checkout = `git:${where.name}/${where.worktree ?? ""}/`;
  const running = useBusyKeys().filter((key) => key.startsWith(checkout));

  async function attempt<Result>(
    route: string,
    options: Options<Result>,
    despiteWorker = false,
  ): Promise<Result | null> {
    const { method = "POST", body, isQuick, labels = {}, onRefusal } = options;
    const path = withParameters(`/projects/{name}/${route}`, {
      ...where,
      worktree: options.worktree ?? where.worktree,
      revision: options.revision ?? null,
      on_branch: options.onBranch ?? null,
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

  const undoOf =
    (undoId: string): Undo =>
    async () => {
      const answer = await attempt<Answer>("git/undo", { body: { undo_id: undoId } });
      if (answer?.success === false) throw new GitRefusal(answer);
      return answer === null ? null : answer.message;
    };

  /** In the view, unless the user has left it meanwhile. */
  function report(problem: Problem): void {
    if (show && isOnShow.current) show(problem);
    else toast("error", aboutTitle(title, problem.message));
  }

  function outcomeOf(answer: Answer, said: string | undefined): Outcome {
    const { success, push, undo_id: undoId, why_final: whyFinal } = answer;
    if (success === false && !undoId) throw new GitRefusal(answer);
    const isNotPushed = push?.success === false && push.code !== UNCLEAR_TARGET;
    const notPushed = isNotPushed && `Committed, but not pushed. ${push.message} ${answer.message}`;
    const isInView = show && isOnShow.current;
    if (notPushed && isInView) show({ message: notPushed, words: push.stderr });
    // One toast takes the place of another, so outside the view the failure has to be the receipt.
    else if (notPushed) return { message: notPushed, whyFinal, isProblem: true };
    const message = said ?? [answer.message, push?.success && push.message].filter(Boolean).join(" ");
    return { message, undo: undoId ? undoOf(undoId) : null, whyFinal, isProblem: success === false };
  }

  async function run<Result>(route: string, options: Options<Result> = {}): Promise<Result | null> {
    let done: Result | null = null;
    const change = async () => {
      show?.(null);
      const result = await attempt(route, options);
      if (!result) return null;
      const { say } = options;
      const outcome = outcomeOf(result, typeof say === "function" ? say(result) : say);
      if ((result as Answer).success !== false) done = result;
      return outcome;
    };
    const onRefused = (error: unknown) =>
      report({ message: messageOf(error), words: error instanceof GitRefusal ? error.words : undefined });
    // With the body, so that ticking a second file does not wait for the first.
    const busyKey = `${checkout}${route} ${JSON.stringify(options.body)}`;
    await perform(title, change, { busyKey, onRefused: show && onRefused });
    return done;
  }

  return {
    where,
    run,
    push: ({ branch, hash, destination }) =>
      run("git-push", {
        body: { branch, hash, remote: destination?.remote, destination: destination?.checksum },
        onRefusal: { [UNCLEAR_TARGET]: askWhereToPush },
      }),
    isRunning: (route) => running.some((key) => !route || key.startsWith(`${checkout}${route} `)),
  };
}
