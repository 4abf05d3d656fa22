import { type FormEvent, useState } from "react";
import { useClient, useRead, withParameters } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { ask } from "../kit/Question";
import { Notice } from "../kit/states";
import { count } from "../kit/words";
import { keepFocusInView } from "../shell/focus";
import { Loaded } from "../shell/Loaded";
import type { Git } from "./useGit";
import { detachedAt } from "./words";

type Worktree = Schemas["Worktree"];

const SAVED_FIRST = "A copy is saved first, so you can undo this for 14 days.";
const [ALL, ONLY_CLEAN] = ["All of them", "Only those with nothing to lose"];

interface Props {
  git: Git;
  shownId: string;
  onWorkIn(id: string | null): void;
}

export function Worktrees({ git, shownId, onWorkIn }: Props) {
  const listed = useRead("/projects/{name}/worktrees", { parameters: { name: git.where.name } });
  const [left, setLeft] = useState<string[]>([]);
  const { send } = useClient();
  const remove = async ({ id, path, branch }: Worktree) => {
    const confirm = async (held: string) =>
      (await ask({
        title: "Remove this worktree?",
        text: `${held} ${SAVED_FIRST}`,
        choices: ["Save and remove"],
      }))
        ? { force: true }
        : null;
    // So that what the question below names is all that goes. If this fails, the removal says why.
    const status = withParameters("/projects/{name}/git-status", { name: git.where.name, worktree: id });
    const tree = await send<Schemas["GitStatus"]>(status).catch(() => null);
    const done = await git.run<Schemas["Removed"]>(`worktrees/${id}`, {
      method: "DELETE",
      onBranch: branch || "DETACHED",
      revision: tree?.revisions.folder,
      body: {},
      onRefusal: { WORKTREE_DIRTY: confirm },
      say: ({ note = "" }) => `Removed ${path}. ${note}`.trim(),
    });
    if (done && id === shownId) onWorkIn(null);
  };
  const removeAll = async (ids: string[]) => {
    const text = `Some may hold uncommitted changes or ignored files. Their branches stay. ${SAVED_FIRST}`;
    const choice = await ask({
      title: `Remove ${count(ids.length, "worktree")}?`,
      text,
      choices: [ALL, ONLY_CLEAN],
    });
    const done =
      choice &&
      (await git.run<Schemas["RemovedAll"]>("worktrees", {
        method: "DELETE",
        body: { force: choice === ALL, ids },
        say: ({ removed_ids: removed, note = "" }) =>
          `Removed ${count(removed.length, "worktree")}. ${note}`.trim(),
      }));
    if (!done) return;
    setLeft([
      ...done.skipped.filter((each) => each.reason === "WORKTREE_DIRTY").map((each) => each.message),
      ...done.errors.map((each) => each.stderr),
    ]);
    if (done.removed_ids.includes(shownId)) onWorkIn(null);
  };
  return (
    <>
      <NewWorktree git={git} />
      {left.map((reason) => (
        <Notice key={reason} tone="warning">
          Not removed: {reason}
        </Notice>
      ))}
      <Loaded query={listed}>
        {({ worktrees, gone }) => {
          const removable = worktrees.filter((each) => !each.is_protected && !each.is_locked);
          return (
            <>
              <ul className="le-panel le-lines">
                {worktrees.map((each) => (
                  <li key={each.id} ref={keepFocusInView} aria-label={each.branch || each.path}>
                    <div>
                      <p className="le-risks">
                        <code>{each.branch || detachedAt(each.head)}</code>
                        {each.is_dirty && <span>uncommitted changes</span>}
                      </p>
                      <p className="le-muted">{[each.path, standing(each)].filter(Boolean).join(" · ")}</p>
                      {each.card && (
                        <p title={`Kanban card ${each.card.board}/${each.card.id}`}>
                          <bdi>{each.card.title}</bdi> <span className="le-chip">{each.card.status}</span>
                        </p>
                      )}
                    </div>
                    <div className="le-actions">
                      {removable.includes(each) && (
                        <Button look="quiet" busy={git.isRunning()} onClick={() => remove(each)}>
                          Remove
                        </Button>
                      )}
                      {each.id === shownId ? (
                        <span className="le-chip">Selected</span>
                      ) : (
                        <Button onClick={() => onWorkIn(each.is_current ? null : each.id)}>Select</Button>
                      )}
                    </div>
                  </li>
                ))}
                {gone.map((each) => (
                  <Gone key={each.id} git={git} worktree={each} />
                ))}
              </ul>
              {removable.length > 1 && (
                <div>
                  <Button busy={git.isRunning()} onClick={() => removeAll(removable.map((each) => each.id))}>
                    Remove all…
                  </Button>
                </div>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function Gone({ git, worktree }: { git: Git; worktree: Schemas["GoneWorktree"] }) {
  const movedTo = worktree.moved_to;
  return (
    <li ref={keepFocusInView} aria-label={worktree.branch || worktree.path}>
      <div>
        <p className="le-risks">
          <code>{worktree.branch || "no branch"}</code>
          <span>{movedTo ? "it has moved, and git has lost it" : "its folder is gone"}</span>
        </p>
        <p className="le-muted">{movedTo ?? worktree.path}</p>
      </div>
      <Button
        title={
          movedTo
            ? "Links it to the repository again. No file changes"
            : "Makes git forget it. Its branch stays, and you can undo it"
        }
        busy={git.isRunning()}
        onClick={() =>
          movedTo ? git.run("worktrees/repair", { isQuick: true }) : git.run(`worktrees/${worktree.id}/prune`)
        }
      >
        {movedTo ? "Repair" : "Prune"}
      </Button>
    </li>
  );
}

function standing({ is_current, is_locked, is_protected, lock_reason }: Worktree): string | false {
  if (is_current) return "the project's folder";
  return is_locked ? `locked${lock_reason ? `: ${lock_reason}` : ""}` : is_protected && "protected";
}

const FIELDS = { branch: "Branch, new or existing", base: "Starts at (optional)", path: "Folder (optional)" };

function NewWorktree({ git }: { git: Git }) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    const body = Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, text.trim()]));
    if (
      !git.isRunning() &&
      (await git.run<Schemas["Created"]>("worktrees", {
        body,
        labels: FIELDS,
        say: ({ worktree }) => `Made ${worktree.path}.`,
      }))
    )
      setTyped({});
  };
  return (
    <form className="le-actions le-inline-form" aria-label="New worktree" onSubmit={submit}>
      {Object.entries(FIELDS).map(([name, label]) => (
        <input
          key={name}
          className="le-input"
          aria-label={label}
          placeholder={label}
          spellCheck={false}
          required={name === "branch"}
          value={typed[name] ?? ""}
          onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
        />
      ))}
      <Button type="submit" busy={git.isRunning()}>
        Create worktree
      </Button>
    </form>
  );
}
