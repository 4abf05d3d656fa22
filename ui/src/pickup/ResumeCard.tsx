import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Actions, useRunAction } from "../shell/Actions";
import { Facts } from "../shell/Facts";
import { keepFocusInView } from "../shell/focus";

type Props = { card: Schemas["ResumeCard"] };

export function ResumeCard({ card }: Props) {
  const isByModel = card.written_by === "model";
  // An instant card's title and main action are its chat already.
  const cited = card.items.filter((item) => isByModel || item.kind !== "chat");
  return (
    <article className="le-panel le-resume-card" aria-label={card.title}>
      <header>
        <h3 dir="auto">{card.title}</h3>
        <Facts owner={card.owner} age={<Age since={card.moved_at} suffix=" ago" />} reasons={card.reasons} />
      </header>
      <dl>
        <dt>Doing</dt>
        <dd dir="auto">{card.summary}</dd>
        {card.stopped && (
          <>
            <dt>Stopped</dt>
            <dd dir="auto">{card.stopped}</dd>
          </>
        )}
        {cited.length > 0 && (
          <>
            <dt>{isByModel ? "Sources" : "Project"}</dt>
            <dd className="le-cited">
              {cited.map((item) => (
                <Cited key={item.ref} item={item} />
              ))}
            </dd>
          </>
        )}
      </dl>
      <footer className="le-toolbar">
        <Actions actions={card.actions} subject={card.title} />
        {isByModel && <span className="le-facts">Written by your model</span>}
      </footer>
    </article>
  );
}

function Cited({ item }: { item: Props["card"]["items"][number] }) {
  const run = useRunAction();
  const { ref, label } = item;
  const owner = item.kind === "chat" ? item.profile : null;
  const open = () =>
    run(owner ? { kind: "open_chat", owner, session_id: ref } : { kind: "copy", text: ref }, label);
  return (
    <Button look="link" title={owner ? `Open this chat in ${owner}` : `Copy ${ref}`} onClick={open}>
      {label}
    </Button>
  );
}

export function DismissedRow({ card }: Props) {
  const run = useRunAction();
  const path = card.actions.find((action) => action.undo_path)?.undo_path;
  return (
    <li ref={keepFocusInView} className="le-row">
      <header>
        <h3 dir="auto">{card.title}</h3>
        <Facts owner={card.owner} age={<Age since={card.moved_at} suffix=" ago" />} />
      </header>
      <div className="le-actions">
        <Button onClick={() => run({ kind: "post", path }, card.title)}>Restore</Button>
      </div>
    </li>
  );
}
