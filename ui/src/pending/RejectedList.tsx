import { useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Search } from "../kit/Search";
import { Empty } from "../kit/states";
import { count } from "../kit/words";
import { Facts } from "../shell/Facts";
import { keepFocusInView } from "../shell/focus";
import { Loaded } from "../shell/Loaded";
import { useItemActions } from "../shell/useItemActions";
import { FirstPage } from "./FirstPage";
import { KEPT_FOR, type Key, pathOf, subjectOf } from "./writes";

export function RejectedList() {
  const rejected = useRead("/pending/rejected", { cached: false });
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  return (
    <Loaded query={rejected}>
      {({ items, total }) => {
        if (total === 0)
          return (
            <Empty title="No rejected write is kept">
              A write that you reject here stays on this list for {KEPT_FOR}, and can be put back.
            </Empty>
          );
        const found = items.filter((each) =>
          `${each.title} ${each.profile} ${each.id}`.toLowerCase().includes(wanted),
        );
        return (
          <>
            <div className="le-toolbar">
              <p>
                <strong>{count(total, "rejected write")}.</strong> Each is kept for {KEPT_FOR}.
                {total > items.length && " These are the newest 1,000."}
              </p>
              <Search
                label="Search rejected writes"
                placeholder="Title, profile or id"
                value={search}
                onChange={setSearch}
              />
            </div>
            {found.length === 0 && <p>No rejected write matches.</p>}
            <FirstPage of={found}>
              {(shown) => (
                <ul className="le-panel le-lines" aria-label="Rejected writes" hidden={shown.length === 0}>
                  {shown.map((write) => (
                    <Rejected key={`${pathOf(write)}/${write.rejected_at}`} write={write} />
                  ))}
                </ul>
              )}
            </FirstPage>
          </>
        );
      }}
    </Loaded>
  );
}

function Rejected({ write }: { write: Schemas["RejectedWrite"] }) {
  return (
    <li>
      <div>
        <p dir="auto">{write.title}</p>
        <Facts
          owner={write.profile}
          age={<Age since={write.rejected_at} suffix=" ago" />}
          reasons={[write.id, `kept until ${new Date(write.kept_until * 1000).toLocaleDateString()}`]}
        />
      </div>
      <Restore write={write} />
    </li>
  );
}

function Restore({ write }: { write: Key & { title: string } }) {
  const { post, isBusy } = useItemActions();
  const subject = subjectOf(write);
  return (
    <Button
      ref={keepFocusInView}
      aria-label={`Restore: ${write.title}`}
      busy={isBusy(subject.id)}
      onClick={() => post(subject, "restore")}
    >
      Restore
    </Button>
  );
}
