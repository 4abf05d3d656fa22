import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiFailure } from "../src/api/failure";
import type { Notification } from "../src/hosts/host";
import { rememberFinalChange } from "../src/shell/history";
import { type Outcome, useRunner } from "../src/shell/runner";
import { renderHook } from "./render";

async function start() {
  const posted: string[] = [];
  const toasts: Notification[] = [];
  const undoOf = (name: string) => async () => void posted.push(name);
  const inAnotherTab = renderHook(useRunner, { notify: (toast) => toasts.push(toast) });
  await inAnotherTab.perform("Earlier", async () => ({ message: "Done.", undo: undoOf("earlier") }));
  const runner = renderHook(useRunner, { notify: (toast) => toasts.push(toast) });
  return { ...runner, undoOf, posted, toasts, said: () => toasts.at(-1)?.message };
}

function deferred<Value>() {
  let resolve = (_: Value) => {};
  const promise = new Promise<Value>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

test("a quick undo takes back the action that is still running", async () => {
  const { perform, undoLast, undoOf, posted } = await start();
  const slow = deferred<Outcome>();
  void perform("Latest", () => slow.promise);
  const undone = undoLast();
  slow.resolve({ message: "Done.", undo: undoOf("latest") });
  await undone;
  assert.deepEqual(posted, ["latest"]);
  await undoLast();
  assert.deepEqual(posted, ["latest", "earlier"]);
});

test("each of a run of undos takes back one action, in order", async () => {
  const { perform, undoLast, undoOf, posted } = await start();
  for (const name of ["middle", "latest"])
    await perform(name, async () => ({ message: "Done.", undo: undoOf(name) }));
  await Promise.all([undoLast(), undoLast(), undoLast()]);
  assert.deepEqual(posted, ["latest", "middle", "earlier"]);
});

test("backing out of an action or of its undo changes nothing in the history", async () => {
  const { perform, undoLast, posted, said } = await start();
  const answers = [null, "Restored."];
  await perform("Latest", async () => ({ message: "Done.", undo: async () => answers.shift() }));
  assert.equal(await perform("Cancelled", async () => null), false);
  await undoLast();
  assert.equal(said(), "“Latest”: Done.");
  await undoLast();
  assert.deepEqual([said(), posted], ["Undone. “Latest”: Restored.", []]);
});

test("undo never reaches past a form's change", async () => {
  const { undoLast, posted, said } = await start();
  rememberFinalChange();
  await undoLast();
  assert.deepEqual([said(), posted], ["Your last change cannot be undone.", []]);
});

for (const [what, change, words] of [
  ["cannot be undone", async () => ({ message: "Answered." }), /cannot be undone/],
  ["is final", async () => ({ message: "Answered.", whyFinal: "Its worker has begun." }), /worker has begun/],
  ["was refused", () => Promise.reject(new Error("No.")), /was not done/],
  ["got no answer", () => Promise.reject(new ApiFailure("", "UNREACHABLE")), /not known whether/],
] as const) {
  test(`undo never reaches past an action that ${what}`, async () => {
    const { perform, undoLast, posted, said } = await start();
    await perform("Latest", change);
    await undoLast();
    await undoLast();
    assert.deepEqual(posted, []);
    assert.match(said() ?? "", /^“Latest”: /);
    assert.match(said() ?? "", words);
  });
}

test("it says Undone only once the server has", async () => {
  const { perform, undoLast, said } = await start();
  const slow = deferred<string>();
  await perform("Latest", async () => ({ message: "Done.", undo: () => slow.promise }));
  const undone = undoLast();
  await new Promise(setImmediate);
  assert.equal(said(), "“Latest”: Done.");
  slow.resolve("It is open again.");
  await undone;
  assert.equal(said(), "Undone. “Latest”: It is open again.");
});

test("an undo that got no answer can be tried again, and one that is too late stays in the way", async () => {
  const { perform, undoLast, posted, said } = await start();
  const tooLate = new ApiFailure("It has changed since.", "TOO_LATE");
  const failures = [new ApiFailure("", "UNREACHABLE"), tooLate, tooLate];
  await perform("Latest", async () => ({ message: "Done.", undo: () => Promise.reject(failures.shift()) }));
  await undoLast();
  assert.match(said() ?? "", /may not have been undone/);
  await undoLast();
  await undoLast();
  assert.deepEqual([said(), posted], ["“Latest”: It has changed since.", []]);
});

test("Undo acts once, however often it is pressed", async () => {
  const { posted, toasts } = await start();
  await Promise.all([toasts[0]?.action?.onClick(), toasts[0]?.action?.onClick()]);
  assert.deepEqual(posted, ["earlier"]);
});

test("with nothing to undo, the next step is the toast's first button", async () => {
  const { perform, toasts } = await start();
  await perform("Colour?", async () => ({ message: "Answered.", next: { label: "Go on", onClick() {} } }));
  assert.equal(toasts.at(-1)?.action?.label, "Go on");
});
