import type { Schemas } from "../api/types";
import { Search } from "../kit/Search";
import { Notice } from "../kit/states";
import { duration } from "../kit/time";
import { FirstPage } from "./FirstPage";
import { ScopeSelects } from "./ScopeSelects";
import type { Scope } from "./writes";

export interface Filters extends Scope {
  text: string;
}

interface Props {
  overview: Schemas["Overview"];
  filters: Filters;
  onChange(filters: Filters): void;
}

export function WriteList({ overview, filters, onChange }: Props) {
  const wanted = filters.text.trim().toLowerCase();
  const writes = overview.items.filter(({ profile, subsystem, id, action, origin }) =>
    [profile, subsystem, id, action, origin].some((text) => text.toLowerCase().includes(wanted)),
  );
  const profiles = overview.profiles.map(({ profile }) => profile);
  return (
    <>
      <div className="le-actions">
        <ScopeSelects
          profiles={profiles}
          scope={filters}
          onChange={(scope) => onChange({ ...filters, ...scope })}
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
      <FirstPage of={writes}>
        {(shown) =>
          shown.length === 0 ? <p>No write matches these filters.</p> : <WriteTable writes={shown} />
        }
      </FirstPage>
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
