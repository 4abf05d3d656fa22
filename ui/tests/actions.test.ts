import assert from "node:assert/strict";
import { test } from "node:test";
import type { Schemas } from "../src/api/types";
import type { Host } from "../src/hosts/host";
import { useItemActions } from "../src/shell/useItemActions";
import { memoryStorage, renderHook } from "./render";

const MERGE = { id: "merge", label: "Merge", kind: "post", must_read: "detail" } as Schemas["Action"];
const REVIEW = { id: "review:1", title: "Review", revision: 1, actions: [MERGE] };

function start(lostReplies = 0) {
  const sent: Record<string, unknown>[] = [];
  const request = async (_: string, { body }: { body: Record<string, unknown> }) => {
    if (sent.push(body) <= lostReplies) throw new Error("Failed to fetch");
    return { message: "Done.", undo_id: null };
  };
  const host = { request, notify() {}, storage: memoryStorage() } as unknown as Host;
  return { ...renderHook(useItemActions, host), sent };
}

test("what needs its detail read is sent with that detail's mark, and never without", async () => {
  const { act, sent } = start();
  await act({ ...REVIEW, mark: null }, MERGE);
  await act({ ...REVIEW, mark: "seen" }, MERGE);
  assert.deepEqual(
    sent.map(({ mark }) => mark),
    ["seen"],
  );
});

test("a snooze whose reply is lost is sent again under the same key", async () => {
  const { snooze, sent } = start(1);
  assert.ok(await snooze(REVIEW, 100));
  assert.ok(sent[0]?.key);
  assert.deepEqual(sent[1], sent[0]);
});
