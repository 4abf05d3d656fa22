import { type FormEvent, useEffect, useState } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { useDraft } from "../kit/drafts";
import { submitOnModEnter } from "../kit/keys";
import { Notice } from "../kit/states";
import { useJustChanged } from "../kit/useJustChanged";
import { count } from "../kit/words";
import { rowsOf, shownPaths } from "./changedRows";
import { askAboutMarkers } from "./questions";
import { keepListed, noteRead, useRewritten } from "./readFiles";
import { revisionOf, type Shown } from "./revisions";
import { type Git, UNCLEAR_TARGET } from "./useGit";
import { pushTitle, unusualTarget } from "./words";

const LABELS = { message: "Summary", description: "Description" };

export function CommitForm({
  git,
  tree,
  shown,
  isNew,
  canPush,
}: {
  git: Git;
  tree: Schemas["GitStatus"];
  shown: Shown;
  /** The list of files has just changed. */
  isNew: boolean;
  canPush: boolean;
}) {
  const draft = useDraft<typeof LABELS>(`commit:${tree.worktree_id}`);
  const { message = "", description = "" } = draft.get();
  const tip = { branch: tree.branch, destination: tree.destination };
  const scope = tree.staged_count ? "staged" : "folder";
  const present = tree.revisions[scope];
  // What changes once a summary is begun has not been seen, unless the user's own button changed it.
  const [seen, setSeen] = useState<string | null>(null);
  // The status that follows such a button is drawn a moment after it has ended.
  const isOwnDoing = useJustChanged(String(git.isRunning())) || git.isRunning();
  const isWatching = Boolean(message || description) && !isOwnDoing;
  useEffect(() => setSeen((before) => (isWatching ? (before ?? present) : null)), [isWatching, present]);
  const rewritten = useRewrittenFiles(tree, shown);
  const isUnread = (isWatching && seen !== null && seen !== present) || rewritten.length > 0;
  const acknowledge = () => {
    setSeen(present);
    noteRead(tree.worktree_id, tree.revisions.contents);
  };
  const isBusy = isNew || isUnread || git.isRunning();
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (isBusy) return;
    const andPush = (event.nativeEvent as SubmitEvent).submitter?.getAttribute("name") === "push";
    const sent = JSON.stringify(draft.get());
    const done = await git.run<Schemas["CommitOutcome"]>("git-commit", {
      body: {
        message,
        description,
        commit_and_push: andPush,
        staged_only: tree.staged_count > 0,
        shown: shownPaths(tree),
      },
      revision: revisionOf(shown, scope),
      labels: LABELS,
      onRefusal: { CONFLICT_MARKERS: askAboutMarkers("Commit") },
    });
    // Hooks can take minutes, and what was typed meanwhile is for the next commit.
    if (done && JSON.stringify(draft.get()) === sent) draft.clear();
    if (done?.push?.code === UNCLEAR_TARGET) await git.push({ ...tip, hash: done.hash });
  };
  const what = tree.staged_count
    ? count(tree.staged_count, "staged file")
    : tree.changed_count === 1
      ? "the 1 change"
      : `all ${count(tree.changed_count, "change")}`;
  return (
    <form ref={submitOnModEnter} className="le-commit" aria-label="Commit" onSubmit={submit}>
      <input
        className="le-input"
        aria-label="Summary"
        placeholder="Summary"
        required
        maxLength={500}
        value={message}
        onChange={(event) => draft.change({ message: event.target.value })}
      />
      <textarea
        className="le-input"
        aria-label="Description"
        placeholder="Description"
        rows={2}
        maxLength={20000}
        value={description}
        onChange={(event) => draft.change({ description: event.target.value })}
      />
      {isUnread && (
        <Notice tone="warning" action={<Button onClick={acknowledge}>I have read it</Button>}>
          {rewritten.length > 0
            ? `Changed since you looked: ${rewritten.slice(0, 3).join(", ")}${rewritten.length > 3 ? " and more" : ""}.`
            : "The files have changed since you began this summary."}{" "}
          Look again before you commit.
        </Notice>
      )}
      <div className="le-actions">
        <Button type="submit" look="primary" busy={isBusy}>
          Commit {tree.changed_count ? what : "the merge"}
        </Button>
        {canPush && (
          <Button type="submit" name="push" title={pushTitle(tip)} busy={isBusy}>
            Commit and push{unusualTarget(tip)}
          </Button>
        )}
      </div>
    </form>
  );
}

/** Those that a commit would take, and that are not as their diff showed them, or as they were first listed. */
function useRewrittenFiles(tree: Schemas["GitStatus"], { diff }: Shown): string[] {
  const { worktree_id: worktree, revisions } = tree;
  const listed = revisions.contents;
  useEffect(() => keepListed(worktree, listed), [worktree, listed]);
  useEffect(() => noteRead(worktree, diff?.contents ?? {}), [worktree, diff]);
  const staged = rowsOf(tree).filter((row) => row.staging !== "none");
  return useRewritten(worktree, listed).filter(
    (path) =>
      !Object.hasOwn(diff?.contents ?? {}, path) &&
      (!tree.staged_count || staged.some((row) => row.path === path)),
  );
}
