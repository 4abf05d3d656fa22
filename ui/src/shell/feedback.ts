/** Tells the user how an action went. */
import { useClient } from "../api/client";
import { messageOf } from "../api/failure";
import { useHost } from "../hosts/host";

interface Feedback {
  complain(error: unknown): void;
  /** Offers Undo when there is a route for it. */
  confirm(message: string, undoPath?: string | null): void;
}

export function useFeedback(): Feedback {
  const host = useHost();
  const { send, reload } = useClient();
  const complain = (error: unknown) => host.notify({ kind: "error", message: messageOf(error) });
  const undo = (path: string) => void send(path, { method: "POST" }).finally(reload).catch(complain);
  return {
    complain,
    confirm(message, undoPath) {
      const action = undoPath ? { label: "Undo", onClick: () => undo(undoPath) } : undefined;
      host.notify({ kind: "success", message, action });
    },
  };
}
