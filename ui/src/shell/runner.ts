/** The page's one action runner. It does a change, says how it went, and puts it in the undo history. */
import { useClient } from "../api/client";
import { ApiFailure, isUnanswered, messageOf } from "../api/failure";
import type { ToastAction } from "../hosts/host";
import { ask } from "../kit/Question";
import { createStore } from "../kit/store";
import { duration } from "../kit/time";
import { aboutTitle } from "../kit/words";
import { useFeedback } from "./feedback";
import { type Entry, forget, NOT_DONE, remember, track, withLastEntry } from "./history";
import { lastInJournal, requestUndo } from "./requests";

/** A run of quick actions then costs one new reading, not one each. */
const RELOAD_LATER_MS = 1000;
/** Another door has undone it, or its copy is erased. */
const UNDONE_ELSEWHERE = ["ALREADY_UNDONE", "UNDO_NOT_FOUND", "NOTHING_TO_UNDO"];
const NOT_KNOWN = "Hermes did not answer, so it is not known whether that was done.";

/** Resolves to the server's words for the outcome, if it has any, or to null if the user backed out. */
export type Undo = () => Promise<string | undefined | null>;

export interface Outcome {
  /** Empty for a change that shows by itself. */
  message: string;
  undo?: Undo | null;
  /** The server's reason, where there is no undo. */
  whyFinal?: string | null;
  /** It was done only in part. */
  isProblem?: boolean;
  /** Offered beside Undo. */
  next?: ToastAction;
}

export interface RunOptions {
  /** While one change with this key runs, another is ignored. */
  busyKey?: string;
  /** Shows a refusal in place of the toast. */
  onRefused?(error: unknown): void;
  /** For a view that is slow to read, and shows the outcome by itself. */
  reloadsLater?: boolean;
}

export interface Runner {
  /**
   * Runs a change to the thing with that title, and resolves to whether it was done. The change resolves to
   * null if the user backed out.
   */
  perform(title: string, change: () => Promise<Outcome | null>, options?: RunOptions): Promise<boolean>;
  /** It never reaches past an action that cannot be undone. */
  undoLast(): Promise<void>;
}

const running = createStore<string[]>([]);
let laterReload: ReturnType<typeof setTimeout> | undefined;

/** The `busyKey` of each change that is running, in any tab or pane. */
export const useBusyKeys = running.use;

export function useRunner(): Runner {
  const { send, reload } = useClient();
  const { toast, tell } = useFeedback();

  /** It stays in the history until the server has said that it is undone. */
  const rememberUndo = (title: string, undo: Undo): ToastAction => {
    let isAsked = false;
    const takeBack = async () => {
      if (isAsked) return;
      isAsked = true;
      try {
        const said = await undo();
        if (said === null) isAsked = false;
        else {
          forget(entry);
          toast("success", said ? `Undone. ${aboutTitle(title, said)}` : aboutTitle(title, "Undone."));
        }
      } catch (error) {
        // What stands in the way may pass, so the next try asks the server again.
        isAsked = false;
        if (isUnanswered(error)) {
          const message = "Hermes did not answer, so it may not have been undone.";
          toast("error", aboutTitle(title, message), [{ label: "Try again", onClick: run }]);
        } else toast("error", aboutTitle(title, messageOf(error)));
        if (error instanceof ApiFailure && UNDONE_ELSEWHERE.includes(error.code)) forget(entry);
      }
      await reload();
    };
    const run = () => track(takeBack());
    const entry: Entry = { undo: run };
    remember(entry);
    return { label: "Undo", onClick: run };
  };

  const report = (title: string, { message, undo, whyFinal, isProblem, next }: Outcome) => {
    if (!undo) remember({ undo: aboutTitle(title, whyFinal ?? "That cannot be undone.") });
    const buttons = [...(undo ? [rememberUndo(title, undo)] : []), ...(next ? [next] : [])];
    if (message) toast(isProblem ? "error" : "success", aboutTitle(title, message), buttons);
  };

  const attempt = async (title: string, change: () => Promise<Outcome | null>, options: RunOptions) => {
    clearTimeout(laterReload);
    try {
      const outcome = await change();
      if (outcome) report(title, outcome);
      if (options.reloadsLater) laterReload = setTimeout(reload, RELOAD_LATER_MS);
      else await reload();
      return outcome !== null;
    } catch (error) {
      remember({ undo: aboutTitle(title, isUnanswered(error) ? NOT_KNOWN : NOT_DONE) });
      if (options.onRefused) options.onRefused(error);
      else toast("error", aboutTitle(title, isUnanswered(error) ? NOT_KNOWN : messageOf(error)));
      // Also the selected row's detail, without which the server refuses a merge again.
      await reload();
      return false;
    }
  };

  /** Past what this page did lies the journal. Its last change may be another door's, so this asks first. */
  const undoFromJournal = async () => {
    const last = await lastInJournal(send);
    if (!last) return tell("There is nothing to undo.");
    const text = `${aboutTitle(last.project, last.summary)} (${duration(Date.now() / 1000 - last.saved_at)} ago)`;
    if (!(await ask({ title: "Undo the last change to a repository?", text, choices: ["Undo"] }))) return;
    await requestUndo(send, last.undo_id).then(
      (said = "") => toast("success", `Undone. ${aboutTitle(last.project, said)}`),
      (error) => toast("error", aboutTitle(last.project, messageOf(error))),
    );
    await reload();
  };

  return {
    async perform(title, change, options = {}) {
      const { busyKey } = options;
      if (busyKey && running.get().includes(busyKey)) return false;
      if (busyKey) running.set([...running.get(), busyKey]);
      try {
        return await track(attempt(title, change, options));
      } finally {
        if (busyKey) running.set(running.get().filter((each) => each !== busyKey));
      }
    },
    undoLast: () =>
      withLastEntry(async (entry) => {
        if (!entry) await undoFromJournal();
        else if (typeof entry.undo === "string") tell(entry.undo);
        else await entry.undo();
      }),
  };
}
