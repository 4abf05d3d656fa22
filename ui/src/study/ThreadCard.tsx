import { POLL_MS, useRead } from "../api/client";
import { type Node, STATUS_WORDS } from "./nodes";
import { type Offer, ThreadActions } from "./ThreadActions";
import { ThreadWords } from "./ThreadWords";

const OFFERS: Record<Node["status"], Offer[]> = {
  root: [],
  suggested: ["open", "later", "drop"],
  open: ["open"],
  resolved: ["open"],
  dropped: ["restore"],
};

/** A side thread in a transcript. `id` is whatever the reply said, and drawing it changes nothing. */
export function ThreadCard({ id }: { id: string }) {
  return /^[0-9a-f]{12}$/.test(id) ? <Stored id={id} /> : <Unknown />;
}

function Stored({ id }: { id: string }) {
  const { data, error } = useRead("/study/cards/{node_id}", {
    parameters: { node_id: id },
    pollMs: (answer) => (answer?.node === null ? Number.POSITIVE_INFINITY : POLL_MS),
  });
  if (!data) return <p className="le-muted">↳ Side question{error && `. ${error.message}`}</p>;
  const { node } = data;
  if (!node) return <Unknown />;
  if (node.later && node.status === "suggested") return null;
  return (
    <article
      className="le-thread-card le-panel le-view"
      data-status={node.status}
      aria-label={node.topic}
      tabIndex={-1}
    >
      <header>
        <span className="le-dot" />
        <strong dir="auto">{node.topic}</strong>
        <span className="le-facts">side thread · {STATUS_WORDS[node.status]}</span>
      </header>
      <ThreadWords node={node} />
      <ThreadActions node={node} offers={OFFERS[node.status]} />
    </article>
  );
}

function Unknown() {
  return (
    <p className="le-muted">↳ A side question that is no longer stored, or is from the Study Tree plugin.</p>
  );
}
