/** The optional system notification for a row that newly needs the owner. */
import { useEffect, useRef } from "react";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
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
    const [first, ...others] = known ? needed.filter((row) => !known.has(row.id)) : [];
    seen.current = new Set(needed.map((row) => row.id));
    if (isOn && first)
      host.alert?.(
        "Something needs you",
        others.length ? `${first.title}, and ${others.length} more` : first.title,
      );
  }, [today, isOn, host]);
}
