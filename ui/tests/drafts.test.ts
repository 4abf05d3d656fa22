import assert from "node:assert/strict";
import { test } from "node:test";
import type { Schemas } from "../src/api/types";
import { discardDraft, draftAt, storedDrafts } from "../src/kit/drafts";
import { draftKeyOf } from "../src/shell/answerDraft";
import { unsentTexts } from "../src/shell/unsent";
import { prefill } from "../src/study/QuestionDialog";
import { memoryStorage } from "./render";

function start(key: string) {
  const storage = memoryStorage();
  const saveElsewhere = (fields: object) =>
    storage.set("drafts", { ...storedDrafts(storage), [key]: { at: Date.now(), by: "other", fields } });
  const listed = () => unsentTexts(storage).map(({ text }) => text);
  return { storage, draft: draftAt<Record<string, string>>(storage, key), saveElsewhere, listed };
}

test("a draft that another window typed is kept when this one saves over it", () => {
  const { draft, saveElsewhere, listed } = start("answer:shed/answer");
  draft.get();
  saveElsewhere({ answer: "A long thought" });
  draft.change({ answer: "x" });
  draft.change({ answer: "xy" });
  assert.deepEqual(listed().sort(), ["A long thought", "xy"]);
});

test("sending spares another window's draft, and Discard removes it", () => {
  const { storage, draft, saveElsewhere, listed } = start("answer:door/answer");
  draft.change({ answer: "Mine" });
  saveElsewhere({ answer: "Theirs" });
  draft.clear();
  assert.deepEqual(listed(), ["Theirs"]);
  discardDraft(storage, "answer:door/answer");
  assert.deepEqual(listed(), []);
});

test("a commit message from before a reload is listed, and is edited without leaving a copy", () => {
  const { draft, saveElsewhere, listed } = start("commit:wt1");
  saveElsewhere({ message: "Fix", description: "Why" });
  draft.change({ message: "Mend" });
  assert.deepEqual(listed(), ["Mend\nWhy"]);
});

test("a form that can be opened again lists only what was overwritten", () => {
  const { draft, saveElsewhere, listed } = start("side-question");
  draft.get();
  saveElsewhere({ question: "Theirs?" });
  draft.change({ question: "Mine?" });
  assert.deepEqual(listed(), ["Theirs?"]);
});

test("a commit message stays with its folder when that becomes the row's first", () => {
  const keyOf = (id: string, subject: string | null) =>
    draftKeyOf({ id: "projects:app", actions: [{ id, subject, kind: "write_answer" } as Schemas["Action"]] });
  assert.equal(keyOf("commit:wt1", null), keyOf("commit", "wt1"));
  assert.notEqual(keyOf("commit", "main"), keyOf("commit", "wt1"));
});

test("a typed side question is kept when another selection takes its place", () => {
  const { storage, draft, listed } = start("side-question");
  prefill(storage, "First selection");
  draft.change({ question: "My own words" });
  prefill(storage, "Second selection");
  assert.ok(listed().includes("My own words"));
});
