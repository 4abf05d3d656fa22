import { useState } from "react";
import { Button } from "../kit/Button";
import type { Node } from "./nodes";

// The first 240 characters, when enough follows to be worth a click.
const LONG = /^(.{240}).{80}/su;
const MOST_LINES = 6;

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

/** A pasted selection would otherwise push the rest of the tree out of sight. */
function Folded({ text }: { text: string }) {
  const [isWhole, setWhole] = useState(false);
  const start = (LONG.exec(text)?.[1] ?? text).split("\n", MOST_LINES).join("\n");
  if (start === text) return text;
  return (
    <>
      {isWhole ? text : `${start.trimEnd()}…`}{" "}
      <Button look="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
        {isWhole ? "Less" : "More"}
      </Button>
    </>
  );
}
