import { type ReactNode, useId, useLayoutEffect, useRef } from "react";

interface Props {
  title: string;
  onClose(): void;
  footer: ReactNode;
  /** For long text to read: wider, and scrollable from the keyboard. */
  isDocument?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back on closing. */
export function Dialog({ title, onClose, footer, isDocument = false, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className="le-dialog"
      data-wide={isDocument}
      aria-labelledby={titleId}
      // React passes a nested dialog's event up to this one, which is still open.
      onClose={(event) => event.currentTarget.open || onClose()}
    >
      <h2 id={titleId}>{title}</h2>
      <div className="le-dialog-body" tabIndex={isDocument ? 0 : undefined}>
        {children}
      </div>
      <div className="le-actions le-dialog-footer">{footer}</div>
    </dialog>
  );
}
