import { useValue } from "../state/app";
import { $shownToasts, dismiss } from "../state/toasts";

export function Toasts() {
  return (
    <section className="standin-toasts" aria-label="Notifications" aria-live="polite">
      {useValue($shownToasts).map((toast) => (
        <div key={toast.id} data-kind={toast.kind}>
          <div className="standin-spacer">
            {toast.title && <strong>{toast.title}</strong>}
            <p>{toast.message}</p>
            {toast.detail && <p>{toast.detail}</p>}
          </div>
          {[toast.action, toast.secondaryAction].map(
            (action) =>
              action && (
                <button
                  key={action.label}
                  type="button"
                  className="standin-button"
                  onClick={() => {
                    dismiss(toast);
                    action.onClick();
                  }}
                >
                  {action.label}
                </button>
              ),
          )}
          <button type="button" aria-label="Close notification" onClick={() => dismiss(toast)}>
            ×
          </button>
        </div>
      ))}
    </section>
  );
}
