import { memo, useState } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { count } from "../kit/words";
import { MOST_INDENTS, type Node, type Placed, place, STATUS_WORDS } from "./nodes";
import { useOpen } from "./opening";
import { type Offer, ThreadActions } from "./ThreadActions";
import { ThreadWords } from "./ThreadWords";
import { WidgetView } from "./WidgetView";

type Widget = Schemas["Widget"];

const PAGE_SIZE = 200;
const OFFERS: Record<Node["status"], Offer[]> = {
  root: ["open", "ask"],
  suggested: ["open", "drop"],
  open: ["open", "ask", "resolve", "drop"],
  resolved: ["open", "edit", "reopen"],
  dropped: ["restore"],
};
const CHAT_GONE: Partial<Record<Node["status"], string>> = {
  root: "This chat has been deleted. New threads start without its history, and takeaways stay here.",
  open: "Its chat has been deleted. Opening it starts afresh.",
  resolved: "Its chat has been deleted.",
};

/** The pane has its own Side question, less room for buttons, and widgets only to look at. */
export function TreeDrawing({ tree, inPane = false }: { tree: Schemas["Tree"]; inPane?: boolean }) {
  const widgets = new Map<string, Widget[]>();
  for (const each of tree.widgets) widgets.set(each.node_id, [...(widgets.get(each.node_id) ?? []), each]);
  const withoutChat = new Set(tree.without_chat);
  const [asked, setAsked] = useState(PAGE_SIZE);
  const limit = Math.max(asked, tree.nodes.findIndex(({ id }) => id === tree.current_id) + 1);
  const rest = tree.nodes.length - limit;
  return (
    <>
      <ul className="le-tree" aria-label="Threads">
        {place(tree.nodes)
          .slice(0, limit)
          .map((placed) => (
            <Thread
              key={placed.node.id}
              {...placed}
              widgets={widgets.get(placed.node.id)}
              isCurrent={placed.node.id === tree.current_id && (inPane || placed.node.status !== "root")}
              isChatGone={withoutChat.has(placed.node.id)}
              inPane={inPane}
            />
          ))}
      </ul>
      {rest > 0 && (
        <Button look="quiet" onClick={() => setAsked(limit + PAGE_SIZE)}>
          Show more ({count(rest, "thread")} left)
        </Button>
      )}
    </>
  );
}

interface Props extends Placed {
  widgets?: Widget[];
  isCurrent: boolean;
  isChatGone: boolean;
  inPane: boolean;
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

/** A change to one thread of a large tree draws only that one again. */
const Thread = memo(function Thread(props: Props) {
  const { node, depth, rails, leadsOn, widgets, isCurrent, isChatGone, inPane } = props;
  const open = useOpen();
  const isDeep = depth > MOST_INDENTS;
  const isSpare = (offer: Offer) => inPane && (offer === "ask" || (offer === "open" && node.asked));
  // Only an open thread can start afresh.
  const isDeadEnd = (offer: Offer) => isChatGone && offer === "open" && node.status !== "open";
  const offers = OFFERS[node.status].filter((offer) => !isSpare(offer) && !isDeadEnd(offer));
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: ARIA gives a list item a level.
    <li
      ref={isCurrent ? reveal : undefined}
      className="le-thread"
      data-status={node.status}
      aria-level={depth + 1}
      aria-current={isCurrent || undefined}
    >
      {[...rails].map((rail, level) => (
        <span
          // biome-ignore lint/suspicious/noArrayIndexKey: A rail is nothing but its level.
          key={level}
          className="le-rail"
          data-on={rail === "|"}
          data-turns={level === depth - 1}
        />
      ))}
      <span className="le-knot" data-on={leadsOn} data-hangs={isDeep}>
        <span className="le-dot" />
      </span>
      <div className="le-thread-body le-soft">
        <header>
          {node.status === "dropped" ? (
            <s dir="auto">{node.topic}</s>
          ) : (
            <button type="button" className="le-bare le-topic" dir="auto" onClick={() => open(node)}>
              {node.topic}
            </button>
          )}
          <span className="le-facts">
            {STATUS_WORDS[node.status]}
            {isDeep && ` · level ${depth}`}
          </span>
        </header>
        {isChatGone && CHAT_GONE[node.status] && <p className="le-muted">{CHAT_GONE[node.status]}</p>}
        <ThreadWords node={node} />
        {widgets?.map((widget) => (
          <WidgetView key={widget.id} widget={widget} node={node} isViewOnly={inPane} />
        ))}
        <ThreadActions node={node} offers={offers} />
      </div>
    </li>
  );
});
