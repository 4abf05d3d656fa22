/** The list's toolbar: sweeping, fetching and pulling everything, with progress and what came of each. */
import type { ReactNode } from "react";
import { runJob, useClient } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { createStore } from "../kit/store";
import { useFeedback } from "../shell/feedback";
import { showTab } from "../shell/navigation";

type Synced = Schemas["Synced"];
type Ending = Schemas["SyncResult"]["status"];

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
  dirty: "skipped",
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
      {synced && <Results synced={synced} />}
    </>
  );
}

function Results({ synced }: { synced: Synced }) {
  const groups = Object.entries(ENDINGS)
    .map(([ending, words]) => ({ words, results: synced.results.filter((each) => each.status === ending) }))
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
              <span className={each.success || each.status === "no_remote" ? undefined : "le-trouble"}>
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
