/** Tells the user how an action went, and remembers how to take it back. */
import { useClient } from "../api/client";
import { isUnanswered, messageOf } from "../api/failure";
import { type ToastAction, useHost } from "../hosts/host";
import { aboutTitle } from "../kit/words";

const MOST_REMEMBERED = 50;
/** One toast takes the place of the one before, whose Undo would be for an older action. */
const TOAST_ID = "loose-ends.action";

/** A route to POST to, or the work itself, which may resolve to the server's words for the outcome. */
type Undo = string | (() => Promise<string | undefined>);

export interface Outcome {
  message: string;
  undo?: Undo | null;
  /** Offered beside Undo. */
  next?: ToastAction;
}

interface Feedback {
  complain(error: unknown): void;
  /** For what changed nothing. */
  tell(message: string): void;
  /** Runs a change to the thing with that title, and says how it went. Resolves to whether it was done. */
  perform(title: string, change: () => Promise<Outcome>): Promise<boolean>;
  undoLast(): Promise<void>;
}

interface Entry {
  title: string;
  /** The way to undo it, or why there is none. */
  undo: (() => Promise<void>) | { refusal: string };
}

let history: Entry[] = [];
const underway = new Set<Promise<unknown>>();

/** For a view that opens: the user may have done other things since, and would mean those. */
export function forgetActions(): void {
  history = [];
}

export function useFeedback(): Feedback {
  const host = useHost();
  const { send, reload } = useClient();
  const toast = (kind: "success" | "info" | "error", message: string, buttons: ToastAction[] = []) =>
    host.notify({ id: TOAST_ID, kind, message, action: buttons[0], secondaryAction: buttons[1] });

  /** It stays in the history until the server has said that it is undone. */
  const undoable = (title: string, undo: Undo) => {
    let isAsked = false;
    const takeBack = async () => {
      if (isAsked) return;
      isAsked = true;
      try {
        const said = await (typeof undo === "string"
          ? send(undo, { method: "POST" }).then(() => "")
          : undo());
        history = history.filter((each) => each !== entry);
        toast("success", said ? `Undone. ${aboutTitle(title, said)}` : aboutTitle(title, "Undone."));
      } catch (error) {
        if (isUnanswered(error)) {
          isAsked = false;
          const message = "Hermes did not answer, so it may not have been undone.";
          toast("error", aboutTitle(title, message), [{ label: "Try again", onClick: run }]);
        } else {
          entry.undo = { refusal: messageOf(error) };
          toast("error", aboutTitle(title, messageOf(error)));
        }
      }
      await reload();
    };
    const run = () => track(takeBack());
    const entry: Entry = { title, undo: run };
    remember(entry);
    return { label: "Undo", onClick: run };
  };

  const perform = async (title: string, change: () => Promise<Outcome>) => {
    try {
      const { message, undo, next } = await change();
      if (!undo) remember({ title, undo: { refusal: "That cannot be undone." } });
      const buttons = [...(undo ? [undoable(title, undo)] : []), ...(next ? [next] : [])];
      if (message) toast("success", aboutTitle(title, message), buttons);
      return true;
    } catch (error) {
      const unknown = "Hermes did not answer, so it is not known whether that was done.";
      const refusal = isUnanswered(error) ? unknown : "That was not done, so there is nothing to undo.";
      remember({ title, undo: { refusal } });
      toast("error", aboutTitle(title, isUnanswered(error) ? unknown : messageOf(error)));
      return false;
    } finally {
      await reload();
    }
  };

  return {
    complain: (error) => host.notify({ kind: "error", message: messageOf(error) }),
    tell: (message) => toast("info", message),
    perform: (title, change) => track(perform(title, change)),
    async undoLast() {
      // Sooner, it would hit the action before.
      await Promise.all(underway);
      const last = history.at(-1);
      if (!last) toast("info", "There is nothing to undo.");
      else if ("refusal" in last.undo) toast("info", aboutTitle(last.title, last.undo.refusal));
      else await last.undo();
    },
  };
}

function remember(entry: Entry): void {
  history = [...history.slice(-MOST_REMEMBERED), entry];
}

function track<Result>(work: Promise<Result>): Promise<Result> {
  underway.add(work);
  return work.finally(() => underway.delete(work));
}
