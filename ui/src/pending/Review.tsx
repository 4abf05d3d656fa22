/** The queue on one side and one write on the other, worked from the keyboard. */
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { POLL_MS, useRead } from "../api/client";
import { listenForKeys } from "../kit/keys";
import { Empty, Notice } from "../kit/states";
import { unlessTyping } from "../kit/strayTyping";
import { figure } from "../kit/words";
import { Loaded, SourceErrors } from "../shell/Loaded";
import { UNDO_KEY } from "../shell/pageKeys";
import { useRunner } from "../shell/runner";
import { CurrentWrite, type WriteHandle } from "./CurrentWrite";
import { Skipped } from "./Overview";
import { KeyButton, QueueList, ReviewFilters } from "./ReviewParts";
import { useDecisions } from "./useDecisions";
import { isObsolete, KEPT_FOR, pathOf, type Scope } from "./writes";

const WHILE_JUDGING_MS = 300;
const MOVES: Record<string, number> = {
  j: 1,
  ArrowDown: 1,
  ArrowRight: 1,
  k: -1,
  ArrowUp: -1,
  ArrowLeft: -1,
};

export function Review({ scope, onScope }: { scope: Scope; onScope(scope: Scope): void }) {
  const list = useRead("/pending/items", {
    parameters: { ...scope },
    keepPrevious: true,
    cached: false,
    pollMs: (found) => (found?.items.some(({ state }) => !state) ? WHILE_JUDGING_MS : POLL_MS),
  });
  const [state, setState] = useState("");
  // The place stands in when the write has gone.
  const [cursor, setCursor] = useState({ path: "", at: 0 });
  const [chosen, setChosen] = useState("");
  const decisions = useDecisions({
    listed: list.data?.items,
    onDecided: () => {
      setChosen("");
      takeFocus(region.current);
    },
    onRestored: (path) => setCursor({ path, at: 0 }),
  });
  const { undoLast } = useRunner();
  const region = useRef<HTMLElement>(null);
  const handle = useRef<WriteHandle>(null);

  const waiting = list.data?.items.filter((write) => !decisions.decided.includes(pathOf(write))) ?? [];
  // A write stays on show when its state changes while it is read.
  const shown = waiting.filter((write) => !state || write.state === state || pathOf(write) === cursor.path);
  const found = shown.findIndex((write) => pathOf(write) === cursor.path);
  const at = found < 0 ? Math.min(cursor.at, shown.length - 1) : found;
  const current = shown[at];
  const path = current ? pathOf(current) : "";
  const obsolete = shown.filter(isObsolete);
  // Once a write is on show, nothing that arrives may take its place under the user's finger.
  if (path && !list.isPlaceholderData && (path !== cursor.path || at !== cursor.at)) setCursor({ path, at });

  useEffect(() => takeFocus(region.current), []);

  const moveTo = (index: number) => {
    const write = shown[index];
    if (!write) return;
    setCursor({ path: pathOf(write), at: index });
    setChosen(pathOf(write));
  };
  const rejectObsolete = () => obsolete.length > 0 && decisions.rejectObsolete(obsolete);
  const decisive: Record<string, (event: KeyboardEvent) => unknown> = {
    // It only asks, so it need not wait.
    a: () => handle.current?.approve(),
    r: (event) => handle.current && unlessTyping(event, handle.current.reject),
    x: (event) => unlessTyping(event, rejectObsolete),
    u: (event) => unlessTyping(event, undoLast),
    [UNDO_KEY]: (event) => unlessTyping(event, undoLast),
  };
  const focus = () => region.current?.focus({ preventScroll: true });
  const press = (event: KeyboardEvent) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // In a filter, "a" is the start of "Applicable".
    const isTyping = (event.target as HTMLElement).closest(
      key === "j" || key === "k" ? "dialog" : "select, dialog",
    );
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    // On a button, Enter presses that button.
    const isYes = key === "Enter" && event.target === region.current && !event.repeat;
    const hasAnswered = (isYes || key === "Escape") && handle.current?.answer(isYes);
    if (!(hasAnswered || key in MOVES || key in decisive)) return;
    event.preventDefault();
    event.stopPropagation();
    // The button that has the focus may go with its write.
    focus();
    if (key in MOVES) moveTo(at + (MOVES[key] ?? 0));
    // A key that is held down must not decide a whole queue.
    else if (!event.repeat) decisive[key]?.(event);
  };
  useLayoutEffect(() => listenForKeys(region.current, press));
  const narrow = (next: Scope, nextState: string) => {
    onScope(next);
    setState(nextState);
    setCursor({ path: "", at: 0 });
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys work while it, or anything in it, has the focus
    <section ref={region} className="le-review le-stack" aria-label="Review" tabIndex={0}>
      <Loaded query={list}>
        {({ profiles, errors, total, items, skipped }) => (
          <>
            <div className="le-toolbar">
              <ReviewFilters
                profiles={profiles}
                writes={waiting}
                scope={scope}
                state={state}
                onChange={narrow}
              />
              {obsolete.length > 0 && (
                <KeyButton keyName="x" busy={decisions.isBusy} onClick={rejectObsolete}>
                  Reject {figure(obsolete.length)} stale and duplicate
                </KeyButton>
              )}
            </div>
            <SourceErrors errors={errors} />
            <Skipped files={skipped} />
            {total > items.length && (
              <Notice tone="warning">
                These are the oldest 1,000 of {figure(total)}. The others follow as you decide.
              </Notice>
            )}
            <div className="le-review-hint">
              <p>Approving is final. A rejection can be undone for {KEPT_FOR}.</p>
              <KeyButton keyName={UNDO_KEY} look="quiet" busy={decisions.isBusy} onClick={undoLast}>
                Undo the last action
              </KeyButton>
            </div>
            {current && (
              <div className="le-review-panes">
                <QueueList writes={shown} at={at} showsProfile={!scope.owner} onChoose={moveTo} />
                <CurrentWrite
                  handle={handle}
                  listed={current}
                  isChosen={path === chosen}
                  at={at}
                  of={shown.length}
                  decisions={decisions}
                  onMove={moveTo}
                  onAsking={focus}
                />
              </div>
            )}
            {!current && errors.length === 0 && (
              <Empty
                title={scope.owner || scope.subsystem || state ? "Nothing left here" : "Nothing to review"}
              >
                {scope.owner || scope.subsystem || state
                  ? "No waiting write matches these filters."
                  : "No write is waiting for approval in any profile."}
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

/** Only from our own page, and not from someone who is typing or is going through its tabs by keyboard. */
function takeFocus(region: HTMLElement | null): void {
  const active = document.activeElement;
  const isOurs = active === document.body || region?.closest(".le")?.contains(active);
  if (isOurs && !active?.matches("input, textarea, [role=tab]:focus-visible"))
    region?.focus({ preventScroll: true });
}
