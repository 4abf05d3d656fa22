import { count } from "./words";

const UNITS = [
  [86400, "day"],
  [3600, "hour"],
  [60, "minute"],
] as const;

export function duration(seconds: number): string {
  const unit = UNITS.find(([size]) => seconds >= size);
  return unit ? count(Math.floor(seconds / unit[0]), unit[1]) : "under a minute";
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** As in "Mon, Jan 5, 08:00". */
export function moment(seconds: number): string {
  const parts = {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  } as const;
  return new Date(seconds * 1000).toLocaleString(undefined, parts);
}
