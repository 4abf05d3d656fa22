/** Today's keys. Each presses a button of the focused row, so the keyboard can do just what the mouse can. */
import { type RefObject, useEffect, useRef } from "react";
import { listenForKeys } from "../kit/keys";
import { isOnShow } from "../kit/visibility";
import { useFeedback } from "../shell/feedback";

const ROW = ".le-work";
/** Where j and k stop. */
const STOP = `${ROW}, .le-rest button`;
const OPENING = ["open_chat", "open_tab", "new_chat", "copy"].map((kind) => `[data-kind=${kind}]`).join();
const TYPING = "input, textarea, select, [contenteditable]";
const TYPING_PAUSE_MS = 1500;
const SIDE_STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

export function useTriage(list: RefObject<HTMLElement | null>, showHelp: () => void): void {
  const { undoLast, complain } = useFeedback();
  const place = useRef<number | null>(null);
  const typingUntil = useRef(0);
  const stops = () => [...(list.current?.querySelectorAll<HTMLElement>(STOP) ?? [])];

  const press = (row: HTMLElement, selector: string, lacking: string, at = 0) => {
    const target = row.querySelectorAll<HTMLElement>(selector)[at];
    target ? target.click() : complain(lacking);
  };
  const onRow: Record<string, (row: HTMLElement, key: string) => void> = {
    o: (row) => press(row, OPENING, "This row opens nothing."),
    e: (row) =>
      press(
        row,
        ":scope > :first-child [data-kind=post]",
        "This row goes once its work is done. To put it aside, press s.",
      ),
    s: (row) => press(row, "[data-kind=snooze]", "This row cannot be snoozed."),
    a: (row) => row.querySelector<HTMLElement>(".le-answer :is(textarea, button)")?.focus(),
    digit: (row, key) => press(row, "[data-option=true]", `This row has no option ${key}.`, Number(key) - 1),
  };

  const act = (key: string, target: HTMLElement): boolean => {
    const row = target.closest<HTMLElement>(ROW);
    const stop = target.closest<HTMLElement>(STOP);
    const step = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 }[key];
    const rowAction = onRow[/^[1-4]$/.test(key) ? "digit" : key === "Enter" && row === target ? "o" : key];
    const sideStep = SIDE_STEPS[key];
    if (row && sideStep) moveAlong(row, target, sideStep);
    else if (step) (stop ? stops()[stops().indexOf(stop) + step] : stops()[0])?.focus();
    else if (key === "/") list.current?.querySelector<HTMLElement>("input[type=search]")?.focus();
    else if (key === "?") showHelp();
    else if (key === "z") undoLast();
    else if (row && rowAction) rowAction(row, key);
    else return false;
    return true;
  };

  /** Outside our page the keys are the host's, except that a few lead in from the link that opened it. */
  const isOurs = (target: HTMLElement, key: string) => {
    if (!isOnShow(list.current) || target.closest("dialog, [role=dialog], [role=menu]")) return false;
    const isInside = target === document.body || list.current?.closest(".le")?.contains(target);
    return isInside || (target.matches("a, button") && /^[jk/?]$/.test(key));
  };

  const onKey = (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, isComposing, repeat } = event;
    const target = event.target as HTMLElement;
    if (!isOurs(target, key) || ctrlKey || metaKey || altKey || isComposing) return;
    // A text box can vanish under someone's hands, and the rest of their sentence must not act on other rows.
    const isTyping = target.matches(TYPING) || event.timeStamp < typingUntil.current;
    typingUntil.current =
      isTyping && !/^(Enter|Escape|Tab|Arrow.*)$/.test(key) ? event.timeStamp + TYPING_PAUSE_MS : 0;
    if (event.defaultPrevented) return;
    // In an empty box the arrows have no text to move through.
    const leavesEmptyBox = key.startsWith("Arrow") && target.matches(`${ROW} :placeholder-shown`);
    if (isTyping && !leavesEmptyBox) {
      const leavesSearch = target.matches("[type=search]") && (key === "Enter" || key === "ArrowDown");
      if (key !== "Escape" && !leavesSearch) return;
      (target.closest<HTMLElement>(ROW) ?? stops()[0])?.focus();
      if (leavesSearch) event.preventDefault();
      return;
    }
    // A held key would go on to act on the rows that move up.
    if (repeat && !/^(j|k|Arrow.*)$/.test(key)) return;
    if (act(key, target)) event.preventDefault();
  };

  const onFocus = ({ target }: FocusEvent) => {
    const stop = (target as HTMLElement).closest<HTMLElement>(STOP);
    if (stop) place.current = stops().indexOf(stop);
  };

  useEffect(() => {
    const element = list.current;
    const stopListening = listenForKeys(document, onKey);
    element?.addEventListener("focusin", onFocus);
    return () => {
      stopListening();
      element?.removeEventListener("focusin", onFocus);
    };
  });

  // A row that goes hands the focus to the view. From there, and from nowhere else, it goes on to the next row.
  useEffect(() => {
    if (place.current === null || document.activeElement !== list.current?.closest(".le-view")) return;
    const all = stops();
    (all[place.current] ?? all.at(-1))?.focus({ preventScroll: true });
  });
}

/** Goes round the row itself and its controls, in the order in which they are drawn. */
function moveAlong(row: HTMLElement, from: HTMLElement, step: number): void {
  const controls = [...row.querySelectorAll<HTMLElement>("button, textarea, input, a")].sort(byPosition);
  const stops = [row, ...controls];
  stops.at((stops.indexOf(from) + step) % stops.length)?.focus();
}

function byPosition(one: Element, other: Element): number {
  const [first, second] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  const isSameLine = first.top < second.bottom && second.top < first.bottom;
  return isSameLine ? first.left - second.left : first.top - second.top;
}
