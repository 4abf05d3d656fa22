/** Draws unified diff text in colour, with the line numbers of both sides and the changed words marked. */
import { type CSSProperties, memo, useEffect, useMemo, useRef, useState } from "react";
import { showControls } from "./controlCharacters";
import { type Line, parse, piecesOf } from "./diffLines";

const LINES_IN_CHUNK = 60;

interface Props {
  text: string;
  label: string;
  /** For one of many diffs, which is probably out of sight at first. */
  isFarDown?: boolean;
}

export const Diff = memo(function Diff({ text, label, isFarDown = false }: Props) {
  const lines = useMemo(() => parse(text), [text]);
  const chunks = useMemo(() => inChunks(lines), [lines]);
  const highest = lines.reduce((most, { before = 0, after = 0 }) => Math.max(most, before, after), 0);
  return (
    <div className="le-diff" style={{ "--le-digits": Math.max(`${highest}`.length, 2) } as CSSProperties}>
      <table aria-label={label}>
        {chunks.map((chunk, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a chunk has no identity but its place
          <Chunk key={index} lines={chunk} startsDrawn={index === 0 && !isFarDown} />
        ))}
      </table>
    </div>
  );
});

/** Until it nears the screen, it is one piece of plain text: that costs little, and can still be searched. */
function Chunk({ lines, startsDrawn }: { lines: Line[]; startsDrawn: boolean }) {
  const body = useRef<HTMLTableSectionElement>(null);
  const [isDrawn, setDrawn] = useState(startsDrawn);
  useEffect(
    () => (isDrawn || !body.current ? undefined : whenNear(body.current, () => setDrawn(true))),
    [isDrawn],
  );
  return (
    <tbody ref={body} style={{ "--le-lines": lines.length } as CSSProperties}>
      {isDrawn ? (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
        lines.map((line, index) => <Row key={index} line={line} />)
      ) : (
        <tr>
          <td />
          <td />
          <td>{showControls(lines.map(({ text }) => text).join("\n"))}</td>
        </tr>
      )}
    </tbody>
  );
}

function Row({ line }: { line: Line }) {
  return (
    <tr data-kind={line.kind}>
      <td>{line.before}</td>
      <td>{line.after}</td>
      <td>
        {piecesOf(line).map((piece, index) =>
          // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
          index % 2 ? <mark key={index}>{showControls(piece)}</mark> : showControls(piece),
        )}
      </td>
    </tr>
  );
}

function inChunks(lines: Line[]): Line[][] {
  return Array.from({ length: Math.ceil(lines.length / LINES_IN_CHUNK) }, (_, index) =>
    lines.slice(index * LINES_IN_CHUNK, (index + 1) * LINES_IN_CHUNK),
  );
}

/** Returns the way to stop waiting. */
function whenNear(element: Element, act: () => void): () => void {
  // `scrollMargin` reaches into a pane that scrolls, where the browser has it.
  const margins = { rootMargin: "800px", scrollMargin: "800px" };
  const observer = new IntersectionObserver(
    (seen) => seen.some((each) => each.isIntersecting) && act(),
    margins,
  );
  observer.observe(element);
  return () => observer.disconnect();
}
