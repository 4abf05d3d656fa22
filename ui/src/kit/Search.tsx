import type { Ref } from "react";

/** The longest search that the backend takes. */
const MOST_CHARACTERS = 500;

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  ref?: Ref<HTMLInputElement>;
  onChange(value: string): void;
}

export function Search({ label, placeholder = "Search", value, ref, onChange }: Props) {
  return (
    <input
      ref={ref}
      className="le-input"
      type="search"
      aria-label={label}
      placeholder={placeholder}
      maxLength={MOST_CHARACTERS}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
