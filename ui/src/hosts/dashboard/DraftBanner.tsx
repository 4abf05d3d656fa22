import { useState } from "react";
import { Button } from "../../kit/Button";
import { CopyButton } from "../../kit/CopyButton";
import { type ChatTarget, HostContext } from "../host";
import { dashboardHost, waitingDraft } from "./adapter";
import { useUrlParameter } from "./routing";

/** Sits above the dashboard's chat while a draft waits for it. */
export function DraftBanner() {
  const target = waitingDraft.use();
  return target?.draft ? <Banner key={target.draft} target={target} text={target.draft} /> : null;
}

function Banner({ target, text }: { target: ChatTarget; text: string }) {
  const [failed, setFailed] = useState(false);
  if (useUrlParameter("resume") !== target.sessionId) return null;
  const put = () => (typeIntoTerminal(text) ? waitingDraft.set(null) : setFailed(true));
  return (
    <HostContext value={dashboardHost}>
      <section className="le le-dashboard le-draft" aria-label="Draft for this chat">
        <div>
          <p className="le-draft-text">{text}</p>
          <p className="le-muted">
            {failed
              ? "The chat did not take the text. Copy it instead."
              : "Once the chat has loaded, put this in. Enter sends it."}
          </p>
        </div>
        <div className="le-actions">
          <Button look="primary" onClick={put}>
            Put in chat
          </Button>
          <CopyButton text={text} />
          <Button look="quiet" onClick={() => waitingDraft.set(null)}>
            Discard
          </Button>
        </div>
      </section>
    </HostContext>
  );
}

function typeIntoTerminal(text: string): boolean {
  const input = document.querySelector<HTMLTextAreaElement>(".xterm textarea");
  if (!input) return false;
  const clipboardData = new DataTransfer();
  // On one line, since a terminal that is still starting would take a line break for Enter.
  clipboardData.setData("text/plain", text.replace(/\s*[\r\n]\s*/g, " · "));
  input.focus();
  input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  return true;
}
