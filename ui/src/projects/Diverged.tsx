/** Says that the branch has diverged from its remote's, and offers the ways out. */
import { type FormEvent, useState } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { ask } from "../kit/Question";
import { Notice } from "../kit/states";
import { count } from "../kit/words";
import { useScreenAction } from "../shell/useItemActions";
import type { Git } from "./useGit";

const MOST_NAMED = 5;

export function Diverged({ git, tree }: { git: Git; tree: Schemas["GitStatus"] }) {
  const [otherName, setOtherName] = useState<string | null>(null);
  const runOnScreen = useScreenAction();
  if (!tree.divergence || tree.steps.length > 0) return null;
  const { branch, hash, theirs, their_hash: theirHash, ahead, behind, conflicts = [] } = tree.divergence;
  const { caution, cause, blocks_push: blocksPush } = tree.divergence;
  const join = async (way: "Merge" | "Rebase") => {
    if (caution && !(await ask({ title: `${way} all the same?`, text: caution, choices: [way] }))) return;
    await git.run(`git/${way.toLowerCase()}`, { body: { branch, hash, theirs: theirHash } });
  };
  const pushAs = async (event: FormEvent) => {
    event.preventDefault();
    const body = { branch, hash, to: otherName, destination: tree.destination?.checksum };
    if (!git.isRunning() && (await git.run("git/push-as", { body }))) setOtherName(null);
  };
  const resolve = () => runOnScreen({ kind: "new_chat", text: tree.resolving_task, folder: tree.path });
  const ways = (
    <div className="le-actions">
      {conflicts.length > 0 && (
        <Button look="primary" onClick={resolve}>
          Resolve in a chat
        </Button>
      )}
      <Button
        title={`Merges ${theirs} into ${branch}, whole or not at all. You can undo it`}
        busy={git.isRunning()}
        disabled={cause === "shallow" || !behind}
        onClick={() => join("Merge")}
      >
        Merge
      </Button>
      <Button
        title={`Makes your commits again on top of ${theirs}, whole or not at all. You can undo it`}
        busy={git.isRunning()}
        disabled={cause === "shallow"}
        onClick={() => join("Rebase")}
      >
        Rebase
      </Button>
      {blocksPush && (
        <Button
          aria-expanded={otherName !== null}
          onClick={() => setOtherName(otherName === null ? "" : null)}
        >
          Push under another name…
        </Button>
      )}
    </div>
  );
  const more = conflicts.length > MOST_NAMED ? " and more" : "";
  return (
    <div className="le-operation">
      <Notice tone="warning" action={ways}>
        {`${branch} has diverged from ${theirs}: ${count(ahead, "commit")} only here, and ${behind} only there. `}
        {conflicts.length > 0 && `They conflict in ${conflicts.slice(0, MOST_NAMED).join(", ")}${more}. `}
        {caution}
      </Notice>
      {otherName !== null && (
        <form className="le-actions le-inline-form" onSubmit={pushAs}>
          <input
            className="le-input"
            aria-label="Name on the remote"
            placeholder="A name that the remote does not have"
            // biome-ignore lint/a11y/noAutofocus: the user has just asked for this box.
            autoFocus
            spellCheck={false}
            required
            value={otherName}
            onChange={(event) => setOtherName(event.target.value)}
          />
          <Button type="submit" look="primary" title="A push cannot be undone" busy={git.isRunning()}>
            Push to {tree.destination?.remote}
          </Button>
        </form>
      )}
    </div>
  );
}
