import { type ReactNode, useState } from "react";
import { Button } from "../kit/Button";
import { figure } from "../kit/words";

const SIZE = 50;

/** Draws the first of many items, and the others on request. */
export function FirstPage<Item>({ of: items, children }: { of: Item[]; children(shown: Item[]): ReactNode }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, SIZE);
  return (
    <>
      {children(shown)}
      {shown.length < items.length && (
        <div>
          <Button onClick={() => setShowsAll(true)}>Show all {figure(items.length)}</Button>
        </div>
      )}
    </>
  );
}
