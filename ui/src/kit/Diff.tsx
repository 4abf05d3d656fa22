/** Draws unified diff text in colour, with the line numbers of both sides and the changed words marked. */
import { type CSSProperties, memo, useContext, useEffect, useMemo, useRef, useState } from "react";
import { Button } from "./Button";
import { showControls } from "./controlCharacters";
import { type Line, parse, piecesOf } from "./diffLines";
import { type Span, spansOf, tokensOf } from "./highlighting";
import { Comments, isAt, placeOf } from "./lineComments";

const LINES_IN_CHUNK = 60;

interface Props {
  text: string;
  /** Where it is a file's name, that decides the colours. */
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
          <Chunk key={index} file={label} lines={chunk} startsDrawn={index === 0 && !isFarDown} />
        ))}
      </table>
    </div>
  );
});

/** Until it nears the screen, it is one piece of plain text: that costs little, and can still be searched. */
function Chunk({ file, lines, startsDrawn }: { file: string; lines: Line[]; startsDrawn: boolean }) {
  const body = useRef<HTMLTableSectionElement>(null);
  const [isDrawn, setDrawn] = useState(startsDrawn);
  useEffect(
    () => (isDrawn || !body.current ? undefined : whenNear(body.current, () => setDrawn(true))),
    [isDrawn],
  );
  const spans = useMemo(() => {
    if (!isDrawn) return [];
    const tokens = tokensOf(lines, file);
    return lines.map((line) => spansOf(piecesOf(line), tokens.get(line)));
  }, [isDrawn, lines, file]);
  return (
    <tbody ref={body} style={{ "--le-lines": lines.length } as CSSProperties}>
      {isDrawn ? (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
        lines.map((line, index) => <Row key={index} file={file} line={line} spans={spans[index] ?? []} />)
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

function Row({ file, line, spans }: { file: string; line: Line; spans: Span[] }) {
  const comments = useContext(Comments);
  const [isAsked, setAsked] = useState(false);
  const place = comments && placeOf(file, line);
  const comment = place && comments.all.find((each) => isAt(each, place));
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!isAsked) return;
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
    setAsked(false);
  }, [isAsked]);
  const name = `line ${place?.line}${line.kind === "removed" ? " (removed)" : ""} of ${file}`;
  const begin = () => {
    if (place && !comment) comments.put(place, "");
    setAsked(true);
  };
  return (
    <>
      <tr data-kind={line.kind}>
        <td>{line.before}</td>
        <td>
          {line.after}
          {place && (
            <button
              type="button"
              className="le-line-button"
              // Thousands of stops would bury the row's own buttons.
              tabIndex={line.kind === "same" ? -1 : undefined}
              aria-label={`Comment on ${name}`}
              onClick={begin}
            />
          )}
        </td>
        <td>
          <Code spans={spans} />
        </td>
      </tr>
      {comment && (
        <tr data-kind="comment">
          <td>
            <textarea
              ref={box}
              className="le-input"
              rows={2}
              aria-label={`Your comment on ${name}`}
              placeholder="Request changes sends it"
              value={comment.text}
              onChange={(event) => comments.put(place, event.target.value)}
            />
            <Button look="quiet" onClick={() => comments.put(place, null)}>
              Remove
            </Button>
          </td>
        </tr>
      )}
    </>
  );
}

const Code = memo(function Code({ spans }: { spans: Span[] }) {
  return spans.map(({ text, token, isChanged }, index) => {
    const Tag = isChanged ? "mark" : "span";
    if (!(token || isChanged)) return showControls(text);
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
      <Tag key={index} data-token={token}>
        {showControls(text)}
      </Tag>
    );
  });
});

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
