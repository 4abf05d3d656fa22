/** Answers a question in place: with a button for each option, or with a text box. */
import { type FormEvent, useState } from "react";
import { useChange } from "../api/client";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { listenForKeys } from "../kit/keys";
import { Notice } from "../kit/states";
import { createStore } from "../kit/store";
import { undoableWork, useFeedback } from "./feedback";
import { keepFocusInView } from "./focus";

type Action = Schemas["Action"];
type Typed = { answer?: string; note?: string };

export const GO_ON = "I have answered your pin. Please go on.";

/** By route, and outside the form: a hidden pane is unmounted, and a row can move. */
const drafts = createStore<Record<string, Typed>>({});

export function isAnswer(action: Action): boolean {
  return action.kind === "answer" || action.kind === "write_answer";
}

interface Props {
  actions: Action[];
  subject: string;
  keptNote?: string | null;
}

export function Answer({ actions, ...rest }: Props) {
  const options = actions.filter(isAnswer);
  const [first] = options;
  return first?.path ? <AnswerForm options={options} first={first} path={first.path} {...rest} /> : null;
}

interface FormProps extends Omit<Props, "actions"> {
  options: Action[];
  first: Action;
  path: string;
}

function AnswerForm({ options, first, path, subject, keptNote }: FormProps) {
  const key = path.replace(/\?.*/, "");
  const confirm = useConfirmation();
  const { answer = first.text ?? "", note = keptNote ?? undefined } = drafts.use()[key] ?? {};
  const [isNoteNew, setNoteNew] = useState(false);
  const type = (typed: Typed) => drafts.set({ ...drafts.get(), [key]: { ...drafts.get()[key], ...typed } });
  const deliver = useChange((send, text: string) =>
    undoableWork(async () => {
      const pin = await send<Schemas["ShownPin"]>(path, { method: "POST", body: { answer: text, note } });
      drafts.set({ ...drafts.get(), [key]: {} });
      confirm(first, pin.notice);
    }),
  );
  const isWritten = first.kind === "write_answer";
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (isWritten && !deliver.isPending) deliver.mutate(answer);
  };
  return (
    <form ref={keepFocusInView} className="le-answer" aria-label={`Answer: ${subject}`} onSubmit={submit}>
      <div className="le-actions">
        {isWritten && (
          <textarea
            ref={submitOnEnter}
            className="le-input"
            rows={1}
            aria-label="Your answer"
            placeholder={first.placeholder ?? "Your answer"}
            value={answer}
            onChange={(event) => type({ answer: event.target.value })}
          />
        )}
        {options.map(({ id, label, text }) => (
          <Button
            key={id}
            type={isWritten ? "submit" : "button"}
            look={options.length === 1 || label.startsWith("★") ? "primary" : "plain"}
            title={label.startsWith("★") ? "Recommended" : undefined}
            busy={deliver.isPending}
            data-option={!isWritten}
            onClick={isWritten ? undefined : () => deliver.mutate(text ?? "")}
          >
            {label}
          </Button>
        ))}
        {!isWritten && note === undefined && (
          <Button
            look="quiet"
            onClick={() => {
              setNoteNew(true);
              type({ note: "" });
            }}
          >
            Add a note
          </Button>
        )}
      </div>
      {note !== undefined && (
        <input
          className="le-input"
          aria-label="Note"
          placeholder="A note to go with the answer"
          // biome-ignore lint/a11y/noAutofocus: it replaces the button that was just pressed
          autoFocus={isNoteNew}
          value={note}
          onChange={(event) => type({ note: event.target.value })}
        />
      )}
      {deliver.error && <Notice>{deliver.error.message}</Notice>}
    </form>
  );
}

function useConfirmation(): (answered: Action, outcome: string | null | undefined) => void {
  const host = useHost();
  const { complain, confirm } = useFeedback();
  return ({ owner = null, session_id: sessionId, undo_path: undoPath, done_message }, outcome) => {
    const message = outcome ?? done_message ?? "";
    if (!sessionId) return confirm(message, undoPath);
    const onClick = () => void host.openChat({ owner, sessionId, draft: GO_ON }).catch(complain);
    confirm(`${message} The chat hears it on its next turn.`, undoPath, { label: "Continue now", onClick });
  };
}

/** Shift+Enter makes a new line, and an input method keeps its own Enter. */
function submitOnEnter(box: HTMLTextAreaElement | null): () => void {
  return listenForKeys(box, (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box?.form?.requestSubmit();
  });
}
