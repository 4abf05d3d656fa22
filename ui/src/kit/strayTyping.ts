/**
 * Keeps typing that is meant for a text box from running as keys, or from pressing a button.
 *
 * A box can go, or lose the focus to a dialog, in the middle of a sentence. The rest of that sentence is
 * "stray": its letters would be commands, and its spaces would press whatever has the focus.
 */
import { isOnShow } from "./visibility";

const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio], [type=color])";
/** A longer gap between two keys ends a sentence whose box, if it has one, is still there. */
const PAUSE_MS = 1500;
const LEAVES = /^(Escape|Tab)$/;

interface Box {
  isGone(): boolean;
  isEmpty(): boolean;
}

/** Follows one sentence. It knows nothing of the document. */
export class Sentence {
  private box: Box | null = null;
  private typedAt = -Infinity;

  enter(box: Box): void {
    this.box = box;
  }

  /** For letters that show someone to be typing, although in no box. */
  noteLetter(at: number): void {
    this.typedAt = at;
  }

  end(): void {
    this.box = null;
    this.typedAt = -Infinity;
  }

  keyInBox(key: string, at: number): void {
    const isArrow = key.startsWith("Arrow");
    // From an empty box the arrows move on to a row or a button.
    if (LEAVES.test(key) || key === "Enter" || (isArrow && this.box?.isEmpty())) this.end();
    else this.typedAt = isArrow ? -Infinity : at;
  }

  /** Whether a key that lands outside every box belongs to the sentence. One that does not ends it. */
  isStray(key: string, at: number): boolean {
    const goesOn = this.box?.isGone() || (at - this.typedAt < PAUSE_MS && !key.startsWith("Arrow"));
    if (goesOn && !LEAVES.test(key)) {
      this.typedAt = at;
      return true;
    }
    this.end();
    return false;
  }

  /** Whether only Escape, Tab or a click ends it, and no pause. */
  hasLostItsBox(): boolean {
    return this.box?.isGone() ?? false;
  }
}

const sentence = new Sentence();

/** For a key that asks for a text box where there is none. What is typed next is stray. */
export function expectTyping(): void {
  sentence.enter({ isGone: () => true, isEmpty: () => true });
}

/** For a view with keys of its own: a letter that is none of them starts a word, and not a command. */
export function noteUnboundKey({ key, timeStamp }: KeyboardEvent): void {
  if (/^\p{L}$/u.test(key)) sentence.noteLetter(timeStamp);
}

export function isTextBox(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return target instanceof Element && target.matches(TEXT_BOX);
}

/**
 * Swallows stray keys, and must listen before all else of ours. `onStray` gets each one that was meant for
 * a box that is not there, and whether it is the first. Returns the function that stops it.
 */
export function catchStrayTyping(onStray: (key: string, isFirst: boolean) => void): () => void {
  let isFirst = true;
  const isOurs = (target: EventTarget | null) => target instanceof Element && target.closest(".le") !== null;
  const follow = ({ target }: Event) => {
    if (!isOurs(target)) sentence.end();
    else if (isTextBox(target)) {
      isFirst = true;
      sentence.enter({ isGone: () => !isOnShow(target), isEmpty: () => target.value === "" });
    }
  };
  const press = (event: KeyboardEvent) => {
    const { key, target, timeStamp, ctrlKey, metaKey } = event;
    if (target !== document.body && !isOurs(target)) return sentence.end();
    if (isTextBox(target)) return sentence.keyInBox(key, timeStamp);
    // Shortcuts, such as the one to reload, and the modifiers themselves are no part of a sentence.
    const isText = key.length === 1 && !ctrlKey && !metaKey;
    if (!isText && !/^(Enter|Backspace|Escape|Tab|Arrow.*)$/.test(key)) return;
    if (!sentence.isStray(key, timeStamp)) {
      isFirst = true;
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!sentence.hasLostItsBox()) return;
    onStray(key, isFirst);
    isFirst = false;
  };
  const click = (event: Event) => {
    sentence.end();
    isFirst = true;
    if (isTextBox(event.target)) follow(event);
  };
  const stopped = new AbortController();
  const options = { capture: true, signal: stopped.signal };
  window.addEventListener("keydown", press, options);
  for (const type of ["pointerdown", "click"]) window.addEventListener(type, click, options);
  for (const type of ["focusin", "input"]) window.addEventListener(type, follow, options);
  return () => {
    stopped.abort();
    sentence.end();
  };
}
