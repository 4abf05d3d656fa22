import { atom, computed, type ReadableAtom } from "nanostores";
import type { ReactNode } from "react";
import { $viewport } from "./app";
import { AREA, type Contribution, shownIn } from "./contributions";

export type Side = "left" | "right" | "top" | "bottom";

interface PaneData {
  placement?: string;
  dock?: { pos: string };
  width?: string;
  height?: string;
  minWidth?: string;
  maxWidth?: string;
  defaultCollapsed?: boolean;
  collapsible?: boolean;
  hideOnly?: boolean;
  tabTitle?(): ReactNode;
}

export type Pane = Contribution<PaneData | undefined>;

export interface Zone {
  panes: Pane[];
  /** The one that is drawn; none while the zone is a rail. */
  front?: Pane;
}

const SIDES: Side[] = ["left", "right", "top", "bottom"];
const $panes = shownIn<Pane["data"]>(AREA.panes);

// By pane id, so that the user's arrangement outlives a contribution.
const $arrangement = atom<Record<string, "open" | "collapsed" | "dismissed">>({});
const $lastRevealed = atom<string[]>([]);

// Panes that Desktop would float, or show as a tab of the main area, are drawn on the right.
const sideOf = ({ data }: Pane) =>
  SIDES.find((side) => side === data?.dock?.pos) ?? SIDES.find((side) => side === data?.placement) ?? "right";

// It hides all that is docked there. Revealing a pane opens it, and a plugin cannot close it again.
const $isRightOpen = atom(false);
// A narrow window folds the collapsible panes, until one is revealed.
const $isFolded = atom($viewport.get().narrow);
computed($viewport, ({ narrow }) => narrow).listen((narrow) => $isFolded.set(narrow));

export const $zones = computed(
  [$panes, $arrangement, $lastRevealed, $isRightOpen, $isFolded],
  (all, arrangement, lastRevealed, isRightOpen, isFolded) => {
    const stateOf = (pane: Pane) =>
      arrangement[pane.id] ?? (pane.data?.defaultCollapsed ? "collapsed" : "open");
    const isGone = (pane: Pane) =>
      stateOf(pane) === "dismissed" ||
      (sideOf(pane) === "right" && !isRightOpen) ||
      (pane.data?.collapsible && isFolded);
    const zone = (side: Side): Zone => {
      const panes = all.filter((pane) => sideOf(pane) === side && !isGone(pane));
      const open = panes.filter((pane) => stateOf(pane) === "open");
      open.sort((a, b) => lastRevealed.lastIndexOf(b.id) - lastRevealed.lastIndexOf(a.id));
      return { panes, front: open[0] };
    };
    return { left: zone("left"), right: zone("right"), top: zone("top"), bottom: zone("bottom") };
  },
);

export function arrange(id: string, state: "open" | "collapsed" | "dismissed"): void {
  $arrangement.set({ ...$arrangement.get(), [id]: state });
}

export function revealPane(id: string): void {
  const pane = $panes.get().find((it) => it.id === id);
  if (!pane) return;
  if (sideOf(pane) === "right") $isRightOpen.set(true);
  $isFolded.set(false);
  $lastRevealed.set([...$lastRevealed.get(), id]);
  arrange(id, "open");
}

const visibility = new Map<string, ReadableAtom<boolean>>();

export function paneVisibility(id: string): ReadableAtom<boolean> {
  const $visible =
    visibility.get(id) ??
    computed($zones, (zones) => Object.values(zones).some(({ front }) => front?.id === id));
  visibility.set(id, $visible);
  return $visible;
}
