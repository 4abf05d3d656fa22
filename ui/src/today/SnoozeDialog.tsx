import { type FormEvent, type KeyboardEvent, useState } from "react";
import { useClient } from "../api/client";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { moment } from "../kit/time";
import { undoableWork, useFeedback } from "../shell/feedback";
import type { Row } from "./TodayRow";

const MORNING_HOUR = 8;

/** Null wakes the row. */
export function useSnooze(): (row: Row, until: number | null) => Promise<void> {
  const { send, reload } = useClient();
  const { complain, confirm } = useFeedback();
  const post = (id: string, until: number | null) =>
    send("/today/snooze", { method: "POST", body: { id, until } });
  return ({ id, snoozed_until: before = null }, until) =>
    undoableWork(async () => {
      await post(id, until).finally(reload);
      confirm(until ? `Snoozed until ${moment(until)}, or until it changes.` : "It is back on Today.", () =>
        post(id, before),
      );
    }).catch(complain);
}

function morning(daysAhead: number): number {
  const day = new Date();
  day.setDate(day.getDate() + daysAhead);
  return day.setHours(MORNING_HOUR, 0, 0, 0) / 1000;
}

export function SnoozeDialog({ row, onClose }: { row: Row; onClose(): void }) {
  const snooze = useSnooze();
  const [typed, setTyped] = useState("");
  const options = Object.entries({
    Tomorrow: morning(1),
    "In three days": morning(3),
    "Next Monday": morning((8 - new Date().getDay()) % 7 || 7),
    "In three hours": Date.now() / 1000 + 3 * 3600,
  });
  const choose = (until: number) => {
    onClose();
    void snooze(row, until);
  };
  const chooseByDigit = (event: KeyboardEvent) => {
    const option = options[Number(event.key) - 1];
    if (option) choose(option[1]);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    choose(new Date(typed).getTime() / 1000);
  };
  return (
    <Dialog
      title="Snooze"
      onClose={onClose}
      footer={
        <Button look="quiet" onClick={onClose}>
          Cancel
        </Button>
      }
    >
      <p className="le-muted">
        “<bdi>{row.title}</bdi>” comes back then, or as soon as it changes.
      </p>
      <fieldset className="le-snooze-options" aria-label="Until" onKeyDown={chooseByDigit}>
        {options.map(([label, until], at) => (
          <Button key={label} onClick={() => choose(until)}>
            <kbd>{at + 1}</kbd> {label} <span className="le-muted">{moment(until)}</span>
          </Button>
        ))}
      </fieldset>
      <form className="le-actions" onSubmit={submit}>
        <input
          className="le-input"
          type="datetime-local"
          aria-label="Another time"
          required
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit">Snooze until then</Button>
      </form>
    </Dialog>
  );
}
