import { useState } from "react";
import { useChange } from "../api/client";
import { Button } from "../kit/Button";
import { useFeedback } from "../shell/feedback";
import { keepFocusInView } from "../shell/focus";
import { type Node, routeOf } from "./nodes";
import { opening, useOpen } from "./opening";
import { QuestionDialog } from "./QuestionDialog";
import { TakeawayDialog } from "./TakeawayDialog";

const CHANGES = {
  later: { label: "Later", done: "It waits in the Study pane." },
  drop: { label: "Drop", done: "Dropped." },
  restore: { label: "Restore", done: null },
  reopen: { label: "Reopen", done: null },
};
type Change = keyof typeof CHANGES;
const DIALOGS = { ask: "Side question…", resolve: "Resolve…", edit: "Edit…" };
type DialogName = keyof typeof DIALOGS;
export type Offer = "open" | Change | DialogName;

export function ThreadActions({ node, offers }: { node: Node; offers: Offer[] }) {
  const open = useOpen();
  const attempt = opening.use()[node.id];
  const { perform } = useFeedback();
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const change = useChange((send, name: Change) =>
    perform(node.topic, async () => {
      await send(routeOf(node, name), { method: "POST" });
      const { done } = CHANGES[name];
      return { message: done ?? "", undo: done && routeOf(node, "restore") };
    }),
  );
  const control = (offer: Offer) => {
    if (offer === "open") {
      const label = node.status === "suggested" || !node.asked ? "Open" : "Go to chat";
      const look = label === "Open" ? "primary" : "quiet";
      return { look, children: attempt ? "Opening…" : label, onClick: () => open(node) } as const;
    }
    if (offer in DIALOGS)
      return { children: DIALOGS[offer as DialogName], onClick: () => setDialog(offer as DialogName) };
    const onClick = () => change.mutate(offer as Change);
    return { children: CHANGES[offer as Change].label, onClick };
  };
  const close = () => setDialog(null);
  const shown: Offer[] = attempt ? ["open"] : offers;
  if (shown.length === 0) return null;
  return (
    <>
      <fieldset key={node.status} ref={keepFocusInView} className="le-actions" aria-label={node.topic}>
        {shown.map((offer) => (
          <Button key={offer} look="quiet" busy={Boolean(attempt) || change.isPending} {...control(offer)} />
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
