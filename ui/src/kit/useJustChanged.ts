import { useEffect, useState } from "react";

/** Less than it takes to read anything. A press that comes sooner was meant for what was there before. */
const GLANCE_MS = 400;

/** True for a moment after `shown` changes. A new `scope` is the user's own doing, and starts afresh. */
export function useJustChanged(shown: string | number, scope = ""): boolean {
  const [settled, setSettled] = useState({ shown, scope });
  if (settled.scope !== scope) setSettled({ shown, scope });
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ shown, scope }), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [shown, scope]);
  return settled.scope === scope && settled.shown !== shown;
}
