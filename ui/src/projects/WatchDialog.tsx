import { type FormEvent, useDeferredValue, useId, useState } from "react";
import { runJob, useChange, useRead } from "../api/client";
import type { Schemas } from "../api/types";
import type { RequestOptions } from "../hosts/host";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Select } from "../kit/Select";
import { Notice } from "../kit/states";
import { createStore } from "../kit/store";
import { count } from "../kit/words";
import { Loaded } from "../shell/Loaded";

type WatchPath = Schemas["WatchPath"];

const TYPES = [
  ["scan_root", "The repositories in it"],
  ["single_repo", "Just this repository"],
] as const;
const NOTHING_TYPED = { path: "", type: "" };
const typed = createStore(NOTHING_TYPED);

export function WatchDialog({ onClose }: { onClose(): void }) {
  const change = useChange((send, [path, options]: [string, RequestOptions]) =>
    send(`/watch-paths/${path}`, options),
  );
  const move = (all: WatchPath[], at: number, by: number) => {
    const ids = all.map((each) => each.id);
    ids.splice(at + by, 0, ...ids.splice(at, 1));
    change.mutate(["reorder", { method: "POST", body: { ids } }]);
  };
  return (
    <Dialog title="Watched folders" onClose={onClose} footer={<Button onClick={onClose}>Close</Button>}>
      <AddWatchPath />
      {change.error && <Notice>{change.error.message}</Notice>}
      <Loaded query={useRead("/watch-paths")}>
        {({ watch_paths: all }) => (
          <ul className="le-panel le-lines">
            {all.map((each, at) => (
              <li key={each.id} aria-label={each.path}>
                <div>
                  <code>{each.path}</code>
                  <p className={each.error ? "le-trouble" : "le-muted"}>
                    {each.error ?? count(each.project_count, "repository", "repositories")}
                  </p>
                </div>
                <div className="le-actions">
                  <input
                    className="le-input"
                    aria-label="Label"
                    placeholder="Label"
                    size={10}
                    maxLength={100}
                    defaultValue={each.label ?? ""}
                    onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
                    onBlur={({ target: { value } }) =>
                      value !== (each.label ?? "") &&
                      change.mutate([`${each.id}`, { method: "PATCH", body: { label: value } }])
                    }
                  />
                  <Button
                    look="quiet"
                    aria-label="Move up"
                    disabled={at === 0}
                    onClick={() => move(all, at, -1)}
                  >
                    ↑
                  </Button>
                  <Button
                    look="quiet"
                    aria-label="Move down"
                    disabled={at === all.length - 1}
                    onClick={() => move(all, at, 1)}
                  >
                    ↓
                  </Button>
                  <Button
                    look="quiet"
                    title="Nothing in the folder changes"
                    onClick={() => change.mutate([`${each.id}`, { method: "DELETE" }])}
                  >
                    Stop watching
                  </Button>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}

export function AddWatchPath() {
  const { path, type } = typed.use();
  const [scanned, setScanned] = useState("");
  const listId = useId();
  const prefix = useDeferredValue(path);
  const suggested = useRead("/watch-paths/suggest", {
    parameters: { prefix },
    enabled: prefix.trim().length > 1,
    pollMs: false,
    keepPrevious: true,
    cached: false,
  });
  const add = useChange(async (send) => {
    setScanned("");
    const onProgress = (done: number, total: number) => setScanned(total ? ` ${done} of ${total}` : "");
    await runJob(send, "/watch-paths", { body: { path, type: type || null }, onProgress });
    typed.set(NOTHING_TYPED);
  });
  const set = (change: Partial<typeof NOTHING_TYPED>) => typed.set({ ...typed.get(), ...change });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!add.isPending) add.mutate();
  };
  return (
    <form className="le-stack" onSubmit={submit}>
      <div className="le-actions le-inline-form">
        <input
          className="le-input"
          aria-label="Folder"
          placeholder="~/code"
          required
          spellCheck={false}
          autoComplete="off"
          list={listId}
          value={path}
          onChange={(event) => set({ path: event.target.value })}
        />
        <datalist id={listId}>
          {suggested.data?.suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
        <Select
          label="What to watch"
          all="Detect the kind"
          options={TYPES}
          value={type}
          onChange={(value) => set({ type: value })}
        />
        <Button type="submit" look="primary" busy={add.isPending}>
          {add.isPending ? `Scanning${scanned}…` : "Watch"}
        </Button>
      </div>
      {add.error && <Notice>{add.error.message}</Notice>}
    </form>
  );
}
