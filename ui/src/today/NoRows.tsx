import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Empty } from "../kit/states";
import { moment } from "../kit/time";
import { count } from "../kit/words";

interface Props {
  today: Schemas["Today"];
  /** When Today was fetched, in seconds. */
  fetchedAt: number;
  /** Whether the filter leaves no row. */
  isEmpty: boolean;
  onShowAll(): void;
}

/** Says why nothing that waits is listed. While a part is unread or old, it never says that nothing does. */
export function NoRows({ today, fetchedAt, isEmpty, onShowAll }: Props) {
  if (isEmpty && today.items.length > 0) {
    return (
      <Empty title="No row matches">
        <Button look="link" onClick={onShowAll}>
          Show all {count(today.items.length, "row")}
        </Button>
      </Empty>
    );
  }
  const isUnsure = today.errors.length > 0 || today.outdated.length > 0;
  if (isUnsure || today.items.some((row) => row.section !== "finished")) return null;
  const [next] = today.snoozed;
  const checkedAt = fetchedAt - 60 * today.checked_minutes_ago;
  const time = new Date(checkedAt * 1000).toLocaleTimeString([], { timeStyle: "short" });
  return (
    <div className="le-all-clear">
      <span aria-hidden="true">✓</span>
      <Empty title="Nothing is waiting on you">
        {next?.snoozed_until
          ? `“${next.title}” comes back ${moment(next.snoozed_until)}, or sooner if it changes.`
          : "Work with Hermes as usual, and whatever waits for you will show here."}
        <small>
          Checked at {time}: {today.checked.join("; ") || "nothing, as every feature is off"}.
        </small>
      </Empty>
    </div>
  );
}
