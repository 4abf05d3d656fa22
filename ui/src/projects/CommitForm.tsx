import type { FormEvent } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { submitOnModEnter } from "../kit/keys";
import { createStore } from "../kit/store";
import { count } from "../kit/words";
import type { Git } from "./useGit";

type Draft = { message?: string; description?: string };

/** By worktree, so that a message survives a look elsewhere and a commit that fails. */
const drafts = createStore<Record<string, Draft>>({});

export function CommitForm({
  git,
  tree,
  canPush,
}: {
  git: Git;
  tree: Schemas["GitStatus"];
  canPush: boolean;
}) {
  const key = tree.worktree_id;
  const { message = "", description = "" } = drafts.use()[key] ?? {};
  const type = (typed: Draft) => drafts.set({ ...drafts.get(), [key]: { message, description, ...typed } });
  const isBusy = git.isRunning();
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (isBusy) return;
    const andPush = (event.nativeEvent as SubmitEvent).submitter?.getAttribute("name") === "push";
    const sent = drafts.get()[key];
    const body = { message, description, commit_and_push: andPush, staged_only: tree.staged_count > 0 };
    // Hooks can take minutes, and what was typed meanwhile is for the next commit.
    if ((await git.run("git-commit", { body })) && drafts.get()[key] === sent)
      type({ message: "", description: "" });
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
        onChange={(event) => type({ message: event.target.value })}
      />
      <textarea
        className="le-input"
        aria-label="Description"
        placeholder="Description"
        rows={2}
        maxLength={20000}
        value={description}
        onChange={(event) => type({ description: event.target.value })}
      />
      <div className="le-actions">
        <Button type="submit" look="primary" busy={isBusy}>
          Commit {tree.changed_count ? what : "the merge"}
        </Button>
        {canPush && (
          <Button type="submit" name="push" busy={isBusy}>
            Commit and push
          </Button>
        )}
      </div>
    </form>
  );
}
