/** One cheap poll for every view. Those whose data has changed are read again. */
import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { useHost } from "../hosts/host";
import { liveReads, useRead } from "./client";

const CHANGES_POLL_MS = 2000;
// A project's own routes are left out: reading one scans it, which would count as a change.
const ROUTES: Record<string, RegExp> = {
  about: /^\/(?!changes|projects\/)/,
  projects: /^\/(watch-paths|projects(\?|$|\/undo))/,
};

/** By backend and profile. Shared, so that two views on show do not both ask again. */
const lastSeen = new Map<string, Record<string, string>>();

export function useLiveUpdates(whileHidden = false): void {
  const { connection, owner } = useHost().useScope();
  const queries = useQueryClient();
  const marks = useRead("/changes", { pollMs: CHANGES_POLL_MS, whileHidden }).data;
  useEffect(() => {
    if (!marks) return;
    const before = lastSeen.get(`${connection}/${owner}`) ?? marks;
    lastSeen.set(`${connection}/${owner}`, marks);
    const changed = Object.keys(marks).filter((feature) => marks[feature] !== before[feature]);
    if (changed.length === 0) return;
    const routes = [/^\/today/, ...changed.map((feature) => ROUTES[feature] ?? new RegExp(`^/${feature}`))];
    // A busy agent changes its chat all the time, and a read that started over each time would never end.
    void queries.invalidateQueries(liveReads(...routes), { cancelRefetch: false });
  }, [marks, connection, owner, queries]);
}
