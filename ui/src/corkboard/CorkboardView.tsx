import { useDeferredValue, useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { useDraft } from "../kit/drafts";
import { type Placed, withKept } from "../kit/lists";
import { Search } from "../kit/Search";
import { Segments } from "../kit/Segments";
import { Select } from "../kit/Select";
import { Empty } from "../kit/states";
import { useJustChanged } from "../kit/useJustChanged";
import { draftKeyOf, hasText, type TypedAnswer } from "../shell/answerDraft";
import { Loaded, SourceErrors } from "../shell/Loaded";
import { place } from "../shell/navigation";
import { AddDialog } from "./AddDialog";
import { Colours } from "./Colours";
import { askedBy, PinView } from "./PinView";

type Pin = Schemas["ShownPin"];

const PAGE_SIZE = 50;
const STATUSES = { open: "Open", done: "Done", dismissed: "Dismissed", all: "All" };
type Status = keyof typeof STATUSES;
const ORDERS = [
  ["newest", "Newest first"],
  ["oldest", "Oldest first"],
] as const;

export function usePinCounts() {
  return useRead("/corkboard/count");
}

/** The pane leaves sorting and colours to the page. */
export function CorkboardView({ inPane = false }: { inPane?: boolean }) {
  const [status, setStatus] = useState<Status>("open");
  const [sort, setSort] = useState("newest");
  // Today names the pin whose details were asked for.
  const [search, setSearch] = useState((!inPane && place.get().subject) || "");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [open, setOpen] = useState<"add" | "colours" | null>(null);
  const q = useDeferredValue(search).trim();
  const counts = usePinCounts().data;
  const isInbox = status === "open";
  // Grouped by the server too, or an old question would hide behind a page of new tasks.
  const parameters = { status, sort, q, limit: String(limit + 1), grouped: String(isInbox) };
  const list = useRead("/corkboard/pins", { parameters, keepPrevious: true });
  const close = () => setOpen(null);
  const showOpen = () => {
    setStatus("open");
    setSearch("");
  };
  return (
    <>
      <div className="le-toolbar le-filters">
        <Segments<Status>
          label="Status"
          value={status}
          onChange={setStatus}
          options={(Object.keys(STATUSES) as Status[]).map((id) => ({
            id,
            label: STATUSES[id],
            count: id === "all" ? undefined : counts?.[id],
          }))}
        />
        <div className="le-actions">
          <Search label="Search pins" value={search} onChange={setSearch} />
          {!inPane && (
            <>
              <Select label="Order" options={ORDERS} value={sort} onChange={setSort} />
              <Button look="quiet" onClick={() => setOpen("colours")}>
                Colours
              </Button>
            </>
          )}
          <Button onClick={() => setOpen("add")}>Add a pin</Button>
        </div>
      </div>
      <SourceErrors errors={counts?.errors ?? []} />
      <Loaded query={list}>
        {(pins) => (
          <>
            {pins.length === 0 && !counts?.errors.length && <NoPins status={status} isSearch={q !== ""} />}
            <Groups key={`${status}/${q}`} pins={pins.slice(0, limit)} isInbox={isInbox} inPane={inPane} />
            {pins.length > limit && (
              <div>
                <Button onClick={() => setLimit(limit + PAGE_SIZE)}>Show more</Button>
              </div>
            )}
          </>
        )}
      </Loaded>
      {open === "add" && <AddDialog onClose={close} onAdded={showOpen} />}
      {open === "colours" && (
        <Dialog title="Pin colours" onClose={close}>
          <Colours />
        </Dialog>
      )}
    </>
  );
}

function NoPins({ status, isSearch }: { status: Status; isSearch: boolean }) {
  if (isSearch) return <Empty title="No pin matches">Try fewer words, or look under All.</Empty>;
  if (status === "done" || status === "dismissed") {
    return <Empty title={`No ${status} pins`}>Closed pins stay here for a while, and can be reopened.</Empty>;
  }
  return (
    <Empty title="Nothing is pinned">
      Agents pin what only you can do, and blocked kanban cards appear by themselves. You can add your own
      too.
    </Empty>
  );
}

function groupOf(pin: Pin): string {
  if (pin.waiting_on) return "Waiting on others";
  return pin.kind === "task" ? "Needs you" : "Decide";
}

function Groups({ pins, isInbox, inPane }: { pins: Pin[]; isInbox: boolean; inPane: boolean }) {
  // A pin that is closed elsewhere stays for as long as its answer box holds text.
  const [inHand, setInHand] = useState<Placed<Pin> | null>(null);
  const draft = useDraft<TypedAnswer>(inHand ? draftKeyOf(askedBy(inHand.entry)) : "");
  const shown = withKept(pins, hasText(draft.get()) ? inHand : null);
  const isNew = useJustChanged(shown.map((pin) => pin.id + pin.row_revision).join());
  const titles = isInbox ? ["Decide", "Needs you", "Waiting on others"] : ["Pins"];
  return titles.map((title) => {
    const members = shown.filter((pin) => !isInbox || groupOf(pin) === title);
    return (
      members.length > 0 && (
        <section key={title} aria-label={title}>
          {isInbox && <h2 className="le-heading">{title}</h2>}
          <div className="le-pins">
            {members.map((pin) => (
              <PinView
                key={pin.id}
                pin={pin}
                isGone={!pins.includes(pin)}
                isNew={isNew}
                inPane={inPane}
                onType={() => setInHand({ entry: pin, index: shown.indexOf(pin) })}
              />
            ))}
          </div>
        </section>
      )
    );
  });
}
