import { type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import { useRead } from "../api/client";
import { ask } from "../kit/Question";
import { useJustChanged } from "../kit/useJustChanged";
import { aboutTitle, figure } from "../kit/words";
import { useFeedback } from "../shell/feedback";
import { Loaded } from "../shell/Loaded";
import { KeyButton } from "./ReviewParts";
import type { useDecisions } from "./useDecisions";
import { WriteDiffs } from "./WriteDiffs";
import { type Listed, pathOf, type Write } from "./writes";

export interface WriteHandle {
  /** Asks whether to approve the write on show. */
  approve(): void;
  /** Answers that question. False if it is not being asked. */
  answer(isYes: boolean): boolean;
  reject(): void;
}

interface Props {
  handle: Ref<WriteHandle>;
  listed: Listed;
  /** The user went to it, and it did not come by itself. */
  isChosen: boolean;
  at: number;
  of: number;
  decisions: ReturnType<typeof useDecisions>;
  onMove(index: number): void;
  /** The buttons have changed, so the focus needs another home. */
  onAsking(): void;
}

export function CurrentWrite({ handle, listed, isChosen, at, of, decisions, onMove, onAsking }: Props) {
  const { tell } = useFeedback();
  const read = useRead("/pending/items/{owner}/{subsystem}/{id}", {
    parameters: { owner: listed.profile, subsystem: listed.subsystem, id: listed.id },
    pollMs: false,
    keepPrevious: true,
    cached: false,
  });
  // Until the next write has loaded, the one before it is on show, and must not be approved in its place.
  const write = read.isPlaceholderData ? undefined : read.data;
  const path = pathOf(listed);
  // Nothing decides a write that has only just come before the user's eyes.
  const isRead = Boolean(write || read.error);
  const isNew = useJustChanged(isRead ? `${path}/${write?.digest}` : "", isRead && isChosen ? path : "");
  const isBusy = decisions.isBusy || !isRead || isNew;
  // The question is about one write as it was shown, and lapses when anything else is on show.
  const [asked, setAsked] = useState<Write | null>(null);
  if (asked && (asked !== write || decisions.isBusy)) setAsked(null);
  const approve = async () => {
    if (!write || isBusy) return;
    if (!write.can_approve) tell(aboutTitle(write.title, `It cannot be approved. ${write.reason}`));
    else if (!write.deletes_files) {
      setAsked(write);
      onAsking();
      bar.current?.scrollIntoView({ block: "nearest" });
    } else if (await confirmDeletion(write)) decisions.approve(write);
  };
  const answer = (isYes: boolean) => {
    if (!asked) return false;
    setAsked(null);
    onAsking();
    if (isYes) decisions.approve(asked);
    return true;
  };
  const reject = () => isBusy || decisions.reject(write ?? listed);
  useImperativeHandle(handle, () => ({ approve, answer, reject }));
  // The list is polled, and so is the first to hear that room was made or the file was edited.
  const { refetch } = read;
  const isBehind = Boolean(write && listed.state && listed.state !== write.state);
  useEffect(() => {
    if (isBehind) void refetch({ cancelRefetch: false });
  }, [isBehind, refetch]);
  // After a long diff, the next one is read from its top.
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (path) bar.current?.scrollIntoView({ block: "nearest" });
  }, [path]);

  return (
    <article
      className="le-write le-stack"
      aria-label="The write on show"
      aria-busy={isBusy}
      data-outdated={decisions.isBusy || !isRead}
    >
      <div ref={bar} className="le-toolbar le-write-bar">
        {asked && <ApprovalQuestion onAnswer={answer} />}
        <div className="le-actions">
          <KeyButton
            keyName="a"
            look={read.data?.can_approve === false ? "plain" : "primary"}
            busy={isBusy || !write}
            disabled={write?.can_approve === false}
            onClick={approve}
          >
            Approve
          </KeyButton>
          <KeyButton keyName="r" busy={isBusy} onClick={reject}>
            Reject
          </KeyButton>
        </div>
        <div className="le-actions">
          <KeyButton keyName="k" look="quiet" onClick={() => onMove(at - 1)}>
            Previous
          </KeyButton>
          <span className="le-facts" aria-live="polite">
            {figure(at + 1)} of {figure(of)}
          </span>
          <KeyButton keyName="j" look="quiet" onClick={() => onMove(at + 1)}>
            Next
          </KeyButton>
        </div>
      </div>
      <Loaded query={read}>{(shown) => <WriteDiffs key={pathOf(shown)} write={shown} />}</Loaded>
    </article>
  );
}

/** In the bar, so that the diff stays in view. No repeat of the click or key that asked can answer yes. */
function ApprovalQuestion({ onAnswer }: { onAnswer(isYes: boolean): void }) {
  return (
    <div className="le-actions le-asking">
      <KeyButton keyName="Escape" onClick={() => onAnswer(false)}>
        Cancel
      </KeyButton>
      <KeyButton keyName="Enter" look="primary" onClick={() => onAnswer(true)}>
        Approve for good
      </KeyButton>
      <p role="alert">This cannot be undone.</p>
    </div>
  );
}

function confirmDeletion({ title, profile }: Write): Promise<string | null> {
  const text = `${title}, in ${profile}. This deletes files, and Loose Ends cannot bring them back.`;
  return ask({ title: "Delete for good?", text, choices: ["Approve and delete"] });
}
