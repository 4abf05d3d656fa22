import assert from "node:assert/strict";
import { test } from "node:test";
import type { Schemas } from "../src/api/types";
import { rowsOf, shownPaths } from "../src/projects/changedRows";

const TREE = {
  staged_count: 0,
  modified_files: [{ path: "app.py", index_status: " ", worktree_status: "M" }],
  untracked_files: [{ path: "notes/" }, { path: "huge/" }],
  new_folders: [
    { path: "notes/", files: ["notes/a"], all_listed: true },
    { path: "huge/", files: ["huge/1"], all_listed: false },
  ],
} as Schemas["GitStatus"];

test("a commit names the files on show, and a folder only if it is too large to list", () => {
  assert.deepEqual(shownPaths(TREE), ["app.py", "notes/a", "huge/"]);
  assert.equal(rowsOf(TREE).at(-1)?.inside?.[0]?.path, "notes/a");
});

test("with something staged it names only that, and both halves of a rename", () => {
  const moved = { path: "new.py", renamed_from: "old.py", index_status: "R" } as Schemas["ModifiedFile"];
  const staged = { ...TREE, staged_count: 1, modified_files: [...TREE.modified_files, moved] };
  assert.deepEqual(shownPaths(staged), ["new.py", "old.py"]);
});
