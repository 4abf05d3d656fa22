import { type FormEvent, useId } from "react";
import { useChange } from "../api/client";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Field } from "../kit/Field";
import { createStore } from "../kit/store";
import { lines } from "../kit/words";

const BLANK = { title: "", kind: "task", choices: "", detail: "", link: "", unblocks: "", waiting_on: "" };
const KINDS = { task: "A task", yes_no: "Yes or no", choice: "A choice", text: "A written answer" };

/** Kept until the pin is added, so that a slip onto Escape loses nothing. */
const typed = createStore(BLANK);

export function AddDialog({ onClose, onAdded }: { onClose(): void; onAdded(): void }) {
  const form = typed.use();
  const formId = useId();
  const add = useChange(async (send) => {
    const body = { ...form, choices: form.kind === "choice" ? lines(form.choices) : null };
    await send("/corkboard/pins", { method: "POST", body });
    typed.set(BLANK);
    onAdded();
    onClose();
  });
  const bind = (name: keyof typeof BLANK) => ({
    value: form[name],
    onChange: (value: string) => typed.set({ ...form, [name]: value }),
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
        <Field label="What is needed" {...bind("title")} />
        <fieldset className="le-choices" aria-label="Kind">
          {Object.entries(KINDS).map(([kind, label]) => (
            <label key={kind} className="le-checkbox">
              <input
                type="radio"
                name="kind"
                checked={form.kind === kind}
                onChange={() => bind("kind").onChange(kind)}
              />
              {label}
            </label>
          ))}
        </fieldset>
        {form.kind === "choice" && (
          <Field
            label="Options"
            hint="One to a line, up to four. The first is recommended."
            rows={4}
            {...bind("choices")}
          />
        )}
        <Field
          label="Detail"
          hint="This and the rest are optional. Never put a key or a password in a pin."
          rows={2}
          {...bind("detail")}
        />
        <Field label="Where to do it" {...bind("link")} />
        <Field label="What it unblocks" {...bind("unblocks")} />
        <Field label="Who else it waits on" {...bind("waiting_on")} />
      </form>
    </Dialog>
  );
}
