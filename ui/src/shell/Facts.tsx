import type { ReactNode } from "react";

interface Props {
  owner: string | null;
  age: ReactNode;
  reasons?: string[];
}

/** Whose profile, how long, and why: the same line on a row and on a resume card. */
export function Facts({ owner, age, reasons = [] }: Props) {
  return (
    <p className="le-facts">
      {owner && (
        <span className="le-chip" title={`Profile: ${owner}`}>
          {owner}
        </span>
      )}
      <span>
        {age}
        {reasons.map((reason) => ` · ${reason}`).join("")}
      </span>
    </p>
  );
}
