import type { ReactNode } from "react";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { useSwitch } from "../kit/preference";
import { Empty } from "../kit/states";
import { count } from "../kit/words";
import { SourceErrors } from "../shell/Loaded";
import { Card, DismissedRow } from "./Card";

interface Props {
  deck: Schemas["Deck"];
  isFiltered: boolean;
  onPreview(): void;
}

export function Deck({ deck, isFiltered, onPreview }: Props) {
  return (
    <>
      <SourceErrors errors={deck.errors} />
      {deck.cards.length + deck.errors.length === 0 && (
        <Empty title={isFiltered ? "Nothing to pick up in this project" : "Nothing to pick up"}>
          Cards appear by themselves when you leave a chat with work still to do, in any profile.
        </Empty>
      )}
      <Cards cards={deck.cards} />
      <Fold name="more" title="More unfinished work" size={deck.more.length}>
        <Cards cards={deck.more} />
      </Fold>
      <Fold name="dismissed" title="Dismissed" size={deck.dismissed.length}>
        <ul className="le-panel">
          {deck.dismissed.map((card) => (
            <DismissedRow key={card.id} card={card} />
          ))}
        </ul>
      </Fold>
      {deck.withheld_chats > 0 && (
        <p className="le-muted">
          Your exclusions hide {count(deck.withheld_chats, "recent chat")}.{" "}
          <Button look="link" onClick={onPreview}>
            See which
          </Button>
        </p>
      )}
    </>
  );
}

function Cards({ cards }: { cards: Schemas["ResumeCard"][] }) {
  if (cards.length === 0) return null;
  return (
    <div className="le-cards">
      {cards.map((card) => (
        <Card key={card.id} card={card} />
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
  if (size === 0) return null;
  return (
    <details className="le-fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <span className="le-count">{size}</span>
      </summary>
      {children}
    </details>
  );
}
