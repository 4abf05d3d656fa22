import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { Dialog } from "../kit/Dialog";
import { useDraft } from "../kit/drafts";
import { createStore } from "../kit/store";
import { useFeedback } from "./feedback";

/** Kept outside the list, so that an edited brief survives its resume card changing or going. */
export const handoff = createStore<{ owner: string | null; text: string } | null>(null);

export function HandoffDialog() {
  const host = useHost();
  const { complain } = useFeedback();
  const brief = handoff.use();
  const edits = useDraft<{ original: string; edited: string }>("handoff");
  if (!brief) return null;
  const { original, edited = "" } = edits.get();
  const text = original === brief.text ? edited : brief.text;
  const close = () => handoff.set(null);
  const discard = () => {
    edits.clear();
    close();
  };
  const start = () => {
    close();
    host.openChat({ owner: brief.owner, sessionId: null, draft: text }).then(edits.clear, (error) => {
      handoff.set(brief);
      complain(error);
    });
  };
  const footer = (
    <>
      <Button look="quiet" onClick={discard}>
        Cancel
      </Button>
      <CopyButton text={text} />
      <Button look="primary" onClick={start}>
        Open a new chat
      </Button>
    </>
  );
  return (
    <Dialog title="Start fresh" onClose={close} footer={footer}>
      <p className="le-muted">
        A new chat{brief.owner && ` in ${brief.owner}`} gets this brief as a draft, without the old history.
        Nothing is sent until you send it.
      </p>
      <textarea
        className="le-input"
        aria-label="Handoff brief"
        rows={15}
        value={text}
        onChange={(event) => edits.change({ original: brief.text, edited: event.target.value })}
      />
    </Dialog>
  );
}
