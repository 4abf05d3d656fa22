/** Tidy up: lists the merged branches and finished worktrees of every project, and removes those ticked. */
import { useEffect, useRef, useState } from "react";
import { runJob, useClient, useRequest } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Notice } from "../kit/states";
import { useFeedback } from "../shell/feedback";
import { type Outcome, useBusyKeys, useRunner } from "../shell/runner";
import { byProject, chosenOf, type Leftover, summedUp } from "./leftovers";

type Plan = Schemas["TidyPlan"];

const BUSY_KEY = "tidy";

export function TidyDialog({ onClose }: { onClose(): void }) {
  const { send } = useClient();
  const { perform } = useRunner();
  const { complain } = useFeedback();
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);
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
  const isRemoving = useBusyKeys().includes(BUSY_KEY);
  const [isDone, setIsDone] = useState(false);
  const [refusal, setRefusal] = useState<Error | null>(null);
  const tidy = async (): Promise<Outcome> => {
    setProgress("");
    setRefusal(null);
    const body = { ids: chosen.map(({ id }) => id) };
    const done = await runJob<Schemas["Tidied"]>(send, "/projects/tidy", { body, onProgress });
    const undo = async () =>
      (await runJob<Schemas["TidyUndone"]>(send, "/projects/tidy/undo", { body: { undo_id: done.undo_id } }))
        .message;
    setIsDone(true);
    if (done.kept.length > 0) setPlan({ leftovers: [], skipped: done.kept, warnings: [] });
    else if (isOpen.current) onClose();
    return { message: done.message, undo: done.undo_id ? undo : null };
  };
  // The job goes on if the dialog is closed.
  const onRefused = (error: unknown) =>
    isOpen.current && error instanceof Error ? setRefusal(error) : complain(error);
  const remove = () => perform("Tidy up", tidy, { busyKey: BUSY_KEY, onRefused });
  const toggle = (id: string) =>
    setUnticked(unticked.includes(id) ? unticked.filter((each) => each !== id) : [...unticked, id]);

  const footer = (
    <>
      <Button onClick={onClose}>{plan?.leftovers.length ? "Cancel" : "Close"}</Button>
      {chosen.length > 0 && (
        <Button look="primary" busy={isRemoving} onClick={() => remove()}>
          {isRemoving ? `Removing${progress}…` : `Remove ${summedUp(chosen)}`}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Tidy up" onClose={onClose} footer={footer} error={look.error ?? refusal}>
      {!look.error && (
        <p className="le-muted" role="status">
          {plan ? introduction(plan, isDone) : `Looking${progress}…`}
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
                disabled={isRemoving || unticked.includes(each.after ?? "")}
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
