import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { ask } from "../kit/Question";
import { count } from "../kit/words";
import { useFeedback } from "../shell/feedback";
import { showTab } from "../shell/navigation";
import { useChange } from "../shell/useChange";
import { Exports } from "./Exports";
import type { Node } from "./nodes";
import { TreeDrawing } from "./TreeDrawing";

export function TreePanel({ tree }: { tree: Schemas["Tree"] }) {
  const { complain } = useFeedback();
  const remove = useChange(async (send, { id, owner }: Node) => {
    await send(`/study/trees/${id}?owner=${owner}`, { method: "DELETE" });
    showTab("study");
  });
  const [root] = tree.nodes;
  if (!root) return null;
  const askToDelete = async () => {
    const [threads, widgets] = [
      count(tree.nodes.length - 1, "side thread"),
      count(tree.widgets.length, "widget"),
    ];
    const text = `This deletes ${threads} with their takeaways, and ${widgets}. It cannot be undone. The chats themselves stay in Hermes.`;
    if (await ask({ title: `Delete “${root.topic}”?`, text, choices: ["Delete for good"] }))
      await remove.mutateAsync(root).catch(complain);
  };
  return (
    <section className="le-panel le-tree-panel" aria-label={root.topic}>
      <TreeDrawing tree={tree} />
      <footer className="le-toolbar">
        <div className="le-actions">
          <Exports nodes={tree.nodes} />
        </div>
        <Button look="quiet" busy={remove.isPending} onClick={askToDelete}>
          Delete tree…
        </Button>
      </footer>
    </section>
  );
}
