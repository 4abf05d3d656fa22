/** What Tidy up lists, and which of it the user has chosen. */
import type { Schemas } from "../api/types";
import { count } from "../kit/words";

export type Leftover = Schemas["Leftover"];

/** A branch stays with its worktree, since git cannot delete one that is checked out. */
export function chosenOf(leftovers: Leftover[], unticked: string[]): Leftover[] {
  return leftovers.filter(({ id, after }) => !unticked.includes(id) && !unticked.includes(after ?? ""));
}

export function byProject(leftovers: Leftover[]): [Leftover, ...Leftover[]][] {
  const groups = new Map<string, [Leftover, ...Leftover[]]>();
  for (const each of leftovers) {
    const group = groups.get(each.project_id);
    if (group) group.push(each);
    else groups.set(each.project_id, [each]);
  }
  return [...groups.values()];
}

export function summedUp(leftovers: Leftover[]): string {
  const branches = leftovers.filter(({ kind }) => kind === "branch").length;
  const worktrees = leftovers.length - branches;
  return [branches && count(branches, "branch", "branches"), worktrees && count(worktrees, "worktree")]
    .filter(Boolean)
    .join(" and ");
}
