/** What has been typed towards an answer. Today and the Corkboard share it. */
import type { Schemas } from "../api/types";
import type { Host, ToastAction } from "../hosts/host";
import type { Draft } from "../kit/drafts";

type Action = Schemas["Action"];
type Revision = string | number;

/** A question as a view shows it. */
export interface Asked {
  id: string;
  title: string;
  actions: Action[];
  revision: Revision;
  /** A note that the backend has kept from an earlier try. */
  keptNote?: string | null;
}

export interface TypedAnswer {
  answer: string;
  note: string;
  /** The revision on show when typing began, by the question's id: each view counts revisions its own way. */
  seen: Record<string, Revision>;
}

export const GO_ON = "I have answered your pin. Please go on.";

export function isAnswer(action: Action): boolean {
  return action.kind === "answer" || action.kind === "write_answer";
}

/** An item as one question for each form that it needs, since every text box has its own. */
export function formsOf<Item extends Pick<Asked, "actions">>(item: Item): Item[] {
  const [first, ...rest] = item.actions.filter(isAnswer);
  if (!first) return [];
  const boxes = rest.filter((action) => action.kind === "write_answer");
  const keeping = (wanted: (action: Action) => boolean) => ({
    ...item,
    actions: item.actions.filter(wanted),
  });
  return [
    keeping((action) => !boxes.includes(action)),
    ...boxes.map((box) => keeping((action) => action === box || !isAnswer(action))),
  ];
}

export function draftKeyOf({ id, actions }: Pick<Asked, "id" | "actions">): string {
  const first = actions.find(isAnswer);
  const box = first?.kind === "write_answer" ? `/${first.id}` : "";
  return `answer:${first?.path?.replace(/\?.*/, "") ?? id + box}`;
}

export function hasText({ answer, note }: Partial<TypedAnswer>): boolean {
  return Boolean(answer || note);
}

/** A question that is reworded while its answer is typed has not been seen, although it is on show. */
export function revisionSeen(asked: Asked, typed: Partial<TypedAnswer>): Revision {
  return (hasText(typed) ? typed.seen?.[asked.id] : undefined) ?? asked.revision;
}

export function typeInto(draft: Draft<TypedAnswer>, asked: Asked, change: Partial<TypedAnswer>): void {
  const before = draft.get();
  const others = hasText(before) ? before.seen : {};
  draft.change({ seen: { ...others, [asked.id]: revisionSeen(asked, before) }, ...change });
}

/** What pressing that answer's button sends. */
export function answerToSend(asked: Asked, action: Action, typed: Partial<TypedAnswer>) {
  return {
    text: (action.kind === "write_answer" ? typed.answer : undefined) ?? action.text ?? "",
    note: typed.note ?? asked.keptNote ?? undefined,
    revision: revisionSeen(asked, typed),
  };
}

/** For the toast after an answer to a chat, which hears it only on its next turn. */
export function continueChat(host: Host, action: Action, onError: (error: unknown) => void) {
  const { owner = null, session_id: sessionId } = action;
  if (!isAnswer(action) || !sessionId) return undefined;
  const onClick = () => void host.openChat({ owner, sessionId, draft: GO_ON }).catch(onError);
  return { label: "Continue now", onClick } satisfies ToastAction;
}
