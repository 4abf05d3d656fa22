import { atom, type WritableAtom } from "nanostores";
import type { ReactNode } from "react";

export const AREA = {
  routes: "routes",
  sidebar: "sidebar.nav",
  panes: "panes",
  statusLeft: "statusBar.left",
  statusRight: "statusBar.right",
  palette: "palette",
  keybinds: "keybinds",
  directives: "transcript.directives",
  composerMenu: "composer.contextMenu",
  settings: "standin.settings",
} as const;

export interface Contribution<Data = unknown> {
  id: string;
  area: string;
  title?: string;
  order?: number;
  enabled?: boolean;
  when?(): boolean;
  render?(): ReactNode;
  data: Data;
}

const registered = new Map<string, Contribution>();
const areas = new Map<string, WritableAtom<Contribution[]>>();

/** What an area shows. It changes only with the area's registrations, so `when` is not reactive. */
export function shownIn<Data>(area: string): WritableAtom<Contribution<Data>[]> {
  const $shown = areas.get(area) ?? atom<Contribution[]>([]);
  areas.set(area, $shown);
  return $shown as WritableAtom<Contribution<Data>[]>;
}

export const registeredIn = (area: string) => [...registered.values()].filter((it) => it.area === area);

function publish(area: string): void {
  const shown = registeredIn(area).filter((it) => it.enabled !== false && (it.when?.() ?? true));
  shownIn(area).set(shown.sort((a, b) => (a.order ?? 0) - (b.order ?? 0)));
}

export function contribute(entry: Contribution): () => void {
  const key = `${entry.area} ${entry.id}`;
  registered.set(key, entry);
  publish(entry.area);
  return () => {
    if (registered.get(key) !== entry) return;
    registered.delete(key);
    publish(entry.area);
  };
}
