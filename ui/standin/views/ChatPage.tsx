import { useEffect, useState } from "react";
import { config } from "../config";
import { $chats } from "../gateway/chats";
import { useValue } from "../state/app";
import { listenAsApprovalBar } from "../state/chatKeys";
import { $drafts, draftKey, mounted, submit } from "../state/composer";
import { $isAgentStarting, type ChatView, chatOf } from "../state/workspace";
import { ComposerMenu } from "./ComposerMenu";
import { Transcript } from "./Transcript";

// Desktop's composer is not there when `openSession` resolves, so a plugin has to retry.
const COMPOSER_DELAY_MS = 250;

export function ChatPage({ view }: { view: ChatView }) {
  const chat = chatOf(view, useValue($chats));
  const isStarting = useValue($isAgentStarting);
  useEffect(() => (config.mode === "0.20" ? listenAsApprovalBar() : undefined), []);
  if (view.failure) {
    return (
      <p className="standin-note">
        Could not open {view.storedId}: {view.failure}
      </p>
    );
  }
  if (view.storedId && !chat) return <p className="standin-note">Opening the chat…</p>;
  return (
    <div className="standin-chat">
      {chat ? <Transcript chat={chat} /> : <p className="standin-note">Start a conversation.</p>}
      {!isStarting && <Composer address={draftKey(view)} />}
    </div>
  );
}

function Composer({ address }: { address: string }) {
  const draft = useValue($drafts)[address] ?? "";
  const [ready, setReady] = useState(false);
  const [selection, setSelection] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), COMPOSER_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!ready) return null;
  return (
    <>
      {selection !== null && <ComposerMenu selection={selection} onClose={() => setSelection(null)} />}
      <textarea
        className="standin-composer"
        aria-label="Message Hermes"
        placeholder="Message Hermes"
        value={draft}
        ref={(box) => {
          if (box) mounted.set(address, box);
          else mounted.delete(address);
        }}
        onChange={(event) => $drafts.setKey(address, event.target.value)}
        onContextMenu={(event) => {
          event.preventDefault();
          setSelection(draft.slice(event.currentTarget.selectionStart, event.currentTarget.selectionEnd));
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey) return;
          event.preventDefault();
          if (submit(address, draft)) $drafts.setKey(address, "");
        }}
      />
    </>
  );
}
