import { useState } from "react";
import { Button } from "../kit/Button";
import { keepFocusInView } from "../shell/focus";
import { type Row, TodayRow } from "./TodayRow";

const FOLD_OVER = 12;
const FOLDED_ROWS = 10;

interface Props {
  id: string;
  title: string;
  rows: Row[];
  isWhole: boolean;
  onUnfold(): void;
  onSnooze(row: Row): void;
}

/** A long one shows its first rows, so that it does not bury the sections below it. */
export function Section({ id, title, rows, isWhole, onUnfold, onSnooze }: Props) {
  // New rows must not push the one that is being answered behind the fold.
  const [inHand, setInHand] = useState<string | null>(null);
  if (rows.length === 0) return null;
  const isFolded = !isWhole && rows.length > FOLD_OVER;
  const shown = rows.filter((row, at) => !isFolded || at < FOLDED_ROWS || row.id === inHand);
  return (
    <section className="le-section" data-section={id} aria-label={title}>
      <h2 className="le-heading">
        {title} <span className="le-count">{rows.length}</span>
      </h2>
      <ul className="le-panel">
        {shown.map((row) => (
          <TodayRow key={row.id} row={row} onFocus={() => setInHand(row.id)} onSnooze={() => onSnooze(row)} />
        ))}
        {isFolded && (
          <li ref={keepFocusInView} className="le-rest">
            <Button look="quiet" onClick={onUnfold}>
              Show {rows.length - shown.length} more
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}
