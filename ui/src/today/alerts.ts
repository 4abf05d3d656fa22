/** The optional system notification for a row that newly needs the owner. */
import { useEffect, useRef } from "react";
import { type Send, useClient } from "../api/client";
import type { Schemas } from "../api/types";
import { type Host, useHost } from "../hosts/host";
import { useSwitch } from "../kit/preference";

export function useAlertSetting() {
  return useSwitch("today.alerts");
}

/** What is there at the first look is no news. */
export function useAlerts(today: Schemas["Today"] | undefined): void {
  const host = useHost();
  const { send } = useClient();
  const [isOn] = useAlertSetting();
  const seen = useRef<Set<string> | null>(null);
  useEffect(() => {
    if (!today) return;
    const needed = today.items.filter((row) => row.section === "needs_you");
    const known = seen.current;
    const fresh = known ? needed.filter((row) => !known.has(row.id)) : [];
    seen.current = new Set(needed.map((row) => row.id));
    if (isOn && fresh.length > 0) void announce(host, send, fresh);
  });
}

async function announce(host: Host, send: Send, rows: Schemas["Row"][]): Promise<void> {
  const told = host.announcesBlockedCards?.() ? await blockedCardRows(send) : [];
  const [first, ...others] = rows.filter((row) => !told.includes(row.id));
  if (!first) return;
  host.alert?.(
    "Something needs you",
    others.length ? `${first.title}, and ${others.length} more` : first.title,
  );
}

async function blockedCardRows(send: Send): Promise<string[]> {
  // Telling of a block twice is better than missing a row.
  const pins = await send<Schemas["ShownPin"][]>("/corkboard/pins?sort=newest").catch(() => []);
  return pins.filter((pin) => typeof pin.block_event === "number").map((pin) => `corkboard:${pin.id}`);
}
