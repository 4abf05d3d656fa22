/** Study's places in Desktop besides the page: thread cards, a pane, a chip, and three ways to ask. */
import {
  COMPOSER_AREAS,
  host,
  KEYBINDS_AREA,
  PALETTE_AREA,
  type PluginContext,
  STATUSBAR_AREAS,
  useValue,
} from "@hermes/plugin-sdk";
import { count } from "../../kit/words";
import { ChatTree, isAsking, useChatTree } from "../../study/ChatTree";
import { prefill } from "../../study/QuestionDialog";
import { ThreadCard } from "../../study/ThreadCard";
import type { Host } from "../host";
import { addPane, hasPanes } from "./panes";
import { renderers, whileSwitchedOn } from "./places";

const SELECTION_MS = 60_000;

export function registerStudy(ctx: PluginContext, adapter: Host): void {
  const { hosted } = renderers(adapter);
  isAsking.set(false);
  // Even where Study is off, an old thread card reads better than its raw line.
  const render = ({ attrs }: { attrs: Record<string, string> }) =>
    hosted(<InlineThreadCard id={attrs.id ?? ""} />)();
  ctx.register({
    id: "study-card",
    area: "transcript.directives",
    data: { name: "study-tree-node", render },
  });
  if (hasPanes()) whileSwitchedOn(ctx, "study", () => addPlaces(ctx, adapter));
}

function addPlaces(ctx: PluginContext, adapter: Host): () => void {
  const pane = addPane(ctx, { id: "study", title: "Study", render: renderers(adapter).framed(<Pane />) });
  const selection = watchSelection();
  ctx.onDispose(selection.stop);
  const ask = (text: string) => {
    if (!host.state.focusedStoredSessionId.get())
      return adapter.notify({
        kind: "error",
        message: "Open a chat first: a side question branches off it.",
      });
    if (text.trim()) prefill(adapter.storage, text.trim());
    isAsking.set(true);
    pane.show();
  };
  const askMenu = {
    items: ({ selection: text }: { selection: string }) =>
      text.trim() ? [{ label: "Ask as a side question", onSelect: () => ask(text) }] : [],
  };
  const chip = renderers(adapter).hosted(<Chip onClick={pane.toggle.run} />);
  const removers = [
    { id: "study-chip", area: STATUSBAR_AREAS.right, render: chip },
    { id: "study-key", area: KEYBINDS_AREA, data: { ...pane.toggle, defaults: ["mod+shift+y"] } },
    {
      id: "study-ask",
      area: PALETTE_AREA,
      data: { id: "loose-ends.ask", label: "Loose Ends: Side question…", run: () => ask(selection.get()) },
    },
    ...(COMPOSER_AREAS.contextMenu
      ? [{ id: "study-menu", area: COMPOSER_AREAS.contextMenu, data: askMenu }]
      : []),
  ].map((contribution) => ctx.register(contribution));
  return () => {
    for (const remove of [...removers, pane.dispose, selection.stop]) remove();
  };
}

/** Opening the palette clears the selection, so the last one is kept for a minute, in memory only. */
function watchSelection() {
  let text = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const remember = () => {
    const selected = String(document.getSelection() ?? "");
    // Editing the question selects parts of it, which are no new question.
    if (!selected.trim() || document.activeElement?.closest(".le-dialog")) return;
    text = selected;
    clearTimeout(timer);
    timer = setTimeout(forget, SELECTION_MS);
  };
  const forget = () => {
    text = "";
    clearTimeout(timer);
  };
  document.addEventListener("selectionchange", remember);
  return {
    get: () => text,
    stop() {
      document.removeEventListener("selectionchange", remember);
      forget();
    },
  };
}

function useFocusedChat() {
  const active = useValue(host.state.profile);
  const owner = useValue(host.state.focusedSessionProfile) || active;
  return { owner, sessionId: useValue(host.state.focusedStoredSessionId) };
}

function Pane() {
  return <ChatTree {...useFocusedChat()} />;
}

function InlineThreadCard({ id }: { id: string }) {
  return (
    <div className="le le-desktop le-inline">
      <ThreadCard id={id} />
    </div>
  );
}

function Chip({ onClick }: { onClick(): void }) {
  const { owner, sessionId } = useFocusedChat();
  const { data, error } = useChatTree(owner, sessionId);
  const waiting = data?.nodes.filter(({ status }) => status === "open" || status === "suggested").length;
  if (error?.code === "FEATURE_OFF") return null;
  const meaning = error
    ? error.message
    : `${count(waiting ?? 0, "unfinished side thread")} in this chat's tree`;
  return (
    <button
      type="button"
      className="le-badge le-study-chip"
      data-state={error ? "failed" : data ? "ready" : "loading"}
      title={meaning}
      onClick={onClick}
    >
      {error ? "Study: not answering" : waiting ? `Study · ${waiting}` : "Study"}
    </button>
  );
}
