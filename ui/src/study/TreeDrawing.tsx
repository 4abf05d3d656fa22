import type { Schemas } from "../api/types";
import { type Node, type Placed, place, STATUS_WORDS } from "./nodes";
import { useOpen } from "./opening";
import { type Offer, ThreadActions } from "./ThreadActions";
import { ThreadWords } from "./ThreadWords";
import { WidgetView } from "./WidgetView";

type Widget = Schemas["Widget"];

const OFFERS: Record<Node["status"], Offer[]> = {
  root: ["open", "ask"],
  suggested: ["open", "drop"],
  open: ["open", "ask", "resolve", "drop"],
  resolved: ["open", "edit", "reopen"],
  dropped: ["restore"],
};

/** The pane has its own Side question, less room for buttons, and widgets only to look at. */
export function TreeDrawing({ tree, inPane = false }: { tree: Schemas["Tree"]; inPane?: boolean }) {
  const widgets = new Map<string, Widget[]>();
  for (const each of tree.widgets) widgets.set(each.node_id, [...(widgets.get(each.node_id) ?? []), each]);
  return (
    <ul className="le-tree" aria-label="Threads">
      {place(tree.nodes).map((placed) => (
        <Thread
          key={placed.node.id}
          {...placed}
          widgets={widgets.get(placed.node.id) ?? []}
          isCurrent={placed.node.id === tree.current_id && (inPane || placed.node.status !== "root")}
          inPane={inPane}
        />
      ))}
    </ul>
  );
}

interface Props extends Placed {
  widgets: Widget[];
  isCurrent: boolean;
  inPane: boolean;
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

function Thread({ node, rails, hasChildren, widgets, isCurrent, inPane }: Props) {
  const open = useOpen();
  const isSpare = (offer: Offer) => inPane && (offer === "ask" || (offer === "open" && node.asked));
  const offers = OFFERS[node.status].filter((offer) => !isSpare(offer));
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: ARIA gives a list item a level.
    <li
      ref={isCurrent ? reveal : undefined}
      className="le-thread"
      data-status={node.status}
      aria-level={rails.length + 1}
      aria-current={isCurrent || undefined}
    >
      {rails.map((goesOn, level) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: A rail is nothing but its level.
        <span key={level} className="le-rail" data-on={goesOn} data-turns={level === rails.length - 1} />
      ))}
      <span className="le-knot" data-on={hasChildren}>
        <span className="le-dot" />
      </span>
      <div className="le-thread-body">
        <header>
          {node.status === "dropped" ? (
            <s dir="auto">{node.topic}</s>
          ) : (
            <button type="button" className="le-topic" dir="auto" onClick={() => open(node)}>
              {node.topic}
            </button>
          )}
          <span className="le-facts">{STATUS_WORDS[node.status]}</span>
        </header>
        <ThreadWords node={node} />
        {widgets.map((widget) => (
          <WidgetView key={widget.id} widget={widget} node={node} isViewOnly={inPane} />
        ))}
        {offers.length > 0 && <ThreadActions node={node} offers={offers} />}
      </div>
    </li>
  );
}
