/** What Loose Ends did to repositories, each action with its Undo: in one project, or in all. */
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

type Entry = Schemas["Copy"];

const PAGE = 50;

export function UndoHistory({ projectId, onClose }: { projectId?: string; onClose(): void }) {
  const [most, setMost] = useState(PAGE);
  return (
    <Dialog title="Undo history" onClose={onClose} isDocument>
      <Loaded query={useRead("/projects/undo/copies")}>
        {({ copies, others, kept_days: days }) => {
          const entries = [...copies, ...others]
            .filter((each) => !projectId || each.project_ids.includes(projectId))
            .sort((first, second) => second.saved_at - first.saved_at);
          return (
            <>
              <p className="le-muted">
                What Loose Ends did to {projectId ? "this repository" : "your repositories"} in the last{" "}
                {days} days. Whatever it destroys is first saved in a copy that only you can read.{" "}
                {entries.length === 0 && "There is nothing yet."}
              </p>
              {entries.length > 0 && (
                <ul className="le-panel le-lines">
                  {entries.slice(0, most).map((entry) => (
                    <Line key={entry.undo_id} entry={entry} />
                  ))}
                </ul>
              )}
              {entries.length > most && (
                <div>
                  <Button onClick={() => setMost(most + PAGE)}>Show older</Button>
                </div>
              )}
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function Line({ entry }: { entry: Entry }) {
  const [problem, setProblem] = useState<Problem | null>(null);
  const git = useGit(entry.project, { name: entry.project_id, worktree: null }, { show: setProblem });
  const erase = useChange((send) => send(`/projects/undo/copies/${entry.undo_id}`, { method: "DELETE" }));
  const askToErase = async () => {
    const text = `The saved copy of ${entry.label} goes, and this can no longer be undone.`;
    if (await ask({ title: "Erase for good?", text, choices: ["Erase"] })) erase.mutate();
  };
  const facts = [entry.project, entry.files && count(entry.files, "file"), entry.files && size(entry.bytes)];
  const trouble = problem?.message ?? erase.error?.message;
  return (
    <li aria-label={entry.summary}>
      <div>
        <p className={entry.kind ? undefined : "le-muted"}>
          <bdi>{entry.summary}</bdi>
        </p>
        <p className="le-muted">
          {facts.filter(Boolean).join(" · ")} · <Age since={entry.saved_at} suffix=" ago" />
          {!entry.is_undone && entry.why_final && ` · ${entry.why_final}`}
        </p>
      </div>
      {entry.is_undone && <span className="le-chip">Undone</span>}
      {entry.kind && (
        <div className="le-actions">
          <Button
            busy={git.isRunning()}
            onClick={() => git.run("git/undo", { body: { undo_id: entry.undo_id } })}
          >
            {entry.kind === "files" ? `Restore ${entry.files === 1 ? "the file" : "the files"}` : "Undo"}
          </Button>
          <Button look="quiet" onClick={askToErase}>
            Erase
          </Button>
        </div>
      )}
      {trouble && <Notice>{trouble}</Notice>}
    </li>
  );
}
