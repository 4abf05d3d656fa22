/** Comments on a diff's lines. Whoever draws the diff provides the place where they are kept. */
import { createContext } from "react";
import type { Line } from "./diffLines";

const MOST_QUOTED = 160;

export interface LineComment {
  file: string;
  /** In the new file, or in the old one for a line that was removed. */
  line: number;
  /** The line as the diff has it, with its sign. */
  code: string;
  text: string;
}

export interface LineComments {
  all: LineComment[];
  /** Adds a comment, or replaces the one on its line. Null for `text` removes it. */
  put(place: Omit<LineComment, "text">, text: string | null): void;
}

export const Comments = createContext<LineComments | null>(null);

export function placeOf(file: string, line: Line): Omit<LineComment, "text"> | null {
  const number = line.after ?? line.before;
  return number === undefined ? null : { file, line: number, code: line.text.slice(0, MOST_QUOTED) };
}

export function isAt(comment: LineComment, place: Omit<LineComment, "text">): boolean {
  return comment.file === place.file && comment.line === place.line && comment.code === place.code;
}

export function written(comments: LineComment[] = []): LineComment[] {
  return comments.filter(({ text }) => text.trim());
}

/** Each quotes its line, since the number may be another by the time that it is read. */
export function inWords(comments: LineComment[] = []): string {
  return written(comments)
    .sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line)
    .map(({ file, line, code, text }) => {
      const removed = code.startsWith("-") ? " (removed)" : "";
      return `${file}:${line}${removed}\n> ${code.slice(1).trim()}\n${text.trim()}`;
    })
    .join("\n\n");
}
