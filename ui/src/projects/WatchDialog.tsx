import { type FormEvent, useDeferredValue, useId, useState } from "react";
import { runJob, type Send, useRead } from "../api/client";
import { withLabels } from "../api/failure";
import type { Schemas } from "../api/types";
import type { RequestOptions } from "../hosts/host";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Select } from "../kit/Select";
import { Notice } from "../kit/states";
import { createStore } from "../kit/store";
import { count } from "../kit/words";
import { Loaded } from "../shell/Loaded";
import { useChange } from "../shell/useChange";
import { WatchOffers } from "./WatchOffers";

type WatchPath = Schemas["WatchPath"];

const TYPES = [
  ["scan_root", "The repositories in it"],
  ["single_repo", "Just this repository"],
] as const;
const NOTHING_TYPED = { path: "", type: "" };
const typed = createStore(NOTHING_TYPED);

/** With those that an import left switched off. */
export const useWatchPaths = () => useRead("/watch-paths", { parameters: { include_disabled: "true" } });

export function WatchDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Watched folders" onClose={onClose}>
      <WatchPaths />
    </Dialog>
  );
}

export function WatchPaths() {
  return (
    <>
      <AddWatchPath />
      <WatchOffers />
      <Loaded query={useWatchPaths()}>
        {({ watch_paths: all }) =>
          all.length > 0 && (
            <ul className="le-panel le-lines">
              {all.map((each) => (
                <Folder key={each.id} folder={each} order={all.map(({ id }) => id)} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}

const inFormsWords = withLabels({ path: "Folder", label: "Label" });

function Folder({ folder, order }: { folder: WatchPath; order: number[] }) {
  const { id, path, label, enabled, error } = folder;
  const change = useChange((send, work: (send: Send) => Promise<unknown>) => work(send));
  const request = (route: string | number, options: RequestOptions) =>
    change.mutate((send) => send(`/watch-paths/${route}`, options).catch(inFormsWords));
  const at = order.indexOf(id);
  const moveTo = (place: number) => {
    const ids = order.filter((each) => each !== id);
    ids.splice(place, 0, id);
    request("reorder", { method: "POST", body: { ids } });
  };
  const rename = (wanted: string | null) =>
    wanted !== label && request(id, { method: "PATCH", body: { label: wanted } });
  const switchOn = () => change.mutate((send) => runJob(send, "/watch-paths", { body: { path } }));
  return (
    <li aria-label={path}>
      <div>
        <code>{path}</code>
        <p className={error ? "le-trouble" : "le-muted"}>
          {enabled ? (error ?? count(folder.project_count, "repository", "repositories")) : "Switched off"}
        </p>
      </div>
      <div className="le-actions">
        <input
          className="le-input"
          aria-label="Label"
          placeholder="Label"
          size={10}
          maxLength={100}
          defaultValue={label ?? ""}
          onKeyDown={(event) => event.key === "Enter" && rename(event.currentTarget.value.trim() || null)}
          onBlur={(event) => rename(event.target.value.trim() || null)}
        />
        {/* Not `disabled`, which would drop the keyboard's focus as a row reaches the end. */}
        <span className="le-order">
          <Button look="quiet" aria-label="Move up" busy={at === 0} onClick={() => moveTo(at - 1)}>
            ↑
          </Button>
          <Button
            look="quiet"
            aria-label="Move down"
            busy={at === order.length - 1}
            onClick={() => moveTo(at + 1)}
          >
            ↓
          </Button>
        </span>
        {!enabled && (
          <Button busy={change.isPending} onClick={switchOn}>
            Switch on
          </Button>
        )}
        <Button
          look="quiet"
          title="Nothing in the folder changes"
          onClick={() => request(id, { method: "DELETE" })}
        >
          {enabled ? "Stop watching" : "Remove"}
        </Button>
      </div>
      {change.error && <Notice>{change.error.message}</Notice>}
    </li>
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
    await runJob(send, "/watch-paths", { body: { path, type: type || null }, onProgress }).catch(
      inFormsWords,
    );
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
