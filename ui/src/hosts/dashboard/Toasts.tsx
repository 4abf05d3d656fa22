import { Button } from "../../kit/Button";
import { createStore } from "../../kit/store";
import type { Notification } from "../host";

const SHOWN_MS = 10_000;
const MOST_SHOWN = 3;
const toasts = createStore<(Notification & { serial: number })[]>([]);
let lastSerial = 0;

/** An error stays until it is closed. */
export function toast(notification: Notification): void {
  const serial = ++lastSerial;
  const others = toasts.get().filter(({ id }) => !id || id !== notification.id);
  toasts.set([...others, { ...notification, serial }].slice(-MOST_SHOWN));
  if (notification.kind !== "error") setTimeout(() => close(serial), SHOWN_MS);
}

function close(serial: number): void {
  toasts.set(toasts.get().filter((each) => each.serial !== serial));
}

export function Toasts() {
  return (
    <div className="le-toasts" role="status">
      {toasts.use().map(({ serial, kind, message, action, secondaryAction }) => (
        <div key={serial} className="le-toast" data-kind={kind}>
          <p>{message}</p>
          <div className="le-actions">
            {[action, secondaryAction].map(
              (offered) =>
                offered && (
                  <Button
                    key={offered.label}
                    onClick={() => {
                      close(serial);
                      offered.onClick();
                    }}
                  >
                    {offered.label}
                  </Button>
                ),
            )}
            <Button look="quiet" onClick={() => close(serial)}>
              Close
            </Button>
          </div>
        </div>
      ))}
    </div>
  );
}
