/** Which row is selected. It never moves to another row behind the back of a user who is working on it. */
import { useLayoutEffect, useRef, useState } from "react";
import { type Placed, withKept } from "../kit/lists";
import { moveWithinTab, place } from "../shell/navigation";
import { neighbourOf, type Row } from "./rows";

interface Selection {
  /** Those listed, and the selected one even if it has gone. */
  rows: Row[];
  selected: Row | undefined;
  isGone: boolean;
  /** Counts the times that the selection moved on by itself. */
  moves: number;
  /** Null selects the first row. */
  select(id: string | null): void;
  /** Says that the user has closed this row, so the selection moves on when it goes. Null takes that back. */
  expectToGo(id: string | null): void;
}

export function useSelection(listed: Row[], isInHand: (row: Row) => boolean): Selection {
  const { subject: id } = place.use();
  const last = useRef<Placed<Row> | null>(null);
  const [closed, setClosed] = useState<string | null>(null);
  const [moves, setMoves] = useState(0);
  const rows = withKept(listed, last.current?.entry.id === id ? last.current : null);
  const selected = rows.find((row) => row.id === id) ?? rows[0];
  const isGone = rows !== listed;

  const isMounted = useRef(false);
  useLayoutEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  const select = (next: string | null) => {
    // An undo can end after the user has gone to another tab.
    if (isMounted.current) moveWithinTab({ subject: next });
    setClosed(null);
  };
  useLayoutEffect(() => {
    last.current = selected ? { entry: selected, index: rows.indexOf(selected) } : null;
    if (!selected) return;
    if (isGone && (closed === selected.id || !isInHand(selected))) {
      select(neighbourOf(rows, selected.id)?.id ?? null);
      setMoves(moves + 1);
    } else if (selected.id !== id) select(selected.id);
  });
  return { rows, selected, isGone, moves, select, expectToGo: setClosed };
}
