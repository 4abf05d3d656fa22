import { useState } from "react";
import { useChange } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Notice } from "../kit/states";
import { count } from "../kit/words";
import { showTab } from "../shell/navigation";
import { Exports } from "./Exports";
import type { Node } from "./nodes";
import { TreeDrawing } from "./TreeDrawing";

type Tree = Schemas["Tree"];

export function TreePanel({ tree }: { tree: Tree }) {
  const [isDeleting, setDeleting] = useState(false);
  const [root] = tree.nodes;
  if (!root) return null;
  return (
    <section className="le-panel le-tree-panel" aria-label={root.topic}>
      <TreeDrawing tree={tree} />
      <footer className="le-toolbar">
        <div className="le-actions">
          <Exports nodes={tree.nodes} />
        </div>
        <Button look="quiet" onClick={() => setDeleting(true)}>
          Delete tree…
        </Button>
      </footer>
      {isDeleting && <DeleteDialog tree={tree} root={root} onClose={() => setDeleting(false)} />}
    </section>
  );
}

function DeleteDialog({ tree, root, onClose }: { tree: Tree; root: Node; onClose(): void }) {
  const remove = useChange(async (send) => {
    await send(`/study/trees/${root.id}?owner=${root.owner}`, { method: "DELETE" });
    showTab("study");
  });
  const footer = (
    <>
      {remove.error && <Notice>{remove.error.message}</Notice>}
      <Button onClick={onClose}>Keep it</Button>
      <Button look="primary" busy={remove.isPending} onClick={() => remove.mutate()}>
        Delete for good
      </Button>
    </>
  );
  return (
    <Dialog title={`Delete “${root.topic}”?`} onClose={onClose} footer={footer}>
      <p>
        This deletes {count(tree.nodes.length - 1, "side thread")} with their takeaways, and{" "}
        {count(tree.widgets.length, "widget")}. It cannot be undone. The chats themselves stay in Hermes.
      </p>
    </Dialog>
  );
}
