import assert from "node:assert/strict";
import { test } from "node:test";
import { reasonOf } from "../src/hosts/dashboard/threads";
import { watchAttention } from "../src/study/attention";

function isWaitingAfter(type: string, fields: object, isOnBusyButton = false): boolean {
  const window = Object.assign(new EventTarget(), { closest: () => isOnBusyButton });
  Object.assign(globalThis, { window });
  const isAwaited = watchAttention(new AbortController().signal);
  window.dispatchEvent(Object.assign(new Event(type), fields));
  return isAwaited();
}

test("a click, a key or Back means that the user has moved on", () => {
  assert.equal(isWaitingAfter("click", { detail: 1 }), false);
  assert.equal(isWaitingAfter("keydown", { key: "?" }, true), false);
  assert.equal(isWaitingAfter("popstate", {}), false);
});

test("a double-click, an impatient press or a modifier does not", () => {
  assert.equal(isWaitingAfter("click", { detail: 2 }), true);
  assert.equal(isWaitingAfter("click", { detail: 1 }, true), true);
  assert.equal(isWaitingAfter("keydown", { key: "Enter" }, true), true);
  assert.equal(isWaitingAfter("keydown", { key: "Alt" }), true);
});

test("nobody waits for more than half a minute", ({ mock }) => {
  Object.assign(globalThis, { window: new EventTarget() });
  const isAwaited = watchAttention(new AbortController().signal);
  const later = Date.now() + 31_000;
  mock.method(Date, "now", () => later);
  assert.equal(isAwaited(), false);
});

test("a failed turn gives the provider's sentence, and not its whole answer", () => {
  const text = `Error: Error code: 400 - {'error': {'message': "You've no credit", 'type': 'billing'}}`;
  assert.equal(reasonOf({ text }), "You've no credit");
  assert.equal(reasonOf({ message: "agent init failed: no key" }), "agent init failed: no key");
  assert.equal(reasonOf({}), "The model gave no answer.");
});
