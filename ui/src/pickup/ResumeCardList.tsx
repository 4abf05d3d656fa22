import type { ReactNode } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { useSwitch } from "../kit/preference";
import { Empty } from "../kit/states";
import { count } from "../kit/words";
import { SourceErrors } from "../shell/Loaded";
import { place } from "../shell/navigation";
import { DismissedRow, ResumeCard } from "./ResumeCard";

interface Props {
  found: Schemas["ResumeCards"];
  isFiltered: boolean;
  onPreview(): void;
}

export function ResumeCardList({ found, isFiltered, onPreview }: Props) {
  return (
    <>
      <SourceErrors errors={found.errors} />
      {found.cards.length + found.errors.length === 0 && (
        <Empty title={isFiltered ? "Nothing to pick up in this project" : "Nothing to pick up"}>
          Cards appear by themselves when you leave a chat with work still to do, in any profile.
        </Empty>
      )}
      <ResumeCards cards={found.cards} />
      <Fold name="more" title="More unfinished work" size={found.more.length + found.unlisted}>
        <ResumeCards cards={found.more} />
        {found.unlisted > 0 && (
          <p className="le-muted">{count(found.unlisted, "older card")} will show as you deal with these.</p>
        )}
      </Fold>
      <Fold name="dismissed" title="Dismissed" size={found.dismissed.length}>
        <ul className="le-panel">
          {found.dismissed.map((card) => (
            <DismissedRow key={card.id} card={card} />
          ))}
        </ul>
      </Fold>
      {found.withheld_chats > 0 && (
        <p className="le-muted">
          Your exclusions hide {count(found.withheld_chats, "recent chat")}.{" "}
          <Button look="link" onClick={onPreview}>
            See which
          </Button>
        </p>
      )}
    </>
  );
}

function ResumeCards({ cards }: { cards: Schemas["ResumeCard"][] }) {
  if (cards.length === 0) return null;
  return (
    <div className="le-resume-cards">
      {cards.map((card) => (
        <ResumeCard key={card.id} card={card} />
      ))}
    </div>
  );
}

function Fold({
  name,
  title,
  size,
  children,
}: {
  name: string;
  title: string;
  size: number;
  children: ReactNode;
}) {
  const [isOpen, setOpen] = useSwitch(`pickup.${name}.open`);
  const isAskedFor = place.use().subject === name;
  if (size === 0) return null;
  return (
    <details
      className="le-fold"
      open={isOpen || isAskedFor}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {title} <span className="le-count">{size}</span>
      </summary>
      {children}
    </details>
  );
}
