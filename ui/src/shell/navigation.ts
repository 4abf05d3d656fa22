import { createStore } from "../kit/store";

interface Place {
  tab: string;
  /** The profile that a link asked the tab to narrow to. */
  owner: string | null;
  /** What the tab should show, in its own terms: a project's id, say. */
  subject: string | null;
}

export const place = createStore<Place>({ tab: "today", owner: null, subject: null });

export function showTab(tab: string, owner: string | null = null, subject: string | null = null): void {
  place.set({ tab, owner, subject });
}
