/** Text that was typed and not yet sent. It is kept on this machine, so that it survives a reload. */
import { type Host, useHost } from "../hosts/host";
import { randomKey } from "./randomKey";
import { createStore } from "./store";

const STORAGE_KEY = "drafts";
const KEPT_MS = 7 * 86_400_000;
const OVERWRITTEN = ":overwritten:";

/** `by` is the window that saved it. */
type Stored = Record<string, { at: number; by?: string; fields: object }>;

export interface Draft<Fields> {
  get(): Partial<Fields>;
  change(fields: Partial<Fields>): void;
  clear(): void;
}

/** Each draft as this window shows it. Storage announces no changes, and may refuse them. */
const shownHere = new Map<string, object>();
const changes = createStore(0);
let ownId: string | undefined;

export function draftAt<Fields>(storage: Host["storage"], key: string): Draft<Fields> {
  const get = () => {
    if (!shownHere.has(key)) shownHere.set(key, storedDrafts(storage)[key]?.fields ?? {});
    return shownHere.get(key) as Partial<Fields>;
  };
  const save = (fields: object | null) => {
    ownId ??= randomKey();
    // Read again each time, since another window may have saved drafts of its own.
    const { [key]: before, [key + OVERWRITTEN + ownId]: _, ...drafts } = storedDrafts(storage);
    if (before && before.by !== ownId && JSON.stringify(before.fields) !== JSON.stringify(get()))
      drafts[fields ? key + OVERWRITTEN + before.by : key] = before;
    if (fields) drafts[key] = { at: Date.now(), by: ownId, fields };
    store(storage, drafts, key, fields ?? {});
  };
  return { get, change: (fields) => save({ ...get(), ...fields }), clear: () => save(null) };
}

/** Keeps a copy of a draft that is about to be replaced. */
export function setDraftAside(storage: Host["storage"], key: string): void {
  const drafts = storedDrafts(storage);
  if (drafts[key]) storage.set(STORAGE_KEY, { ...drafts, [key + OVERWRITTEN + randomKey()]: drafts[key] });
}

/** Removes a draft, whichever window typed it. `clear` spares what this one has not shown. */
export function discardDraft(storage: Host["storage"], key: string): void {
  const { [key]: _, ...drafts } = storedDrafts(storage);
  store(storage, drafts, key, {});
}

/** Whether that is the key of a copy, kept when one window saved its draft over another's. */
export function isOverwritten(key: string): boolean {
  return key.includes(OVERWRITTEN);
}

function store(storage: Host["storage"], drafts: Stored, key: string, shown: object): void {
  storage.set(STORAGE_KEY, drafts);
  shownHere.set(key, shown);
  changes.set(changes.get() + 1);
}

/** Renders again when any draft changes. */
export function useDraftChanges(): void {
  changes.use();
}

/** Renders again as it changes. */
export function useDraft<Fields>(key: string): Draft<Fields> {
  useDraftChanges();
  return draftAt(useHost().storage, key);
}

export function storedDrafts(storage: Host["storage"]): Stored {
  const entries = Object.entries((storage.get(STORAGE_KEY) ?? {}) as Stored);
  return Object.fromEntries(entries.filter(([, draft]) => draft?.at > Date.now() - KEPT_MS));
}
