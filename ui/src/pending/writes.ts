import type { Schemas } from "../api/types";
import type { Subject } from "../shell/useItemActions";

export type Key = Schemas["WriteKey"];
export type Listed = Schemas["ListedWrite"];
export type Write = Schemas["WriteReview"];
export type State = Write["state"];

/** Empty for all. */
export interface Scope {
  owner: string;
  subsystem: string;
}

/** How long the backend keeps a rejected write. */
export const KEPT_FOR = "14 days";

export const STATES: Record<State, string> = {
  applicable: "Applicable",
  stale: "Stale",
  duplicate: "Duplicate",
  over_limit: "Over limit",
  unknown: "Unknown",
};

/** Also what tells one write from another. */
export function pathOf({ profile, subsystem, id }: Key): string {
  return `/pending/items/${[profile, subsystem, id].map(encodeURIComponent).join("/")}`;
}

/** A write as `/today/act` knows it. Only one that has been read in full has a digest. */
export function subjectOf(write: Key & { title: string; digest?: string }): Subject {
  const { profile, subsystem, id, title, digest } = write;
  return { id: `pending:${profile}/${subsystem}/${id}`, title, revision: digest };
}

export function keyOf({ profile, subsystem, id }: Key): Key {
  return { profile, subsystem, id };
}

export function isObsolete({ state }: Listed): boolean {
  return state === "stale" || state === "duplicate";
}
