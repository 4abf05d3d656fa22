import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Actions } from "../shell/Actions";
import type { Asked } from "../shell/answerDraft";
import { Facts } from "../shell/Facts";
import { keepFocusInView } from "../shell/focus";
import { useItemActions, useScreenAction } from "../shell/useItemActions";

type Props = { card: Schemas["ResumeCard"] };

/** A card as Today knows it. */
function itemOf({ id, title, actions, moved_at }: Props["card"]): Asked {
  return { id: `pickup:${id}`, title, actions, revision: moved_at };
}

export function ResumeCard({ card }: Props) {
  const { act } = useItemActions();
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
        <Actions actions={card.actions} subject={card.title} onRun={(action) => act(itemOf(card), action)} />
        {isByModel && <span className="le-facts">Written by your model</span>}
      </footer>
    </article>
  );
}

function Cited({ item }: { item: Props["card"]["items"][number] }) {
  const run = useScreenAction();
  const { ref, label } = item;
  const owner = item.kind === "chat" ? item.profile : null;
  const open = () => run(owner ? { kind: "open_chat", owner, session_id: ref } : { kind: "copy", text: ref });
  return (
    <Button look="link" title={owner ? `Open this chat in ${owner}` : `Copy ${ref}`} onClick={open}>
      {label}
    </Button>
  );
}

export function DismissedRow({ card }: Props) {
  const { post, isBusy } = useItemActions();
  const item = itemOf(card);
  return (
    <li ref={keepFocusInView} className="le-row">
      <header>
        <h3 dir="auto">{card.title}</h3>
        <Facts owner={card.owner} age={<Age since={card.moved_at} suffix=" ago" />} />
      </header>
      <div className="le-actions">
        <Button busy={isBusy(item.id)} onClick={() => post(item, "restore")}>
          Restore
        </Button>
      </div>
    </li>
  );
}
