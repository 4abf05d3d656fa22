/** Where the user is on the page. It is mirrored in the host's address, so that reload and Back work. */
import type { Address } from "../hosts/host";
import { createStore } from "../kit/store";

export interface Place {
  tab: string;
  /** The profile that a link asked the tab to narrow to. */
  owner: string | null;
  /** What the tab should show, in its own terms: a row's or a project's id, say. */
  subject: string | null;
  /** Which part of that: a workbench's history, say. */
  section: string | null;
  worktree: string | null;
}

const START: Place = { tab: "today", owner: null, subject: null, section: null, worktree: null };
const NAMES = Object.keys(START) as (keyof Place)[];

export const place = createStore(START);
let followed: Address | null = null;

/** Back returns from it. */
export function showTab(tab: string, owner: string | null = null, subject: string | null = null): void {
  go({ ...START, tab, owner, subject }, "push");
}

/** A move inside a tab, which Back skips. */
export function moveWithinTab(change: Partial<Omit<Place, "tab">>): void {
  go({ ...place.get(), ...change }, "replace");
}

/** Keeps the place and the address the same, until the function that it returns is called. */
export function followAddress(address: Address): () => void {
  const read = () => {
    const query = address.read();
    if (!query) return;
    // The host's own link to our page names no place, and leads back to the last one.
    if (!query.get("tab")) return address.write(withPlace(query, place.get()), "replace");
    const named = { ...START, ...Object.fromEntries(NAMES.map((name) => [name, query.get(name)])) };
    if (!isSame(named, place.get())) place.set(named);
  };
  followed = address;
  read();
  const stopListening = address.listen(read);
  return () => {
    stopListening();
    followed = null;
  };
}

function go(next: Place, how: "push" | "replace"): void {
  if (isSame(next, place.get())) return;
  place.set(next);
  const query = followed?.read();
  try {
    if (query) followed?.write(withPlace(query, next), how);
  } catch {
    // Safari refuses a long run of changes, as from a held key.
  }
}

function isSame(one: Place, other: Place): boolean {
  return NAMES.every((name) => one[name] === other[name]);
}

/** The host's own parameters stay. */
function withPlace(query: URLSearchParams, wanted: Place): URLSearchParams {
  const changed = new URLSearchParams(query);
  for (const name of NAMES) {
    const value = wanted[name];
    if (value) changed.set(name, value);
    else changed.delete(name);
  }
  return changed;
}
