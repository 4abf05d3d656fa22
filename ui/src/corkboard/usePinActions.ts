/** Runs a pin's actions through the Corkboard's own routes, which also reach pins that Today does not list. */
import { useState } from "react";
import { useClient } from "../api/client";
import { withLabels } from "../api/failure";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { draftAt } from "../kit/drafts";
import {
  type Asked,
  answerToSend,
  continueChat,
  draftKeyOf,
  isAnswer,
  type TypedAnswer,
} from "../shell/answerDraft";
import { useFeedback } from "../shell/feedback";

type Pin = Schemas["ShownPin"];
type Action = Schemas["Action"];

const ALREADY_TOLD =
  "It is open again, but the agent had already been told. It hears next that you took it back.";

export function askedBy({ id, headline, actions, revision, draft_note }: Pin): Asked {
  return { id, title: headline, actions, revision, keptNote: draft_note };
}

export function usePinActions(pin: Pin): { run(action: Action): Promise<void>; isBusy: boolean } {
  const host = useHost();
  const { send } = useClient();
  const { complain, perform } = useFeedback();
  const [isBusy, setBusy] = useState(false);
  const post = (path: string, body?: object) => send<Pin>(path, { method: "POST", body });

  const answer = async (action: Action) => {
    const asked = askedBy(pin);
    const draft = draftAt<TypedAnswer>(host.storage, draftKeyOf(asked));
    const { text, note, revision } = answerToSend(asked, action, draft.get());
    const path = `/corkboard/pins/${pin.id}/answer?revision=${revision}`;
    const answered = await post(path, { answer: text, note }).catch(
      withLabels({ answer: "Your answer", note: "Note" }),
    );
    draft.clear();
    const heard = action.session_id ? " The chat hears it on its next turn." : "";
    return `${answered.notice ?? action.done_message}${heard}`;
  };
  const withdraw = (path: string) => async () =>
    (await post(path)).unheard ? ALREADY_TOLD : "It is open again.";

  const run = async (action: Action) => {
    const { path, undo_path: undoPath, done_message: done } = action;
    if (isBusy || !path) return;
    setBusy(true);
    await perform(pin.headline, async () => ({
      message: isAnswer(action) ? await answer(action) : await post(path).then(() => done ?? ""),
      undo: undoPath && withdraw(undoPath),
      next: continueChat(host, action, complain),
    }));
    setBusy(false);
  };
  return { run, isBusy };
}
