import assert from "node:assert/strict";
import { test } from "node:test";
import type { Schemas } from "../src/api/types";
import type { Notification } from "../src/hosts/host";
import { draftAt } from "../src/kit/drafts";
import { Actions } from "../src/shell/Actions";
import { Answer } from "../src/shell/Answer";
import { draftKeyOf, hasChangedSinceTyping, type TypedAnswer, typeInto } from "../src/shell/answerDraft";
import { useRunner } from "../src/shell/runner";
import { useItemActions } from "../src/shell/useItemActions";
import { Blocks } from "../src/today/Blocks";
import { BINDINGS, keyFor, pressOf } from "../src/today/keys";
import { listedRows, NO_FILTER, type Row } from "../src/today/rows";
import { refusalOf } from "../src/today/SnoozeDialog";
import { TodayRow } from "../src/today/TodayRow";
import { memoryStorage, render, renderHook } from "./render";

type Action = Schemas["Action"];

function action(id: string, fields: Partial<Action> = {}): Action {
  const flags = { is_recommended: false, can_undo: true, must_read: "nothing", is_extra: false } as const;
  return { id, label: id, kind: "post", doors: ["page"], takes_line_comments: false, ...flags, ...fields };
}

/** Of a source that the UI has never heard of. */
function plant(name: string, fields: Partial<Row> = {}): Row {
  const actions = [action("skip", { verb: "dismiss" }), action("water", { verb: "done" })];
  const known = { feature: "garden", section: "needs_you", owner: null, detail: "", since: 0, revision: "1" };
  return { id: `garden:${name}`, title: name, actions, ...known, ...fields } as Row;
}

/** Each reply is the answer to one request, or the error that it fails with. */
function start(...replies: object[]) {
  const sent: { path: string; body: Record<string, unknown> }[] = [];
  const toasts: Notification[] = [];
  const storage = memoryStorage();
  const hooks = renderHook(() => ({ ...useItemActions(), ...useRunner() }), {
    storage,
    notify: (toast) => toasts.push(toast),
    async request(path, { body }) {
      sent.push({ path, body: body as Record<string, unknown> });
      const reply = replies.shift();
      if (reply instanceof Error) throw reply;
      return reply;
    },
  });
  const press = (row: Row, key: string) => {
    const { pick, index = 0 } = pressOf(key) ?? {};
    return hooks.act(row, pick?.(row.actions, index) as Action);
  };
  return { ...hooks, press, sent, storage, said: () => toasts.at(-1)?.message };
}

const refusal = (code: string, detail: string) => new Error(`409: ${JSON.stringify({ code, detail })}`);

test("an unknown source shows, filters, acts and undoes", async () => {
  const [fern, pin] = [plant("Fern"), plant("Pin", { feature: "corkboard" })];
  assert.deepEqual(listedRows({ items: [pin, fern], snoozed: [] }, { ...NO_FILTER, feature: "garden" }), [
    fern,
  ]);
  const drawn = (
    <TodayRow row={fern} isSelected isGone={false} isBusy={false} onSelect={() => {}} onAct={() => {}} />
  );
  assert.match(render(drawn), />Fern<.*>water<\/button>/);

  const { press, undoLast, sent, said } = start(
    { message: "“Fern”: Watered.", undo_id: "u1" },
    { message: "Dry." },
  );
  await press(fern, "e");
  assert.equal(said(), "“Fern”: Watered.");
  await undoLast();
  assert.deepEqual(
    sent.map(({ path, body: { key: _, ...body } }) => [path, body]),
    [
      ["/today/act", { id: "garden:Fern", action: "water", revision: "1", mark: undefined }],
      ["/today/undo", { undo_id: "u1" }],
    ],
  );
  assert.equal(said(), "Undone. “Fern”: Dry.");
});

test("e does what the done button does, even if that is an answer, and else dismisses", () => {
  const [dismiss, unblock] = [
    action("no", { verb: "dismiss" }),
    action("go", { kind: "answer", verb: "done" }),
  ];
  assert.equal(pressOf("e")?.pick?.([dismiss, unblock], 0), unblock);
  assert.deepEqual([keyFor(dismiss, [dismiss, unblock]), keyFor(dismiss, [dismiss])], ["x", "e"]);
});

