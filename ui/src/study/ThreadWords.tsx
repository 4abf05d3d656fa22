import { Folded } from "../kit/Folded";
import type { Node } from "./nodes";

/** A thread's question, or once it is resolved, what came of it. */
export function ThreadWords({ node }: { node: Node }) {
  if (node.status === "root" || node.status === "dropped") return null;
  if (node.status !== "resolved") {
    return (
      <p className="le-thread-words le-muted" dir="auto">
        <Folded text={node.question} />
      </p>
    );
  }
  return (
    <>
      <p className="le-thread-words" dir="auto">
        <Folded text={node.takeaway ?? ""} />
      </p>
      {node.answer && (
        <p className="le-thread-words le-muted">
          In your words:{" "}
          <q dir="auto">
            <Folded text={node.answer} />
          </q>
        </p>
      )}
    </>
  );
}
