/** The rows of the list of changes, and what a commit of them may take. */
import type { Schemas } from "../api/types";

type Tree = Schemas["GitStatus"];

export interface Row {
  path: string;
  letter: string;
  staging: "all" | "part" | "none";
  /** A conflict, or a repository inside this one: Discard refuses it, and staging everything can leave it. */
  isApart: boolean;
  /** What Discard does to it. */
  discarding: string;
  hasMarkers?: boolean;
  /** The files of a new folder, and whether they are all of them. */
  inside?: Row[];
  isCut?: boolean;
}

export function rowsOf(tree: Tree): Row[] {
  const tracked = tree.modified_files.map(
    ({ path, index_status: staged, worktree_status: unstaged, ...file }): Row => ({
      path,
      isApart: file.is_conflict || file.is_submodule,
      letter: file.is_conflict ? "!" : staged.trim() || unstaged,
      staging: file.is_conflict || staged === " " ? "none" : unstaged === " " ? "all" : "part",
      discarding: [staged, unstaged].includes("A")
        ? "Takes it out of the commit; the file stays"
        : "Puts back the committed version; you can undo it",
      hasMarkers: file.has_markers,
    }),
  );
  const known = new Set(tracked.map((row) => row.path));
  const folders = new Map(tree.new_folders.map((folder) => [folder.path, folder]));
  const untracked = tree.untracked_files
    .filter(({ path }) => !known.has(path))
    .map(({ path, is_repository }): Row => {
      const folder = folders.get(path);
      const inside = folder?.files.map((file) => newRow(file, file.endsWith("/")));
      return { ...newRow(path, is_repository), inside, isCut: folder?.all_listed === false };
    });
  // By name alone, so that a row stays where it is when it is staged.
  return [...tracked, ...untracked].sort((one, other) => (one.path < other.path ? -1 : 1));
}

/** The paths that a commit may take. Null when there are too many to list, of which the page warns. */
export function shownPaths(tree: Tree): string[] | null {
  if (tree.truncated) return null;
  const tracked = tree.modified_files
    .filter((file) => !tree.staged_count || file.index_status !== " ")
    .flatMap((file) => (file.renamed_from ? [file.path, file.renamed_from] : [file.path]));
  if (tree.staged_count) return tracked;
  const listed = new Map(
    tree.new_folders.filter((each) => each.all_listed).map((each) => [each.path, each.files]),
  );
  return [...tracked, ...tree.untracked_files.flatMap(({ path }) => listed.get(path) ?? [path])];
}

function newRow(path: string, isRepository: boolean): Row {
  return {
    path,
    isApart: isRepository,
    letter: "?",
    staging: "none",
    discarding: "Deletes it; you can undo it",
  };
}
