import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./Button";
import { Notice } from "./states";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface Props {
  title: string;
  onClose(): void;
  /** A Close button, unless given. */
  footer?: ReactNode;
  /** Shown by the buttons, where scrolling cannot hide it. */
  error?: Error | null;
  /** For long text to read: wider, and scrollable from the keyboard. */
  isDocument?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back on closing. */
export function Dialog({ title, onClose, footer, error, isDocument = false, children }: Props) {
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
      // biome-ignore lint/a11y/noRedundantRoles: Desktop knows a dialog only by this attribute
      role="dialog"
      className="le-dialog"
      data-wide={isDocument}
      aria-labelledby={titleId}
      onKeyDown={moveAmongButtons}
      // React passes a nested dialog's event up to this one, which is still open.
      onClose={(event) => event.currentTarget.open || onClose()}
    >
      <h2 id={titleId}>{title}</h2>
      <div className="le-dialog-body" tabIndex={isDocument ? 0 : undefined}>
        {children}
      </div>
      <div className="le-actions le-dialog-footer">
        {error && <Notice>{error.message}</Notice>}
        {footer ?? <Button onClick={onClose}>Close</Button>}
      </div>
    </dialog>
  );
}

/** So that arrows and Enter are enough here too. */
function moveAmongButtons(event: KeyboardEvent<HTMLDialogElement>): void {
  const step = STEPS[event.key];
  if (!step || event.defaultPrevented || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length)?.focus();
}
