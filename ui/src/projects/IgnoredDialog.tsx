import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Loaded } from "../shell/Loaded";
import { useChange } from "../shell/useChange";

export const useIgnoredRisks = () => useRead("/projects/risks/ignored");

export function IgnoredDialog({ onClose }: { onClose(): void }) {
  const restore = useChange((send, { project_id: id, kind }: Schemas["IgnoredRisk"]) =>
    send(`/projects/${id}/ignored/${kind}`, { method: "DELETE" }),
  );
  return (
    <Dialog title="Ignored risks" onClose={onClose} error={restore.error}>
      <Loaded query={useIgnoredRisks()}>
        {({ ignored }) => (
          <>
            <p className="le-muted">
              An ignored risk stays off Today until it grows. {ignored.length === 0 && "There is none now."}
            </p>
            {ignored.length > 0 && (
              <ul className="le-panel le-lines">
                {ignored.map((each) => (
                  <li key={`${each.project_id}/${each.kind}`} aria-label={each.project}>
                    <div>
                      <strong title={each.path}>{each.project}</strong>
                      <p className="le-muted">
                        {each.text} · ignored <Age since={each.ignored_at} suffix=" ago" />
                      </p>
                    </div>
                    <Button busy={restore.isPending} onClick={() => restore.mutate(each)}>
                      Stop ignoring
                    </Button>
                  </li>
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
