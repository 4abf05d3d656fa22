interface Props {
  label: string;
  /** The option for no filter, whose value is the empty string. */
  all?: string;
  options: readonly (readonly [value: string, label: string])[];
  value: string;
  onChange(value: string): void;
}

export function Select({ label, all, options, value, onChange }: Props) {
  return (
    <select className="le-input" aria-label={label} value={value} onChange={(e) => onChange(e.target.value)}>
      {all && <option value="">{all}</option>}
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}
