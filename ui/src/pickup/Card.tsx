import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Actions, useRunAction } from "../shell/Actions";
import { Facts } from "../shell/Facts";
import { Row } from "../shell/Row";

type ResumeCard = Schemas["ResumeCard"];

export function Card({ card }: { card: ResumeCard }) {
  const isByModel = card.written_by === "model";
  // An instant card's title and main action are its chat already.
  const cited = card.items.filter((item) => isByModel || item.kind !== "chat");
  return (
    <article className="le-panel le-card" aria-label={card.title}>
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

function Cited({ item }: { item: ResumeCard["items"][number] }) {
  const run = useRunAction();
  const { ref, label } = item;
  const action: Schemas["Action"] =
    item.kind === "chat"
      ? {
          id: ref,
          kind: "open_chat",
          label: `Open this chat in ${item.profile}`,
          owner: item.profile,
          session_id: ref,
        }
      : { id: ref, kind: "copy", label: `Copy ${ref}`, text: ref };
  return (
    <Button look="link" title={action.label} onClick={() => run(action)}>
      {label}
    </Button>
  );
}

export function DismissedRow({ card }: { card: ResumeCard }) {
  const path = card.actions.find((action) => action.undo_path)?.undo_path;
  const restore: Schemas["Action"] = { id: "restore", kind: "post", label: "Restore", path };
  return (
    <Row
      title={card.title}
      owner={card.owner}
      age={<Age since={card.moved_at} suffix=" ago" />}
      actions={[restore]}
    />
  );
}
