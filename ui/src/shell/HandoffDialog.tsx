import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { Dialog } from "../kit/Dialog";
import { createStore } from "../kit/store";
import { useFeedback } from "./feedback";

/** Kept outside the list, so that an edited brief survives its resume card changing or going. */
export const handoff = createStore<{ owner: string | null; text: string } | null>(null);

export function HandoffDialog() {
  const host = useHost();
  const { complain } = useFeedback();
  const brief = handoff.use();
  if (!brief) return null;
  const close = () => handoff.set(null);
  const start = () => {
    close();
    host.openChat({ owner: brief.owner, sessionId: null, draft: brief.text }).catch((error) => {
      handoff.set(brief);
      complain(error);
    });
  };
  const footer = (
    <>
      <Button look="quiet" onClick={close}>
        Cancel
      </Button>
      <CopyButton text={brief.text} />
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
        value={brief.text}
        onChange={(event) => handoff.set({ ...brief, text: event.target.value })}
      />
    </Dialog>
  );
}
