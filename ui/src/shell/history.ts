/** The page's one undo history, which every tab and pane shares. */

const MOST_REMEMBERED = 50;

export interface Entry {
  /** Takes the action back, or is the sentence that says why nothing can. */
  undo: (() => Promise<void>) | string;
}

let entries: Entry[] = [];
const underway = new Set<Promise<unknown>>();

export function remember(entry: Entry): void {
  entries = [...entries.slice(-MOST_REMEMBERED), entry];
}

/** For a change that has no undo and no sentence of its own, so that an undo does not reach past it. */
export function rememberFinalChange(): void {
  remember({ undo: "Your last change cannot be undone." });
}

export function forget(entry: Entry): void {
  entries = entries.filter((each) => each !== entry);
}

/** Has `lastEntry` wait for this work. */
export function track<Result>(work: Promise<Result>): Promise<Result> {
  underway.add(work);
  return work.finally(() => underway.delete(work));
}

/** Waits for the actions that are running, since sooner it would give the one before them. */
export async function lastEntry(): Promise<Entry | undefined> {
  await Promise.allSettled(underway);
  return entries.at(-1);
}
