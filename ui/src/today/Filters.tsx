import type { Ref } from "react";
import { Button } from "../kit/Button";
import { Search } from "../kit/Search";
import { Select } from "../kit/Select";
import { KEYS } from "./keys";
import { type Filter, itemsOf, type Row } from "./rows";

interface Props {
  rows: Row[];
  filter: Filter;
  searchRef: Ref<HTMLInputElement>;
  onChange(change: Partial<Filter>): void;
  onHelp(): void;
}

export function Filters({ rows, filter, searchRef, onChange, onHelp }: Props) {
  // What is chosen stays on offer after its last row has gone.
  const choices = (field: "feature" | "owner") =>
    [...new Set([...rows.flatMap(itemsOf).map((item) => item[field] ?? ""), filter[field]])]
      .filter(Boolean)
      .sort();
  const owners = choices("owner");
  return (
    <div className="le-today-filters">
      <Search
        ref={searchRef}
        label="Search Today"
        value={filter.search}
        onChange={(search) => onChange({ search })}
      />
      <Select
        label="Source"
        all="All sources"
        options={choices("feature").map((id) => [id, id.charAt(0).toUpperCase() + id.slice(1)])}
        value={filter.feature}
        onChange={(feature) => onChange({ feature })}
      />
      {(owners.length > 1 || filter.owner) && (
        <Select
          label="Profile"
          all="All profiles"
          options={owners.map((name) => [name, name])}
          value={filter.owner}
          onChange={(owner) => onChange({ owner })}
        />
      )}
      <Button look="quiet" aria-keyshortcuts={KEYS.help.keys[0]} onClick={onHelp}>
        Keys
      </Button>
    </div>
  );
}
