import { Button } from "../../kit/Button";
import { createStore } from "../../kit/store";
import type { Notification } from "../host";

const SHOWN_MS = 10_000;
const MOST_SHOWN = 3;
const toasts = createStore<(Notification & { id: number })[]>([]);
let lastId = 0;

/** An error stays until it is closed. */
export function toast(notification: Notification): void {
  const id = ++lastId;
  toasts.set([...toasts.get(), { ...notification, id }].slice(-MOST_SHOWN));
  if (notification.kind !== "error") setTimeout(() => close(id), SHOWN_MS);
}

function close(id: number): void {
  toasts.set(toasts.get().filter((each) => each.id !== id));
}

export function Toasts() {
  return (
    <div className="le-toasts" role="status">
      {toasts.use().map(({ id, kind, message, action, secondaryAction }) => (
        <div key={id} className="le-toast" data-kind={kind}>
          <p>{message}</p>
          <div className="le-actions">
            {[action, secondaryAction].map(
              (offered) =>
                offered && (
                  <Button
                    key={offered.label}
                    onClick={() => {
                      close(id);
                      offered.onClick();
                    }}
                  >
                    {offered.label}
                  </Button>
                ),
            )}
            <Button look="quiet" onClick={() => close(id)}>
              Close
            </Button>
          </div>
        </div>
      ))}
    </div>
  );
}
