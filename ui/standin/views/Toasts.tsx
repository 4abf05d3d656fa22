import { useValue } from "../state/app";
import { $toasts, dismiss } from "../state/toasts";

export function Toasts() {
  return (
    <section className="standin-toasts" aria-label="Notifications" aria-live="polite">
      {useValue($toasts).map((toast) => (
        <div key={toast.id} data-kind={toast.kind}>
          <div className="standin-spacer">
            {toast.title && <strong>{toast.title}</strong>}
            <p>{toast.message}</p>
            {toast.detail && <p>{toast.detail}</p>}
          </div>
          {toast.action && (
            <button
              type="button"
              className="standin-button"
              onClick={() => {
                dismiss(toast);
                toast.action?.onClick();
              }}
            >
              {toast.action.label}
            </button>
          )}
          <button type="button" aria-label="Close notification" onClick={() => dismiss(toast)}>
            ×
          </button>
        </div>
      ))}
    </section>
  );
}
