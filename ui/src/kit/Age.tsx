import { useEffect, useState } from "react";
import { duration } from "./time";

/** How long ago `since` was, in Unix seconds or ISO text. The exact time shows on hover. */
export function Age({ since, suffix = "" }: { since: number | string; suffix?: string }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);
  const moment = new Date(typeof since === "string" ? since : since * 1000);
  return (
    <time dateTime={moment.toJSON()} title={moment.toLocaleString()}>
      {duration((now - moment.getTime()) / 1000)}
      {suffix}
    </time>
  );
}
