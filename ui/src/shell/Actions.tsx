/** Draws and runs the actions that the backend lists for an item, whichever feature it is of. */
import { type ReactNode, useState } from "react";
import { useClient } from "../api/client";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { isAnswer } from "./answerDraft";
import { useFeedback } from "./feedback";
import { keepFocusInView } from "./focus";
import { handoff } from "./HandoffDialog";
import { showTab } from "./navigation";

type Action = Schemas["Action"];
/** As much of an action as it takes to run it. */
type Runnable = Pick<Action, "kind"> & Partial<Action>;

/** Does what only a screen can do, or posts to the feature's own route. `title` is what it acts on. */
export function useRunAction(): (action: Runnable, title: string) => Promise<void> {
  const host = useHost();
  const { send } = useClient();
  const { complain, tell, perform } = useFeedback();

  const run = async (action: Runnable, title: string) => {
    const { kind, path, owner = null, session_id: sessionId = null, text = null } = action;
    if (kind === "open_chat" || kind === "new_chat") await host.openChat({ owner, sessionId, draft: text });
    else if (kind === "handoff") handoff.set({ owner, text: text ?? "" });
    else if (kind === "open_tab") showTab(action.tab ?? "today", owner, action.subject);
    else if (kind === "copy") {
      if (!(await host.copy(text ?? "")))
        throw new Error(`The clipboard refused. Copy this by hand: ${text}`);
      tell(`Copied ${text}`);
    } else if (path) {
      await perform(title, async () => {
        await send(path, { method: "POST" });
        return { message: action.done_message ?? "", undo: action.undo_path };
      });
    }
  };
  return (action, title) => run(action, title).catch(complain);
}

interface Props {
  actions: Action[];
  /** What they act on, since a page holds many buttons with the same label. */
  subject: string;
  /** Takes the place of `useRunAction`. */
  onRun?(action: Action): Promise<unknown>;
  isBusy?: boolean;
  /** The key to show on an action's button. */
  keyOf?(action: Action): string | undefined;
  /** Buttons that follow the backend's. */
  children?: ReactNode;
}

export function Actions({ actions, subject, onRun, isBusy = false, keyOf, children }: Props) {
  const run = useRunAction();
  const [running, setRunning] = useState<string | null>(null);
  const [showsExtras, setShowsExtras] = useState(false);
  const extras = actions.filter((action) => action.is_extra);
  const click = async (action: Action) => {
    setRunning(action.id);
    await (onRun ? onRun(action) : run(action, subject));
    setRunning(null);
  };
  const lookOf = (action: Action) => {
    // What throws work away is never the button that invites a click.
    if (action === actions[0]) return action.verb === "dismiss" ? "plain" : "primary";
    if (action.is_extra) return "quiet";
    // An alternative to the first action stands beside it, and the rest step back.
    const isAlternative =
      actions[0]?.kind === "post" ? action.kind === "post" : action.kind.endsWith("_chat");
    return isAlternative ? "plain" : "quiet";
  };
  const buttonOf = (action: Action) => (
    <Button
      key={action.id}
      ref={keepFocusInView}
      look={lookOf(action)}
      title={
        action.kind.endsWith("_chat") && action.text ? `Drafts, without sending: ${action.text}` : undefined
      }
      busy={isBusy || running === action.id}
      aria-keyshortcuts={keyOf?.(action)}
      onClick={() => click(action)}
    >
      {action.label}
    </Button>
  );
  return (
    <fieldset ref={keepFocusInView} className="le-actions" aria-label={subject}>
      {actions.filter((action) => !isAnswer(action) && !action.is_extra).map(buttonOf)}
      {children}
      {extras.length > 0 && (
        <Button look="quiet" aria-expanded={showsExtras} onClick={() => setShowsExtras(!showsExtras)}>
          {showsExtras ? "Fewer" : "More…"}
        </Button>
      )}
      {showsExtras && extras.map(buttonOf)}
    </fieldset>
  );
}
