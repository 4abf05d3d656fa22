import assert from "node:assert/strict";
import { test } from "node:test";
import { Folded } from "../src/kit/Folded";
import { RichText } from "../src/kit/RichText";
import { render } from "./render";

const rich = (text: string) => render(<RichText text={text} />);
const folded = (text: string) => render(<Folded text={text} length={600} as={RichText} />);
const links = (html: string) => [...html.matchAll(/<a href="(.*?)"/g)].map((match) => match[1]);

test("markup stays text, and only code, bold and notes are marked", () => {
  assert.equal(
    rich("<b>x</b> **Run** `make` [[notes]]"),
    "&lt;b&gt;x&lt;/b&gt; <strong>Run</strong> <code>make</code> <em>notes</em>",
  );
});

test("a heading is bold, and a comment is no heading", () => {
  assert.equal(rich("## In `ui`\n# note"), "<strong>In <code>ui</code></strong>\n# note");
});

test("only web addresses are links, and they end where the sentence goes on", () => {
  const text =
    "javascript:alert(1) https://example.com/a. (https://example.com/Bus_(computing)). 请看https://example.com/页，然后";
  assert.deepEqual(links(rich(text)), [
    "https://example.com/a",
    "https://example.com/Bus_(computing)",
    "https://example.com/页",
  ]);
});

test("fenced code keeps its lines", () => {
  assert.equal(rich("```sh\nmake \\\n  deploy\n```"), '<code class="le-fenced">make \\\n  deploy</code>');
});

test("a text that is barely too long is not folded", () => {
  assert.equal(folded("a\n\nb\n\nc\n\nd\n\nNot on prod"), "a\n\nb\n\nc\n\nd\n\nNot on prod");
});

test("a fold inside code leaves it code", () => {
  const html = folded(`\`\`\`sh\n${"curl https://example.com\n".repeat(30)}\`\`\``);
  assert.match(html, /^<code class="le-fenced">curl.*More<\/button>$/s);
  assert.deepEqual(links(html), []);
});

test("a fold makes no link of half an address", () => {
  const html = folded(`**重要**${"字".repeat(580)}https://example.com/${"a".repeat(200)}`);
  assert.match(html, /^<strong>重要<\/strong>字+…/);
});
