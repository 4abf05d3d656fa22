import { Button } from "../kit/Button";
import { Search } from "../kit/Search";
import { Segments } from "../kit/Segments";
import { Select } from "../kit/Select";
import { createStore } from "../kit/store";
import type { Row } from "./TodayRow";

export const NO_FILTER = { feature: "", owner: "", search: "" };
export const filter = createStore(NO_FILTER);

const itemsOf = (row: Row) => [row, ...(row.parts ?? [])];

export function matches(row: Row, { feature, owner, search }: typeof NO_FILTER): boolean {
  const items = itemsOf(row);
  const text = items
    .flatMap((item) => [item.title, item.detail, item.owner, ...(item.reasons ?? [])])
    .join("\n")
    .toLowerCase();
  return (
    (!feature || items.some((item) => item.feature === feature)) &&
    (!owner || items.some((item) => item.owner === owner)) &&
    search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word))
  );
}

export function Filters({ rows, onHelp }: { rows: Row[]; onHelp(): void }) {
  const wanted = filter.use();
  const set = (change: Partial<typeof NO_FILTER>) => filter.set({ ...wanted, ...change });
  // What is chosen stays on offer after its last row has gone.
  const choices = (field: "feature" | "owner") =>
    [...new Set([...rows.flatMap(itemsOf).map((item) => item[field] ?? ""), wanted[field]])]
      .filter(Boolean)
      .sort();
  const options = ["", ...choices("feature")].map((id) => ({
    id,
    label: id ? id.charAt(0).toUpperCase() + id.slice(1) : "All",
    count: rows.filter((row) => matches(row, { ...wanted, feature: id })).length,
  }));
  const owners = choices("owner");
  return (
    <div className="le-toolbar le-filters">
      <Segments
        label="Feature"
        options={options}
        value={wanted.feature}
        onChange={(feature) => set({ feature })}
      />
      <div className="le-actions">
        <Search label="Search Today" value={wanted.search} onChange={(search) => set({ search })} />
        {(owners.length > 1 || wanted.owner) && (
          <Select
            label="Profile"
            all="All profiles"
            options={owners.map((name) => [name, name])}
            value={wanted.owner}
            onChange={(owner) => set({ owner })}
          />
        )}
        <Button look="quiet" onClick={onHelp}>
          Keys <kbd>?</kbd>
        </Button>
      </div>
    </div>
  );
}
