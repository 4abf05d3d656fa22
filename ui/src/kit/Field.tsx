import { useId } from "react";

interface FieldProps {
  label: string;
  value: string;
  hint?: string;
  problem?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  required?: boolean;
  onChange(value: string): void;
}

export function Field({ label, value, hint, problem, rows, required, onChange }: FieldProps) {
  const id = useId();
  const note = problem ? `Not saved: ${problem}.` : hint;
  const shared = {
    id,
    value,
    required,
    className: "le-input",
    spellCheck: false,
    "aria-invalid": Boolean(problem),
    "aria-describedby": note && `${id}-note`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <div className="le-field">
      <label htmlFor={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input {...shared} />}
      {note && (
        <p id={`${id}-note`} className={problem ? undefined : "le-muted"}>
          {note}
        </p>
      )}
    </div>
  );
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps) {
  return (
    <label className="le-checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
