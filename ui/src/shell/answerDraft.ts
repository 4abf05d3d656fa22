/** What has been typed towards an answer. Today and the Corkboard share it. */
import type { Schemas } from "../api/types";
import type { Host, ToastAction } from "../hosts/host";
import type { Draft } from "../kit/drafts";
import { inWords, type LineComment, written } from "../kit/lineComments";

type Action = Schemas["Action"];
type Revision = string | number;

/** A question as a view shows it. */
export interface Asked {
  id: string;
  title: string;
  actions: Action[];
  revision: Revision;
  /** Of the detail on show with it, if one is. */
  mark?: string | null;
  /** A note that the backend has kept from an earlier try. */
  keptNote?: string | null;
}

export interface TypedAnswer {
  answer: string;
  note: string;
  /** Comments on the lines of the detail's diffs. */
  lines: LineComment[];
  /** The revision on show when typing began. */
  seen: Revision;
  /** The mark of the detail on show then, if one was. A comment changes it, and not the revision. */
  seenMark: string | null;
  /** The question, for when it has gone. */
  title: string;
}

export const GO_ON = "I have answered your pin. Please go on.";

/** Whether it may be offered only beside the row's loaded detail, as a merge beside its diff. */
export function needsDetail(action: Action): boolean {
  return action.must_read === "detail";
}

export function isAnswer(action: Action): boolean {
  return action.kind === "answer" || action.kind === "write_answer";
}

/** An item as one question for each form that it needs. The options share the first text box's form. */
export function formsOf<Item extends Pick<Asked, "actions">>(item: Item): Item[] {
  if (!item.actions.some(isAnswer)) return [];
  const [, ...boxes] = item.actions.filter((action) => action.kind === "write_answer");
  const keeping = (wanted: (action: Action) => boolean) => ({
    ...item,
    actions: item.actions.filter(wanted),
  });
  return [
    keeping((action) => !boxes.includes(action)),
    ...boxes.map((box) => keeping((action) => action === box || !isAnswer(action))),
  ];
}

/** The action that sends a form's text box. */
export function boxOf({ actions }: Pick<Asked, "actions">): Action | undefined {
  return actions.find((action) => action.kind === "write_answer");
}

export function draftKeyOf(form: Pick<Asked, "id" | "actions">): string {
  const { id = "answer", subject } = boxOf(form) ?? {};
  // A bare id, such as `commit`, can pass from one subject to another.
  return `answer:${form.id}/${subject ? `${id}:${subject}` : id}`;
}

export function hasText({ answer, note, lines }: Partial<TypedAnswer>): boolean {
  return Boolean(answer || note) || written(lines).length > 0;
}

/** A question that is reworded while its answer is typed has not been seen, although it is on show. */
export function revisionSeen(asked: Asked, typed: Partial<TypedAnswer>): Revision {
  return (hasText(typed) ? typed.seen : undefined) ?? asked.revision;
}

export function markSeen(asked: Asked, typed: Partial<TypedAnswer>): string | null {
  return (hasText(typed) ? typed.seenMark : undefined) ?? asked.mark ?? null;
}

export function hasChangedSinceTyping(asked: Asked, typed: Partial<TypedAnswer>): boolean {
  const isOtherDetail = Boolean(asked.mark) && markSeen(asked, typed) !== asked.mark;
  return isOtherDetail || revisionSeen(asked, typed) !== asked.revision;
}

export function typeInto(draft: Draft<TypedAnswer>, asked: Asked, change: Partial<TypedAnswer>): void {
  const typed = draft.get();
  const seen = { seen: revisionSeen(asked, typed), seenMark: markSeen(asked, typed) };
  draft.change({ title: asked.title, ...seen, ...change });
}

/** What pressing that answer's button sends. Words in the box beside an option go with it, as its note. */
export function answerToSend(form: Asked, action: Action, typed: Partial<TypedAnswer>) {
  const { answer = boxOf(form)?.text ?? "", note = form.keptNote } = typed;
  const isWritten = action.kind === "write_answer";
  // The box can start with an earlier try's answer, which may be this very option.
  const notes = [isWritten || answer === action.text ? "" : answer, note, inWords(typed.lines)].filter(
    (each) => each?.trim(),
  );
  return {
    text: isWritten ? answer : (action.text ?? ""),
    note: notes.join("\n") || undefined,
    revision: revisionSeen(form, typed),
    // A view without the detail has no way to show what is new in it.
    mark: form.mark && markSeen(form, typed),
  };
}

/** For the toast after an answer to a chat, which hears it only on its next turn. */
export function continueChat(host: Host, action: Action, onError: (error: unknown) => void) {
  const { owner = null, session_id: sessionId } = action;
  if (!isAnswer(action) || !sessionId) return undefined;
  const onClick = () => void host.openChat({ owner, sessionId, draft: GO_ON }).catch(onError);
  return { label: "Continue now", onClick } satisfies ToastAction;
}
