import { type ReactNode, useMemo, useState } from "react";
import { POLL_MS, runJob, useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { type Host, HostContext, useHost } from "../hosts/host";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { ask } from "../kit/Question";
import { Select } from "../kit/Select";
import { Notice } from "../kit/states";
import { useFeedback } from "../shell/feedback";
import { Loaded } from "../shell/Loaded";
import { useChange } from "../shell/useChange";
import { ConsentDialog } from "./ConsentDialog";
import { OtherProfiles } from "./OtherProfiles";
import { PreviewDialog } from "./PreviewDialog";
import { ResumeCardList } from "./ResumeCardList";
import { SettingsDialog } from "./SettingsDialog";

type Open = "consent" | "preview" | "settings" | null;

export function PickupView() {
  const host = useHost();
  const active = useRead("/about").data?.owner;
  const [owner, setOwner] = useState<string | null>(null);
  const scoped = useMemo(() => (owner ? withOwner(host, owner) : host), [host, owner]);
  return (
    <HostContext value={scoped}>
      <ProfileResumeCards
        key={owner}
        whose={active && <OtherProfiles active={active} onChoose={setOwner} />}
      />
    </HostContext>
  );
}

/** Components under this host read and change that profile's data. */
function withOwner(host: Host, owner: string): Host {
  return {
    ...host,
    useScope() {
      return { ...host.useScope(), owner };
    },
  };
}

function ProfileResumeCards({ whose }: { whose: ReactNode }) {
  const [project, setProject] = useState("");
  const [open, setOpen] = useState<Open>(null);
  const status = useRead("/pickup/status", { pollMs: (now) => (now?.refreshing ? 2000 : POLL_MS) });
  const whole = useRead("/pickup");
  const resumeCards = useRead("/pickup", { parameters: { project }, keepPrevious: true });
  const refresh = useChange((send) => runJob(send, "/pickup/refresh"));
  const close = () => setOpen(null);

  const projects = projectsIn(whole.data, project);
  const isRefreshing = refresh.isPending || status.data?.refreshing === true;
  // The backend keeps the outcome, for a refresh that ends while another tab shows.
  const failure = refresh.error?.message ?? status.data?.last_error;
  return (
    <>
      <div className="le-toolbar">
        <div className="le-actions le-project-filter">
          {projects.length > 0 && (
            <Select
              label="Project"
              all="All projects"
              options={projects}
              value={project}
              onChange={setProject}
            />
          )}
        </div>
        <div className="le-actions">
          <Button look="quiet" onClick={() => setOpen("preview")}>
            What is sent
          </Button>
          <Button look="quiet" onClick={() => setOpen("settings")}>
            Settings
          </Button>
          {status.data?.consent.given === false && (
            <Button onClick={() => setOpen("consent")}>Let your model write cards…</Button>
          )}
          {status.data?.consent.given && (
            <Button busy={isRefreshing} onClick={() => refresh.mutate()}>
              {isRefreshing ? "Writing cards…" : "Refresh with your model"}
            </Button>
          )}
        </div>
      </div>
      {whose}
      {failure && !isRefreshing && (
        <Notice action={<Button onClick={() => refresh.mutate()}>Try again</Button>}>{failure}</Notice>
      )}
      <Loaded query={resumeCards}>
        {(found) => (
          <ResumeCardList found={found} isFiltered={project !== ""} onPreview={() => setOpen("preview")} />
        )}
      </Loaded>
      {status.data && <ModelLine status={status.data} />}
      {open === "consent" && <ConsentDialog onClose={close} onGiven={() => refresh.mutate()} />}
      {open === "preview" && <PreviewDialog onClose={close} />}
      {open === "settings" && <SettingsDialog onClose={close} />}
    </>
  );
}

function ModelLine({ status }: { status: Schemas["Status"] }) {
  const owner = useRead("/about").data?.owner;
  const { complain } = useFeedback();
  const revoke = useChange((send) => send("/pickup/consent", { method: "DELETE" }));
  const askToRevoke = async () => {
    const text =
      "Nothing more goes to this profile's model, and the cards that it wrote are deleted for good. Instant cards take their place.";
    if (await ask({ title: "Revoke consent?", text, choices: ["Revoke and delete"] }))
      await revoke.mutateAsync().catch(complain);
  };
  if (!status.consent.given) return <p className="le-muted">These cards were made here, without a model.</p>;
  return (
    <p className="le-muted">
      The model of the profile {owner} is asked only when you refresh
      {status.last_run !== null && (
        <>
          , last <Age since={status.last_run} suffix=" ago" />
        </>
      )}
      .{status.last_run !== null && status.cards_written === 0 && " It found nothing unfinished."}{" "}
      <Button look="link" busy={revoke.isPending} onClick={askToRevoke}>
        Revoke consent…
      </Button>
    </p>
  );
}

/** The chosen project stays listed after its last card goes, or the filter could not be cleared. */
function projectsIn(found: Schemas["ResumeCards"] | undefined, chosen: string): [string, string][] {
  const cards = found ? [...found.cards, ...found.more, ...found.dismissed] : [];
  const cited = cards.flatMap((card) => card.items).filter((item) => item.kind === "project");
  const isAmbiguous = ({ ref, label }: (typeof cited)[number]) =>
    cited.some((other) => other.label === label && other.ref !== ref);
  const labels = new Map(chosen ? [[chosen, chosen]] : []);
  for (const item of cited) labels.set(item.ref, isAmbiguous(item) ? item.ref : item.label);
  return [...labels].sort((one, other) => one[1].localeCompare(other[1]));
}
