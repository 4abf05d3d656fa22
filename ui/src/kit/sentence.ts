/** Follows one sentence, in a text box or out of it. It knows nothing of the document. */

/** A longer gap between two keys ends a sentence whose box, if it has one, is still there. */
const PAUSE_MS = 1500;
/** Keys that come closer together than this can be one word. */
const WORD_GAP_MS = 600;
const LEAVES = /^(Escape|Tab)$/;

interface Box {
  isGone(): boolean;
  isEmpty(): boolean;
  focus?(): void;
}

export class Sentence {
  private box: Box | null = null;
  private typedAt = -Infinity;
  private isAway = false;
  /** The latest keys that passed for commands. */
  private opening = { text: "", at: -Infinity };

  enter(box: Box): void {
    this.box = box;
    this.isAway = false;
    this.forgetOpening();
  }

  /** For letters that show someone to be typing, although in no box. */
  noteLetter(at: number): void {
    this.typedAt = at;
  }

  end(): void {
    this.box = null;
    this.typedAt = -Infinity;
    this.isAway = false;
  }

  /** For a click on mere text, as to copy a word. It does not end a sentence that is half written. */
  lookAway(): void {
    if (this.box?.focus && !this.box.isGone() && !this.box.isEmpty()) this.isAway = true;
    else this.end();
  }

  /** Gives the focus back to the box after `lookAway`, if this character is for it. A late space scrolls. */
  resumes(character: string, at: number): boolean {
    if (!this.isAway || this.box?.isGone()) return false;
    if (character === " " && at - this.typedAt >= PAUSE_MS) return false;
    this.box?.focus?.();
    return true;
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

  /** Notes a key that was not stray, in case it turns out to have begun a word. */
  letPass(key: string, at: number): void {
    this.opening = { text: key.length === 1 ? this.openingAt(at) + key : "", at };
  }

  forgetOpening(): void {
    this.opening.text = "";
  }

  /** What was typed just before that time, and not yet known to be text. */
  openingAt(at: number): string {
    const isOneWord =
      at - this.opening.at < WORD_GAP_MS ||
      (this.typedAt === this.opening.at && at - this.typedAt < PAUSE_MS);
    return isOneWord ? this.opening.text : "";
  }
}
