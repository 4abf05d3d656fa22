/** Tells the user how something went. */
import { messageOf } from "../api/failure";
import { type Notification, type ToastAction, useHost } from "../hosts/host";

/** One toast takes the place of the one before, whose Undo would be for an older action. */
const TOAST_ID = "loose-ends.action";

interface Feedback {
  complain(error: unknown): void;
  /** For what changed nothing. */
  tell(message: string): void;
  toast(kind: Notification["kind"], message: string, buttons?: ToastAction[]): void;
}

export function useFeedback(): Feedback {
  const host = useHost();
  const toast: Feedback["toast"] = (kind, message, [action, secondaryAction] = []) =>
    host.notify({ id: TOAST_ID, kind, message, action, secondaryAction });
  return {
    complain: (error) => host.notify({ kind: "error", message: messageOf(error) }),
    tell: (message) => toast("info", message),
    toast,
  };
}
