import { type MouseEvent, useDeferredValue, useEffect, useState } from "react";
import { POLL_MS, useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { usePreference } from "../kit/preference";
import { Search } from "../kit/Search";
import { Segments } from "../kit/Segments";
import { Select } from "../kit/Select";
import { Empty, Notice } from "../kit/states";
import { createStore } from "../kit/store";
import { Loaded } from "../shell/Loaded";
import { showTab } from "../shell/navigation";
import { IgnoredDialog, useIgnoredRisks } from "./IgnoredDialog";
import { ProjectTile } from "./ProjectTile";
import { SyncAll } from "./SyncAll";
import { TidyDialog } from "./TidyDialog";
import { UndoHistory } from "./UndoHistory";
import { useWatchPaths, WatchDialog, WatchPaths } from "./WatchDialog";

const PAGE_SIZES = [9, 21, 27];
const WHILE_SWEEPING_MS = 700;
const FILTERS = {
  all: "All",
  any: "Could be lost",
  uncommitted: "Uncommitted",
  unpushed: "Unpushed",
  operation: "Half-done",
  stashes: "Stashes",
  worktrees: "Dirty worktrees",
  no_remote: "No remote",
};

/** Outside the list, so that it is the same on coming back from a project. */
const narrowing = createStore({ search: "", risk: "all", page: 1 });
const narrow = (change: Partial<ReturnType<typeof narrowing.get>>) =>
  narrowing.set({ ...narrowing.get(), page: 1, ...change });

let cameFrom: string | null = null;

export function backToList(projectId: string): void {
  cameFrom = projectId;
  showTab("projects");
}

/** Puts the keyboard, and with it the window, back at the tile that was open. */
function returnToTile(tiles: HTMLElement | null): void {
  if (!tiles || !cameFrom) return;
  const name = tiles.querySelector<HTMLElement>(`[data-id="${cameFrom}"] button`);
  (name ?? tiles.closest<HTMLElement>(".le-view"))?.focus();
  cameFrom = null;
}

export function ProjectList({ wantedRisk }: { wantedRisk?: string }) {
  const watched = useWatchPaths().data?.watch_paths.filter((each) => each.enabled);
  useEffect(() => void (wantedRisk && narrow({ search: "", risk: wantedRisk })), [wantedRisk]);
  if (watched?.length !== 0) return <Tiles watched={watched ?? []} />;
  return (
    <div className="le-first-folder le-stack">
      <Empty title="Watch a folder of repositories">
        Projects shows the state of each, and the work that you could lose. Nothing is scanned until you add a
        folder.
      </Empty>
      <WatchPaths />
    </div>
  );
}

function Tiles({ watched }: { watched: Schemas["WatchPath"][] }) {
  const { search, risk, page } = narrowing.use();
  const [size, setSize] = usePreference(
    "projects.pageSize",
    (stored) => PAGE_SIZES.find((each) => each === stored) ?? 21,
  );
  const [open, setOpen] = useState<"folders" | "undo" | "ignored" | "tidy" | null>(null);
  const ignoredCount = useIgnoredRisks().data?.ignored.length;
  const list = useRead("/projects", {
    parameters: {
      q: useDeferredValue(search).trim(),
      risk: risk === "all" ? null : risk,
      page: `${page}`,
      page_size: `${size}`,
    },
    pollMs: (answer) => (answer?.refreshing ? WHILE_SWEEPING_MS : POLL_MS),
    keepPrevious: true,
  });
  const groups = new Map(
    watched.map(({ id, label, path, type }) => [
      id,
      label ?? path.split(/[\\/]/).at(type === "scan_root" ? -1 : -2),
    ]),
  );
  const lastPage = list.data?.page_count ?? page;
  useEffect(() => void (page > lastPage && narrow({ page: lastPage })), [page, lastPage]);
  const resize = (wanted: number) => {
    setSize(wanted);
    narrow({});
  };
  return (
    <>
      <SyncAll scannedAt={list.data?.scanned_at ?? null} isSweeping={list.data?.refreshing ?? false}>
        <Search label="Search projects" value={search} onChange={(search) => narrow({ search })} />
        <Button look="quiet" onClick={() => setOpen("folders")}>
          Folders
        </Button>
        <Button look="quiet" onClick={() => setOpen("undo")}>
          Undo history
        </Button>
        <Button look="quiet" onClick={() => setOpen("tidy")}>
          Tidy up
        </Button>
        {Boolean(ignoredCount) && (
          <Button look="quiet" onClick={() => setOpen("ignored")}>
            Ignored ({ignoredCount})
          </Button>
        )}
      </SyncAll>
      <Loaded query={list}>
        {(shown) => (
          <>
            <Segments
              label="Work that you could lose"
              value={risk}
              onChange={(id) => narrow({ risk: id })}
              options={Object.entries(FILTERS)
                .map(([id, label]) => ({ id, label, count: shown.risk_counts[id] }))
                .filter(({ id, count }) => count || id === "all" || id === risk)}
            />
            {shown.watch_errors.map((error) => (
              <Notice key={error}>{error}</Notice>
            ))}
            <ul ref={returnToTile} className="le-projects">
              {shown.projects.map((project) => (
                <ProjectTile
                  key={project.id}
                  project={project}
                  group={watched.length > 1 ? groups.get(project.watch_path_id) : undefined}
                />
              ))}
            </ul>
            {shown.total === 0 &&
              (search || risk !== "all" ? (
                <Empty title="No repository matches">Change the search or the filter.</Empty>
              ) : (
                <Empty title="No repositories found">
                  Only the folders directly inside a watched one are looked at. Add another under Folders.
                </Empty>
              ))}
            {shown.total > Math.min(...PAGE_SIZES) && <Pages shown={shown} onResize={resize} />}
          </>
        )}
      </Loaded>
      {open === "folders" && <WatchDialog onClose={() => setOpen(null)} />}
      {open === "ignored" && <IgnoredDialog onClose={() => setOpen(null)} />}
      {open === "tidy" && <TidyDialog onClose={() => setOpen(null)} />}
      {open === "undo" && <UndoHistory onClose={() => setOpen(null)} />}
    </>
  );
}

function Pages({ shown, onResize }: { shown: Schemas["ProjectList"]; onResize(size: number): void }) {
  const { page, page_count: pages } = shown;
  // The buttons are below the tiles, and a page is read from its top.
  const turnBy = (step: number) => (event: MouseEvent<HTMLElement>) => {
    const view = event.currentTarget.closest<HTMLElement>(".le-view");
    view?.focus({ preventScroll: true });
    view?.firstElementChild?.scrollIntoView({ block: "nearest" });
    narrow({ page: page + step });
  };
  return (
    <nav className="le-toolbar" aria-label="Pages">
      <div className="le-actions">
        <Button disabled={page <= 1} onClick={turnBy(-1)}>
          Previous
        </Button>
        <span className="le-muted">
          Page {page} of {pages}
        </span>
        <Button disabled={page >= pages} onClick={turnBy(1)}>
          Next
        </Button>
      </div>
      <Select
        label="Page size"
        options={PAGE_SIZES.map((each) => [`${each}`, `${each} on a page`])}
        value={`${shown.page_size}`}
        onChange={(size) => onResize(Number(size))}
      />
    </nav>
  );
}
