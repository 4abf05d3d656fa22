/** Splits a diff's lines into coloured tokens, by the language that the file's name implies. */
import { type ParsedToken, parse } from "sugar-high/core";
import { lang, languages } from "sugar-high/lang";
import type { Line } from "./diffLines";

/** Past this, colours cost more than they tell. */
const MOST_CHARACTERS = 20_000;
const COLOURED = ["keyword", "string", "comment", "class", "entity"];

export interface Span {
  text: string;
  /** The kind of token, if it has a colour. */
  token?: string;
  isChanged: boolean;
}

/** Reads each side by itself, so that a string or a comment can run over several lines. */
export function tokensOf(lines: Line[], fileName: string): Map<Line, readonly ParsedToken[]> {
  const found = new Map<Line, readonly ParsedToken[]>();
  const id = lang(fileName.toLowerCase().split(/[./]/).at(-1) ?? "");
  const config = languages.find((each) => each.id === id)?.config;
  if (!config || id === "plaintext") return found;
  for (const hunk of byHunk(lines))
    for (const other of ["added", "removed"]) {
      const side = hunk.filter(({ kind }) => kind !== other);
      const code = side.map(({ text }) => text.slice(1)).join("\n");
      if (code.length > MOST_CHARACTERS) continue;
      const parsed = parse(code, config).lines;
      for (const [place, line] of side.entries()) {
        const tokens = parsed[place]?.tokens ?? [];
        // What is on show must be the line itself, whatever the library makes of it.
        if (tokens.map(({ value }) => value).join("") === line.text.slice(1)) found.set(line, tokens);
      }
    }
  return found;
}

/** Cuts a line wherever a token or a changed piece ends. Every second piece has changed. */
export function spansOf(pieces: string[], tokens: readonly ParsedToken[] = []): Span[] {
  const kinds = [undefined, ...tokens.flatMap(({ type, value }) => Array(value.length).fill(type))];
  const spans: Span[] = [];
  let start = 0;
  for (const [place, piece] of pieces.entries()) {
    let last: Span | undefined;
    for (let at = 0; at < piece.length; at++) {
      const token = COLOURED.includes(kinds[start + at]) ? kinds[start + at] : undefined;
      if (!last || last.token !== token) {
        last = { text: "", token, isChanged: place % 2 === 1 };
        spans.push(last);
      }
      last.text += piece[at];
    }
    start += piece.length;
  }
  return spans;
}

function byHunk(lines: Line[]): Line[][] {
  const hunks: Line[][] = [[]];
  for (const line of lines) {
    if (line.kind === "hunk") hunks.push([]);
    else if (line.kind !== "note") hunks.at(-1)?.push(line);
  }
  return hunks;
}
