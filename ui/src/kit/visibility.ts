/** A tab that is behind another stays mounted and keeps its size, so `offsetParent` does not tell. */
export function isOnShow(element: Element | null): boolean {
  return Boolean(element?.getClientRects().length && getComputedStyle(element).visibility === "visible");
}
