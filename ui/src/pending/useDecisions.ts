/** Gives the runner one decision at a time, and hides what was decided until the backend's list follows. */
import { useEffect, useState } from "react";
import { useClient } from "../api/client";
import type { Schemas } from "../api/types";
import { count } from "../kit/words";
import { useRunner } from "../shell/runner";
import { useItemActions } from "../shell/useItemActions";
import { type Key, keyOf, type Listed, pathOf, subjectOf, type Write } from "./writes";

const ONE_AT_A_TIME = { busyKey: "pending", reloadsLater: true };

interface Options {
  /** The backend's list, which lags behind the decisions. */
  listed: Listed[] | undefined;
  onDecided(): void;
  onRestored(path: string): void;
}

export function useDecisions({ listed, onDecided, onRestored }: Options) {
  const { send, reload } = useClient();
  const { perform } = useRunner();
  const { post, isBusy } = useItemActions();
  const [decided, setDecided] = useState<string[]>([]);

  useEffect(() => {
    const paths = new Set(listed?.map(pathOf));
    setDecided((before) => before.filter((path) => paths.has(path)));
  }, [listed]);

  const hide = (keys: Key[]) => {
    setDecided((before) => [...before, ...keys.map(pathOf)]);
    onDecided();
  };
  const showAgain = (keys: Key[]) => {
    const paths = keys.map(pathOf);
    setDecided((before) => before.filter((path) => !paths.includes(path)));
    if (paths[0]) onRestored(paths[0]);
  };
  const decide = (write: Listed | Write, action: "approve" | "reject") =>
    post(subjectOf(write), action, {
      ...ONE_AT_A_TIME,
      onDone: () => hide([write]),
      onUndone: () => showAgain([write]),
    });

  const postAll = (path: string, keys: Key[]) =>
    send<Schemas["Decisions"]>(path, { method: "POST", body: { items: keys.map(keyOf) } });
  const rejectAll = async (writes: Listed[]) => {
    const rejected = await postAll("/pending/reject-obsolete", writes);
    hide(rejected.done);
    const undo = async () => {
      const restored = await postAll("/pending/restore", rejected.done);
      if (restored.done.length === 0) throw new Error(summary("Restored", restored));
      await reload();
      showAgain(restored.done);
      return summary("Restored", restored);
    };
    return {
      message: summary("Rejected", rejected),
      isProblem: rejected.left.length > 0,
      undo: rejected.done.length > 0 ? undo : null,
      whyFinal: "Nothing was rejected, so there is nothing to undo.",
    };
  };

  return {
    decided,
    isBusy: isBusy(ONE_AT_A_TIME.busyKey),
    approve: (write: Write) => decide(write, "approve"),
    reject: (write: Listed | Write) => decide(write, "reject"),
    rejectObsolete: (writes: Listed[]) =>
      perform("Stale and duplicate writes", () => rejectAll(writes), ONE_AT_A_TIME),
  };
}

function summary(verb: string, { done, left }: Schemas["Decisions"]): string {
  const rest = left[0] ? ` Left ${count(left.length, "write")} alone: ${left[0].detail}` : "";
  return `${verb} ${count(done.length, "write")}.${rest}`;
}
