/** Draws and runs the actions that the backend lists for an item, whichever feature it is of. */
import { type ReactNode, useState } from "react";
import { useClient } from "../api/client";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { isAnswer } from "./Answer";
import { undoableWork, useFeedback } from "./feedback";
import { keepFocusInView } from "./focus";
import { handoff } from "./HandoffDialog";
import { showTab } from "./navigation";

type Action = Schemas["Action"];

export function useRunAction(): (action: Action) => Promise<void> {
  const host = useHost();
  const { send, reload } = useClient();
  const { complain, confirm } = useFeedback();

  const run = async (action: Action) => {
    const { kind, path, owner = null, session_id: sessionId = null, text = null } = action;
    if (kind === "open_chat" || kind === "new_chat") await host.openChat({ owner, sessionId, draft: text });
    else if (kind === "handoff") handoff.set({ owner, text: text ?? "" });
    else if (kind === "open_tab") showTab(action.tab ?? "today", owner, action.subject);
    else if (kind === "copy") {
      if (!(await host.copy(text ?? "")))
        throw new Error(`The clipboard refused. Copy this by hand: ${text}`);
      confirm(`Copied ${text}`);
    } else if (path) {
      await undoableWork(async () => {
        await send(path, { method: "POST" }).finally(reload);
        if (action.done_message) confirm(action.done_message, action.undo_path);
      });
    }
  };
  return (action) => run(action).catch(complain);
}

interface Props {
  actions: Action[];
  /** What they act on, since a page holds many buttons with the same label. */
  subject: string;
  /** Buttons that follow the backend's. */
  children?: ReactNode;
}

export function Actions({ actions, subject, children }: Props) {
  const run = useRunAction();
  const [running, setRunning] = useState<string | null>(null);
  const click = async (action: Action) => {
    setRunning(action.id);
    await run(action);
    setRunning(null);
  };
  return (
    <fieldset ref={keepFocusInView} className="le-actions" aria-label={subject}>
      {actions
        .filter((action) => !isAnswer(action))
        .map((action) => (
          <Button
            key={action.id}
            look={action === actions[0] ? "primary" : action.kind.endsWith("_chat") ? "plain" : "quiet"}
            title={
              action.kind.endsWith("_chat") && action.text
                ? `Drafts, without sending: ${action.text}`
                : undefined
            }
            busy={running === action.id}
            data-kind={action.kind}
            onClick={() => click(action)}
          >
            {action.label}
          </Button>
        ))}
      {children}
    </fieldset>
  );
}
