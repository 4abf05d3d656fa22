import { type FormEvent, type KeyboardEvent, useId, useState } from "react";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { moment } from "../kit/time";

const MORNING_HOUR = 8;
const MOST_DAYS = 3650;

interface Props {
  title: string;
  onChoose(until: number): void;
  onClose(): void;
}

/** Why a time cannot be snoozed to, in the form's own words. */
export function refusalOf(until: number): string | null {
  if (!(until > Date.now() / 1000)) return "“Another time” has passed. Choose a later one.";
  return until > morning(MOST_DAYS) ? "“Another time” must be within ten years." : null;
}

function morning(daysAhead: number): number {
  const day = new Date();
  day.setDate(day.getDate() + daysAhead);
  return day.setHours(MORNING_HOUR, 0, 0, 0) / 1000;
}

export function SnoozeDialog({ title, onChoose, onClose }: Props) {
  const [error, setError] = useState<Error | null>(null);
  const [typed, setTyped] = useState("");
  const timeId = useId();
  const options = Object.entries({
    Tomorrow: morning(1),
    "In three days": morning(3),
    "Next Monday": morning((8 - new Date().getDay()) % 7 || 7),
    "In three hours": Date.now() / 1000 + 3 * 3600,
  });
  const choose = (until: number) => {
    onClose();
    onChoose(until);
  };
  const chooseByDigit = (event: KeyboardEvent) => {
    const option = options[Number(event.key) - 1];
    if (option) choose(option[1]);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const until = new Date(typed).getTime() / 1000;
    const refusal = refusalOf(until);
    if (refusal) setError(new Error(refusal));
    else choose(until);
  };
  return (
    <Dialog
      title="Snooze"
      onClose={onClose}
      error={error}
      footer={
        <Button look="quiet" onClick={onClose}>
          Cancel
        </Button>
      }
    >
      <p className="le-muted">
        “<bdi>{title}</bdi>” comes back then, or as soon as it changes.
      </p>
      <fieldset className="le-snooze-options" aria-label="Until" onKeyDown={chooseByDigit}>
        {options.map(([label, until], at) => (
          <Button key={label} onClick={() => choose(until)}>
            <kbd>{at + 1}</kbd> {label} <span className="le-muted">{moment(until)}</span>
          </Button>
        ))}
      </fieldset>
      <form className="le-actions" onSubmit={submit}>
        <label htmlFor={timeId}>Another time</label>
        <input
          id={timeId}
          className="le-input"
          type="datetime-local"
          required
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit">Snooze until then</Button>
      </form>
    </Dialog>
  );
}
