/** Draws the actions that the backend lists for an item, whichever feature it is of. */
import { type ReactNode, useState } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { isAnswer, needsDetail } from "./answerDraft";
import { keepFocusInView } from "./focus";

type Action = Schemas["Action"];

interface Props {
  actions: Action[];
  /** What they act on, since a page holds many buttons with the same label. */
  subject: string;
  onRun(action: Action): Promise<unknown>;
  isBusy?: boolean;
  /** Whether the row's whole detail is on show beside them. */
  isBesideDetail?: boolean;
  /** The key to show on an action's button. */
  keyOf?(action: Action): string | undefined;
  /** Opens the text box of an extra action. Without it, such an action has no button here. */
  onOpenBox?(action: Action): void;
  /** Buttons that follow the backend's. */
  children?: ReactNode;
}

export function Actions(props: Props) {
  const { subject, onRun, isBusy = false, isBesideDetail = false, keyOf, children } = props;
  const actions = props.actions.filter((action) => isBesideDetail || !needsDetail(action));
  const [running, setRunning] = useState<string | null>(null);
  const [showsExtras, setShowsExtras] = useState(false);
  const extras = actions.filter((action) => action.is_extra && (props.onOpenBox || !isAnswer(action)));
  const click = async (action: Action) => {
    if (isAnswer(action)) return props.onOpenBox?.(action);
    setRunning(action.id);
    await onRun(action);
    setRunning(null);
  };
  const lookOf = (action: Action) => {
    // What throws work away is never the button that invites a click.
    if (action === props.actions[0]) return action.verb === "dismiss" ? "plain" : "primary";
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
