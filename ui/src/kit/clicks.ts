const PRESSABLE = ".le :is(button, a, summary, label, input[type=checkbox])";

/**
 * Makes a double-click one click. Its second half would land on whatever has slid under the pointer, which
 * can be another row's button. Returns the function that stops it.
 */
export function ignoreSecondClicks(): () => void {
  const ignore = (event: MouseEvent) => {
    if (event.detail < 2 || !(event.target instanceof Element && event.target.closest(PRESSABLE))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const stopped = new AbortController();
  // Without the first, the focus would still move there.
  for (const type of ["mousedown", "click"] as const)
    window.addEventListener(type, ignore, { capture: true, signal: stopped.signal });
  return () => stopped.abort();
}
