/**
 * Keeps typing that is meant for a text box from running as keys, or from pressing a button.
 *
 * A box can go, or lose the focus to a dialog, in the middle of a sentence, or never have been opened. That
 * typing is "stray": its letters would be commands, and its spaces would press whatever has the focus.
 */
import { HeldKeys } from "./heldKeys";
import { Sentence } from "./sentence";
import { isOnShow } from "./visibility";

const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio], [type=color])";
const CONTROL = "button, a, summary, label, input, select, textarea";
const ENDS_OR_EDITS = /^(Enter|Backspace|Escape|Tab|Arrow.*)$/;

const sentence = new Sentence();
const held = new HeldKeys();
let lastOnPage: KeyboardEvent | null = null;

/** For a key that asks for a text box where there is none. What is typed next is stray. */
export function expectTyping(): void {
  sentence.enter({ isGone: () => true, isEmpty: () => true });
}

/** For a key that changes something. The command runs in a moment, unless a word follows. */
export function unlessTyping({ key }: KeyboardEvent, command: () => unknown): void {
  if (key.length === 1) held.hold(key, command);
  else command();
}

/** For each press on our page outside a box. A character that no handler takes starts a word. */
export function notePageKey(event: KeyboardEvent): void {
  if (/^\S$/u.test(event.key)) lastOnPage = event;
}

export function isTextBox(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return target instanceof Element && target.matches(TEXT_BOX);
}

const isOurs = (target: EventTarget | null): target is Element =>
  target instanceof Element && target.closest(".le") !== null;

/** Shortcuts, such as the one to reload, and the modifiers themselves are no part of a sentence. */
const isCharacter = ({ key, ctrlKey, metaKey }: KeyboardEvent) => key.length === 1 && !ctrlKey && !metaKey;

/** Whether this press shows that the keys before it were no commands. */
function revealsWord(event: KeyboardEvent): boolean {
  const { key, target, timeStamp, repeat } = event;
  if (!isCharacter(event)) {
    if (key === "Escape" || key === "Backspace") held.drop();
    else held.release();
    return false;
  }
  if (held.isSpeltOnBy(key)) return true;
  // No dialog has letters for keys, so the word's first letter opened this one.
  const dialog = isOurs(target) && !target.matches("select") ? target.closest("dialog") : null;
  const opening = sentence.openingAt(timeStamp);
  if (!dialog || repeat || !/\p{L}/u.test(key) || !/\p{L}$/u.test(opening)) return false;
  dialog.close();
  return true;
}

/**
 * Swallows stray keys, and must listen before all else of ours. `onStray` gets each one, and with a
 * sentence's first, the characters that led up to it. Returns the function that stops it.
 */
export function catchStrayTyping(onStray: (key: string, opening: string | null) => void): () => void {
  let isFirst = true;
  const follow = ({ target }: Event) => {
    if (!isOurs(target)) sentence.end();
    else if (isTextBox(target)) {
      isFirst = true;
      const focus = target.matches("[type=search]") ? undefined : () => target.focus();
      sentence.enter({ isGone: () => !isOnShow(target), isEmpty: () => target.value === "", focus });
    }
  };
  const press = (event: KeyboardEvent) => {
    const { key, target, timeStamp } = event;
    if (lastOnPage && !lastOnPage.defaultPrevented) sentence.noteLetter(lastOnPage.timeStamp);
    lastOnPage = null;
    if (target !== document.body && !isOurs(target)) return sentence.end();
    if (isTextBox(target)) return sentence.keyInBox(key, timeStamp);
    if (!isCharacter(event) && !ENDS_OR_EDITS.test(key)) return;
    // The browser types it where the focus now is.
    if (isCharacter(event) && sentence.resumes(key, timeStamp)) return event.stopImmediatePropagation();
    if (revealsWord(event)) sentence.noteLetter(timeStamp);
    const opening = sentence.openingAt(timeStamp);
    if (!sentence.isStray(key, timeStamp)) {
      isFirst = true;
      return sentence.letPass(key, timeStamp);
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    sentence.forgetOpening();
    onStray(key, isFirst ? opening : null);
    isFirst = false;
  };
  const click = (event: Event) => {
    const { target } = event;
    held.release();
    lastOnPage = null;
    isFirst = true;
    sentence.forgetOpening();
    if (isOurs(target) && !target.closest(CONTROL)) sentence.lookAway();
    else sentence.end();
    if (isTextBox(target)) follow(event);
  };
  const stopped = new AbortController();
  const options = { capture: true, signal: stopped.signal };
  window.addEventListener("keydown", press, options);
  for (const type of ["pointerdown", "click"]) window.addEventListener(type, click, options);
  for (const type of ["focusin", "input"]) window.addEventListener(type, follow, options);
  return () => {
    stopped.abort();
    held.drop();
    sentence.end();
  };
}
