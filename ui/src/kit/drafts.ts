/** Text that was typed and not yet sent. It is kept on this machine, so that it survives a reload. */
import { type Host, useHost } from "../hosts/host";
import { createStore } from "./store";

const STORAGE_KEY = "drafts";
const KEPT_MS = 7 * 86_400_000;

type Stored = Record<string, { at: number; fields: object }>;

export interface Draft<Fields> {
  get(): Partial<Fields>;
  change(fields: Partial<Fields>): void;
  clear(): void;
}

/** Storage announces no changes and may refuse them, so what is typed here is also held here. */
const typedHere = createStore<Record<string, object>>({});

export function draftAt<Fields>(storage: Host["storage"], key: string): Draft<Fields> {
  const get = () => (typedHere.get()[key] ?? storedDrafts(storage)[key]?.fields ?? {}) as Partial<Fields>;
  const save = (fields: object | null) => {
    // Read again each time, since another window may have saved drafts of its own.
    const { [key]: _, ...others } = storedDrafts(storage);
    storage.set(STORAGE_KEY, fields ? { ...others, [key]: { at: Date.now(), fields } } : others);
    typedHere.set({ ...typedHere.get(), [key]: fields ?? {} });
  };
  return { get, change: (fields) => save({ ...get(), ...fields }), clear: () => save(null) };
}

/** Renders again when any draft changes. */
export function useDraftChanges(): void {
  typedHere.use();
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
