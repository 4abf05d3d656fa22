import { useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Empty, Notice } from "../kit/states";
import { duration } from "../kit/time";
import { count } from "../kit/words";
import { Loaded, SourceErrors } from "../shell/Loaded";
import { place } from "../shell/navigation";
import { AgeChart, ProfileCounts } from "./Summary";
import { type Filters, WriteList } from "./WriteList";

interface Props {
  /** Opens the review of a queue. It is absent while review is off. */
  onReview?(owner: string, subsystem: string): void;
}

/** Counts and ages, with nothing of what a write says. */
export function Overview({ onReview }: Props) {
  const [filters, setFilters] = useState<Filters>({
    owner: place.get().owner ?? "",
    subsystem: "",
    text: "",
  });
  const { owner, subsystem } = filters;
  const overview = useRead("/pending/overview", { parameters: { owner, subsystem }, keepPrevious: true });
  return (
    <Loaded query={overview}>
      {(found) => (
        <>
          <div className="le-toolbar">
            <Headline totals={found.totals} />
            <div className="le-actions">
              <span className="le-facts">
                {overview.dataUpdatedAt > 0 &&
                  `Checked at ${new Date(overview.dataUpdatedAt).toLocaleTimeString()}`}
              </span>
              <Button busy={overview.isFetching} onClick={() => overview.refetch()}>
                Refresh
              </Button>
            </div>
          </div>
          <SourceErrors errors={found.errors} />
          <Skipped files={found.skipped} />
          {found.totals.total + found.errors.length === 0 && (
            <Empty title="No write is waiting for approval">
              Writes wait here when <code>memory.write_approval</code> or <code>skills.write_approval</code>{" "}
              is on in a profile's config.
            </Empty>
          )}
          {found.totals.total > 0 && (
            <>
              <div className="le-summary">
                <ProfileCounts profiles={found.profiles} onReview={onReview} />
                <AgeChart buckets={found.age_buckets} />
              </div>
              <WriteList overview={found} filters={filters} onChange={setFilters} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}

function Headline({ totals }: { totals: Schemas["Totals"] }) {
  if (totals.oldest_age_seconds === null) return <span />;
  return (
    <p>
      <strong>{count(totals.total, "write")} to approve.</strong> The oldest has waited{" "}
      {duration(totals.oldest_age_seconds)}.
    </p>
  );
}

export function Skipped({ files }: { files: number }) {
  if (files === 0) return null;
  return (
    <Notice tone="warning">
      Skipped {count(files, "file")} in the queues: links, files over 1 MiB, or malformed records.
    </Notice>
  );
}
