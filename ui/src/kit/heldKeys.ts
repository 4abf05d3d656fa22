/** Holds a command for a moment, since its key may be the first letter of a word. */

/** Longer than the gap between two letters of a word. */
const HOLD_MS = 300;
/** A command and then a move or a search. After a digit, a slash makes a date and a k an amount. */
const GOES_ON = /^(.j|\D[k/])$/;

export class HeldKeys {
  private key: string | null = null;
  private commands: (() => unknown)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  hold(key: string, command: () => unknown): void {
    this.key = key;
    this.commands.push(command);
    this.prolong();
  }

  /** Whether this character shows the held keys to be the start of a word. They are then dropped. */
  isSpeltOnBy(character: string): boolean {
    if (this.key === null) return false;
    const isCommand = character === this.key || GOES_ON.test(this.key + character);
    if (isCommand) this.prolong();
    else this.drop();
    return !isCommand;
  }

  /** Runs the commands now, in order. */
  release(): void {
    const { commands } = this;
    this.drop();
    for (const command of commands) command();
  }

  drop(): void {
    clearTimeout(this.timer);
    this.key = null;
    this.commands = [];
  }

  private prolong(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.release(), HOLD_MS);
  }
}
