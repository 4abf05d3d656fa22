import { useState } from "react";
import { runJob, useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Notice } from "../kit/states";
import { Loaded } from "../shell/Loaded";
import { useChange } from "../shell/useChange";

type Report = Schemas["ImportReport"];

export function ImportStep() {
  const [outcome, setOutcome] = useState<Report | null>(null);
  const preview = useRead("/imports/preview", { pollMs: false, enabled: outcome === null });
  const run = useChange(async (send) => setOutcome(await runJob<Report>(send, "/imports")));
  const hasFailures = outcome?.parts.some((part) => part.failures.length > 0);
  return (
    <>
      {outcome ? (
        <Parts report={outcome} />
      ) : (
        <Loaded query={preview}>{(all) => <Parts report={all} />}</Loaded>
      )}
      {run.error && <Notice>{run.error.message}</Notice>}
      {(!outcome || hasFailures) && (
        <div className="le-actions">
          <Button look={outcome ? "plain" : "primary"} busy={run.isPending} onClick={() => run.mutate()}>
            {run.isPending ? "Importing…" : outcome ? "Import again" : "Import"}
          </Button>
          <span className="le-muted">The old files are only read.</span>
        </div>
      )}
    </>
  );
}

function Parts({ report }: { report: Report }) {
  return (
    <ul aria-live="polite">
      {report.parts.map(({ plugin, summary, notes, failures }) => (
        <li key={plugin}>
          <p>
            <strong>{plugin}:</strong> {summary}
          </p>
          {failures.map((line) => (
            <p key={line} className="le-trouble le-first-run-note">
              {line}
            </p>
          ))}
          {!report.dry_run &&
            notes.map((line) => (
              <p key={line} className="le-muted le-first-run-note">
                {line}
              </p>
            ))}
        </li>
      ))}
    </ul>
  );
}
