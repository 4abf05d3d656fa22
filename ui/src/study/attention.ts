/** Tells whether the user still waits for what they clicked, so that a slow chat never takes over the page. */

const PATIENCE_MS = 30_000;
const MODIFIERS = ["Alt", "Control", "Meta", "Shift"];

/** The returned function says false after half a minute, or once the user has done anything else. */
export function watchAttention(until: AbortSignal): () => boolean {
  const deadline = Date.now() + PATIENCE_MS;
  let hasMovedOn = false;
  const note = (event: Event) => {
    hasMovedOn ||= isMovingOn(event);
  };
  for (const type of ["click", "keydown", "popstate"])
    window.addEventListener(type, note, { capture: true, signal: until });
  return () => !hasMovedOn && Date.now() < deadline;
}

/** Pressing the same button again is still waiting, and so is the second half of a double-click. */
function isMovingOn(event: Event): boolean {
  const isOnBusyButton = Boolean((event.target as Partial<Element>).closest?.("[aria-disabled]"));
  if (event.type === "click") return (event as MouseEvent).detail < 2 && !isOnBusyButton;
  if (event.type !== "keydown") return true;
  const { key, repeat } = event as KeyboardEvent;
  return !repeat && !MODIFIERS.includes(key) && !(isOnBusyButton && (key === "Enter" || key === " "));
}
