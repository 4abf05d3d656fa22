/** Which changed files have been rewritten since their diff was on show. It outlasts the view. */
import { createStore } from "../kit/store";

/** A mark of each file's content, by its path. */
type Marks = Record<string, string>;

const byWorktree = createStore<Record<string, Marks>>({});

export function noteRead(worktree: string, marks: Marks): void {
  const all = byWorktree.get();
  byWorktree.set({ ...all, [worktree]: { ...all[worktree], ...marks } });
}

/** Drops the files that are no longer changed. A new one counts as read, as it may have been on Today. */
export function keepListed(worktree: string, listed: Marks): void {
  const all = byWorktree.get();
  const kept = Object.entries(all[worktree] ?? {}).filter(([path]) => Object.hasOwn(listed, path));
  byWorktree.set({ ...all, [worktree]: { ...listed, ...Object.fromEntries(kept) } });
}

export function useRewritten(worktree: string, listed: Marks): string[] {
  const read = Object.entries(byWorktree.use()[worktree] ?? {});
  return read
    .filter(([path, mark]) => Object.hasOwn(listed, path) && listed[path] !== mark)
    .map(([path]) => path);
}