test("no key has two meanings", () => {
  const keys = BINDINGS.flatMap(([, binding]) => binding.keys);
  assert.equal(new Set(keys).size, keys.length);
});

test("two quick presses are one action", async () => {
  const { press, sent } = start({ message: "Watered.", undo_id: null });
  await Promise.all([press(plant("Fern"), "e"), press(plant("Fern"), "x")]);
  assert.equal(sent.length, 1);
});

test("a cut request is sent again with its key, and so is an undo", async () => {
  const cut = new Error("Failed to fetch");
  const done = { message: "That was already done.", undo_id: "u1" };
  const { press, undoLast, sent, said } = start(cut, done, cut, refusal("ALREADY_UNDONE", "Already."));
  await press(plant("Fern"), "e");
  assert.match(String(sent[0]?.body.key), /^[\w-]{8,64}$/);
  assert.deepEqual([sent[1], said()], [sent[0], "“Fern”: That was already done."]);
  await undoLast();
  assert.equal(said(), "“Fern”: Undone.");
});

test("an answer carries the revision at which it was begun, and a refused one keeps its text", async () => {
  const write = action("answer", { kind: "write_answer" });
  const asked = plant("Which pot?", { actions: [write] });
  const reworded = { ...asked, revision: "2" };
  const { act, sent, storage } = start(refusal("ROW_CHANGED", "It has changed."));
  const draft = draftAt<TypedAnswer>(storage, draftKeyOf(asked));
  typeInto(draft, asked, { answer: "The bl" });
  typeInto(draft, reworded, { answer: "The blue one" });
  await act(reworded, write);
  assert.deepEqual([sent[0]?.body.revision, sent[0]?.body.text], ["1", "The blue one"]);
  assert.equal(draft.get().answer, "The blue one");
});

test("an answer carries the detail at which it was begun, so a comment that comes meanwhile stops it", async () => {
  const write = action("answer", { kind: "write_answer" });
  const asked = { ...plant("Which pot?", { actions: [write] }), mark: "before" };
  const commented = { ...asked, mark: "after" };
  const { act, sent, storage } = start(refusal("ROW_CHANGED", "It has changed."));
  const draft = draftAt<TypedAnswer>(storage, draftKeyOf(asked));
  typeInto(draft, asked, { answer: "The bl" });
  typeInto(draft, commented, { answer: "The blue one" });
  await act(commented, write);
  assert.deepEqual([sent[0]?.body.mark, hasChangedSinceTyping(commented, draft.get())], ["before", true]);
});

test("an undone answer gets its note back", async () => {
  const asked = plant("Repot?", { actions: [action("yes", { kind: "answer", text: "yes" })] });
  const { press, undoLast, storage } = start({ message: "Answered.", undo_id: "u1" }, { message: "Open." });
  const draft = draftAt<TypedAnswer>(storage, draftKeyOf(asked));
  typeInto(draft, asked, { note: "In spring" });
  await press(asked, "1");
  assert.deepEqual(draft.get(), {});
  await undoLast();
  assert.deepEqual(draft.get(), { title: "Repot?", note: "In spring" });
});

test("words in the box go with an option as its note, and alone as the answer", async () => {
  const retry = action("retry", { kind: "answer", text: "Try again." });
  const write = action("answer", { kind: "write_answer" });
  const asked = plant("It wilted", { actions: [write, retry] });
  const done = { message: "Answered.", undo_id: null, why_final: "The gardener has begun." };
  const { act, undoLast, sent, storage, said } = start(done, done);
  const draft = draftAt<TypedAnswer>(storage, draftKeyOf(asked));
  for (const pressed of [retry, write]) {
    typeInto(draft, asked, { answer: "With less water" });
    await act(asked, pressed);
  }
  assert.deepEqual(
    sent.map(({ body }) => [body.text, body.note]),
    [
      ["Try again.", "With less water"],
      ["With less water", undefined],
    ],
  );
  await undoLast();
  assert.deepEqual([said(), sent.length], ["“It wilted”: The gardener has begun.", 2]);
});

