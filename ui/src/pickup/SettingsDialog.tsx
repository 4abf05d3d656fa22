import { type FormEvent, useEffect, useId, useRef, useState } from "react";
import { useRead } from "../api/client";
import { ApiFailure } from "../api/failure";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Checkbox, Field } from "../kit/Field";
import { Notice } from "../kit/states";
import { lines } from "../kit/words";
import { Loaded } from "../shell/Loaded";
import { useChange } from "../shell/useChange";
import { asTyped, type Edits, LISTS, type Name, NUMBERS, toChanges } from "./settingsForm";

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const view = useRead("/pickup/settings", { pollMs: false });
  const isDamaged = useRead("/pickup/status").data?.state_error === true;
  const [edits, setEdits] = useState<Edits>({});
  const form = useRef<HTMLFormElement>(null);
  const formId = useId();
  const save = useChange((send, body: object) =>
    send("/pickup/settings", { method: "PUT", body }).then(onClose),
  );
  const problems = save.error instanceof ApiFailure ? save.error.fields : {};
  const isAboutFields = Object.keys(problems).length > 0;
  useEffect(() => {
    if (save.error) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [save.error]);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!view.data) return;
    const { settings } = view.data;
    // A damaged list is mended by saving what the form shows of it, edited or not.
    const { exclude, exclude_profiles, skip_sessions } = settings;
    save.mutate({
      ...(isDamaged && { exclude, exclude_profiles, skip_sessions }),
      ...toChanges(edits, settings),
    });
  };
  const footer = (
    <>
      <Button look="quiet" onClick={onClose}>
        Cancel
      </Button>
      <Button look="primary" type="submit" form={formId} busy={save.isPending}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog
      title="Pickup settings"
      onClose={onClose}
      footer={footer}
      error={isAboutFields ? null : save.error}
    >
      <Loaded query={view}>
        {(loaded) => (
          <form id={formId} ref={form} className="le-stack" onSubmit={submit}>
            <Fields view={loaded} edits={edits} problems={problems} onChange={setEdits} />
          </form>
        )}
      </Loaded>
    </Dialog>
  );
}

interface FieldsProps {
  view: Schemas["SettingsView"];
  edits: Edits;
  problems: Record<string, string>;
  onChange(edits: Edits): void;
}

function Fields({ view, edits, problems, onChange }: FieldsProps) {
  const bind = (name: Name) => ({
    value: String(edits[name] ?? asTyped({ ...view.settings, card_days: view.card_days }[name])),
    problem: problems[name],
    onChange: (typed: string) => onChange({ ...edits, [name]: typed }),
  });
  const profiles = bind("exclude_profiles");
  const excluded = lines(profiles.value);
  const toggle = (name: string, isRead: boolean) =>
    profiles.onChange((isRead ? excluded.filter((each) => each !== name) : [...excluded, name]).join("\n"));
  return (
    <>
      <Field
        label="Words and folders to exclude"
        hint="One to a line. A word also matches inside longer ones, so “health” hides a chat about a healthcheck."
        rows={5}
        {...bind("exclude")}
      />
      {bind("exclude").value.includes(",") && (
        <Notice tone="warning">A comma is part of its entry. Put separate words on separate lines.</Notice>
      )}
      <fieldset className="le-choices">
        <legend>Read chats in</legend>
        {view.available_profiles.map((name) => (
          <Checkbox
            key={name}
            label={name}
            checked={!excluded.includes(name)}
            onChange={(on) => toggle(name, on)}
          />
        ))}
      </fieldset>
      {profiles.problem && <Notice>{profiles.problem}</Notice>}
      <Checkbox
        label="Send the names of recent files when refreshing"
        checked={Boolean(edits.include_files ?? view.settings.include_files)}
        onChange={(on) => onChange({ ...edits, include_files: on })}
      />
      <div className="le-numbers">
        {NUMBERS.map(([name, label]) => (
          <Field key={name} label={label} {...bind(name)} />
        ))}
      </div>
      {LISTS.map(([name, label, hint]) => (
        <Field key={name} label={label} hint={hint} rows={2} {...bind(name)} />
      ))}
      <p className="le-muted">These settings apply to all profiles.</p>
    </>
  );
}
