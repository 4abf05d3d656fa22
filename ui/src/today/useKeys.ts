/** Decides which key presses are commands for Today, and which are typing. */
import type { RefObject } from "react";
import { takesLetters, usePageKeys } from "../shell/pageKeys";
import { type Command, type Press, pressOf } from "./keys";

/** A handler returns false to leave the press to the browser. The page itself handles undo. */
export type Handlers = Record<Exclude<Command, "undo">, (press: Press, event: KeyboardEvent) => unknown>;

export function useKeys(root: RefObject<HTMLElement | null>, handlers: Handlers): void {
  usePageKeys(root, (event) => {
    const target = event.target as HTMLElement;
    const isTyping = takesLetters(target);
    const press = pressOf(isTyping ? keyWhileTyping(event.key, target) : event.key);
    if (!press || press.command === "undo") return;
    if (event.repeat && !press.repeats) event.preventDefault();
    else if (handlers[press.command](press, event) !== false) event.preventDefault();
  });
}

/** The key that a press in a text box counts as, if any. */
function keyWhileTyping(key: string, box: HTMLElement): string {
  if (box.matches("[type=search]")) return /^(Enter|ArrowDown|Escape)$/.test(key) ? "Escape" : "";
  // In an empty box the arrows have no text to move through.
  return key === "Escape" || (key.startsWith("Arrow") && box.matches(":placeholder-shown")) ? key : "";
}

/** Moves the focus round a row and the controls of its detail. */
export function moveAlong(row: HTMLElement, detail: HTMLElement | null, step: number): void {
  const controls = [...(detail?.querySelectorAll<HTMLElement>("button, textarea, input, a") ?? [])];
  const stops = [row, ...controls.filter((each) => !each.closest(".le-patch"))];
  const from = Math.max(stops.indexOf(document.activeElement as HTMLElement), 0);
  stops.at((from + step) % stops.length)?.focus();
}
