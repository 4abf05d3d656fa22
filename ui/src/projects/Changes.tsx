/** The changed files, beside the diff of one of them. */
import { type KeyboardEvent, useState } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Empty, Notice } from "../kit/states";
import { count, figure } from "../kit/words";
import { keepFocusInView } from "../shell/focus";
import { CommitForm } from "./CommitForm";
import { FileDiff } from "./FileDiff";
import type { Git, Project } from "./useGit";

type Tree = Schemas["GitStatus"];

const SHOWN_AT_FIRST = 200;
const KINDS: Record<string, string> = {
  M: "Modified",
  T: "Type changed",
  A: "Added",
  D: "Deleted",
  R: "Renamed",
  C: "Copied",
  "?": "Untracked",
  "!": "Conflict",
};

interface Row {
  path: string;
  letter: string;
  staging: "all" | "part" | "none";
  /** A conflict, or a repository inside this one: Discard refuses it, and staging everything can leave it. */
  isApart: boolean;
  /** What Discard does to it. */
  discarding: string;
}

export function Changes({ git, tree, project }: { git: Git; tree: Tree; project: Project }) {
  const [wanted, setWanted] = useState<string | null>(null);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const rows = rowsOf(tree);
  const chosen = rows.find((row) => row.path === wanted) ?? rows[0];
  const stage = (filepath: string, staged: boolean) =>
    git.run(staged ? "git/stage" : "git/unstage", { body: { filepath }, isQuick: true, say: "" });
  // Rows that stay apart must not keep the box from ever unstaging.
  const hasMoreToStage = !tree.staged_count || rows.some((row) => row.staging !== "all" && !row.isApart);
  if (!chosen && tree.operation !== "merge")
    return (
      <Empty title="No uncommitted changes">
        {project.risks?.length && !git.where.worktree
          ? `Still at risk: ${project.risks.map((risk) => risk.text).join(", ")}.`
          : "Files that you change show here."}
      </Empty>
    );
  return (
    <div className="le-changes">
      <div className="le-stack">
        <section className="le-panel" aria-label="Changed files">
          <div className="le-file">
            <Staging
              label="Stage everything"
              staging={
                rows.every((row) => row.staging === "all") ? "all" : tree.staged_count ? "part" : "none"
              }
              onChange={() => stage(".", hasMoreToStage)}
            />
            <strong>{count(tree.changed_count, "change")}</strong>
            <Button look="quiet" busy={git.isRunning("git-stash")} onClick={() => git.run("git-stash")}>
              Stash all
            </Button>
          </div>
          <ul className="le-files" onKeyDown={moveByArrows}>
            {rows.slice(0, limit).map((row) => (
              <li
                key={row.path}
                ref={keepFocusInView}
                className="le-file"
                aria-label={row.path}
                data-chosen={row === chosen}
              >
                <Staging
                  label={`Stage ${row.path}`}
                  staging={row.staging}
                  onChange={(staged) => stage(row.path, staged)}
                />
                <button
                  type="button"
                  className="le-clipped le-file-name"
                  title={row.path}
                  aria-current={row === chosen}
                  onClick={() => setWanted(row.path)}
                >
                  <bdi dir="ltr">{row.path}</bdi>
                </button>
                <abbr title={KINDS[row.letter]} data-letter={row.letter}>
                  {row.letter}
                </abbr>
                <Button
                  look="quiet"
                  title={row.isApart ? "Use git itself for this one" : row.discarding}
                  disabled={row.isApart}
                  busy={git.isRunning("git/discard")}
                  onClick={() => git.run("git/discard", { body: { filepath: row.path } })}
                >
                  Discard
                </Button>
              </li>
            ))}
            {rows.length > limit && (
              <li className="le-file">
                <Button look="quiet" onClick={() => setLimit(Infinity)}>
                  Show {count(rows.length - limit, "more file")}
                </Button>
              </li>
            )}
          </ul>
        </section>
        {tree.truncated && (
          <Notice tone="warning">
            Only {figure(rows.length)} of {count(tree.changed_count, "change")} are listed.
          </Notice>
        )}
        <CommitForm git={git} tree={tree} canPush={Boolean(project.remote_url) && !tree.detached} />
      </div>
      {chosen && (
        <FileDiff key={chosen.path} git={git} path={chosen.path} isConflict={chosen.letter === "!"} />
      )}
    </div>
  );
}

function Staging({
  label,
  staging,
  onChange,
}: {
  label: string;
  staging: Row["staging"];
  onChange(staged: boolean): void;
}) {
  const markPart = (box: HTMLInputElement | null) => {
    if (box) box.indeterminate = staging === "part";
  };
  return (
    <input
      ref={markPart}
      type="checkbox"
      aria-label={label}
      title={staging === "part" ? "Partly staged" : undefined}
      checked={staging === "all"}
      onChange={() => onChange(staging !== "all")}
    />
  );
}

function rowsOf(tree: Tree): Row[] {
  const tracked = tree.modified_files.map(
    ({ path, index_status: staged, worktree_status: unstaged, is_conflict, is_submodule }): Row => ({
      path,
      isApart: is_conflict || is_submodule,
      letter: is_conflict ? "!" : staged.trim() || unstaged,
      staging: is_conflict || staged === " " ? "none" : unstaged === " " ? "all" : "part",
      discarding: [staged, unstaged].includes("A")
        ? "Takes it out of the commit; the file stays"
        : "Puts back the committed version; you can undo it",
    }),
  );
  const known = new Set(tracked.map((row) => row.path));
  const untracked = tree.untracked_files
    .filter(({ path }) => !known.has(path))
    .map(
      ({ path, is_repository }): Row => ({
        path,
        isApart: is_repository,
        letter: "?",
        staging: "none",
        discarding: "Deletes it; you can undo it",
      }),
    );
  // By name alone, so that a row stays where it is when it is staged.
  return [...tracked, ...untracked].sort((one, other) => (one.path < other.path ? -1 : 1));
}

function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const row = (event.target as HTMLElement).closest("li");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  const name = next?.querySelector<HTMLElement>(".le-file-name");
  if (!name) return;
  event.preventDefault();
  name.focus();
  name.click();
}
