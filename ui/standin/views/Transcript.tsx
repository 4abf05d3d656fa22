import type { ReactNode } from "react";
import { config } from "../config";
import type { Chat } from "../gateway/chats";
import { useValue } from "../state/app";
import { AREA, shownIn } from "../state/contributions";
import { splitBlocks } from "./directives";
import { Preview } from "./Preview";
import { Slot } from "./Slot";

const $claims = shownIn<{ name: string; render(props: object): ReactNode }>(AREA.directives);

export function Transcript({ chat }: { chat: Chat }) {
  const spoken = chat.messages
    .map((message, position) => ({ ...message, position }))
    .filter(({ role, text }) => text && (role === "user" || role === "assistant"));
  return (
    <div className="standin-transcript" role="log" aria-label="Transcript">
      {spoken.map(({ role, text = "", position }) =>
        role === "user" ? (
          <p key={position} className="standin-prose standin-asked">
            {text}
          </p>
        ) : (
          <Reply key={position} text={text} sessionId={chat.storedId} streaming={false} />
        ),
      )}
      {/* Its own element, so a directive mounts during the reply and again after it, as in Desktop. */}
      {chat.partialReply && <Reply text={chat.partialReply} sessionId={chat.storedId} streaming />}
    </div>
  );
}

function Reply({ text, sessionId, streaming }: { text: string; sessionId: string; streaming: boolean }) {
  const claims = useValue($claims);
  const optional = config.mode === "full" ? { sessionId } : {};
  return splitBlocks(text).map(({ line, text: source, directive }) => {
    if (directive?.name === "preview" && !streaming)
      return <Preview key={line} file={directive.attrs.file ?? ""} />;
    const claim = directive && claims.find(({ data }) => data.name === directive.name);
    if (!claim) {
      return (
        <p key={line} className="standin-prose">
          {source}
        </p>
      );
    }
    const props = { attrs: directive.attrs, source: source.trim(), streaming, ...optional };
    return (
      <div key={line}>
        <Slot draw={() => claim.data.render(props)} />
      </div>
    );
  });
}
