import { useEffect, useLayoutEffect } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { showControlsInName } from "../kit/controlCharacters";
import { Diff } from "../kit/Diff";
import { Notice } from "../kit/states";
import { Loaded } from "../shell/Loaded";
import type { Revisions } from "./revisions";
import type { Git } from "./useGit";

const POLL_MS = 10_000;

interface Props {
  git: Git;
  path: string;
  isConflict: boolean;
  /** Of the list of changes. The diff is read again when the list has moved on. */
  listed: string;
  onShown(revisions: Revisions | null): void;
}

export function FileDiff({ git, path, isConflict, listed, onShown }: Props) {
  const diff = useRead("/projects/{name}/git/diff", {
    parameters: { ...git.where, file: path },
    pollMs: POLL_MS,
    cached: false,
  });
  const revisions = diff.data?.revisions ?? null;
  useLayoutEffect(() => {
    onShown(revisions);
    return () => onShown(null);
  }, [revisions, onShown]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each list, since a file may never rest.
  useEffect(() => {
    if (revisions && revisions.folder !== listed) void diff.refetch({ cancelRefetch: false });
  }, [listed]);
  return (
    <section className="le-file-diff" aria-label="Diff">
      <h3>
        <code>{showControlsInName(path)}</code>
      </h3>
      <Loaded query={diff}>{(shown) => <Halves shown={shown} isConflict={isConflict} />}</Loaded>
    </section>
  );
}

function Halves({ shown, isConflict }: { shown: Schemas["FileDiff"]; isConflict: boolean }) {
  const { files = [], staged_diff: staged, worktree_diff: unstaged } = shown;
  if (!shown.success) return <Notice>{shown.message}</Notice>;
  const halves = Object.entries({ Staged: staged, "Not staged": unstaged }).filter(([, text]) =>
    /^(@@|old mode|rename )/m.test(text),
  );
  return (
    <>
      {shown.truncated && (
        <Notice tone="warning">
          {files.length ? "Only the first files are listed." : `${shown.message} This is not all of it.`}
        </Notice>
      )}
      {halves.map(([label, text]) => (
        <div key={label}>
          <p className="le-muted">{label}</p>
          <Diff label={label} text={text} />
        </div>
      ))}
      {halves.length === 0 && (
        <p className="le-muted">
          {(staged || unstaged) && !isConflict ? "The file is empty." : shown.message}
        </p>
      )}
      {files.length > 0 && (
        <ul className="le-panel le-lines">
          {files.map((file) => (
            <li key={file}>
              <code>{file}</code>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
