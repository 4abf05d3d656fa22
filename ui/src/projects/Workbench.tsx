/** One project: its changes, history, branches, stashes and worktrees. */
import { useEffect, useRef, useState } from "react";
import { useClient, useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { showControlsInLog } from "../kit/controlCharacters";
import { Segments } from "../kit/Segments";
import { Notice } from "../kit/states";
import { Loaded } from "../shell/Loaded";
import { moveWithinTab, place } from "../shell/navigation";
import { Branches } from "./Branches";
import { Changes } from "./Changes";
import { ChatButton, Link, SyncButtons } from "./controls";
import { Diverged } from "./Diverged";
import { History, Stashes } from "./History";
import { Operation } from "./Operation";
import { backToList } from "./ProjectList";
import { RemotesDialog } from "./RemotesDialog";
import type { Revisions } from "./revisions";
import { UndoHistory } from "./UndoHistory";
import { type Problem, type Project, useGit } from "./useGit";
import { Worktrees } from "./Worktrees";
import { detachedAt, unpushedBranches } from "./words";

const STATUS_POLL_MS = 4000;

const PARTS = ["changes", "history", "branches", "stashes", "worktrees"] as const;
type Part = (typeof PARTS)[number];

export function Workbench({ projectId }: { projectId: string }) {
  const back = useRef<HTMLButtonElement>(null);
  // The tile that opened this is gone, and took the focus with it.
  useEffect(() => back.current?.focus(), []);
  return (
    <>
      <div>
        <Button ref={back} look="quiet" onClick={() => backToList(projectId)}>
          ← All projects
        </Button>
      </div>
      <Loaded query={useRead("/projects/{name}", { parameters: { name: projectId } })}>
        {(project) => <Bench project={project} />}
      </Loaded>
    </>
  );
}

function Bench({ project }: { project: Project }) {
  const { worktree, section } = place.use();
  const part = PARTS.find((each) => each === section) ?? "changes";
  const [problem, setProblem] = useState<Problem | null>(null);
  const [dialog, setDialog] = useState<"remotes" | "undo" | null>(null);
  const [diff, setDiff] = useState<Revisions | null>(null);
  const where = { name: project.id, worktree };
  const status = useRead("/projects/{name}/git-status", { parameters: where, pollMs: STATUS_POLL_MS });
  const tree = status.data;
  const git = useGit(project.name, where, { show: setProblem });
  const [topOfHistory, setTopOfHistory] = useState<string | null>(null);
  useReloadOnMove(tree && `${tree.branch} ${tree.last_commit_hash}`);
  const workIn = (id: string | null) => moveWithinTab({ worktree: id, section: null });
  return (
    <>
      <header className="le-toolbar le-bench-head">
        <div>
          <h2>
            {project.name}{" "}
            {tree && (
              <code className="le-chip">
                {tree.detached ? detachedAt(tree.last_commit_hash) : tree.branch}
              </code>
            )}
          </h2>
          <p className="le-muted">
            {worktree && "Worktree "}
            {tree?.path ?? project.path}{" "}
            {worktree && (
              <Button look="link" onClick={() => workIn(null)}>
                Back to the project's folder
              </Button>
            )}
          </p>
          {tree?.last_commit_hash && (
            <p className="le-muted le-clipped" title="The last commit">
              <code>{tree.last_commit_hash.slice(0, 7)}</code> <bdi>{tree.last_commit_message}</bdi>
            </p>
          )}
        </div>
        {tree && (
          <div className="le-actions">
            <Link url={project.web_url} look="quiet">
              Remote ↗
            </Link>
            <ChatButton folder={tree.path} />
            {(!project.remote_url || Boolean(project.gone_remotes?.length)) && (
              <Button onClick={() => setDialog("remotes")}>Add a remote…</Button>
            )}
            {project.remote_url && (
              <SyncButtons
                git={git}
                tip={{
                  branch: tree.branch,
                  hash: topOfHistory ?? tree.last_commit_hash,
                  destination: tree.destination,
                }}
                ahead={tree.ahead}
                behind={tree.behind}
                canPull={!tree.detached && !tree.divergence}
                canPush={!tree.detached && !tree.divergence?.blocks_push && tree.last_commit_hash !== null}
                pushLabel={tree.has_upstream ? "Push" : "Publish branch"}
              />
            )}
          </div>
        )}
      </header>
      {tree && <Warnings tree={tree} />}
      {tree && <Operation git={git} tree={tree} shown={{ list: tree.revisions, diff }} />}
      {tree && <Diverged key={tree.branch} git={git} tree={tree} />}
      {problem && <Refusal problem={problem} onClose={() => setProblem(null)} />}
      <div className="le-toolbar">
        <Segments<Part>
          label="Part"
          value={part}
          onChange={(section) => moveWithinTab({ section })}
          options={[
            { id: "changes", label: "Changes", count: tree?.changed_count || undefined },
            { id: "history", label: "History" },
            { id: "branches", label: "Branches" },
            { id: "stashes", label: "Stashes", count: project.stash_count || undefined },
            { id: "worktrees", label: "Worktrees", count: project.worktree_count || undefined },
          ]}
        />
        <div className="le-actions">
          <Button look="quiet" onClick={() => setDialog("remotes")}>
            Remotes
          </Button>
          <Button look="quiet" onClick={() => setDialog("undo")}>
            Undo history
          </Button>
        </div>
      </div>
      <Loaded query={status}>
        {(shown) => (
          <>
            {part === "changes" && (
              <Changes
                key={shown.worktree_id}
                git={git}
                tree={shown}
                project={project}
                shown={{ list: shown.revisions, diff }}
                onDiffShown={setDiff}
              />
            )}
            {part === "history" && <History git={git} onTopShown={setTopOfHistory} />}
            {part === "branches" && (
              <Branches
                git={git}
                tree={shown}
                unpushed={unpushedBranches(project)}
                canPush={Boolean(project.remote_url)}
              />
            )}
            {part === "stashes" && <Stashes git={git} branch={shown.branch} />}
            {part === "worktrees" && <Worktrees git={git} shownId={shown.worktree_id} onWorkIn={workIn} />}
          </>
        )}
      </Loaded>
      {dialog === "remotes" && <RemotesDialog project={project} onClose={() => setDialog(null)} />}
      {dialog === "undo" && <UndoHistory projectId={project.id} onClose={() => setDialog(null)} />}
    </>
  );
}

/** The lists poll seldom, so they are read again as soon as the status shows another branch or commit. */
function useReloadOnMove(position: string | undefined): void {
  const { reload } = useClient();
  const before = useRef(position);
  useEffect(() => {
    if (before.current && position && before.current !== position) void reload();
    before.current = position;
  });
}

function Warnings({ tree }: { tree: Schemas["GitStatus"] }) {
  return (
    <>
      {tree.workers.map((worker) => (
        <Notice key={worker.card} tone="warning">
          A kanban worker is running in this folder, on “{worker.title}”. You will be asked before any change.
        </Notice>
      ))}
    </>
  );
}

function Refusal({ problem, onClose }: { problem: Problem; onClose(): void }) {
  return (
    <div className="le-refusal">
      <Notice
        action={
          <Button look="quiet" onClick={onClose}>
            Close
          </Button>
        }
      >
        {problem.message}
      </Notice>
      {problem.words?.includes("\n") && <pre>{showControlsInLog(problem.words)}</pre>}
    </div>
  );
}
