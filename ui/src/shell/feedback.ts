/** Tells the user how an action went, and remembers how to take it back. */
import { useClient } from "../api/client";
import { messageOf } from "../api/failure";
import { useHost } from "../hosts/host";

const MOST_REMEMBERED = 50;

/** A route to POST to, or the work itself. */
type Undo = string | (() => Promise<unknown>);

interface Feedback {
  complain(error: unknown): void;
  /** Offers Undo when there is a way. */
  confirm(message: string, undo?: Undo | null): void;
  undoLast(): void;
}

let undoable: (() => void)[] = [];

export function useFeedback(): Feedback {
  const host = useHost();
  const { send, reload } = useClient();
  const complain = (error: unknown) => host.notify({ kind: "error", message: messageOf(error) });
  const remember = (undo: Undo) => {
    const run = () => {
      if (!undoable.includes(run)) return;
      undoable = undoable.filter((each) => each !== run);
      (typeof undo === "string" ? send(undo, { method: "POST" }) : undo()).finally(reload).catch(complain);
    };
    undoable = [...undoable.slice(-MOST_REMEMBERED), run];
    return { label: "Undo", onClick: run };
  };
  return {
    complain,
    confirm: (message, undo) =>
      host.notify({ kind: "success", message, action: undo ? remember(undo) : undefined }),
    undoLast() {
      const last = undoable.at(-1);
      host.notify({ kind: "success", message: last ? "Undone." : "There is nothing to undo." });
      last?.();
    },
  };
}
