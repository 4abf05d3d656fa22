/** Tells the user how an action went, and remembers how to take it back. */
import { useClient } from "../api/client";
import { messageOf } from "../api/failure";
import { type ToastAction, useHost } from "../hosts/host";

const MOST_REMEMBERED = 50;

/** A route to POST to, or the work itself. */
type Undo = string | (() => Promise<unknown>);

interface Feedback {
  complain(error: unknown): void;
  /** Offers Undo when there is a way, and `next` beside it. */
  confirm(message: string, undo?: Undo | null, next?: ToastAction): void;
  undoLast(): void;
}

let undoable: { message: string; run(): void }[] = [];
const underway = new Set<Promise<unknown>>();

/** For work that ends by offering Undo. An undo that comes sooner waits for it, or would hit the action before. */
export function undoableWork(work: () => Promise<void>): Promise<void> {
  const running = work().finally(() => underway.delete(running));
  underway.add(running);
  return running;
}

export function useFeedback(): Feedback {
  const host = useHost();
  const { send, reload } = useClient();
  const complain = (error: unknown) => host.notify({ kind: "error", message: messageOf(error) });
  const remember = (message: string, undo: Undo) => {
    const run = () => {
      if (!undoable.some((each) => each.run === run)) return;
      undoable = undoable.filter((each) => each.run !== run);
      (typeof undo === "string" ? send(undo, { method: "POST" }) : undo()).finally(reload).catch(complain);
    };
    undoable = [...undoable.slice(-MOST_REMEMBERED), { message, run }];
    return { label: "Undo", onClick: run };
  };
  return {
    complain,
    confirm(message, undo, next) {
      const buttons = undo ? { action: remember(message, undo), secondaryAction: next } : { action: next };
      host.notify({ kind: "success", message, ...buttons });
    },
    async undoLast() {
      const ended = await Promise.allSettled(underway);
      if (ended.some(({ status }) => status === "rejected")) return;
      const last = undoable.at(-1);
      host.notify({
        kind: "success",
        message: last ? `Undone: “${last.message}”` : "There is nothing to undo.",
      });
      last?.run();
    },
  };
}
