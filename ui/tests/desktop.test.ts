import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { openChat } from "../src/hosts/desktop/chats";
import { withGateway } from "../src/hosts/desktop/gateway";
import { openKanban } from "../src/hosts/desktop/kanban";
import { startThread } from "../src/hosts/desktop/threads";
import type { Notification, ThreadPlan } from "../src/hosts/host";
import { setHost } from "./desktopSdk";

const TARGET = { owner: "coder", sessionId: "chat", draft: "Go on" };
const PLAN: ThreadPlan = {
  ...{ owner: "coder", parentId: "parent", folder: null, sessionId: null },
  ...{ title: "↳ Metrics", prompt: "What are they?", signal: new AbortController().signal },
  ...{ async onBranched() {}, async onSent() {}, async onUnanswered() {}, mayShow: () => true },
};
const failing = (reason: string) => ({ openSession: () => Promise.reject(new Error(reason)) });
const newUi = () => ({ notify: mock.fn((_: Notification) => {}), copy: mock.fn(async (_: string) => true) });

test("a chat that does not open keeps Desktop's reason and the draft", async () => {
  setHost(failing("coder is slow"));
  const ui = newUi();
  await openChat(TARGET, ui);
  const toast = ui.notify.mock.calls[0]?.arguments[0];
  assert.equal(toast?.message, "That chat did not open: coder is slow");
  toast?.action?.onClick();
  assert.deepEqual(ui.copy.mock.calls[0]?.arguments, ["Go on"]);
  await assert.rejects(openChat({ ...TARGET, draft: null }, ui), /coder is slow/);
});

test("opening another chat meanwhile is no failure", async () => {
  setHost(failing("superseded by a later one"));
  await assert.doesNotReject(openChat({ ...TARGET, draft: null }, newUi()));
});

test("new chats and branches are Desktop's, and start their profile in the foreground", async () => {
  const calls: [method: string, source: unknown, options: unknown][] = [];
  setHost({
    profileRoutes: async () => [],
    retainProfile: async () => () => {},
    openSession: async () => {},
    async requestProfile(
      _route: string,
      method: string,
      params: { source?: string },
      _ms: number,
      options: object,
    ) {
      calls.push([method, params.source, options]);
      return { session_id: "runtime", stored_session_id: "stored" };
    },
  });
  await openChat({ owner: "coder", sessionId: null, draft: null, folder: "/code" }, newUi());
  await startThread(PLAN);
  const foreground = { spawnPriority: "foreground" };
  assert.deepEqual(calls, [
    ["session.create", "desktop", foreground],
    ["session.resume", "desktop", foreground],
    ["session.branch_stored", "desktop", foreground],
    ["session.resume", "desktop", foreground],
    ["session.title", undefined, foreground],
    ["prompt.submit", undefined, foreground],
  ]);
});

test("a thread that nobody waits for any more is named, with one branch mark, and neither shown nor asked", async () => {
  const titles: string[] = [];
  setHost({
    openSession: () => assert.fail("It was shown"),
    async request(method: string, { title }: { title?: string }) {
      assert.notEqual(method, "prompt.submit");
      if (title) titles.push(title);
      return { session_id: "runtime", stored_session_id: "stored" };
    },
  });
  const late = { ...PLAN, owner: "default", mayShow: () => false };
  assert.equal(await startThread(late), "ready");
  assert.equal(await startThread({ ...late, parentId: null }), "ready");
  assert.deepEqual(titles, ["Metrics", "↳ Metrics"]);
});

test("Desktop 0.20 never runs another profile's work in the active one", async () => {
  setHost({ request: () => assert.fail("It was sent") });
  await assert.rejects(
    withGateway("coder", (call) => call("session.create", {})),
    /Switch to coder/,
  );
});

test("a Desktop that does not say whether Kanban is on leaves it to the user", async () => {
  const { notify } = newUi();
  const navigate = mock.fn();
  setHost({ notify, navigate });
  await openKanban();
  assert.equal(navigate.mock.callCount(), 0);
  notify.mock.calls[0]?.arguments[0].action?.onClick();
  assert.deepEqual(navigate.mock.calls[0]?.arguments, ["/kanban"]);
});
