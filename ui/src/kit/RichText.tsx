import type { MouseEvent } from "react";
import { useHost } from "../hosts/host";
import { showControlsInLog } from "./controlCharacters";

/** One that is left open, as in the start of a folded text, runs to the end. */
const FENCED = /^```[^`\n]*\n[\s\S]*?(?:\n```$\n?|(?![\s\S]))/;
const INLINE = /`[^`\n]+`|\*\*[^*\n]+\*\*|\[\[[^\]\n]+\]\]/;
/** A single # is as often a comment. */
const HEADING = /^#{2,6} [^\n]+/;
/** It may hold brackets in pairs. Punctuation at its end is the sentence's, and so is any of CJK text. */
const ADDRESS = /https?:\/\/(?:[^\s<>"`()“”、。「」（），：；！？]|\([^\s<>"`()]*\))+(?<![.,;:!?'\]])/;
const MARKED = new RegExp(`(${FENCED.source}|${HEADING.source}|${INLINE.source}|${ADDRESS.source})`, "m");

/** Shows code, headings, bold, [[notes]] and web addresses. A link's text is always its own address. */
export function RichText({ text }: { text: string }) {
  const host = useHost();
  const follow = (event: MouseEvent<HTMLAnchorElement>) => {
    event.preventDefault();
    host.openLink(event.currentTarget.href);
  };
  return text.split(MARKED).map((part, index) => {
    const key = `${index}:${part}`;
    if (index % 2 === 0) return part;
    if (part.startsWith("```")) {
      return (
        <code key={key} className="le-fenced">
          {showControlsInLog(part.slice(part.indexOf("\n") + 1).replace(/\n```\n?$/, ""))}
        </code>
      );
    }
    if (part.startsWith("`")) return <code key={key}>{part.slice(1, -1)}</code>;
    if (part.startsWith("**")) return <strong key={key}>{part.slice(2, -2)}</strong>;
    if (part.startsWith("#")) {
      return (
        <strong key={key}>
          <RichText text={part.replace(/^#+ /, "")} />
        </strong>
      );
    }
    if (part.startsWith("[[")) return <em key={key}>{part.slice(2, -2)}</em>;
    return (
      <a key={key} href={part} rel="noopener noreferrer" onClick={follow}>
        {part}
      </a>
    );
  });
}
