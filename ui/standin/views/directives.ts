/** Recognises only the directives that every Desktop does. */
export interface Block {
  /** Where it starts in the message. */
  line: number;
  text: string;
  directive?: { name: string; attrs: Record<string, string> };
}

const DIRECTIVE = /^ {0,3}::([a-z][a-z0-9-]{0,63})(?:\{([^{}\n]{0,1024})\})?\s*$/;
const ATTRIBUTE = /(?:^|\s)([a-z][\w-]*)=(?:"([^"]*)"|'([^']*)')/gi;
// Desktop parses Markdown first, which can take such a paragraph apart.
const MARKDOWN = /[*`\\]|:\/\/|\b_.+_\b/;

function parseDirective(text: string): Block["directive"] {
  const [, name, body = ""] = DIRECTIVE.exec(text) ?? [];
  if (!name || MARKDOWN.test(body)) return undefined;
  const pairs = [...body.matchAll(ATTRIBUTE)].map(([, key = "", double, single]) => [
    key.toLowerCase(),
    double ?? single,
  ]);
  return { name, attrs: Object.fromEntries(pairs) };
}

export function splitBlocks(message: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let fence: string | undefined;
  for (const [line, text] of message.split("\n").entries()) {
    const marker = /^ {0,3}(`{3,}|~{3,})/.exec(text)?.[1];
    if (!fence) fence = marker;
    else if (marker?.startsWith(fence)) fence = undefined;
    if (!fence && !text.trim()) {
      open = undefined;
    } else if (open) {
      open.text += `\n${text}`;
    } else {
      open = { line, text };
      blocks.push(open);
    }
  }
  return blocks.map((block) => ({ ...block, directive: parseDirective(block.text) }));
}
