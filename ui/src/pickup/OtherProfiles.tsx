/** Consent and the model's cards belong to one profile, and opening a card's chat can switch to another. */
import { useRead } from "../api/client";
import { Button } from "../kit/Button";

interface Props {
  /** The profile that the app is in. */
  active: string;
  onChoose(owner: string | null): void;
}

/** Leads to each other profile whose model writes cards, and back. */
export function OtherProfiles({ active, onChoose }: Props) {
  const about = useRead("/about").data;
  if (!about) return null;
  if (about.owner !== active) {
    return (
      <p className="le-muted">
        These are the cards and the consent of the profile <strong>{about.owner}</strong>.{" "}
        <Button look="link" onClick={() => onChoose(null)}>
          Back to {active}
        </Button>
      </p>
    );
  }
  return about.profiles
    .filter((name) => name !== active)
    .map((name) => <IfConsented key={name} owner={name} active={active} onChoose={onChoose} />);
}

function IfConsented({ owner, active, onChoose }: Props & { owner: string }) {
  const status = useRead("/pickup/status", { parameters: { owner }, pollMs: false }).data;
  if (!status?.consent.given) return null;
  return (
    <p className="le-muted">
      The profile <strong>{owner}</strong> keeps its own consent and model cards. Those below are {active}'s.{" "}
      <Button look="link" onClick={() => onChoose(owner)}>
        Show {owner}'s cards
      </Button>
    </p>
  );
}
