/** The optional system notification for a row that newly needs the owner. */
import { useEffect, useRef } from "react";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { createStore } from "../kit/store";

const KEY = "today.alerts";

/** Null until it is changed here. Storage announces no changes, so this does. */
const chosen = createStore<boolean | null>(null);

export function useAlertSetting(): [boolean, (isOn: boolean) => void] {
  const { storage } = useHost();
  const set = (isOn: boolean) => {
    storage.set(KEY, isOn);
    chosen.set(isOn);
  };
  return [chosen.use() ?? storage.get(KEY) === true, set];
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
