/** Key presses for our components, including those that a host adapter had to keep from its host. */

const RELAYED = "loose-ends:keydown";

/** For a press whose propagation was stopped before it got to our components. */
export function relayKey(event: KeyboardEvent): void {
  event.target?.dispatchEvent(new CustomEvent(RELAYED, { bubbles: true, detail: event }));
}

/** React's `onKeyDown` misses relayed presses, so Escape and Ctrl+Enter have to be handled through this. */
export function listenForKeys(
  target: EventTarget | null,
  handle: (event: KeyboardEvent) => void,
): () => void {
  const listener = (event: Event) => handle(event instanceof CustomEvent ? event.detail : event);
  for (const type of ["keydown", RELAYED]) target?.addEventListener(type, listener);
  return () => {
    for (const type of ["keydown", RELAYED]) target?.removeEventListener(type, listener);
  };
}

export function isModEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && (event.ctrlKey || event.metaKey);
}

/** A `ref` for a form. */
export function submitOnModEnter(form: HTMLFormElement | null): () => void {
  return listenForKeys(form, (event) => {
    if (!isModEnter(event)) return;
    event.preventDefault();
    form?.requestSubmit();
  });
}
