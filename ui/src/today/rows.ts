/** Which of Today's rows are listed, in which sections. It knows no feature by name. */
import type { Schemas } from "../api/types";

export type Row = Schemas["Row"];
export type SectionId = Row["section"] | "snoozed";

export interface Filter {
  feature: string;
  owner: string;
  search: string;
  showsSnoozed: boolean;
}

export const NO_FILTER: Filter = { feature: "", owner: "", search: "", showsSnoozed: false };

/** In the order shown. */
export const SECTION_TITLES: Record<SectionId, string> = {
  needs_you: "Needs you",
  finished: "Finished",
  at_risk: "At risk",
  pick_up: "Pick up",
  waiting: "Waiting on others",
  snoozed: "Snoozed",
};

export function sectionOf(row: Row): SectionId {
  return row.snoozed_until ? "snoozed" : row.section;
}

export function itemsOf(row: Row): Schemas["Item"][] {
  return [row, ...(row.parts ?? [])];
}

/** A search looks among the snoozed rows too, whether or not they are on show. */
export function listedRows(today: Pick<Schemas["Today"], "items" | "snoozed">, filter: Filter): Row[] {
  const snoozed = filter.showsSnoozed || filter.search.trim() ? today.snoozed : [];
  return [...today.items, ...snoozed].filter((row) => matches(row, filter));
}

/** The row that follows one which is leaving the list, or else the one before it. */
export function neighbourOf(rows: Row[], id: string): Row | undefined {
  const index = rows.findIndex((row) => row.id === id);
  return rows[index + 1] ?? rows[index - 1];
}

function matches(row: Row, { feature, owner, search }: Filter): boolean {
  const items = itemsOf(row);
  const text = items
    .flatMap((item) => [item.title, item.detail, item.owner, ...(item.reasons ?? [])])
    .join("\n")
    .toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return (
    (!feature || items.some((item) => item.feature === feature)) &&
    (!owner || items.some((item) => item.owner === owner)) &&
    words.every((word) => text.includes(word) || word === `#${row.number}`)
  );
}
