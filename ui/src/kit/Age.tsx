import { useEffect, useState } from "react";
import { duration } from "./time";

/** How long ago `since` was, in Unix seconds. The exact time shows on hover. */
export function Age({ since, suffix = "" }: { since: number; suffix?: string }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);
  const moment = new Date(since * 1000);
  return (
    <time dateTime={moment.toJSON()} title={moment.toLocaleString()}>
      {duration(now / 1000 - since)}
      {suffix}
    </time>
  );
}
