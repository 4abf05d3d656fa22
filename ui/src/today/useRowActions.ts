/** Does a row's actions, and snoozes it. A click and a key both end here. */
import { useRef, useState } from "react";
import { useClient } from "../api/client";
import { withLabels } from "../api/failure";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { draftAt } from "../kit/drafts";
import { ask } from "../kit/Question";
import { moment } from "../kit/time";
import { useRunAction } from "../shell/Actions";
import {
  type Asked,
  answerToSend,
  continueChat,
  draftKeyOf,
  formsOf,
  isAnswer,
  type TypedAnswer,
} from "../shell/answerDraft";
import { type Outcome, useFeedback } from "../shell/feedback";
import { requestAction, requestUndo } from "./requests";
import type { Row } from "./rows";

type Action = Schemas["Action"];

const LABELS = { answer: "Your answer", text: "Your answer", note: "Note", until: "Another time" };

export interface RowActions {
  /** `item` is the row or one of its parts, as it is on show. */
  act(row: Row, item: Asked, action: Action): Promise<void>;
  /** Null wakes the row. */
  snooze(row: Row, until: number | null): Promise<void>;
  isBusy(row: Row): boolean;
}

interface Listeners {
  onDone(id: string): void;
  onUndone(rowId: string): void;
}

export function useRowActions({ onDone, onUndone }: Listeners): RowActions {
  const host = useHost();
  const { send, reload } = useClient();
  const { complain, perform } = useFeedback();
  const runOnScreen = useRunAction();
  // The ref stops a second press that comes before the next render.
  const running = useRef(new Set<string>());
  const [busyIds, setBusyIds] = useState<string[]>([]);

  const alone = async (row: Row, title: string, change: () => Promise<Outcome>) => {
    if (running.current.has(row.id)) return;
    setBusyIds([...running.current.add(row.id)]);
    await perform(title, () => change().catch(withLabels(LABELS)));
    running.current.delete(row.id);
    setBusyIds([...running.current]);
  };

  const undoOf = (row: Row, undoId: string | null | undefined, restore?: () => void) => {
    if (!undoId) return null;
    return async () => {
      const said = await requestUndo(send, undoId);
      restore?.();
      await reload();
      onUndone(row.id);
      return said;
    };
  };

  const act = async (row: Row, item: Asked, action: Action) => {
    if (action.kind !== "post" && !isAnswer(action)) return runOnScreen(action, item.title);
    const { label, confirmation } = action;
    if (confirmation && !(await ask({ title: `${label}?`, text: confirmation, choices: [label] }))) return;
    await alone(row, item.title, async () => {
      const form = formsOf(item).find(({ actions }) => actions.some(({ id }) => id === action.id)) ?? item;
      const draft = draftAt<TypedAnswer>(host.storage, draftKeyOf(form));
      const given = isAnswer(action) ? answerToSend(item, action, draft.get()) : { revision: item.revision };
      const { message, undo_id } = await requestAction(send, { id: item.id, action: action.id, ...given });
      const { note } = draft.get();
      if (isAnswer(action)) draft.clear();
      // The backend gives an undone answer back, but not its note.
      const restoreNote = () => note && draft.change({ note });
      onDone(item.id);
      return { message, undo: undoOf(row, undo_id, restoreNote), next: continueChat(host, action, complain) };
    });
  };

  const snooze = (row: Row, until: number | null) =>
    alone(row, row.title, async () => {
      const body = { id: row.id, until };
      const { undo_id } = await send<Schemas["Snooze"]>("/today/snooze", { method: "POST", body });
      onDone(row.id);
      const message = until ? `Snoozed until ${moment(until)}, or until it changes.` : "It is back on Today.";
      return { message, undo: undoOf(row, undo_id) };
    });

  return { act, snooze, isBusy: (row) => busyIds.includes(row.id) };
}
