import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { openChat } from "../src/hosts/desktop/chats";
import { withGateway } from "../src/hosts/desktop/gateway";
import { openKanban } from "../src/hosts/desktop/kanban";
import { startThread } from "../src/hosts/desktop/threads";
import type { Notification } from "../src/hosts/host";
import { setHost } from "./desktopSdk";

const TARGET = { owner: "coder", sessionId: "chat", draft: "Go on" };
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
  const words = { title: "Metrics", prompt: "What are they?", async onBranched() {}, async onSent() {} };
  await startThread({ owner: "coder", parentId: "parent", folder: null, sessionId: null, ...words });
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
