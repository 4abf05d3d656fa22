/** The changed files, beside the diff of one of them. */
import { type KeyboardEvent, useState } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Empty, Notice } from "../kit/states";
import { useJustChanged } from "../kit/useJustChanged";
import { count, figure } from "../kit/words";
import { keepFocusInView } from "../shell/focus";
import { CommitForm } from "./CommitForm";
import { type Row, rowsOf } from "./changedRows";
import { FileDiff } from "./FileDiff";
import { type Revisions, revisionOf, revisionOfFile, type Shown } from "./revisions";
import type { Git, Project } from "./useGit";

type Tree = Schemas["GitStatus"];

const SHOWN_AT_FIRST = 200;
/** A new folder with more files than this starts closed. */
const OPEN_UP_TO = 20;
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

interface Props {
  git: Git;
  tree: Tree;
  project: Project;
  shown: Shown;
  onDiffShown(revisions: Revisions | null): void;
}

export function Changes({ git, tree, project, shown, onDiffShown }: Props) {
  const [wanted, setWanted] = useState<string | null>(null);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const rows = rowsOf(tree);
  // A file that has only just come into the list has not been seen, and has moved the others.
  const isNew = useJustChanged(
    rows
      .flatMap((row) => row.inside ?? [row])
      .map((row) => row.path)
      .sort()
      .join("\0"),
  );
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  const isOpen = (row: Row) => opened[row.path] ?? (row.inside?.length ?? 0) <= OPEN_UP_TO;
  const lines = rows.flatMap((row) => [
    { row, parent: "" },
    ...((isOpen(row) && row.inside) || []).map((file) => ({ row: file, parent: row.path })),
  ]);
  const chosen = lines.find(({ row }) => row.path === wanted)?.row ?? rows[0];
  const marked = rows.filter((row) => row.hasMarkers).map((row) => row.path);
  const stage = (filepath: string, staged: boolean) => {
    // Everything, or a new folder, would also take a file that is not on show yet.
    const ofFolder = filepath.endsWith("/") ? revisionOfFile(shown, filepath) : undefined;
    const held = filepath === "." ? revisionOf(shown, "folder") : ofFolder;
    const options = { body: { filepath }, isQuick: true, say: "" };
    return staged ? git.run("git/stage", { ...options, revision: held }) : git.run("git/unstage", options);
  };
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
            <Button
              look="quiet"
              busy={isNew || git.isRunning("git-stash")}
              onClick={() => git.run("git-stash", { revision: revisionOf(shown, "folder") })}
            >
              Stash all
            </Button>
          </div>
          <ul className="le-files" onKeyDown={moveByArrows}>
            {lines.slice(0, limit).map(({ row, parent }) => (
              <li
                key={row.path}
                ref={keepFocusInView}
                className="le-file"
                aria-label={row.path}
                data-chosen={row === chosen}
                data-inside={Boolean(parent)}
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
                  <bdi dir="ltr">{row.path.slice(parent.length)}</bdi>
                </button>
                {row.inside && (
                  <Button
                    look="quiet"
                    aria-expanded={isOpen(row)}
                    onClick={() => setOpened({ ...opened, [row.path]: !isOpen(row) })}
                  >
                    {row.isCut && "Over "}
                    {count(row.inside.length, "file")}{" "}
                    <span aria-hidden="true">{isOpen(row) ? "▾" : "▸"}</span>
                  </Button>
                )}
                <abbr title={KINDS[row.letter]} data-letter={row.letter}>
                  {row.letter}
                </abbr>
                <Button
                  look="quiet"
                  title={row.isApart ? "Use git itself for this one" : row.discarding}
                  disabled={row.isApart}
                  busy={isNew || git.isRunning("git/discard")}
                  onClick={() =>
                    git.run("git/discard", {
                      body: { filepath: row.path },
                      revision: revisionOfFile(shown, row.path),
                    })
                  }
                >
                  Discard
                </Button>
              </li>
            ))}
            {lines.length > limit && (
              <li className="le-file">
                <Button look="quiet" onClick={() => setLimit(Infinity)}>
                  Show {count(lines.length - limit, "more file")}
                </Button>
              </li>
            )}
          </ul>
        </section>
        {marked.length > 0 && (
          <Notice tone="warning">
            Conflict markers are still in {marked.join(", ")}. Edit them out and tick again, or untick to
            reopen the conflict.
          </Notice>
        )}
        {tree.truncated && (
          <Notice tone="warning">
            Only {figure(rows.length)} of {count(tree.changed_count, "change")} are listed. A commit takes the
            others too.
          </Notice>
        )}
        <CommitForm
          git={git}
          tree={tree}
          shown={shown}
          isNew={isNew}
          canPush={Boolean(project.remote_url) && !tree.detached}
        />
      </div>
      {chosen && (
        <FileDiff
          key={chosen.path}
          git={git}
          path={chosen.path}
          isConflict={chosen.letter === "!"}
          listed={tree.revision}
          onShown={onDiffShown}
        />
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

function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const row = (event.target as HTMLElement).closest("li");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  const name = next?.querySelector<HTMLElement>(".le-file-name");
  if (!name) return;
  event.preventDefault();
  name.focus();
  name.click();
}
