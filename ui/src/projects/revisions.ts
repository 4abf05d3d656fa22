/** The revision to send with an action, given the list of changes and the diff beside it. */
import type { Schemas } from "../api/types";

export type Revisions = Schemas["Revisions"];

export interface Shown {
  list: Revisions;
  /** Null while no diff is on show. */
  diff: Revisions | null;
}

export function revisionOf({ list, diff }: Shown, scope: "folder" | "staged" | "tracked"): string {
  return both(list[scope], diff?.[scope]);
}

export function revisionOfFile(shown: Shown, path: string): string {
  const own = ({ files }: Revisions) => (Object.hasOwn(files, path) ? files[path] : undefined);
  const listed = own(shown.list);
  return listed ? both(listed, shown.diff ? own(shown.diff) : undefined) : revisionOf(shown, "folder");
}

/** If the two differ, one is out of date. No folder has both, so the server refuses. */
function both(listed: string, ofDiff = listed): string {
  return listed === ofDiff ? listed : `${listed},${ofDiff}`;
}
