import { count } from "./words";

/** Seconds, name, and the fewest that are counted in it, as in core/text.py. */
const UNITS = [
  [365 * 86400, "year", 2],
  [30 * 86400, "month", 3],
  [86400, "day", 1],
  [3600, "hour", 1],
  [60, "minute", 1],
] as const;

export function duration(seconds: number): string {
  const unit = UNITS.find(([size, , fewest]) => seconds >= size * fewest);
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