test("what is typed while an answer is on its way is kept", async () => {
  const write = action("answer", { kind: "write_answer" });
  const asked = plant("How deep?", { actions: [write] });
  const { act, storage } = start({ message: "Answered.", undo_id: null });
  const draft = draftAt<TypedAnswer>(storage, draftKeyOf(asked));
  typeInto(draft, asked, { answer: "An inch" });
  const sending = act(asked, write);
  typeInto(draft, asked, { answer: "An inch, or two" });
  await sending;
  assert.equal(draft.get().answer, "An inch, or two");
});

test("a question's options and its box are drawn together", () => {
  const actions = [action("Red", { kind: "answer" }), action("answer", { kind: "write_answer" })];
  const drawn = (
    <Answer asked={plant("Colour?", { actions })} isBusy={false} isGone={false} onAnswer={() => {}} />
  );
  const html = render(drawn, { storage: memoryStorage() });
  assert.deepEqual(html.match(/<form|>Red<|<textarea/g), ["<form", ">Red<", "<textarea"]);
});

test("an action that needs the detail is offered only beside it", () => {
  const row = plant("Graft", { actions: [action("merge", { verb: "done", must_read: "detail" })] });
  const shared = { actions: row.actions, subject: "", onRun: async () => {} };
  const places = [
    <TodayRow
      key="list"
      row={row}
      isSelected
      isGone={false}
      isBusy={false}
      onSelect={() => {}}
      onAct={() => {}}
    />,
    <Actions key="alone" {...shared} />,
    <Actions key="beside" {...shared} isBesideDetail />,
  ];
  assert.deepEqual(
    places.map((each) => render(each).includes(">merge<")),
    [false, false, true],
  );
});

test("a snooze names the revision that was shown", async () => {
  const { snooze, sent, said } = start({ message: "“Fern”: Snoozed.", undo_id: "u1" });
  await snooze(plant("Fern"), 5);
  assert.deepEqual(
    [sent[0]?.body, said()],
    [{ id: "garden:Fern", until: 5, revision: "1", key: sent[0]?.body.key }, "“Fern”: Snoozed."],
  );
});

test("a stored draft is there for a week, and another window's is not overwritten", () => {
  const storage = memoryStorage();
  const daysAgo = (days: number) => ({ at: Date.now() - days * 86_400_000, fields: { text: "Kept" } });
  storage.set("drafts", { recent: daysAgo(6), old: daysAgo(8) });
  draftAt(storage, "mine").change({ text: "New" });
  assert.deepEqual(Object.keys(storage.get("drafts") as object), ["recent", "mine"]);
  assert.deepEqual(draftAt(storage, "recent").get(), { text: "Kept" });
});

test("search finds snoozed rows, parts and numbers", () => {
  const [awake, asleep] = [
    plant("Fern", { number: 7, parts: [plant("Moss")] }),
    plant("Ivy", { snoozed_until: 1 }),
  ];
  const found = (search: string) =>
    listedRows({ items: [awake], snoozed: [asleep] }, { ...NO_FILTER, search });
  assert.deepEqual(["", "ivy", "MOSS fern", "#7"].map(found), [[awake], [asleep], [awake], [awake]]);
});

test("a time that cannot be snoozed to is refused by the field's label", () => {
  const now = Date.now() / 1000;
  assert.match(refusalOf(now - 60) ?? "", /^“Another time” has passed/);
  assert.match(refusalOf(now + 4e8) ?? "", /within ten years/);
  assert.equal(refusalOf(now + 60), null);
});

test("every kind of block leaves markup as text", () => {
  const text = "<img src=x>";
  const blocks: Schemas["ItemDetail"]["blocks"] = [
    { type: "text", heading: text, text, style: "markdown" },
    { type: "facts", heading: null, facts: [{ label: "Link", value: `javascript:${text}`, is_link: true }] },
    { type: "comments", heading: null, comments: [{ author: text, at: 0, text }] },
    { type: "log", is_live: false, heading: null, text },
    { type: "diff", is_folded: false, heading: null, marks: [], diff: `@@ -0,0 +1 @@\n+${text}` },
  ];
  const html = render(<Blocks blocks={blocks} />);
  assert.deepEqual([html.match(/<(img|a) /g), html.match(/&lt;img/g)?.length], [null, 7]);
});
