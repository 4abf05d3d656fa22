import { type Ref, useEffect, useImperativeHandle, useRef } from "react";
import { useRead } from "../api/client";
import { ask } from "../kit/Question";
import { Loaded } from "../shell/Loaded";
import { KeyButton } from "./ReviewParts";
import type { useDecisions } from "./useDecisions";
import { WriteDiffs } from "./WriteDiffs";
import { type Listed, pathOf, type Write } from "./writes";

export interface WriteHandle {
  approve(): void;
}

interface Props {
  handle: Ref<WriteHandle>;
  listed: Listed;
  at: number;
  of: number;
  decisions: ReturnType<typeof useDecisions>;
  onMove(index: number): void;
}

export function CurrentWrite({ handle, listed, at, of, decisions, onMove }: Props) {
  const read = useRead("/pending/items/{owner}/{subsystem}/{id}", {
    parameters: { owner: listed.profile, subsystem: listed.subsystem, id: listed.id },
    pollMs: false,
    keepPrevious: true,
    cached: false,
  });
  // Until the next write has loaded, the one before it is on show, and must not be approved in its place.
  const write = read.isPlaceholderData ? undefined : read.data;
  const approve = async () => {
    if (!write || decisions.isBusy) return;
    if (!write.can_approve)
      decisions.say({ text: `It cannot be approved. ${write.reason}`, isProblem: true });
    else if (!write.deletes_files || (await confirmDeletion(write))) decisions.approve(write);
  };
  useImperativeHandle(handle, () => ({ approve }));
  // After a long diff, the next one is read from its top.
  const bar = useRef<HTMLDivElement>(null);
  const path = pathOf(listed);
  useEffect(() => {
    if (path) bar.current?.scrollIntoView({ block: "nearest" });
  }, [path]);

  return (
    <article className="le-write le-stack" aria-label="The write on show" aria-busy={!write && !read.error}>
      <div ref={bar} className="le-toolbar le-write-bar">
        <div className="le-actions">
          <KeyButton
            keyName="a"
            look={read.data?.can_approve === false ? "plain" : "primary"}
            busy={decisions.isBusy || !write}
            disabled={write?.can_approve === false}
            onClick={approve}
          >
            Approve
          </KeyButton>
          <KeyButton keyName="r" busy={decisions.isBusy} onClick={() => decisions.reject(listed)}>
            Reject
          </KeyButton>
        </div>
        <div className="le-actions">
          <KeyButton keyName="k" look="quiet" onClick={() => onMove(at - 1)}>
            Previous
          </KeyButton>
          <span className="le-facts" aria-live="polite">
            {(at + 1).toLocaleString("en")} of {of.toLocaleString("en")}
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

function confirmDeletion({ title, profile }: Write): Promise<string | null> {
  const text = `${title}, in ${profile}. This deletes files, and Loose Ends cannot bring them back.`;
  return ask({ title: "Delete for good?", text, choices: ["Approve and delete"] });
}
