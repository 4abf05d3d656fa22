/** The optional system notification for a row that newly needs the owner. */
import { useEffect, useRef } from "react";
import type { Schemas } from "../api/types";
import { type Host, useHost } from "../hosts/host";
import { useSwitch } from "../kit/preference";

export function useAlertSetting() {
  return useSwitch("today.alerts");
}

/** What is there at the first look is no news. */
export function useAlerts(today: Schemas["Today"] | undefined): void {
  const host = useHost();
  const [isOn] = useAlertSetting();
  const seen = useRef<Set<string> | null>(null);
  useEffect(() => {
    if (!today) return;
    const needed = today.items.filter((row) => row.section === "needs_you");
    const known = seen.current;
    const fresh = known ? needed.filter((row) => !known.has(row.id)) : [];
    seen.current = new Set(needed.map((row) => row.id));
    if (isOn && fresh.length > 0) announce(host, fresh);
  });
}

function announce(host: Host, rows: Schemas["Row"][]): void {
  const [first, ...others] = rows.filter((row) => !(row.is_kanban_block && host.announcesKanbanBlocks?.()));
  if (!first) return;
  host.alert?.(
    "Something needs you",
    others.length ? `${first.title}, and ${others.length} more` : first.title,
  );
}
