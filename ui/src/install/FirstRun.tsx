import { type ReactNode, useEffect, useState } from "react";
import { runJob, useClient, useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Command } from "../kit/CopyButton";
import { Notice } from "../kit/states";
import { count } from "../kit/words";
import { ConsentDialog } from "../pickup/ConsentDialog";
import { AddWatchPath } from "../projects/WatchDialog";
import { WatchOffers } from "../projects/WatchOffers";
import { useFeedback } from "../shell/feedback";
import { useRunner } from "../shell/runner";
import { useChange } from "../shell/useChange";
import { ImportStep } from "./ImportStep";

type State = Schemas["FirstRun"];

/** Draws nothing once its steps are done or it was skipped. */
export function FirstRun() {
  const state = useRead("/first-run", { pollMs: false }).data;
  // The steps as first seen, so that one which gets done stays on show, with its outcome.
  const [begun, setBegun] = useState<State | null>(null);
  const { send } = useClient();
  const { complain } = useFeedback();
  const { perform } = useRunner();
  if (!begun && state && state.steps.length > 0) setBegun(state);

  const isComplete = state?.steps.length === 0;
  const needsFinishing = begun !== null && isComplete && !state.finished;
  // biome-ignore lint/correctness/useExhaustiveDependencies: `send` is a new function at each render.
  useEffect(() => {
    // Otherwise revoking consent would bring the panel back.
    if (needsFinishing) send("/first-run/finish", { method: "POST" }).catch(complain);
  }, [needsFinishing]);
  if (!begun || !state) return null;

  const close = async () => {
    const later = state.steps.includes("import")
      ? "To import later, run hermes loose-ends import."
      : "The Projects and Pickup tabs offer the same.";
    const undo = () => send("/first-run/restore", { method: "POST" }).then(() => undefined);
    const isClosed = await perform("Get started", async () => {
      await send("/first-run/finish", { method: "POST" });
      return isComplete ? { message: "" } : { message: `Skipped. ${later}`, undo };
    });
    if (isClosed) setBegun(null);
  };
  const shows = (step: State["steps"][number]) => begun.steps.includes(step);
  const isDone = (step: State["steps"][number]) => !state.steps.includes(step);
  return (
    <section className="le-panel le-first-run" aria-label="Get started">
      <header className="le-toolbar">
        <div>
          <h2>Get started</h2>
          <p className="le-muted">Today works already. Each of these is optional, and adds to it.</p>
        </div>
        <Button look={isComplete ? "primary" : "quiet"} onClick={close}>
          {isComplete ? "Done" : "Skip"}
        </Button>
      </header>
      <ol>
        {shows("import") && (
          <Step title="Bring over your old plugins' data" isDone={isDone("import")}>
            <ImportStep />
          </Step>
        )}
        {shows("watch") && (
          <Step title="Watch the folder that holds your repositories" isDone={isDone("watch")}>
            <WatchStep isDone={isDone("watch")} />
          </Step>
        )}
        {shows("consent") && (
          <Step title="Let your model sum up unfinished work" isDone={isDone("consent")}>
            <ConsentStep isDone={isDone("consent")} />
          </Step>
        )}
      </ol>
      {begun.replaced.map(({ plugin, detail, command }) => (
        <footer key={plugin}>
          <p>{detail} After the import, run this and restart Hermes:</p>
          <Command text={command} />
        </footer>
      ))}
    </section>
  );
}

function Step({ title, isDone, children }: { title: string; isDone: boolean; children: ReactNode }) {
  return (
    <li aria-label={title} data-done={isDone}>
      <div>
        <h3>{title}</h3>
        {children}
      </div>
    </li>
  );
}

function WatchStep({ isDone }: { isDone: boolean }) {
  const watched = useRead("/watch-paths", { pollMs: false, enabled: isDone }).data?.total;
  return (
    <>
      <p className="le-muted" role="status">
        {isDone && watched
          ? `Watching ${count(watched, "folder")}. You can add more here, or under Projects.`
          : "Today then warns of uncommitted and unpushed work. Nothing in the folder is changed."}
      </p>
      <WatchOffers />
      <AddWatchPath />
    </>
  );
}

function ConsentStep({ isDone }: { isDone: boolean }) {
  const [isAsking, setAsking] = useState(false);
  const refresh = useChange((send) => runJob(send, "/pickup/refresh"));
  const given = refresh.isPending
    ? "Your model is writing cards…"
    : "Allowed. You can revoke that under Pickup.";
  return (
    <>
      <p className="le-muted" role="status">
        {isDone ? given : "Pickup makes plain cards by itself. Nothing goes to a model until you allow it."}
      </p>
      {!isDone && (
        <div>
          <Button onClick={() => setAsking(true)}>Review and allow…</Button>
        </div>
      )}
      {refresh.error && <Notice>{refresh.error.message}</Notice>}
      {isAsking && <ConsentDialog onClose={() => setAsking(false)} onGiven={() => refresh.mutate()} />}
    </>
  );
}
