import { type FormEvent, useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { ask } from "../kit/Question";
import { useJustChanged } from "../kit/useJustChanged";
import { count } from "../kit/words";
import { keepFocusInView } from "../shell/focus";
import { Loaded } from "../shell/Loaded";
import { ViewPatch } from "./PatchDialog";
import type { Git, Tip } from "./useGit";
import { pushTitle, unusualTarget } from "./words";

type Branch = Schemas["Branch"];

const MOST_SHOWN = 100;
const [TAKE_ALONG, STASH] = ["Take them along", "Stash them"];

export function Branches({
  git,
  tree,
  unpushed,
  canPush,
}: {
  git: Git;
  tree: Schemas["GitStatus"];
  unpushed: string[];
  canPush: boolean;
}) {
  const [typed, setTyped] = useState("");
  // Always by id, since without one these routes follow what another client selected.
  const worktree = tree.worktree_id;
  const listed = useRead("/projects/{name}/worktrees/branches", { parameters: { ...git.where, worktree } });
  const wanted = typed.trim();
  const switchTo = async (branch: string, create: boolean) => {
    const chooseForChanges = async () => {
      const text = `There ${tree.changed_count === 1 ? "is" : "are"} ${count(tree.changed_count, "uncommitted change")}. A stash keeps them until you pop it. Nothing is discarded either way.`;
      const choice = await ask({ title: `Switch to ${branch}`, text, choices: [TAKE_ALONG, STASH] });
      return choice ? { [choice === STASH ? "stash" : "force"]: true } : null;
    };
    const done = await git.run<Schemas["Switched"]>("worktrees/checkout", {
      body: { branch, create, leave_detached: true },
      worktree,
      revision: tree.revisions.folder,
      labels: { branch: "Find or name a branch" },
      onRefusal: { WORKTREE_DIRTY: chooseForChanges },
      say: (now) =>
        [`Switched to ${now.branch}.`, now.stashed && "Your changes are under Stashes.", now.note]
          .filter(Boolean)
          .join(" "),
    });
    if (done) setTyped("");
  };
  const remove = ({ name, last_commit_hash: hash }: Branch) =>
    git.run("git/branches/delete", { body: { branch: name, hash } });
  return (
    <Loaded query={listed}>
      {({ branches }) => {
        const all = withoutTwins(branches);
        const matching = all.filter((each) => each.name.toLowerCase().includes(wanted.toLowerCase()));
        const named = all.find((each) => each.name === wanted);
        const submit = (event: FormEvent) => {
          event.preventDefault();
          if (wanted && !git.isRunning()) void switchTo(wanted, !named || named.is_remote);
        };
        return (
          <>
            <form className="le-actions le-inline-form" onSubmit={submit}>
              <input
                className="le-input"
                aria-label="Find or name a branch"
                placeholder="Find a branch, or name a new one"
                spellCheck={false}
                value={typed}
                onChange={(event) => setTyped(event.target.value)}
              />
              <Button type="submit" disabled={!wanted} busy={git.isRunning()}>
                {named ? "Switch to it" : "Create and switch"}
              </Button>
            </form>
            {matching.length > 0 && (
              <ul className="le-panel le-lines">
                {matching.slice(0, MOST_SHOWN).map((branch) => (
                  <li
                    key={`${branch.is_remote}/${branch.name}`}
                    ref={keepFocusInView}
                    aria-label={branch.name}
                  >
                    <div>
                      <p className="le-risks">
                        <code>{branch.name}</code>
                        {unpushed.includes(branch.name) && <span>commits on no remote</span>}
                        {branch.upstream_gone && <span>upstream gone</span>}
                      </p>
                      <p className="le-muted">
                        <bdi>{branch.last_commit_message}</bdi> ·{" "}
                        <Age since={branch.last_commit_date} suffix=" ago" />
                      </p>
                    </div>
                    <div className="le-actions">
                      {!branch.is_remote && !branch.is_current && (
                        <Button
                          look="quiet"
                          title="Its commits are saved first; you can undo it"
                          busy={git.isRunning()}
                          onClick={() => remove(branch)}
                        >
                          Delete
                        </Button>
                      )}
                      <ViewPatch git={git} of={{ branch: branch.name }} title={branch.name} />
                      {canPush && !branch.is_remote && unpushed.includes(branch.name) && (
                        <Push git={git} tip={tipOf(branch)} />
                      )}
                      {branch.is_current ? (
                        <span className="le-chip">Checked out</span>
                      ) : (
                        <Button
                          busy={git.isRunning()}
                          onClick={() => switchTo(branch.name, branch.is_remote)}
                        >
                          Switch
                        </Button>
                      )}
                    </div>
                  </li>
                ))}
              </ul>
            )}
            {matching.length > MOST_SHOWN && (
              <p className="le-muted">Type to find the other {matching.length - MOST_SHOWN}.</p>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** A commit that has only just come has not been seen, and a push cannot be undone. */
function Push({ git, tip }: { git: Git; tip: Tip }) {
  const isNew = useJustChanged(tip.hash ?? "");
  return (
    <Button title={pushTitle(tip)} busy={git.isRunning() || isNew} onClick={() => git.push(tip)}>
      Push{unusualTarget(tip)}
    </Button>
  );
}

function tipOf({ name, last_commit_hash: hash, destination }: Branch): Tip {
  return { branch: name, hash, destination };
}

/** Local ones, the newest first, and then those that only the remote has. */
function withoutTwins(branches: Branch[]): Branch[] {
  const local = new Set(branches.filter((each) => !each.is_remote).map((each) => each.name));
  const rank = (each: Branch) => (each.is_current ? 0 : each.is_remote ? 2 : 1);
  return branches
    .filter((each) => !each.is_remote || !local.has(each.name.replace(/^[^/]*\//, "")))
    .sort(
      (one, other) =>
        rank(one) - rank(other) || Date.parse(other.last_commit_date) - Date.parse(one.last_commit_date),
    );
}
