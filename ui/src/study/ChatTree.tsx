import { useRead } from "../api/client";
import { Button } from "../kit/Button";
import { Empty } from "../kit/states";
import { createStore } from "../kit/store";
import { Loaded } from "../shell/Loaded";
import { Exports } from "./Exports";
import { POLL_MS } from "./nodes";
import { QuestionDialog } from "./QuestionDialog";
import { TreeDrawing } from "./TreeDrawing";

/** The palette and the composer's menu open the dialog too. */
export const isAsking = createStore(false);

/** With no chat in view it still asks, for a made-up one, and so learns whether the backend answers. */
export function useChatTree(owner: string, sessionId: string | null) {
  return useRead("/study/tree", { parameters: { owner, session: sessionId ?? "-" }, pollMs: POLL_MS });
}

/** The tree of the chat in view, for a narrow pane. */
export function ChatTree({ owner, sessionId }: { owner: string; sessionId: string | null }) {
  const tree = useChatTree(owner, sessionId);
  const asks = isAsking.use();
  if (!sessionId) return <Empty title="No chat in view">Open a chat, and its side threads show here.</Empty>;
  return (
    <>
      <div className="le-actions">
        <Button onClick={() => isAsking.set(true)}>Side question…</Button>
      </div>
      <Loaded query={tree}>
        {(data) =>
          data.nodes.length > 0 ? (
            <>
              <TreeDrawing tree={data} inPane />
              <div className="le-actions">
                <Exports nodes={data.nodes} />
              </div>
            </>
          ) : (
            <Empty title="No side threads yet">
              Ask something off the topic. The agent finishes its answer, and parks your question here.
            </Empty>
          )
        }
      </Loaded>
      {asks && <QuestionDialog owner={owner} sessionId={sessionId} onClose={() => isAsking.set(false)} />}
    </>
  );
}
