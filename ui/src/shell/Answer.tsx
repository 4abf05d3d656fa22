/** Answers a question in place: with a button for each option, with a text box, or with both. */
import { type FormEvent, type Ref, useImperativeHandle, useLayoutEffect, useRef, useState } from "react";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { draftAt, useDraft, useDraftChanges } from "../kit/drafts";
import { listenForKeys } from "../kit/keys";
import * as lineComments from "../kit/lineComments";
import { Notice } from "../kit/states";
import { count } from "../kit/words";
import {
  type Asked,
  boxOf,
  draftKeyOf,
  formsOf,
  hasChangedSinceTyping,
  hasText,
  type TypedAnswer,
  typeInto,
} from "./answerDraft";
import { keepFocusInView } from "./focus";

type Action = Schemas["Action"];

export interface AnswerHandle {
  /** Focuses the box for the answer, or else opens the one for a note. It never focuses a button. */
  write(): void;
}

interface Props {
  asked: Asked;
  isBusy: boolean;
  /** The boxes stay, so that the rest of a sentence lands in them, but nothing can be sent. */
  isGone: boolean;
  /** Puts the caret back in a draft if nothing has the focus, as after a reload. */
  resumesDraft?: boolean;
  /** The key to show on an option's button. */
  keyOf?(action: Action): string | undefined;
  onAnswer(action: Action): void;
  ref?: Ref<AnswerHandle>;
}

/** A form that is no longer offered, as when a question runs out, stays for as long as it holds text. */
export function Answer({ asked, ref, isGone, ...props }: Props) {
  const { storage } = useHost();
  useDraftChanges();
  const drawn = useRef<Asked[]>([]);
  const offered = formsOf(asked);
  const lapsed = drawn.current.filter(
    (form) =>
      !offered.some((each) => draftKeyOf(each) === draftKeyOf(form)) &&
      hasText(draftAt<TypedAnswer>(storage, draftKeyOf(form)).get()),
  );
  const forms = [...offered, ...lapsed];
  useLayoutEffect(() => {
    drawn.current = forms;
  });
  return forms.map((form, index) => (
    <AnswerForm
      key={draftKeyOf(form)}
      ref={index === 0 ? ref : undefined}
      asked={form}
      isGone={isGone || lapsed.includes(form)}
      {...props}
    />
  ));
}

function AnswerForm({ asked, isBusy, isGone, resumesDraft, keyOf, onAnswer, ref }: Props) {
  const draft = useDraft<TypedAnswer>(draftKeyOf(asked));
  const typed = draft.get();
  const written = boxOf(asked);
  const comments = lineComments.written(typed.lines);
  const { answer = written?.text ?? "", note = asked.keptNote ?? undefined } = typed;
  const box = useRef<HTMLTextAreaElement>(null);
  const noteBox = useRef<HTMLInputElement>(null);
  const [writings, setWritings] = useState(0);
  useLayoutEffect(() => {
    if (writings > 0) focusAtEnd(box.current ?? noteBox.current);
  }, [writings]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only for the draft that it starts with.
  useLayoutEffect(() => {
    // It has just been opened from behind “More”.
    if (written?.is_extra && !hasText(typed)) focusAtEnd(box.current);
    if (!resumesDraft || !hasText(typed) || document.activeElement !== document.body) return;
    focusAtEnd(typed.answer ? box.current : noteBox.current);
  }, []);
  const write = () => setWritings(writings + 1);
  useImperativeHandle(ref, () => ({ write }));

  // Words typed before the question lost its box go with an option, so they stay in view.
  const hasBox = written !== undefined || answer !== "";
  const options = isGone ? [] : asked.actions.filter((action) => action.kind === "answer");
  const hasNote = note !== undefined || (!hasBox && writings > 0);
  const isTheWayOn =
    options.length + (written ? 1 : 0) === 1 && !asked.actions.some((action) => action.is_recommended);
  const isReworded = !isGone && !isBusy && hasChangedSinceTyping(asked, typed);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    // An empty one would be refused, and an undo does not reach past a refusal.
    if (written && (answer.trim() || comments.length > 0) && !isBusy && !isGone) onAnswer(written);
  };
  const acceptRewording = () => {
    draft.change({ seen: asked.revision, seenMark: asked.mark ?? null });
    write();
  };
  const buttonOf = (action: Action) => (
    <Button
      key={action.id}
      type={action === written ? "submit" : "button"}
      look={isTheWayOn || action.is_recommended ? "primary" : "plain"}
      title={action.is_recommended ? "Recommended" : undefined}
      busy={isBusy}
      aria-keyshortcuts={keyOf?.(action)}
      onClick={action === written ? undefined : () => onAnswer(action)}
    >
      {action.label}
    </Button>
  );
  // They stand in the order in which the row lists them.
  const leadsWithBox =
    asked.actions.find((action) => action === written || options.includes(action)) === written;
  const placeholder = leadsWithBox ? "Your answer" : "Another answer, or a note for an option";
  return (
    <form ref={keepFocusInView} className="le-answer" aria-label={`Answer: ${asked.title}`} onSubmit={submit}>
      {!leadsWithBox && (
        <div className="le-actions">
          {options.map(buttonOf)}
          {!hasBox && !hasNote && (
            <Button look="quiet" onClick={write}>
              Add a note
            </Button>
          )}
        </div>
      )}
      {hasBox && (
        <div ref={submitOnEnter} className="le-actions">
          <textarea
            ref={box}
            className="le-input"
            rows={1}
            aria-label={written && written.id !== "answer" ? written.label : "Your answer"}
            placeholder={written?.placeholder ?? placeholder}
            value={answer}
            onChange={(event) => typeInto(draft, asked, { answer: event.target.value })}
          />
          {written && !isGone && buttonOf(written)}
          {leadsWithBox && options.map(buttonOf)}
        </div>
      )}
      {comments.length > 0 && (
        <details className="le-muted">
          <summary>With {count(comments.length, "comment")} on lines</summary>
          <pre className="le-fenced">{lineComments.inWords(comments)}</pre>
          <Button look="quiet" onClick={() => draft.change({ lines: [] })}>
            Remove all comments
          </Button>
        </details>
      )}
      {hasNote && (
        <input
          ref={noteBox}
          className="le-input"
          aria-label="Note"
          placeholder="A note to go with the answer"
          value={note ?? ""}
          onChange={(event) => typeInto(draft, asked, { note: event.target.value })}
        />
      )}
      {isReworded && (
        <Notice tone="warning" action={<Button onClick={acceptRewording}>I have read it</Button>}>
          This has changed since you began your answer. Read it again before you send.
        </Notice>
      )}
      {isGone && hasText(typed) && (
        <Notice
          tone="warning"
          action={
            <CopyButton
              text={[typed.answer, note, lineComments.inWords(comments)].filter(Boolean).join("\n")}
            />
          }
        >
          This no longer waits for an answer. What you typed is kept here, and under “Unsent text”.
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

/** A field that gets the focus has its caret at the start, where more words would scramble a kept draft. */
function focusAtEnd(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}
