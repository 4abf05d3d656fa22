import assert from "node:assert/strict";
import { test } from "node:test";
import { Diff } from "../src/kit/Diff";
import { parse, piecesOf } from "../src/kit/diffLines";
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
          { type: "diff", heading: null, marks: [], diff },
          { type: "log", heading: null, text: `${line}\r\n\tnext` },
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
