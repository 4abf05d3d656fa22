/** Reads unified diff text into lines, and finds the words in which a changed line differs. */
import { diffArrays } from "diff";

// A merge's diff has one more @, and one more column of signs, for each further parent.
const HUNK = /^(@@+) -(\d+)[^+]*\+(\d+)/;
const WORTH_SAYING = /^(old mode|new mode|rename from|rename to|new file mode 120000)/;
// Scripts without spaces are compared a character at a time.
const WORD = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}_])+|\s+|./gsu;
/** Past these, finding the words costs more than it tells. */
const MOST = { characters: 5000, changedWords: 200, linesAhead: 8 };
/** Lines with less in common are different lines, and marks would only clutter them. */
const LEAST_SHARED = 0.4;

export interface Line {
  kind: "hunk" | "note" | "added" | "removed" | "same";
  text: string;
  before?: number;
  after?: number;
  /** The run of removed and added lines that it is in. */
  change?: Change;
}

interface Change {
  removed: Line[];
  added: Line[];
  signs: number;
  pieces?: Map<Line, string[]>;
}

export function parse(text: string): Line[] {
  const lines: Line[] = [];
  let [signs, before, after] = [0, 0, 0];
  let change: Change | undefined;
  for (const line of text.replace(/\n$/, "").split("\n")) {
    const hunk = line[0] === "@" && HUNK.exec(line);
    if (hunk) {
      [signs, before, after] = [(hunk[1]?.length ?? 2) - 1, Number(hunk[2]), Number(hunk[3])];
      change = undefined;
      lines.push({ kind: "hunk", text: line });
    } else if (line.startsWith("diff ")) signs = 0;
    else if (signs === 0)
      lines.push(...(WORTH_SAYING.test(line) ? [{ kind: "note", text: line } as const] : []));
    else if (line.startsWith("\\")) lines.push({ kind: "note", text: line.slice(2) });
    else {
      const sign = line.slice(0, signs);
      const kind = sign.includes("-") ? "removed" : sign.includes("+") ? "added" : "same";
      const wasThere = kind === "removed" ? sign[0] === "-" : sign[0] !== "+";
      change = kind === "same" ? undefined : (change ?? { removed: [], added: [], signs });
      const numbers = {
        before: wasThere ? before++ : undefined,
        after: kind === "removed" ? undefined : after++,
      };
      const parsed: Line = { kind, text: line, change, ...numbers };
      if (kind !== "same") change?.[kind].push(parsed);
      lines.push(parsed);
    }
  }
  return lines;
}

/** The line's text in pieces, of which every second has changed. They are found when first asked for. */
export function piecesOf(line: Line): string[] {
  const { change } = line;
  if (change) change.pieces ??= pairLines(change);
  return change?.pieces?.get(line) ?? [line.text];
}

/** Each removed line is paired with the next added line that resembles it. */
function pairLines({ removed, added, signs }: Change): Map<Line, string[]> {
  const pieces = new Map<Line, string[]>();
  const isOneForOne = removed.length === added.length;
  let next = 0;
  for (const [place, old] of removed.entries()) {
    const first = isOneForOne ? place : next;
    for (const [skipped, now] of added.slice(first, first + (isOneForOne ? 1 : MOST.linesAhead)).entries()) {
      const compared = compare(old.text, now.text, signs);
      if (!compared) continue;
      pieces.set(old, compared[0]).set(now, compared[1]);
      next = first + skipped + 1;
      break;
    }
  }
  return pieces;
}

function compare(old: string, now: string, signs: number): [string[], string[]] | null {
  if (Math.max(old.length, now.length) > MOST.characters) return null;
  const [oldWords, newWords] = [old.slice(signs).match(WORD) ?? [], now.slice(signs).match(WORD) ?? []];
  const [oldKept, newKept] = keptWords(oldWords, newWords);
  const weight = (words: string[]) => words.reduce((sum, word) => sum + word.trim().length, 0);
  const shared = weight(oldWords.filter((_, place) => oldKept[place]));
  if (2 * shared < LEAST_SHARED * (weight(oldWords) + weight(newWords))) return null;
  return [join(old.slice(0, signs), oldWords, oldKept), join(now.slice(0, signs), newWords, newKept)];
}

/** Which words of each side are in their longest common subsequence. */
function keptWords(old: string[], now: string[]): [boolean[], boolean[]] {
  const runs = diffArrays(old, now, { maxEditLength: MOST.changedWords }) ?? [];
  const side = (other: "added" | "removed") =>
    runs.flatMap((run) => (run[other] ? [] : run.value.map(() => !(run.added || run.removed))));
  return [side("added"), side("removed")];
}

function join(sign: string, words: string[], kept: boolean[]): string[] {
  const pieces = [sign];
  for (const [place, word] of words.entries()) {
    // A space between two changed words would break one mark into many.
    const isChanged =
      !kept[place] || (word === " " && kept[place - 1] === false && kept[place + 1] === false);
    if (isChanged === (pieces.length % 2 === 0)) pieces[pieces.length - 1] += word;
    else pieces.push(word);
  }
  return pieces;
}
