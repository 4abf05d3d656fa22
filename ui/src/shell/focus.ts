/** A row that goes would take the focus with it, and the keyboard would start over at the top of the app. */
export function keepFocusInView(part: HTMLElement | null) {
  return () => {
    if (part?.contains(document.activeElement))
      part.closest<HTMLElement>(".le-view")?.focus({ preventScroll: true });
  };
}

/**
 * When the focused element inside a `rootSelector` is removed or disabled, the focus goes to the nearest
 * element around it that can take it. Unlike `keepFocusInView`, this needs nothing of the component.
 */
export function keepFocusInside(rootSelector: string, signal: AbortSignal): void {
  let path: HTMLElement[] = [];
  const observer = new MutationObserver(() => {
    const [focused, ...around] = path;
    if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
    if (document.activeElement !== document.body && document.activeElement !== focused) return;
    const heir = around.find((each) => each.isConnected && each.matches("[tabindex], dialog[open]"));
    const root = around.at(-1);
    (heir ?? root?.querySelector<HTMLElement>(".le-view"))?.focus({ preventScroll: true });
  });
  const forget = () => {
    observer.disconnect();
    path = [];
  };
  const watch = (event: FocusEvent) => {
    forget();
    path = event.composedPath().filter((each): each is HTMLElement => {
      return each instanceof HTMLElement && each.closest(rootSelector) !== null;
    });
    const root = path.at(-1);
    if (root) observer.observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
  };
  const forgetIfOutside = ({ target }: Event) => path.at(-1)?.contains(target as Node) || forget();
  window.addEventListener("focusin", watch, { signal, capture: true });
  window.addEventListener("pointerdown", forgetIfOutside, { signal, capture: true });
  signal.addEventListener("abort", forget);
}
