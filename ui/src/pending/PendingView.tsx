import { useState } from "react";
import { useRead } from "../api/client";
import { Button } from "../kit/Button";
import { Segments } from "../kit/Segments";
import { Notice } from "../kit/states";
import { Loaded } from "../shell/Loaded";
import { moveWithinTab, place } from "../shell/navigation";
import { useChange } from "../shell/useChange";
import { Overview } from "./Overview";
import { RejectedList } from "./RejectedList";
import { Review } from "./Review";
import { ReviewOffer } from "./ReviewOffer";
import type { Scope } from "./writes";

const SECTIONS = ["Review", "Overview", "Rejected"] as const;

export function PendingView() {
  const setting = useRead("/pending/review");
  const { owner, subject } = place.use();
  return (
    <Loaded query={setting}>
      {({ enabled, problem }) =>
        enabled ? (
          <WithReview key={`${owner}/${subject}`} owner={owner ?? ""} subsystem={subject ?? ""} />
        ) : (
          <>
            {problem && <Notice>{problem}</Notice>}
            <ReviewOffer />
            <Overview />
          </>
        )
      }
    </Loaded>
  );
}

/** A link that names a queue leads to its review; one that names only a profile, to the overview. */
function WithReview(linked: Scope) {
  const named = place.use().section;
  const section =
    SECTIONS.find((each) => each === named) ?? (linked.owner && !linked.subsystem ? "Overview" : "Review");
  const setSection = (section: string) => moveWithinTab({ section });
  const [scope, setScope] = useState(linked);
  const switchOff = useChange((send) => send("/pending/review", { method: "PUT", body: { enabled: false } }));
  const review = (owner: string, subsystem: string) => {
    setScope({ owner, subsystem });
    setSection("Review");
  };
  return (
    <>
      <div className="le-toolbar">
        <Segments<typeof section>
          label="Show"
          options={SECTIONS.map((id) => ({ id, label: id }))}
          value={section}
          onChange={setSection}
        />
        <Button look="quiet" busy={switchOff.isPending} onClick={() => switchOff.mutate()}>
          Switch review off
        </Button>
      </div>
      {switchOff.error && <Notice>{switchOff.error.message}</Notice>}
      {section === "Review" && <Review scope={scope} onScope={setScope} />}
      {section === "Overview" && <Overview onReview={review} />}
      {section === "Rejected" && <RejectedList />}
    </>
  );
}
