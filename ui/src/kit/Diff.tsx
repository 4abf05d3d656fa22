/** Draws unified diff text in colour, with the line numbers of both sides. */
import { useMemo, useState } from "react";
import { Button } from "./Button";
import { count } from "./words";

const LINES_AT_FIRST = 1500;
// A merge's diff has one more @, and one more column of signs, for each further parent.
const HUNK = /^(@@+) -(\d+)[^+]*\+(\d+)/;
const WORTH_SAYING = /^(old mode|new mode|rename from|rename to|new file mode 120000)/;
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

interface Line {
  kind: "hunk" | "note" | "added" | "removed" | "same";
  text: string;
  before?: number;
  after?: number;
}

export function Diff({ text, label }: { text: string; label: string }) {
  const lines = useMemo(() => parse(text), [text]);
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? lines : lines.slice(0, LINES_AT_FIRST);
  return (
    <div className="le-diff">
      <table aria-label={label}>
        <tbody>
          {shown.map((line, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
            <tr key={index} data-kind={line.kind}>
              <td>{line.before}</td>
              <td>{line.after}</td>
              <td>{line.text.replace(DIRECTION_MARKS, spelled)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < lines.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          Show {count(lines.length - shown.length, "more line")}
        </Button>
      )}
    </div>
  );
}

/** Left in, a mark could make a line read otherwise than it runs. */
function spelled(mark: string): string {
  return `⟨U+${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}⟩`;
}

function parse(text: string): Line[] {
  const lines: Line[] = [];
  let [signs, before, after] = [0, 0, 0];
  for (const line of text.replace(/\n$/, "").split("\n")) {
    const hunk = HUNK.exec(line);
    if (hunk) {
      [signs, before, after] = [(hunk[1]?.length ?? 2) - 1, Number(hunk[2]), Number(hunk[3])];
      lines.push({ kind: "hunk", text: line });
    } else if (line.startsWith("diff ")) signs = 0;
    else if (signs === 0)
      lines.push(...(WORTH_SAYING.test(line) ? [{ kind: "note", text: line } as const] : []));
    else if (line.startsWith("\\")) lines.push({ kind: "note", text: line.slice(2) });
    else {
      const sign = line.slice(0, signs);
      const kind = sign.includes("-") ? "removed" : sign.includes("+") ? "added" : "same";
      const wasThere = kind === "removed" ? sign[0] === "-" : sign[0] !== "+";
      lines.push({
        kind,
        text: line,
        before: wasThere ? before++ : undefined,
        after: kind === "removed" ? undefined : after++,
      });
    }
  }
  return lines;
}
