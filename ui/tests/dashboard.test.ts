import assert from "node:assert/strict";
import { test } from "node:test";
import { type StoredMessage, spokenMessages } from "../src/hosts/dashboard/history";
import { chooseTerminal } from "../src/hosts/dashboard/terminal";

function spoken(stored: StoredMessage[]) {
  return spokenMessages(async ({ limit, offset }) => ({
    session_id: "now",
    messages: stored.slice(Number(offset)).slice(0, Number(limit)),
  }));
}

test("a branch gets every page of its parent", async () => {
  const talk = Array.from({ length: 1000 }, (_, at) => ({
    role: at % 2 ? "assistant" : "user",
    content: `${at}`,
  }));
  assert.deepEqual(await spoken(talk), talk);
});

test("it gets no tool results, failure notices or unanswered last words", async () => {
  const messages = await spoken([
    { role: "user", content: [{ text: "Look" }, {}] },
    { role: "assistant", content: "It failed", display_kind: "failed_turn" },
    { role: "assistant", content: "" },
    { role: "tool", content: "{}" },
    { role: "assistant", content: "A cat" },
    { role: "user", content: "And now?" },
  ]);
  assert.deepEqual(
    messages.map(({ content }) => content),
    ["Look\n(attachment)", "A cat"],
  );
});

test("of a compacted parent it gets the summary, still hidden, and then what was kept", async () => {
  const messages = await spoken([
    { id: 1, session_id: "before", role: "user", content: "Summarised away" },
    { id: 4, session_id: "now", role: "assistant", content: "Kept" },
    { id: 3, session_id: "now", role: "user", content: "Summary", display_kind: "hidden" },
  ]);
  assert.deepEqual(messages, [
    { role: "user", content: "Summary", display_kind: "hidden" },
    { role: "assistant", content: "Kept" },
  ]);
});

test("a chat gets its own last terminal back only when that must be kept", () => {
  const tokens: string[] = [];
  Object.assign(globalThis, { localStorage: { setItem: (_: string, token: string) => tokens.push(token) } });
  chooseTerminal("one", true);
  chooseTerminal("other", true);
  chooseTerminal("one", true);
  chooseTerminal("one", false);
  assert.deepEqual(
    tokens.map((token) => tokens.indexOf(token)),
    [0, 1, 0, 3],
  );
});
