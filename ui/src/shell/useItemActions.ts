/** Does an item's actions, in whichever tab it shows. A click and a key both end here. */
import { useClient } from "../api/client";
import { withLabels } from "../api/failure";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { draftAt } from "../kit/drafts";
import { ask } from "../kit/Question";
import { aboutTitle } from "../kit/words";
import {
  type Asked,
  answerToSend,
  continueChat,
  draftKeyOf,
  formsOf,
  isAnswer,
  needsDetail,
  type TypedAnswer,
} from "./answerDraft";
import { useFeedback } from "./feedback";
import { handoff } from "./HandoffDialog";
import { showTab } from "./navigation";
import { requestAction, requestSnooze, requestUndo } from "./requests";
import { type Outcome, type RunOptions, useBusyKeys, useRunner } from "./runner";

type Action = Schemas["Action"];
/** As much of an action as it takes for the screen to do it. */
type ScreenAction = Pick<Action, "kind"> & Partial<Action>;

/** What an action is done to, as it is on show. Today need not list it. */
export interface Subject {
  /** As `/today/act` knows it. */
  id: string;
  title: string;
  revision?: Asked["revision"];
  mark?: Asked["mark"];
}

interface Options extends RunOptions {
  onDone?(): void;
  /** The view may have gone by then. */
  onUndone?(): void;
}

interface ItemActions {
  /** Does one of the actions that the backend lists for the item. */
  act(item: Asked, action: Action, options?: Options): Promise<unknown>;
  /** Does the action with that id, for a tab that draws its own buttons. */
  post(subject: Subject, actionId: string, options?: Options): Promise<boolean>;
  /** Null wakes the row. */
  snooze(row: Subject, until: number | null, options?: Options): Promise<boolean>;
  /** By the item's id, unless its action was given a `busyKey`. */
  isBusy(key: string): boolean;
}

const LABELS = { answer: "Your answer", text: "Your answer", note: "Note", until: "Another time" };

/** `owner` is the profile to act as, if not the one on show. */
export function useItemActions(owner?: string): ItemActions {
  const host = useHost();
  const { send, reload } = useClient(owner);
  const { complain, tell } = useFeedback();
  const { perform } = useRunner();
  const runOnScreen = useScreenAction();
  const busyKeys = useBusyKeys();

  type Receipt = Pick<Schemas["Acted"], "message" | "undo_id"> & Partial<Schemas["Acted"]>;
  const run = (
    subject: Subject,
    request: () => Promise<Receipt>,
    options: Options,
    next?: Outcome["next"],
  ) => {
    const change = async (): Promise<Outcome> => {
      const { message, undo_id: undoId, why_final: whyFinal } = await request().catch(withLabels(LABELS));
      options.onDone?.();
      if (!undoId) return { message, whyFinal, next };
      const undo = async () => {
        const said = await requestUndo(send, undoId);
        await reload();
        options.onUndone?.();
        return said;
      };
      return { message, undo, next };
    };
    return perform(subject.title, change, { busyKey: subject.id, ...options });
  };

  const post = (subject: Subject, action: string, options: Options = {}) => {
    const { id, revision, mark } = subject;
    return run(subject, () => requestAction(send, { id, action, revision, mark }), options);
  };

  const answer = (item: Asked, action: Action, options: Options) => {
    // A button that sends a card back takes along what was written for it.
    const isIts = (each: Action) =>
      isAnswer(action) ? each.id === action.id : isAnswer(each) && each.takes_line_comments;
    const form = formsOf(item).find(({ actions }) => actions.some(isIts)) ?? item;
    const draft = draftAt<TypedAnswer>(host.storage, draftKeyOf(form));
    const typed = draft.get();
    const request = async () => {
      const given = answerToSend(form, action, typed);
      const acted = await requestAction(send, { id: item.id, action: action.id, ...given });
      // What was typed while it was on its way has not been sent.
      if (JSON.stringify(draft.get()) === JSON.stringify(typed)) draft.clear();
      return acted;
    };
    const onUndone = () => {
      const { seen: _, seenMark: __, ...words } = typed;
      draft.change({ ...words, ...draft.get() });
      options.onUndone?.();
    };
    return run(item, request, { ...options, onUndone }, continueChat(host, action, complain));
  };

  return {
    async act(item, action, options = {}) {
      if (action.kind !== "post" && !isAnswer(action)) return runOnScreen(action, item);
      const { label, confirmation } = action;
      // Without a mark, the backend goes by what it last sent to any browser tab.
      if (needsDetail(action) && !item.mark) return tell(aboutTitle(item.title, "Read its detail first."));
      if (confirmation && !(await ask({ title: `${label}?`, text: confirmation, choices: [label] }))) return;
      return isAnswer(action) || action.takes_line_comments
        ? answer(item, action, options)
        : post(item, action.id, options);
    },
    post,
    snooze({ id, title, revision }, until, options = {}) {
      return run({ id, title }, () => requestSnooze(send, { id, until, revision }), options);
    },
    isBusy: (key) => busyKeys.includes(key),
  };
}

/** Does what only a screen can do, such as opening a chat. That changes nothing, so it has no undo. */
export function useScreenAction(): (action: ScreenAction, subject?: Subject) => Promise<void> {
  const host = useHost();
  const { complain, tell } = useFeedback();
  const run = async (action: ScreenAction, subject?: Subject) => {
    const { kind, owner = null, session_id: sessionId = null, text = null, folder } = action;
    if (kind === "open_chat" || kind === "new_chat")
      await host.openChat({ owner, sessionId, draft: text, folder: folder ?? undefined });
    else if (kind === "open_tab") showTab(action.tab ?? "today", owner, action.subject);
    else if (kind === "handoff" && subject)
      handoff.set({ id: subject.id, title: subject.title, owner, text: text ?? "" });
    else if (kind === "copy") {
      if (!(await host.copy(text ?? "")))
        throw new Error(`The clipboard refused. Copy this by hand: ${text}`);
      tell(`Copied ${text}`);
    }
  };
  return (action, subject) => run(action, subject).catch(complain);
}
