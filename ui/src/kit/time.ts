import { count } from "./words";

/** Seconds, name, the fewest that are counted in it (as in core/text.py), and short name. */
const UNITS = [
  [365 * 86400, "year", 2, "y"],
  [30 * 86400, "month", 3, "mo"],
  [86400, "day", 1, "d"],
  [3600, "hour", 1, "h"],
  [60, "minute", 1, "m"],
] as const;

const unitOf = (seconds: number) => UNITS.find(([size, , fewest]) => seconds >= size * fewest);

export function duration(seconds: number): string {
  const unit = unitOf(seconds);
  return unit ? count(Math.floor(seconds / unit[0]), unit[1]) : "under a minute";
}

export function shortDuration(seconds: number): string {
  const unit = unitOf(seconds);
  return unit ? `${Math.floor(seconds / unit[0])}${unit[3]}` : "now";
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export function whenAborted(signal: AbortSignal): Promise<unknown> {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => signal.addEventListener("abort", resolve, { once: true }));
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
