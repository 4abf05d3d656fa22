import { type ReactNode, useState } from "react";
import { Button } from "../kit/Button";
import { keepFocusInView } from "../shell/focus";
import { type Row, SECTION_TITLES, type SectionId } from "./rows";

const FOLD_OVER = 12;
const FOLDED_ROWS = 10;

interface Props {
  id: SectionId;
  rows: Row[];
  selected: Row | undefined;
  children(row: Row): ReactNode;
}

/** A long one shows its first rows, so that it does not bury the sections below it. */
export function Section({ id, rows, selected, children }: Props) {
  const [isUnfolded, setUnfolded] = useState(false);
  if (rows.length === 0) return null;
  const isFolded = !isUnfolded && rows.length > FOLD_OVER;
  if (isFolded && selected && rows.indexOf(selected) >= FOLDED_ROWS) {
    // React renders again at once, so the selected row is never taken off the screen.
    setUnfolded(true);
  }
  return (
    <section className="le-section" data-section={id} aria-label={SECTION_TITLES[id]}>
      <h2 className="le-heading">
        {SECTION_TITLES[id]} <span>{rows.length}</span>
      </h2>
      <ul>
        {(isFolded ? rows.slice(0, FOLDED_ROWS) : rows).map(children)}
        {isFolded && (
          <li ref={keepFocusInView} className="le-rest">
            <Button look="quiet" onClick={() => setUnfolded(true)}>
              Show {rows.length - FOLDED_ROWS} more
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}
