import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { Dialog } from "../kit/Dialog";
import { useDraft } from "../kit/drafts";
import { Notice } from "../kit/states";
import { createStore } from "../kit/store";
import { useFeedback } from "./feedback";

interface Brief {
  /** Of its resume card. */
  id: string;
  title: string;
  owner: string | null;
  text: string;
}

interface Edits {
  title: string;
  /** The brief as it was when the editing began. */
  original: string;
  edited: string;
  /** A chat has it as a draft, which a reload can still lose. */
  isInChat: boolean;
}

/** Kept outside the list, so that an open brief survives its resume card changing or going. */
export const handoff = createStore<Brief | null>(null);

export function HandoffDialog() {
  const host = useHost();
  const { complain } = useFeedback();
  const brief = handoff.use();
  const edits = useDraft<Edits>(`handoff:${brief?.id}`);
  if (!brief) return null;
  const { original = brief.text, edited } = edits.get();
  const text = edited ?? brief.text;
  const edit = (typed: string) =>
    edits.change({ title: `Brief: ${brief.title}`, original, edited: typed, isInChat: false });
  const close = () => handoff.set(null);
  const start = () => {
    close();
    host.openChat({ owner: brief.owner, sessionId: null, draft: text }).then(
      () => edits.change({ isInChat: true }),
      (error) => {
        handoff.set(brief);
        complain(error);
      },
    );
  };
  const footer = (
    <>
      {edited !== undefined && (
        <Button look="quiet" onClick={edits.clear}>
          Discard my edits
        </Button>
      )}
      <Button look="quiet" onClick={close}>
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
        onChange={(event) => edit(event.target.value)}
      />
      {original !== brief.text && (
        <Notice tone="warning">
          The work has moved on since you edited this. Discard your edits to get the new brief.
        </Notice>
      )}
    </Dialog>
  );
}
