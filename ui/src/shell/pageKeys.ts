/** Decides which key presses are for our page and not for the host, and handles the one that all tabs share. */
import { type RefObject, useLayoutEffect, useRef } from "react";
import { listenForKeys } from "../kit/keys";
import { isTextBox, notePageKey, unlessTyping } from "../kit/strayTyping";
import { isOnShow } from "../kit/visibility";
import { useRunner } from "./runner";

export const UNDO_KEY = "z";
/** These lead in from the host's link that opened our page, which still has the focus. */
const FROM_OUTSIDE = /^[jk/?]$/;

type Root = RefObject<HTMLElement | null>;

/** Gives `onKey` each press without a modifier that is meant for the page around `root`. */
export function usePageKeys(root: Root, onKey: (event: KeyboardEvent) => void, isPane = false): void {
  // A pane stands beside other things, so it has the keys only once the user has gone into it.
  const wasLastClickElsewhere = useRef(isPane);
  const isInPage = (target: EventTarget | null) =>
    Boolean(root.current?.closest(".le")?.contains(target as Node));

  const isOurs = (target: HTMLElement, key: string) => {
    if (!isOnShow(root.current) || target.closest("dialog, [role=dialog], [role=menu]")) return false;
    // A click on the text of a chat beside us leaves the focus on nothing too, and Escape is then its Stop.
    if (target === document.body) return !wasLastClickElsewhere.current && key !== "Escape";
    return isInPage(target) || (target.matches("a, button") && FROM_OUTSIDE.test(key));
  };

  // Before the paint, so that a key never acts on an older screen than the user sees.
  useLayoutEffect(() =>
    listenForKeys(document, (event) => {
      const { key, target, ctrlKey, metaKey, altKey, isComposing, defaultPrevented } = event;
      // Many keyboards have their brackets behind Option or AltGr.
      const isBracket = altKey && "[]".includes(key);
      if (((ctrlKey || altKey) && !isBracket) || metaKey || isComposing || defaultPrevented) return;
      if (!isOurs(target as HTMLElement, key)) return;
      if (!takesLetters(target)) notePageKey(event);
      onKey(event);
    }),
  );
  useLayoutEffect(() => {
    const note = ({ target }: Event) => {
      wasLastClickElsewhere.current = !isInPage(target);
    };
    addEventListener("pointerdown", note, true);
    return () => removeEventListener("pointerdown", note, true);
  });
}

/** Whether a letter pressed there is text, or the start of a choice in a list. */
export function takesLetters(target: EventTarget | null): boolean {
  return isTextBox(target) || target instanceof HTMLSelectElement;
}

export function useUndoKey(root: Root, isPane = false): void {
  const { undoLast } = useRunner();
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== UNDO_KEY || takesLetters(event.target)) return;
    event.preventDefault();
    // A key that is held down must not undo a whole morning.
    if (!event.repeat) unlessTyping(event, undoLast);
  };
  usePageKeys(root, onKey, isPane);
}
