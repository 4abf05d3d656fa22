import assert from "node:assert/strict";
import { test } from "node:test";
import type { Notification } from "../src/hosts/host";
import { undoableWork, useFeedback } from "../src/shell/feedback";
import { renderHook } from "./render";

function start() {
  const posted: string[] = [];
  const toasts: Notification[] = [];
  const feedback = renderHook(useFeedback, {
    request: async (path) => posted.push(path),
    notify: (toast) => toasts.push(toast),
  });
  return { feedback, posted, toasts };
}

test("a quick undo takes back the action that is still running", async () => {
  const { feedback, posted } = start();
  feedback.confirm("Earlier", "/earlier/reopen");
  let finish = () => {};
  void undoableWork(async () => {
    await new Promise<void>((resolve) => {
      finish = resolve;
    });
    feedback.confirm("Latest", "/latest/reopen");
  });
  const undone = feedback.undoLast();
  finish();
  await undone;
  assert.deepEqual(posted, ["/latest/reopen"]);
});

test("a quick undo after an action that fails leaves the one before alone", async () => {
  const { feedback, posted } = start();
  feedback.confirm("Earlier", "/earlier/reopen");
  undoableWork(() => Promise.reject(new Error("refused"))).catch(() => null);
  await feedback.undoLast();
  assert.deepEqual(posted, []);
});

test("Undo acts once, however often it is pressed", () => {
  const { feedback, posted, toasts } = start();
  feedback.confirm("Done", "/reopen");
  toasts[0]?.action?.onClick();
  toasts[0]?.action?.onClick();
  assert.deepEqual(posted, ["/reopen"]);
});

test("with nothing to undo, the next step is the toast's first button", () => {
  const { feedback, toasts } = start();
  feedback.confirm("Answered.", null, { label: "Continue now", onClick() {} });
  assert.equal(toasts[0]?.action?.label, "Continue now");
});
