import { useState } from "react";
import { useHost } from "../hosts/host";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { Dialog } from "../kit/Dialog";
import { discardDraft, useDraftChanges } from "../kit/drafts";
import { Folded } from "../kit/Folded";
import { unsentTexts } from "./unsent";

/** The link below every tab to what was typed and not sent, and its list. */
export function UnsentText() {
  const { storage } = useHost();
  const [isOpen, setOpen] = useState(false);
  useDraftChanges();
  const texts = unsentTexts(storage);
  if (texts.length === 0 && !isOpen) return null;
  return (
    <div className="le-unsent">
      <Button look="link" onClick={() => setOpen(true)}>
        Unsent text ({texts.length})
      </Button>
      {isOpen && (
        <Dialog title="Unsent text" onClose={() => setOpen(false)} isDocument>
          <p className="le-muted">
            What you type and do not send is kept on this machine for a week.
            {texts.length === 0 && " There is none now."}
          </p>
          <ul className="le-panel le-lines" hidden={texts.length === 0}>
            {texts.map(({ key, title, text, at }) => (
              <li key={key} aria-label={title}>
                <div>
                  <p className="le-muted">
                    <bdi>{title}</bdi> · <Age since={at} suffix=" ago" />
                  </p>
                  <p className="le-prose" dir="auto">
                    <Folded text={text} />
                  </p>
                </div>
                <div className="le-actions">
                  <CopyButton text={text} />
                  <Button look="quiet" onClick={() => discardDraft(storage, key)}>
                    Discard
                  </Button>
                </div>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
