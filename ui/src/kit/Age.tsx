import { useEffect, useState } from "react";
import { duration, shortDuration } from "./time";

interface Props {
  since: number | string;
  suffix?: string;
  /** As in "3h", for a column. */
  isShort?: boolean;
}

/** How long ago `since` was, in Unix seconds or ISO text. The exact time shows on hover. */
export function Age({ since, suffix = "", isShort = false }: Props) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);
  const moment = new Date(typeof since === "string" ? since : since * 1000);
  return (
    <time dateTime={moment.toJSON()} title={moment.toLocaleString()}>
      {(isShort ? shortDuration : duration)((now - moment.getTime()) / 1000)}
      {suffix}
    </time>
  );
}
