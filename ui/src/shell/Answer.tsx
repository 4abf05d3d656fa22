/** Answers a question in place: with a button for each option, or with a text box. */
import { type FormEvent, type Ref, useImperativeHandle, useRef, useState } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { useDraft } from "../kit/drafts";
import { listenForKeys } from "../kit/keys";
import { Notice } from "../kit/states";
import {
  type Asked,
  draftKeyOf,
  formsOf,
  hasText,
  isAnswer,
  revisionSeen,
  type TypedAnswer,
  typeInto,
} from "./answerDraft";
import { keepFocusInView } from "./focus";

type Action = Schemas["Action"];

export interface AnswerHandle {
  focus(): void;
}

interface Props {
  asked: Asked;
  isBusy: boolean;
  /** The boxes stay, so that the rest of a sentence lands in them, but nothing can be sent. */
  isGone: boolean;
  /** The key to show on an option's button. */
  keyOf?(action: Action): string | undefined;
  onAnswer(action: Action): void;
  ref?: Ref<AnswerHandle>;
}

export function Answer({ asked, ref, ...props }: Props) {
  return formsOf(asked).map((form, index) => {
    const first = form.actions.find(isAnswer);
    const own = { asked: form, ref: index === 0 ? ref : undefined };
    return first && <AnswerForm key={index === 0 ? "" : first.id} {...props} {...own} first={first} />;
  });
}

function AnswerForm({ asked, first, isBusy, isGone, keyOf, onAnswer, ref }: Props & { first: Action }) {
  const draft = useDraft<TypedAnswer>(draftKeyOf(asked));
  const typed = draft.get();
  const { answer = first.text ?? "", note = asked.keptNote ?? undefined } = typed;
  const [isNoteNew, setNoteNew] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const firstButton = useRef<HTMLButtonElement>(null);
  useImperativeHandle(ref, () => ({ focus: () => (box.current ?? firstButton.current)?.focus() }));

  const options = isGone ? [] : asked.actions.filter(isAnswer);
  const isWritten = first.kind === "write_answer";
  const isTheWayOn = options.length === 1 && !asked.actions.some((action) => action.is_recommended);
  const isReworded = !isGone && !isBusy && revisionSeen(asked, typed) !== asked.revision;
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (isWritten && !isBusy && !isGone) onAnswer(first);
  };
  const acceptRewording = () => {
    draft.change({ seen: { [asked.id]: asked.revision } });
    (box.current ?? firstButton.current)?.focus();
  };
  const addNote = () => {
    setNoteNew(true);
    typeInto(draft, asked, { note: "" });
  };
  return (
    <form ref={keepFocusInView} className="le-answer" aria-label={`Answer: ${asked.title}`} onSubmit={submit}>
      <div ref={submitOnEnter} className="le-actions">
        {isWritten && (
          <textarea
            ref={box}
            className="le-input"
            rows={1}
            aria-label={first.id === "answer" ? "Your answer" : first.label}
            placeholder={first.placeholder ?? "Your answer"}
            value={answer}
            onChange={(event) => typeInto(draft, asked, { answer: event.target.value })}
          />
        )}
        {options.map((option) => (
          <Button
            key={option.id}
            ref={option === first ? firstButton : undefined}
            type={option.kind === "write_answer" ? "submit" : "button"}
            look={isTheWayOn || option.is_recommended ? "primary" : "plain"}
            title={option.is_recommended ? "Recommended" : undefined}
            busy={isBusy}
            aria-keyshortcuts={keyOf?.(option)}
            onClick={option.kind === "write_answer" ? undefined : () => onAnswer(option)}
          >
            {option.label}
          </Button>
        ))}
        {!isWritten && !isGone && note === undefined && (
          <Button look="quiet" onClick={addNote}>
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
          onChange={(event) => typeInto(draft, asked, { note: event.target.value })}
        />
      )}
      {isReworded && (
        <Notice tone="warning" action={<Button onClick={acceptRewording}>I have read it</Button>}>
          This has changed since you began your answer. Read it again before you send.
        </Notice>
      )}
      {isGone && hasText(typed) && (
        <Notice tone="warning" action={<CopyButton text={[typed.answer, note].filter(Boolean).join("\n")} />}>
          This no longer waits for an answer. What you typed is kept here.
        </Notice>
      )}
    </form>
  );
}

/** Shift+Enter makes a new line, and an input method keeps its own Enter. */
function submitOnEnter(around: HTMLElement | null): () => void {
  return listenForKeys(around, (event) => {
    const { target, key, shiftKey, isComposing } = event;
    if (!(target instanceof HTMLTextAreaElement) || key !== "Enter" || shiftKey || isComposing) return;
    event.preventDefault();
    target.form?.requestSubmit();
  });
}
