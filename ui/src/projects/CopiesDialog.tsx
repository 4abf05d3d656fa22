import { useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { ask } from "../kit/Question";
import { Notice } from "../kit/states";
import { count, size } from "../kit/words";
import { Loaded } from "../shell/Loaded";
import { useChange } from "../shell/useChange";
import { type Problem, useGit } from "./useGit";

const KINDS: Record<Schemas["Copy"]["kind"], string> = {
  discard: "discarded",
  worktree: "removed worktree",
  pruned: "pruned worktree",
  branch: "deleted",
  stash: "dropped",
  operation: "half done",
  files: "bytes that git does not hold",
};

/** What actions saved before they destroyed it: in one project, or in all. */
export function CopiesDialog({ projectId, onClose }: { projectId?: string; onClose(): void }) {
  return (
    <Dialog title="Discarded work" onClose={onClose}>
      <Loaded query={useRead("/projects/undo/copies")}>
        {({ copies, kept_days: days }) => {
          const shown = copies.filter((each) => !projectId || each.project_id === projectId);
          return (
            <>
              <p className="le-muted">
                Whatever you discard, remove, drop or abort is first saved in a copy that only you can read,
                and kept for {days} days. {shown.length === 0 && "There is none now."}
              </p>
              {shown.length > 0 && (
                <ul className="le-panel le-lines">
                  {shown.map((copy) => (
                    <Copy key={copy.undo_id} copy={copy} />
                  ))}
                </ul>
              )}
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function Copy({ copy }: { copy: Schemas["Copy"] }) {
  const [problem, setProblem] = useState<Problem | null>(null);
  const git = useGit(copy.project, { name: copy.project_id, worktree: null }, { show: setProblem });
  const erase = useChange((send) => send(`/projects/undo/copies/${copy.undo_id}`, { method: "DELETE" }));
  const askToErase = async () => {
    const text = `The saved copy of ${copy.label} cannot be brought back.`;
    if (await ask({ title: "Erase for good?", text, choices: ["Erase"] })) erase.mutate();
  };
  const facts = [
    copy.project,
    KINDS[copy.kind],
    copy.files && count(copy.files, "file"),
    copy.bytes && size(copy.bytes),
  ];
  const trouble = problem?.message ?? erase.error?.message;
  return (
    <li aria-label={copy.label}>
      <div>
        <code>{copy.label}</code>
        <p className="le-muted">
          {facts.filter(Boolean).join(" · ")} · <Age since={copy.saved_at} suffix=" ago" />
        </p>
      </div>
      <div className="le-actions">
        <Button
          busy={git.isRunning()}
          onClick={() => git.run("git/undo", { body: { undo_id: copy.undo_id } })}
        >
          Restore
        </Button>
        <Button look="quiet" onClick={askToErase}>
          Erase
        </Button>
      </div>
      {trouble && <Notice>{trouble}</Notice>}
    </li>
  );
}
