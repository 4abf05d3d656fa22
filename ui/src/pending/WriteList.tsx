import { useState } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Search } from "../kit/Search";
import { Select } from "../kit/Select";
import { Notice } from "../kit/states";
import { duration } from "../kit/time";

export interface Filters {
  owner: string;
  subsystem: string;
  text: string;
}

interface Props {
  overview: Schemas["Overview"];
  filters: Filters;
  onChange(filters: Filters): void;
}

const FIRST_PAGE = 50;
export const QUEUES = [
  ["memory", "Memory"],
  ["skills", "Skills"],
] as const;

export function WriteList({ overview, filters, onChange }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const wanted = filters.text.trim().toLowerCase();
  const writes = overview.items.filter(({ profile, subsystem, id, action, origin }) =>
    [profile, subsystem, id, action, origin].some((text) => text.toLowerCase().includes(wanted)),
  );
  const profiles = overview.profiles.map(({ profile }) => [profile, profile] as const);
  const change = (name: keyof Filters) => (value: string) => onChange({ ...filters, [name]: value });
  return (
    <>
      <div className="le-actions">
        <Select
          label="Profile"
          all="All profiles"
          options={profiles}
          value={filters.owner}
          onChange={change("owner")}
        />
        <Select
          label="Queue"
          all="Both queues"
          options={QUEUES}
          value={filters.subsystem}
          onChange={change("subsystem")}
        />
        <Search
          label="Search writes"
          placeholder="Id, action or origin"
          value={filters.text}
          onChange={(text) => onChange({ ...filters, text })}
        />
      </div>
      {overview.truncated && (
        <Notice tone="warning">
          The list holds the oldest 1,000 writes; the counts cover all. Choose a profile or a queue to see
          others.
        </Notice>
      )}
      {writes.length === 0 ? (
        <p>No write matches these filters.</p>
      ) : (
        <WriteTable writes={showsAll ? writes : writes.slice(0, FIRST_PAGE)} />
      )}
      {!showsAll && writes.length > FIRST_PAGE && (
        <div>
          <Button onClick={() => setShowsAll(true)}>Show all {writes.length.toLocaleString("en")}</Button>
        </div>
      )}
      <p className="le-muted">
        This list never shows what a write says. To read and approve it, choose its count above, or type{" "}
        <code>/memory pending</code> or <code>/skills pending</code> in a chat of that profile.
      </p>
    </>
  );
}

function WriteTable({ writes }: { writes: Schemas["PendingWrite"][] }) {
  return (
    <div className="le-panel">
      <table className="le-table le-writes" aria-label="Writes, oldest first">
        <thead>
          <tr>
            <th>Profile</th>
            <th>Queue</th>
            <th>Action</th>
            <th>Origin</th>
            <th>Id</th>
            <th className="le-number">Waited</th>
          </tr>
        </thead>
        <tbody>
          {writes.map(({ profile, subsystem, id, action, origin, created_at, age_seconds }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a copied record repeats its id, and rows hold no state
            <tr key={index}>
              <td>{profile}</td>
              <td>{subsystem}</td>
              <td>{action}</td>
              <td className="le-muted">{origin}</td>
              <td className="le-muted">
                <code>{id}</code>
              </td>
              <td className="le-number" title={new Date(created_at).toLocaleString()}>
                {duration(age_seconds)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
