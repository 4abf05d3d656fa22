import { type FormEvent, useId } from "react";
import { ApiFailure, withLabels } from "../api/failure";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { useDraft } from "../kit/drafts";
import { Field } from "../kit/Field";
import { randomKey } from "../kit/randomKey";
import { lines } from "../kit/words";
import { useChange } from "../shell/useChange";

const BLANK = { title: "", kind: "task", choices: "", detail: "", link: "", unblocks: "", waiting_on: "" };
const KINDS = { task: "A task", yes_no: "Yes or no", choice: "A choice", text: "A written answer" };
const LABELS = {
  title: "What is needed",
  choices: "Options",
  detail: "Detail",
  link: "Where to do it",
  unblocks: "What it unblocks",
  waiting_on: "Who else it waits on",
};

export function AddDialog({ onClose, onAdded }: { onClose(): void; onAdded(): void }) {
  // Kept until the pin is added, so that a slip onto Escape loses nothing.
  const draft = useDraft<typeof BLANK & { key: string }>("new-pin");
  const { key: keptKey, ...form } = { ...BLANK, ...draft.get() };
  const formId = useId();
  const add = useChange(async (send) => {
    const body = { ...form, choices: form.kind === "choice" ? lines(form.choices) : null };
    // One key for the draft, so that a second press after a lost reply makes no second pin.
    const key = keptKey ?? randomKey();
    draft.change({ key });
    try {
      await send(`/corkboard/pins?key=${key}`, { method: "POST", body }).catch(withLabels(LABELS));
    } catch (error) {
      // The lost try made a pin, and the draft has been edited since. The next press adds another.
      if (!(error instanceof ApiFailure && error.code === "KEY_USED")) throw error;
      draft.change({ key: undefined });
      throw new Error("Your earlier try was added, in its own words. To add this one too, press Add again.");
    }
    draft.clear();
    onAdded();
    onClose();
  });
  const bind = (name: keyof typeof LABELS) => ({
    label: LABELS[name],
    value: form[name],
    onChange: (value: string) => draft.change({ [name]: value }),
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    add.mutate();
  };
  const footer = (
    <>
      <Button look="quiet" onClick={onClose}>
        Cancel
      </Button>
      <Button look="primary" type="submit" form={formId} busy={add.isPending}>
        Add
      </Button>
    </>
  );
  return (
    <Dialog title="Add a pin" onClose={onClose} footer={footer} error={add.error}>
      <form id={formId} className="le-stack" onSubmit={submit}>
        <Field required {...bind("title")} />
        <fieldset className="le-choices" aria-label="Kind">
          {Object.entries(KINDS).map(([kind, label]) => (
            <label key={kind} className="le-checkbox">
              <input
                type="radio"
                name="kind"
                checked={form.kind === kind}
                onChange={() => draft.change({ kind })}
              />
              {label}
            </label>
          ))}
        </fieldset>
        {form.kind === "choice" && (
          <Field
            required
            hint="One to a line, up to four. The first is recommended."
            rows={4}
            {...bind("choices")}
          />
        )}
        <Field
          hint="This and the rest are optional. Never put a key or a password in a pin."
          rows={2}
          {...bind("detail")}
        />
        <Field {...bind("link")} />
        <Field {...bind("unblocks")} />
        <Field {...bind("waiting_on")} />
      </form>
    </Dialog>
  );
}
