import { figure } from "./words";

interface Props<Id> {
  label: string;
  options: { id: Id; label: string; count?: number }[];
  value: Id;
  onChange(id: Id): void;
}

/** A row of buttons of which one is pressed. */
export function Segments<Id extends string>({ label, options, value, onChange }: Props<Id>) {
  return (
    <fieldset className="le-segments" aria-label={label}>
      {options.map(({ id, label, count }) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          {label} {count !== undefined && <span>{figure(count)}</span>}
        </button>
      ))}
    </fieldset>
  );
}
