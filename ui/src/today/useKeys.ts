/** Decides which key presses are commands for Today, and which are typing or the host's. */
import { type RefObject, useLayoutEffect, useRef } from "react";
import { listenForKeys } from "../kit/keys";
import { isOnShow } from "../kit/visibility";
import { type Command, type Press, pressOf } from "./keys";

export const TEXT_FIELD = "input, textarea, select, [contenteditable]";
const TYPING_PAUSE_MS = 1500;
/** These lead in from the host's link that opened our page, which still has the focus. */
const FROM_OUTSIDE = /^[jk/?]$/;

/** A handler returns false to leave the press to the browser. */
export type Handlers = Record<Command, (press: Press, event: KeyboardEvent) => unknown>;

export function useKeys(root: RefObject<HTMLElement | null>, handlers: Handlers): void {
  const typingUntil = useRef(0);

  const wasLastClickElsewhere = useRef(false);
  const isInPage = (target: EventTarget | null) =>
    Boolean(root.current?.closest(".le")?.contains(target as Node));

  const isOurs = (target: HTMLElement, key: string) => {
    if (!isOnShow(root.current) || target.closest("dialog, [role=dialog], [role=menu]")) return false;
    // A click on the text of a chat beside us leaves the focus on nothing too, and Escape is then its Stop.
    if (target === document.body) return !wasLastClickElsewhere.current && key !== "Escape";
    return isInPage(target) || (target.matches("a, button") && FROM_OUTSIDE.test(key));
  };

  const onKey = (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, isComposing, repeat, timeStamp } = event;
    const target = event.target as HTMLElement;
    if (!isOurs(target, key) || ctrlKey || metaKey || altKey || isComposing) return;
    // A text box can vanish under someone's hands, and the rest of their sentence must not act on rows.
    const isTyping = target.matches(TEXT_FIELD) || timeStamp < typingUntil.current;
    const endsTyping = /^(Enter|Escape|Tab|Arrow.*)$/.test(key);
    typingUntil.current = isTyping && !endsTyping ? timeStamp + TYPING_PAUSE_MS : 0;
    const press = pressOf(isTyping ? keyWhileTyping(key, target) : key);
    if (!press || event.defaultPrevented) return;
    if (repeat && !press.repeats) event.preventDefault();
    else if (handlers[press.command](press, event) !== false) event.preventDefault();
  };

  // Before the paint, so that a key never acts on an older screen than the user sees.
  useLayoutEffect(() => listenForKeys(document, onKey));
  useLayoutEffect(() => {
    const note = ({ target }: Event) => {
      wasLastClickElsewhere.current = !isInPage(target);
    };
    addEventListener("pointerdown", note, true);
    return () => removeEventListener("pointerdown", note, true);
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
  const stops = [row, ...(detail?.querySelectorAll<HTMLElement>("button, textarea, input, a") ?? [])];
  const from = Math.max(stops.indexOf(document.activeElement as HTMLElement), 0);
  stops.at((from + step) % stops.length)?.focus();
}
