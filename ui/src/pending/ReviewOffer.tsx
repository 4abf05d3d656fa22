import { useState } from "react";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { useChange } from "../shell/useChange";
import { KEPT_FOR } from "./writes";

/** Says what `pending_review` does, and switches it on. */
export function ReviewOffer() {
  const [explains, setExplains] = useState(false);
  const switchOn = useChange((send) => send("/pending/review", { method: "PUT", body: { enabled: true } }));
  const footer = (
    <>
      <Button onClick={() => setExplains(false)}>Not now</Button>
      <Button look="primary" busy={switchOn.isPending} onClick={() => switchOn.mutate()}>
        Switch on
      </Button>
    </>
  );
  return (
    <div className="le-toolbar le-offer">
      <p>
        <strong>Review is off.</strong> With it on, you read each write here as a diff, and approve or reject
        it.
      </p>
      <Button onClick={() => setExplains(true)}>Switch review on…</Button>
      {explains && (
        <Dialog
          title="Review writes on this page?"
          onClose={() => setExplains(false)}
          footer={footer}
          isDocument
          error={switchOn.error}
        >
          <p className="le-prose">
            <strong>
              Hermes rewrites the default profile's <code>config.yaml</code> without its comments
            </strong>{" "}
            when it saves this setting. To keep them, set{" "}
            <code>plugins.entries.loose-ends.settings.pending_review</code> to <code>true</code> there by hand
            instead.
          </p>
          <p>
            <strong>Anyone who can open this page will see</strong> what each waiting write says, in every
            profile, and the memory or skill text around it. Nothing is sent to a model.
          </p>
          <p>
            <strong>Approving is final,</strong> so it asks first. Hermes's own code applies the write that
            you were shown, in its own profile. No agent tool, command or schedule of Loose Ends can approve.
          </p>
          <p>
            <strong>Rejecting can be undone</strong> for {KEPT_FOR}.
          </p>
          <p className="le-muted">You can switch it off here at any time, which rewrites that file too.</p>
        </Dialog>
      )}
    </div>
  );
}
