import { createStore } from "../kit/store";

/** The tab on show, and the profile that a link asked it to narrow to. */
export const place = createStore<{ tab: string; owner: string | null }>({ tab: "today", owner: null });

export function showTab(tab: string, owner: string | null = null): void {
  place.set({ tab, owner });
}
