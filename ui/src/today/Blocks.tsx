/** Draws the typed blocks of a row's detail. All their text stays text. */
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { showControlsInLog } from "../kit/controlCharacters";
import { Patch } from "../kit/Patch";
import { RichText } from "../kit/RichText";
import { Notice } from "../kit/states";
import { isTextBox } from "../kit/strayTyping";

type Block = Schemas["ItemDetail"]["blocks"][number];
type FileBlock = Extract<Block, { diff: string }>;

export function Blocks({ blocks }: { blocks: Block[] }) {
  const grouped = withFilesTogether(blocks);
  const kinds = grouped.map((block) => (Array.isArray(block) ? "files" : `${block.type}/${block.heading}`));
  // Counted from the end, so that a block which comes above a diff leaves the box that is being typed in.
  const keyAt = (index: number) =>
    `${kinds[index]}/${kinds.slice(index).filter((each) => each === kinds[index]).length}`;
  return grouped.map((block, index) => (
    <div key={keyAt(index)} className="le-block">
      {Array.isArray(block) ? (
        <Patch files={block} />
      ) : (
        <>
          {block.heading && <h3 className="le-label">{block.heading}</h3>}
          <Content block={block} />
        </>
      )}
    </div>
  ));
}

function withFilesTogether(blocks: Block[]): (Exclude<Block, FileBlock> | FileBlock[])[] {
  const grouped: ReturnType<typeof withFilesTogether> = [];
  for (const block of blocks) {
    const last = grouped.at(-1);
    if (block.type !== "diff") grouped.push(block);
    else if (Array.isArray(last)) last.push(block);
    else grouped.push([block]);
  }
  return grouped;
}

function Content({ block }: { block: Exclude<Block, FileBlock> }) {
  switch (block.type) {
    case "text":
      if (block.style === "warning") return <Notice tone="warning">{block.text}</Notice>;
      return block.text && <Prose text={block.text} isMarkdown={block.style === "markdown"} />;
    case "facts":
      return (
        <dl className="le-fact-list">
          {block.facts.map(({ label, value, is_link }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <bdi>{is_link ? <RichText text={value} /> : value}</bdi>
              </dd>
            </div>
          ))}
        </dl>
      );
    case "comments":
      return (
        <ul className="le-comments">
          {block.comments.map(({ author, at, text }) => (
            <li key={`${at}/${author}/${text}`}>
              <p className="le-facts">
                <strong>{author}</strong> <Age since={at} suffix=" ago" />
              </p>
              <Prose text={text} isMarkdown />
            </li>
          ))}
        </ul>
      );
    case "log":
      return (
        <pre ref={block.is_live ? bringIntoView : undefined} className="le-fenced">
          {showControlsInLog(block.text)}
        </pre>
      );
  }
}

function bringIntoView(element: HTMLElement | null): void {
  if (!isTextBox(document.activeElement)) element?.scrollIntoView({ block: "center" });
}

function Prose({ text, isMarkdown }: { text: string; isMarkdown: boolean }) {
  return (
    <p className="le-prose" dir="auto">
      {isMarkdown ? <RichText text={text} /> : text}
    </p>
  );
}
