import { useId } from "react";
import { withLabels } from "../api/failure";
import type { Host } from "../hosts/host";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { draftAt, setDraftAside, useDraft } from "../kit/drafts";
import { Field } from "../kit/Field";
import { submitOnModEnter } from "../kit/keys";
import { useChange } from "../shell/useChange";
import type { Node } from "./nodes";
import { useOpen } from "./opening";

const BLANK = { question: "", topic: "" };
/** Kept until the question is parked, so that a slip onto Escape or a reload loses nothing. */
const DRAFT = "side-question";
type Typed = typeof BLANK & { prefilled: string };

/** The same selection, offered again, leaves what was typed over it. */
export function prefill(storage: Host["storage"], question: string): void {
  const draft = draftAt<Typed>(storage, DRAFT);
  const typed = draft.get();
  if (question === typed.prefilled && typed.question) return;
  if (typed.question && typed.question !== typed.prefilled) setDraftAside(storage, DRAFT);
  draft.change({ ...BLANK, question, prefilled: question });
}

interface Props {
  owner: string;
  sessionId: string;
  onClose(): void;
}

export function QuestionDialog({ owner, sessionId, onClose }: Props) {
  const draft = useDraft<Typed>(DRAFT);
  const { prefilled: _, ...form } = { ...BLANK, ...draft.get() };
  const formId = useId();
  const open = useOpen();
  const park = useChange(async (send, opensNow: boolean) => {
    const body = { ...form, session_id: sessionId };
    const node = await send<Node>(`/study/nodes?owner=${owner}`, { method: "POST", body }).catch(
      withLabels({ question: "Question", topic: "Topic" }),
    );
    draft.clear();
    onClose();
    if (opensNow) void open(node);
  });
  const bind = (name: keyof typeof BLANK) => ({
    value: form[name],
    onChange: (value: string) => draft.change({ [name]: value }),
  });
  const footer = (
    <>
      <Button look="quiet" onClick={onClose}>
        Cancel
      </Button>
      <Button busy={park.isPending} onClick={() => park.mutate(false)}>
        Park it
      </Button>
      <Button look="primary" type="submit" form={formId} busy={park.isPending}>
        Open now
      </Button>
    </>
  );
  return (
    <Dialog title="Side question" onClose={onClose} footer={footer} error={park.error}>
      <form
        id={formId}
        className="le-stack"
        ref={submitOnModEnter}
        onSubmit={(event) => {
          event.preventDefault();
          if (!park.isPending) park.mutate(true);
        }}
      >
        <Field
          label="Question"
          hint="It gets a chat of its own, branched from this one."
          rows={3}
          {...bind("question")}
        />
        <Field label="Topic" hint="Optional. It names the thread." {...bind("topic")} />
      </form>
    </Dialog>
  );
}
