/** The list's toolbar: sweeping, fetching and pulling everything, with progress and what came of each. */
import type { ReactNode } from "react";
import { runJob, useClient, useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Notice } from "../kit/states";
import { createStore } from "../kit/store";
import { useFeedback } from "../shell/feedback";
import { rememberFinalChange } from "../shell/history";
import { showTab } from "../shell/navigation";
import { useChange } from "../shell/useChange";

type Synced = Schemas["Synced"];
type Ending = Schemas["SyncResult"]["status"];

const RUNNING_POLL_MS = 1000;
const MOST_NAMED = 3;
const JOBS = {
  refresh: { label: "Refresh", doing: "Scanning" },
  "fetch-all": { label: "Fetch all", doing: "Fetching" },
  "pull-all": { label: "Pull all", doing: "Pulling" },
};
type Job = keyof typeof JOBS;

// In the order shown: what needs a look comes first.
const ENDINGS: Record<Ending, string> = {
  diverged: "diverged",
  failed: "failed",
  timeout: "timed out",
  cancelled: "cancelled",
  dirty: "skipped",
  skipped: "skipped",
  pulled: "pulled",
  fetched: "fetched",
  already_up_to_date: "up to date",
  no_remote: "without a remote",
};

/** Outside the toolbar, since the work goes on while a project is open. */
const progress = createStore<{ job: Job; done: number; total: number } | null>(null);
const outcome = createStore<Synced | null>(null);

interface Props {
  scannedAt: string | null;
  isSweeping: boolean;
  children: ReactNode;
}

export function SyncAll({ scannedAt, isSweeping, children }: Props) {
  const { send, reload } = useClient();
  const { complain } = useFeedback();
  const now = progress.use();
  const synced = outcome.use();
  const start = async (job: Job) => {
    const onProgress = (done: number, total: number) => progress.set({ job, done, total });
    onProgress(0, 0);
    outcome.set(null);
    if (job !== "refresh") rememberFinalChange();
    const result = await runJob<Synced>(send, `/projects/${job}`, { onProgress }).catch(complain);
    await reload();
    if (result && job !== "refresh") outcome.set(result);
    progress.set(null);
  };
  return (
    <>
      <div className="le-toolbar le-project-tools">
        <div className="le-actions">{children}</div>
        <div className="le-actions">
          <span className="le-muted" role="status">
            {now ? (
              `${JOBS[now.job].doing}${now.total ? ` ${now.done} of ${now.total}` : ""}…`
            ) : (
              <>
                {scannedAt && (
                  <>
                    Scanned <Age since={scannedAt} suffix=" ago" />
                  </>
                )}
                {isSweeping && (scannedAt ? ", refreshing…" : "Scanning…")}
              </>
            )}
          </span>
          {(Object.keys(JOBS) as Job[]).map((job) => (
            <Button key={job} busy={now !== null} onClick={() => start(job)}>
              {JOBS[job].label}
            </Button>
          ))}
        </div>
      </div>
      {now && now.job !== "refresh" && <Waiting />}
      {synced && <Results synced={synced} />}
    </>
  );
}

/** Names the repositories that are slow to answer. */
function Waiting() {
  const running = useRead("/projects/sync/running", { pollMs: RUNNING_POLL_MS, cached: false });
  const cancel = useChange((send) => send("/projects/sync/running", { method: "DELETE" }));
  const slow = running.data?.waiting_for ?? [];
  if (slow.length === 0) return null;
  const others = slow.length > MOST_NAMED ? ` and ${slow.length - MOST_NAMED} more` : "";
  const action = (
    <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
      Cancel
    </Button>
  );
  return (
    <Notice tone="warning" action={action}>
      Waiting for {slow.slice(0, MOST_NAMED).join(", ")}
      {others}. What is done stays if you cancel.
    </Notice>
  );
}

function Results({ synced }: { synced: Synced }) {
  const groups = [...new Set(Object.values(ENDINGS))]
    .map((words) => ({ words, results: synced.results.filter((each) => ENDINGS[each.status] === words) }))
    .filter(({ results }) => results.length > 0);
  return (
    <section className="le-panel le-sync" aria-label="Results">
      <div className="le-toolbar">
        <h2>
          {groups.map(({ words, results }) => `${results.length} ${words}`).join(" · ") ||
            "There is no repository to sync"}
        </h2>
        <Button look="quiet" onClick={() => outcome.set(null)}>
          Close
        </Button>
      </div>
      <ul>
        {groups.flatMap(({ words, results }) =>
          results.map((each) => (
            <li key={each.project_id}>
              <Button look="link" onClick={() => showTab("projects", null, each.project_id)}>
                {each.project}
              </Button>
              <span
                className={
                  each.success || ["no_remote", "cancelled"].includes(each.status) ? undefined : "le-trouble"
                }
              >
                {words}
              </span>
              <span className="le-muted">{each.message}</span>
            </li>
          )),
        )}
      </ul>
    </section>
  );
}
