import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Empty } from "../kit/states";
import { moment } from "../kit/time";
import { count } from "../kit/words";

/** Says why the list is empty. While a source cannot be read, it never says that nothing waits. */
export function NoRows({ today, onShowAll }: { today: Schemas["Today"]; onShowAll(): void }) {
  if (today.items.length > 0) {
    return (
      <Empty title="No row matches">
        <Button look="link" onClick={onShowAll}>
          Show all {count(today.items.length, "row")}
        </Button>
      </Empty>
    );
  }
  if (today.errors.length > 0) return null;
  const [next] = today.snoozed;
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
