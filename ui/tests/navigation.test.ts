import assert from "node:assert/strict";
import { test } from "node:test";
import { followAddress, moveWithinTab, place, showTab } from "../src/shell/navigation";

/** A browser's history. Null is another page's address. */
function follow(first: string | null) {
  const entries = [first];
  let onChange = () => {};
  const stop = followAddress({
    read: () => (entries.at(-1) === null ? null : new URLSearchParams(entries.at(-1) ?? "")),
    write: (query, how) => entries.splice(how === "push" ? entries.length : -1, 1, String(query)),
    listen(listener) {
      onChange = listener;
      return () => {};
    },
  });
  const back = () => {
    entries.pop();
    onChange();
  };
  return { entries, back, stop };
}

test("the address sets the place, Back returns to it, and the host's parameters stay", () => {
  const { entries, back, stop } = follow("profile=coder&tab=today&subject=a");
  moveWithinTab({ subject: "b" });
  showTab("projects", null, "shop");
  moveWithinTab({ section: "history" });
  assert.deepEqual(entries, [
    "profile=coder&tab=today&subject=b",
    "profile=coder&tab=projects&subject=shop&section=history",
  ]);
  back();
  assert.deepEqual(place.get(), { tab: "today", owner: null, subject: "b", section: null, worktree: null });
  stop();
});

test("a bare link leads back to the last place", () => {
  showTab("study");
  const { entries, stop } = follow("");
  assert.deepEqual(entries, ["tab=study"]);
  stop();
});

test("beside a chat, the chat's address is left alone", () => {
  const { entries, stop } = follow(null);
  showTab("pending");
  assert.deepEqual([entries, place.get().tab], [[null], "pending"]);
  stop();
});
