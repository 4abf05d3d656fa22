import { useState } from "react";
import { useRead } from "../api/client";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { useChange } from "../shell/useChange";
import { PreviewDialog } from "./PreviewDialog";
import { SettingsDialog } from "./SettingsDialog";

export function ConsentDialog({ onClose, onGiven }: { onClose(): void; onGiven(): void }) {
  const [above, setAbove] = useState<"preview" | "settings" | null>(null);
  const owner = useRead("/about").data?.owner;
  const excluded = useRead("/pickup/status").data?.settings.exclude ?? [];
  const consent = useChange(async (send) => {
    await send("/pickup/consent", { method: "POST", body: { accepted: true } });
    onClose();
    onGiven();
  });
  const footer = (
    <>
      <Button look="quiet" onClick={onClose}>
        Not now
      </Button>
      <Button look="primary" busy={consent.isPending} onClick={() => consent.mutate()}>
        Allow and refresh
      </Button>
    </>
  );
  return (
    <>
      <Dialog title="Let your model write cards?" onClose={onClose} footer={footer} error={consent.error}>
        <p>
          Each time you refresh, this goes to the model provider of the profile <strong>{owner}</strong>:
        </p>
        <ul className="le-bullets">
          <li>Titles, short excerpts, open steps, times and counts of recent chats, in all profiles</li>
          <li>Names and paths of recent projects, and of recent files on your Desktop and in Downloads</li>
          <li>Git branches, names of changed files, and the last commit subjects</li>
        </ul>
        <p>
          File contents are never read, and keys are masked.{" "}
          {excluded.length > 0
            ? `Anything that mentions these is withheld: ${excluded.join(", ")}.`
            : "Nothing is excluded."}
        </p>
        <div className="le-actions">
          <Button onClick={() => setAbove("preview")}>See the exact text</Button>
          <Button onClick={() => setAbove("settings")}>Edit exclusions</Button>
        </div>
        <p className="le-muted">
          Consent also lets Pickup search your home folder for projects, and lets <code>/loose-ends</code>{" "}
          show cards in a chat. You can revoke it at any time.
        </p>
      </Dialog>
      {above === "preview" && <PreviewDialog onClose={() => setAbove(null)} />}
      {above === "settings" && <SettingsDialog onClose={() => setAbove(null)} />}
    </>
  );
}
