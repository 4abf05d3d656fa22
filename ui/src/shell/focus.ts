/** A row that goes would take the focus with it, and the keyboard would start over at the top of the app. */
export function keepFocusInView(part: HTMLElement | null) {
  return () => {
    if (part?.contains(document.activeElement))
      part.closest<HTMLElement>(".le-view")?.focus({ preventScroll: true });
  };
}
