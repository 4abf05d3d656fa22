/** The page's one undo history, which every tab and pane shares. */

const MOST_REMEMBERED = 50;
export const NOT_DONE = "That was not done, so there is nothing to undo.";

export interface Entry {
  /** Takes the action back, or is the sentence that says why nothing can. */
  undo: (() => Promise<void>) | string;
}

let entries: Entry[] = [];
let turns: Promise<unknown> = Promise.resolve();
const underway = new Set<Promise<unknown>>();

export function remember(entry: Entry): void {
  entries = [...entries.slice(-MOST_REMEMBERED), entry];
}

/** For a change that has no undo and no sentence of its own, so that an undo does not reach past it. */
export function rememberFinalChange(): Entry {
  const entry = { undo: "Your last change cannot be undone." };
  remember(entry);
  return entry;
}

export function forget(entry: Entry): void {
  entries = entries.filter((each) => each !== entry);
}

/** Has `withLastEntry` wait for this work. */
export function track<Result>(work: Promise<Result>): Promise<Result> {
  underway.add(work);
  return work.finally(() => underway.delete(work));
}

/** Gives each caller its turn, so that a run of undos goes back by one entry each. */
export function withLastEntry(use: (entry: Entry | undefined) => Promise<void>): Promise<void> {
  // It waits for the actions that are running, and leaves out those that come while it is in line.
  const meant = Promise.allSettled(underway).then(() => entries);
  const turn = turns.then(async () => use((await meant).filter((each) => entries.includes(each)).at(-1)));
  turns = Promise.allSettled([turn]);
  return turn;
}
