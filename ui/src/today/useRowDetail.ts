import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import type { Row } from "./rows";

export interface ShownDetail {
  /** The row's own item, then its parts. */
  items: Schemas["ItemDetail"][];
  isLoaded: boolean;
  /** Why only the list's own words are shown. */
  error: Error | null;
}

/** Until the detail has come, it is made of what the list knows, so that the row's actions work at once. */
export function useRowDetail(row: Row | undefined, isGone: boolean): ShownDetail {
  const parameters = { id: row?.id ?? null };
  const { data, error, isFetchedAfterMount } = useRead("/today/detail", {
    parameters,
    enabled: row !== undefined && !isGone,
  });
  if (!row) return { items: [], isLoaded: false, error: null };
  const isOutdated = !isFetchedAfterMount && data?.revision !== row.revision;
  // A row that has joined another is answered with that one's detail.
  if (data?.id === row.id && !isOutdated)
    return { items: [data, ...data.parts], isLoaded: true, error: null };
  const { id, title, revision, actions, detail: text } = row;
  const blocks = text ? [{ type: "text", style: "plain", heading: null, text } as const] : [];
  return { items: [{ id, title, revision, actions, blocks, mark: null }], isLoaded: false, error };
}
