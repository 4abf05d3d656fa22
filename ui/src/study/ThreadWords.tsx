import type { Node } from "./nodes";

/** A thread's question, or once it is resolved, what came of it. */
export function ThreadWords({ node }: { node: Node }) {
  if (node.status === "root" || node.status === "dropped") return null;
  if (node.status !== "resolved") {
    return (
      <p className="le-thread-words le-muted" dir="auto">
        {node.question}
      </p>
    );
  }
  return (
    <>
      <p className="le-thread-words" dir="auto">
        {node.takeaway}
      </p>
      {node.answer && (
        <p className="le-thread-words le-muted">
          In your words: <q dir="auto">{node.answer}</q>
        </p>
      )}
    </>
  );
}
