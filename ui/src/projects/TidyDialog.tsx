/** Tidy up: lists the merged branches and finished worktrees of every project, and removes those ticked. */
import { useEffect, useState } from "react";
import { runJob, useClient, useRequest } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Notice } from "../kit/states";
import { useRunner } from "../shell/runner";
import { byProject, chosenOf, type Leftover, summedUp } from "./leftovers";

type Plan = Schemas["TidyPlan"];

export function TidyDialog({ onClose }: { onClose(): void }) {
  const { send } = useClient();
  const { perform } = useRunner();
  const [plan, setPlan] = useState<Plan | null>(null);
  const [unticked, setUnticked] = useState<string[]>([]);
  const [progress, setProgress] = useState("");
  const onProgress = (done: number, total: number) => setProgress(total ? ` ${done} of ${total}` : "");
  const chosen = chosenOf(plan?.leftovers ?? [], unticked);

  const look = useRequest(async () =>
    setPlan(await runJob<Plan>(send, "/projects/tidy/plan", { onProgress })),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: it looks once, as it opens.
  useEffect(() => look.mutate(), []);
  const remove = useRequest(async () => {
    setProgress("");
    const body = { ids: chosen.map(({ id }) => id) };
    const done = await runJob<Schemas["Tidied"]>(send, "/projects/tidy", { body, onProgress });
    const undo = async () =>
      (await runJob<Schemas["TidyUndone"]>(send, "/projects/tidy/undo", { body: { undo_id: done.undo_id } }))
        .message;
    if (done.kept.length === 0) onClose();
    else setPlan({ leftovers: [], skipped: done.kept, warnings: [] });
    await perform("Tidy up", async () => ({ message: done.message, undo: done.undo_id ? undo : null }));
  });
  const toggle = (id: string) =>
    setUnticked(unticked.includes(id) ? unticked.filter((each) => each !== id) : [...unticked, id]);

  const footer = (
    <>
      <Button onClick={onClose}>{plan?.leftovers.length ? "Cancel" : "Close"}</Button>
      {chosen.length > 0 && (
        <Button look="primary" busy={remove.isPending} onClick={() => remove.mutate()}>
          {remove.isPending ? `Removing${progress}…` : `Remove ${summedUp(chosen)}`}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Tidy up" onClose={onClose} footer={footer} error={look.error ?? remove.error}>
      {!look.error && (
        <p className="le-muted" role="status">
          {plan ? introduction(plan, remove.isSuccess) : `Looking${progress}…`}
        </p>
      )}
      {plan?.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {byProject(plan?.leftovers ?? []).map(([first, ...rest]) => (
        <fieldset key={first.project_id} className="le-leftovers">
          <legend>{first.project}</legend>
          {[first, ...rest].map((each) => (
            <label key={each.id} className="le-checkbox">
              <input
                type="checkbox"
                checked={chosen.includes(each)}
                disabled={remove.isPending || unticked.includes(each.after ?? "")}
                onChange={() => toggle(each.id)}
              />
              <Described leftover={each} />
            </label>
          ))}
        </fieldset>
      ))}
      {plan && plan.skipped.length > 0 && (
        <fieldset className="le-leftovers">
          <legend>Left alone</legend>
          {plan.skipped.map((each) => (
            <p key={each.id}>
              <Described leftover={each} namesProject />
            </p>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}

function introduction({ leftovers }: Plan, isDone: boolean): string {
  if (isDone) return "These could not be removed.";
  return leftovers.length > 0
    ? "A copy of each is saved first, so this can be undone. Nothing changes on a remote."
    : "There is nothing to tidy up. Merged branches and finished worktrees would show here.";
}

function Described({ leftover, namesProject }: { leftover: Leftover; namesProject?: boolean }) {
  const kind = leftover.kind === "branch" ? "branch" : "worktree";
  return (
    <span>
      <code>{leftover.label}</code>{" "}
      <span className="le-muted">
        {namesProject ? `${kind} of ${leftover.project}` : kind} · {leftover.reason}
      </span>
    </span>
  );
}
