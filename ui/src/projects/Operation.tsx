/** Names a half-done operation, and offers its ways out. */
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Notice } from "../kit/states";
import { count } from "../kit/words";
import { askAboutMarkers } from "./questions";
import { revisionOf, type Shown } from "./revisions";
import type { Git } from "./useGit";

const STEPS = {
  continue: { label: "Continue", title: "Goes on with what is staged" },
  skip: { label: "Skip this commit", title: "Leaves this commit out; you can undo it" },
  abort: { label: "Abort", title: "Goes back to before it began. Your edits are saved, and you can undo it" },
};

export function Operation({ git, tree, shown }: { git: Git; tree: Schemas["GitStatus"]; shown: Shown }) {
  if (tree.steps.length === 0) return null;
  const conflicts = tree.modified_files.filter((file) => file.is_conflict).length;
  const what = tree.operation
    ? `A ${tree.operation === "am" ? "git am" : tree.operation} is in progress.`
    : "A stash or a squash did not apply cleanly.";
  const take = (step: string) =>
    git.run("git/operation", {
      body: { step },
      revision: revisionOf(shown, step === "continue" ? "staged" : "tracked"),
      onRefusal: { CONFLICT_MARKERS: askAboutMarkers("Continue") },
    });
  const steps = tree.steps.map((step) => (
    <Button
      key={step}
      title={STEPS[step].title}
      disabled={step === "continue" && conflicts > 0}
      busy={git.isRunning()}
      onClick={() => take(step)}
    >
      {STEPS[step].label}
    </Button>
  ));
  return (
    <div className="le-operation">
      <Notice tone="warning" action={<div className="le-actions">{steps}</div>}>
        {what}{" "}
        {conflicts > 0 &&
          `Resolve ${count(conflicts, "conflict")} in your editor, and tick ${conflicts === 1 ? "the file" : "each file"}.`}
      </Notice>
    </div>
  );
}
