/** Sends decisions one at a time, says how each went, and remembers what can be undone. */
import { useEffect, useRef, useState } from "react";
import { useClient } from "../api/client";
import { messageOf } from "../api/failure";
import type { Schemas } from "../api/types";
import { count } from "../kit/words";
import { type Key, keyOf, type Listed, pathOf, type Write } from "./writes";

// A run of quick decisions costs one new judgement of the list, not one each.
const RELOAD_AFTER_MS = 1000;

export interface Said {
  text: string;
  isProblem?: boolean;
}

interface Options {
  /** The backend's list, which lags behind the decisions. */
  listed: Listed[] | undefined;
  onDecided(): void;
  onRestored(path: string): void;
}

export function useDecisions({ listed, onDecided, onRestored }: Options) {
  const { send, reload } = useClient();
  const [said, say] = useState<Said | null>(null);
  const [decided, setDecided] = useState<string[]>([]);
  const [rejections, setRejections] = useState<Key[][]>([]);
  const [approvedLast, setApprovedLast] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const isSending = useRef(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => {
    const paths = new Set(listed?.map(pathOf));
    setDecided((before) => before.filter((path) => paths.has(path)));
  }, [listed]);

  const run = async (work: () => Promise<Said>) => {
    if (isSending.current) return;
    isSending.current = true;
    setBusy(true);
    clearTimeout(timer.current);
    try {
      say(await work());
      timer.current = setTimeout(reload, RELOAD_AFTER_MS);
    } catch (error) {
      say({ text: messageOf(error), isProblem: true });
      await reload();
    }
    isSending.current = false;
    setBusy(false);
  };
  const post = <Answer>(path: string, body?: unknown) => send<Answer>(path, { method: "POST", body });
  const remove = (keys: Key[], how: "approved" | "rejected") => {
    setDecided((before) => [...before, ...keys.map(pathOf)]);
    setApprovedLast(how === "approved");
    if (how === "rejected" && keys.length) setRejections((before) => [...before, keys.map(keyOf)]);
  };

  const approve = (write: Write) =>
    run(async () => {
      const done = await post<Schemas["Decision"]>(`${pathOf(write)}/approve`, { digest: write.digest });
      remove([write], "approved");
      onDecided();
      return { text: `${done.message} ${write.title}`, isProblem: done.outcome === "applied_differently" };
    });

  const reject = (write: Listed) =>
    run(async () => {
      await post(`${pathOf(write)}/reject`);
      remove([write], "rejected");
      onDecided();
      return { text: `Rejected. ${write.title}` };
    });

  const rejectObsolete = (writes: Listed[]) =>
    run(async () => {
      const outcome = await post<Schemas["Decisions"]>("/pending/reject-obsolete", {
        items: writes.map(keyOf),
      });
      remove(outcome.done, "rejected");
      return summary("Rejected", outcome);
    });

  const undo = () =>
    run(async () => {
      const keys = rejections.at(-1);
      if (approvedLast) return { text: "An approval is final. Earlier rejections are under Rejected." };
      if (!keys) return { text: "Nothing to undo. Earlier rejections are under Rejected." };
      const outcome = await post<Schemas["Decisions"]>("/pending/restore", { items: keys });
      const paths = outcome.done.map(pathOf);
      setRejections((before) => before.slice(0, -1));
      await reload();
      setDecided((before) => before.filter((path) => !paths.includes(path)));
      if (paths[0]) onRestored(paths[0]);
      return summary("Restored", outcome);
    });

  return {
    said,
    say,
    decided,
    isBusy,
    canUndo: rejections.length > 0,
    approve,
    reject,
    rejectObsolete,
    undo,
  };
}

function summary(verb: string, { done, left }: Schemas["Decisions"]): Said {
  const rest = left[0] ? ` Left ${count(left.length, "write")} alone: ${left[0].detail}` : "";
  return { text: `${verb} ${count(done.length, "write")}.${rest}`, isProblem: left.length > 0 };
}
