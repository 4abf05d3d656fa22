import assert from "node:assert/strict";
import { test } from "node:test";
import { Diff } from "../src/kit/Diff";
import { parse, piecesOf } from "../src/kit/diffLines";
import { spansOf, tokensOf } from "../src/kit/highlighting";
import { inWords } from "../src/kit/lineComments";
import { Blocks } from "../src/today/Blocks";
import { render } from "./render";

/** Each changed line, with its marked words in brackets. */
function marked(...lines: string[]): string[] {
  const parsed = parse(["@@ -1 +1 @@", ...lines].join("\n")).slice(1);
  return parsed.map((line) =>
    piecesOf(line)
      .map((piece, index) => (index % 2 ? `[${piece}]` : piece))
      .join(""),
  );
}

test("only the words that changed are marked", () => {
  assert.deepEqual(marked("-send(old, tries=3, wait=one two)", "+send(new, tries=3, wait=six ten)"), [
    "-send([old], tries=3, wait=[one two])",
    "+send([new], tries=3, wait=[six ten])",
  ]);
  assert.deepEqual(marked("-把按钮改成蓝色", "+把按钮改成红色"), ["-把按钮改成[蓝]色", "+把按钮改成[红]色"]);
  assert.deepEqual(marked("-return total", "+return total\r"), ["-return total", "+return total[\r]"]);
});

test("a line is compared with the one that it became, and never with a stranger", () => {
  assert.deepEqual(marked("-size = 100", "+check(bucket)", "+size = 50"), [
    "-size = [100]",
    "+check(bucket)",
    "+size = [50]",
  ]);
  assert.deepEqual(marked("-size = 100", " between", "+size = 50"), [
    "-size = 100",
    " between",
    "+size = 50",
  ]);
});

test("the pieces of any line make up that line", () => {
  let seed = 1;
  const next = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const words = ["a", "bb", " ", "\t", "(", "é", "😀", "字", "\u2028", "@@"];
  const line = () =>
    "+- "[next(3)] + Array.from({ length: next(12) }, () => words[next(words.length)]).join("");
  const lines = Array.from({ length: 3000 }, line);
  const shown = marked(...lines);
  assert.ok(shown.some((each) => each.includes("[")));
  assert.deepEqual(
    shown.map((each) => each.replace(/[[\]]/g, "")),
    lines,
  );
});

test("only a newline ends a line of a diff or a log, and every other control shows", () => {
  const controls = ["\r", "\v", "\f", "\0", "\x1b", "\x1c", "\x7f", "\x85", "\u2028", "\u2029", "\u202e"];
  for (const control of controls) {
    const line = `+a${control}-b${control}@@ -1 +1 @@${control}diff --git`;
    // Past the first chunk, lines are drawn as one text.
    const diff = ["@@ -0,0 +1,100 @@", ...Array(100).fill(line)].join("\n");
    assert.deepEqual(new Set(parse(diff).map(({ kind }) => kind)), new Set(["hunk", "added"]));
    const html = render(
      <Blocks
        blocks={[
          { type: "diff", is_folded: false, heading: null, marks: [], diff },
          { type: "log", is_live: false, heading: null, text: `${line}\r\n\tnext` },
        ]}
      />,
    );
    assert.ok(!html.includes(control));
    assert.equal(html.match(/⟨(CR|U\+[\dA-F]{4})⟩/g)?.length, 303);
    assert.ok(html.includes("diff --git\n\tnext"));
  }
});

test("a long diff holds all its text, but draws only its start line by line", () => {
  const lines = Array.from({ length: 5000 }, (_, number) => `+line <${number}>`);
  const html = render(<Diff text={["@@ -0,0 +1,5000 @@", ...lines].join("\n")} label="long" />);
  assert.equal(html.match(/line &lt;\d+&gt;/g)?.length, 5000);
  assert.ok((html.match(/<tr/g)?.length ?? 0) < 200);
});

test("code is coloured by its file's name, and every character stays", () => {
  const lines = parse('@@ -1,2 +1,2 @@\n-return "old"  # é😀\n+return "new"  # é😀\n from x import y');
  const tokens = tokensOf(lines, "src/app.py");
  const spans = lines.map((line) => spansOf(piecesOf(line), tokens.get(line)));
  assert.deepEqual(
    spans.map((each) => each.map(({ text }) => text).join("")),
    lines.map(({ text }) => text),
  );
  const found = spans.flat().map(({ text, token, isChanged }) => `${text}/${token}/${isChanged}`);
  for (const each of ["return/keyword/false", "new/string/true", "from/keyword/false"])
    assert.ok(found.includes(each), each);
  assert.equal(tokensOf(lines, "notes.unknown").size, 0);
});

test("comments on lines are sent in order, each with its file, its line and its code", () => {
  const comments = [
    { file: "b.py", line: 2, code: "-  old()", text: "Keep this." },
    { file: "a.py", line: 9, code: "+new()", text: " Why? " },
    { file: "a.py", line: 1, code: " same", text: " " },
  ];
  assert.equal(inWords(comments), "a.py:9\n> new()\nWhy?\n\nb.py:2 (removed)\n> old()\nKeep this.");
});
