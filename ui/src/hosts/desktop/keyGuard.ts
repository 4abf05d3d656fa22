/**
 * Keeps the keys that are pressed in our UI from the chat beside it, where Escape stops the turn or denies a
 * waiting command, and Enter approves it.
 *
 * Desktop captures keys on the window before any plugin can, and stands back only while the document holds
 * an element with `role="dialog"`. So we keep an empty one there from the moment that the user clicks or tabs
 * into our UI until they click or focus something else. That outlasts a focused element that goes away.
 */
import { isModEnter, relayKey } from "../../kit/keys";
import { isOnShow } from "../../kit/visibility";
import { keepFocusInside } from "../../shell/focus";

/** The outermost element of everything that we draw. */
const OUR_ROOT = ".le-desktop, .le-badge";

/** Returns the function that stops it. */
export function guardKeys(): () => void {
  const marker = document.createElement("div");
  marker.setAttribute("role", "dialog");
  marker.setAttribute("aria-hidden", "true");
  marker.style.position = "fixed";
  let root: Element | null = null;

  const enter = (next: Element | null) => {
    root = next;
    if (!root) marker.remove();
    else if (!marker.isConnected) document.body.append(marker);
  };
  const follow = ({ target }: Event) => enter(target instanceof Element ? target.closest(OUR_ROOT) : null);

  const capture = (event: KeyboardEvent) => {
    // A click on a label or a scroll bar of ours can leave the focus where it was.
    if (event.target !== document.body) follow(event);
    if (!root) return;
    if (event.key === "Escape" || isModEnter(event)) {
      // An older approval bar takes these two even from a dialog. It starts to listen later than we do.
      event.stopImmediatePropagation();
      relayKey(event);
    } else if (isLetter(event) && !(isOnShow(root) && root.hasChildNodes())) {
      // Nothing of ours is left to type in. Desktop has just ignored this letter, so it gets it again.
      enter(null);
      event.preventDefault();
      event.stopImmediatePropagation();
      document.body.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  };
  // Our own listeners are on the document or below it. A chat's cards listen on the window.
  const keepFromWindow = (event: KeyboardEvent) => {
    if (root && (event.key === "Enter" || isLetter(event))) event.stopPropagation();
  };

  const stopped = new AbortController();
  const { signal } = stopped;
  window.addEventListener("pointerdown", follow, { signal, capture: true });
  window.addEventListener("focusin", follow, { signal, capture: true });
  window.addEventListener("keydown", capture, { signal, capture: true });
  document.addEventListener("keydown", keepFromWindow, { signal });
  keepFocusInside(OUR_ROOT, signal);
  return () => {
    stopped.abort();
    enter(null);
  };
}

function isLetter({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return key.length === 1 && !ctrlKey && !metaKey && !altKey;
}
