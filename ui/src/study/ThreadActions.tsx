import { useState } from "react";
import { Button } from "../kit/Button";
import { keepFocusInView } from "../shell/focus";
import { useItemActions } from "../shell/useItemActions";
import type { Node } from "./nodes";
import { opening, useOpen } from "./opening";
import { QuestionDialog } from "./QuestionDialog";
import { TakeawayDialog } from "./TakeawayDialog";

const CHANGES = { later: "Later", drop: "Drop", restore: "Restore", reopen: "Reopen" };
type Change = keyof typeof CHANGES;
const DIALOGS = { ask: "Side question…", resolve: "Resolve…", edit: "Edit…" };
type DialogName = keyof typeof DIALOGS;
export type Offer = "open" | Change | DialogName;

export function ThreadActions({ node, offers }: { node: Node; offers: Offer[] }) {
  const open = useOpen();
  const attempt = opening.use()[node.id];
  const { post, isBusy } = useItemActions(node.owner);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const subject = { id: `study:${node.id}`, title: node.topic };
  const control = (offer: Offer) => {
    if (offer === "open") {
      const label = node.status === "suggested" || !node.asked ? "Open" : "Go to chat";
      const look = label === "Open" ? "primary" : "quiet";
      return { look, children: attempt ? "Opening…" : label, onClick: () => open(node) } as const;
    }
    if (offer in DIALOGS)
      return { children: DIALOGS[offer as DialogName], onClick: () => setDialog(offer as DialogName) };
    const onClick = () => post(subject, offer);
    return { children: CHANGES[offer as Change], onClick };
  };
  const close = () => setDialog(null);
  const shown: Offer[] = attempt ? ["open"] : offers;
  if (shown.length === 0) return null;
  return (
    <>
      <fieldset key={node.status} ref={keepFocusInView} className="le-actions" aria-label={node.topic}>
        {shown.map((offer) => (
          <Button
            key={offer}
            look="quiet"
            busy={Boolean(attempt) || isBusy(subject.id)}
            {...control(offer)}
          />
        ))}
        {attempt && <CancelButton attempt={attempt} />}
      </fieldset>
      {dialog === "ask" && node.session_id && (
        <QuestionDialog owner={node.owner} sessionId={node.session_id} onClose={close} />
      )}
      {(dialog === "edit" || dialog === "resolve") && <TakeawayDialog node={node} onClose={close} />}
    </>
  );
}

function CancelButton({ attempt }: { attempt: AbortController }) {
  const [isCancelled, setCancelled] = useState(attempt.signal.aborted);
  const cancel = () => {
    attempt.abort();
    setCancelled(true);
  };
  return (
    <Button look="quiet" busy={isCancelled} onClick={cancel}>
      {isCancelled ? "Cancelling…" : "Cancel"}
    </Button>
  );
}
