import { useRef, useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { FirstRun } from "../install/FirstRun";
import { Button } from "../kit/Button";
import { Empty } from "../kit/states";
import { moment } from "../kit/time";
import { count } from "../kit/words";
import { Loaded, SourceErrors } from "../shell/Loaded";
import { showTab } from "../shell/navigation";
import { Filters, filter, matches, NO_FILTER } from "./Filters";
import { HelpDialog } from "./HelpDialog";
import { Section } from "./Section";
import { SnoozeDialog } from "./SnoozeDialog";
import type { Row } from "./TodayRow";
import { useTriage } from "./useTriage";

type Today = Schemas["Today"];

const SECTIONS: Record<Row["section"], string> = {
  needs_you: "Needs you",
  at_risk: "At risk",
  pick_up: "Pick up",
  waiting: "Waiting on others",
};

export function TodayView() {
  return <Loaded query={useRead("/today")}>{(today) => <Triage today={today} />}</Loaded>;
}

function Triage({ today }: { today: Today }) {
  const { items, errors, withheld, snoozed = [] } = today;
  const list = useRef<HTMLDivElement>(null);
  const [snoozing, setSnoozing] = useState<Row | null>(null);
  const [showsHelp, setShowsHelp] = useState(false);
  const [showsSnoozed, setShowsSnoozed] = useState(false);
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const wanted = filter.use();
  const shown = items.filter((row) => matches(row, wanted));
  useTriage(list, () => setShowsHelp(true));
  const section = (id: string, title: string, rows: Row[]) => (
    <Section
      key={id}
      id={id}
      title={title}
      rows={rows}
      isWhole={unfolded.includes(id)}
      onUnfold={() => setUnfolded([...unfolded, id])}
      onSnooze={setSnoozing}
    />
  );
  return (
    <div ref={list} className="le-stack">
      <FirstRun />
      <SourceErrors errors={errors} />
      {items.length > 0 && <Filters rows={items} onHelp={() => setShowsHelp(true)} />}
      {Object.entries(SECTIONS).map(([id, title]) =>
        section(
          id,
          title,
          shown.filter((row) => row.section === id),
        ),
      )}
      {items.length > 0 && shown.length === 0 && (
        <Empty title="No row matches">
          <Button look="link" onClick={() => filter.set(NO_FILTER)}>
            Show all {count(items.length, "row")}
          </Button>
        </Empty>
      )}
      {items.length + errors.length === 0 && <AllClear snoozed={snoozed} />}
      {showsSnoozed && section("snoozed", "Snoozed", snoozed)}
      {snoozed.length + withheld > 0 && (
        <p className="le-muted le-toolbar">
          {snoozed.length > 0 && (
            <Button look="link" aria-expanded={showsSnoozed} onClick={() => setShowsSnoozed(!showsSnoozed)}>
              {showsSnoozed ? "Hide" : "Show"} {snoozed.length} snoozed
            </Button>
          )}
          {withheld > 0 && (
            <span>
              Your exclusions in{" "}
              <Button look="link" onClick={() => showTab("pickup")}>
                Pickup
              </Button>{" "}
              hide {count(withheld, "recent chat")}.
            </span>
          )}
        </p>
      )}
      {snoozing && <SnoozeDialog row={snoozing} onClose={() => setSnoozing(null)} />}
      {showsHelp && <HelpDialog onClose={() => setShowsHelp(false)} />}
    </div>
  );
}

function AllClear({ snoozed }: { snoozed: Row[] }) {
  const [next] = snoozed;
  return (
    <div className="le-all-clear">
      <span aria-hidden="true">✓</span>
      <Empty title="Nothing is waiting on you">
        {next?.snoozed_until
          ? `“${next.title}” comes back ${moment(next.snoozed_until)}, or sooner if it changes.`
          : "Work with Hermes as usual. Agents' questions, approvals, unsaved work and unfinished chats show here, for all your profiles."}
      </Empty>
    </div>
  );
}
