/** One piece of work: its most pressing item, and under it the others that belong to it. */
import type { ReactNode } from "react";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { moment } from "../kit/time";
import { keepFocusInView } from "../shell/focus";
import { Row as RowLines } from "../shell/Row";
import { useSnooze } from "./SnoozeDialog";

export type Row = Schemas["Row"];
type Item = Schemas["Item"];

const AGES: Record<Item["section"], [before: string, after: string]> = {
  needs_you: ["waiting ", ""],
  waiting: ["waiting ", ""],
  at_risk: ["touched ", " ago"],
  pick_up: ["", " ago"],
};

interface Props {
  row: Row;
  onFocus(): void;
  onSnooze(): void;
}

export function TodayRow({ row, onFocus, onSnooze }: Props) {
  const snooze = useSnooze();
  const until = row.snoozed_until;
  return (
    <li ref={keepFocusInView} className="le-work" tabIndex={-1} aria-label={row.title} onFocus={onFocus}>
      <Lines item={row} note={until ? ` · until ${moment(until)}` : undefined}>
        <Button look="quiet" data-kind="snooze" onClick={until ? () => snooze(row, null) : onSnooze}>
          {until ? "Wake" : "Snooze"}
        </Button>
      </Lines>
      {/* A card that is only about this repository or thread would say it all again. */}
      {row.parts
        ?.filter((part) => !(part.is_generic && part.title === row.title))
        .map((part) => (
          <Lines key={part.id} item={part} lead={row} />
        ))}
    </li>
  );
}

interface LinesProps {
  item: Item;
  /** For a part, the row that it is of. */
  lead?: Row;
  note?: string;
  children?: ReactNode;
}

function Lines({ item, lead, note, children }: LinesProps) {
  const [before, after] = AGES[item.section];
  const reasons = (item.reasons ?? []).filter((reason) => !lead?.reasons?.includes(reason));
  const age = (
    <>
      {before}
      <Age since={item.since} suffix={after} />
      {note}
    </>
  );
  return (
    <RowLines
      as="div"
      title={item.title}
      owner={item.owner === lead?.owner ? null : item.owner}
      age={age}
      actions={item.actions}
      more={children}
    >
      <p>
        <bdi>{item.detail}</bdi>
        <span className="le-muted">{[...(item.detail ? [""] : []), ...reasons].join(" · ")}</span>
      </p>
    </RowLines>
  );
}
