import assert from "node:assert/strict";
import { test } from "node:test";
import { runJob, type Send, withParameters } from "../src/api/client";
import { explain, withLabels } from "../src/api/failure";
import { type Settings, toChanges } from "../src/pickup/settingsForm";

test("each host's way of failing gets a code", () => {
  const electron = "Error invoking remote method 'hermes:api': Error: ";
  for (const [message, code] of [
    ['409: {"code": "CHAT_GONE", "detail": "Gone."}', "CHAT_GONE"],
    [`${electron}409: {"code": "CHAT_GONE", "detail": "Gone."}`, "CHAT_GONE"],
    ['404: {"detail": "Plugin not found"}', "PLUGIN_NOT_FOUND"],
    ["500: <html>", "HOST_ERROR"],
    ["504: <html>", "UNREACHABLE"],
    [`${electron}Timed out after 500ms`, "UNREACHABLE"],
  ])
    assert.equal(explain(new Error(message)).code, code, message);
});

test("a refusal names its fields", () => {
  const body = { code: "INVALID", detail: [{ field: "max_cards", message: "is too large" }] };
  assert.deepEqual(explain(`422: ${JSON.stringify(body)}`).fields, { max_cards: "is too large" });
});

test("a refusal is told in the form's own labels, and never in the API's names", () => {
  const refusal = (detail: unknown) => explain(`422: ${JSON.stringify({ code: "INVALID", detail })}`);
  const labelled = withLabels({ message: "Summary", waiting_on: "Who else it waits on" });
  const blank = refusal([{ field: "message", message: "must not be blank" }]);
  assert.equal(blank.message, "What you entered must not be blank.");
  assert.throws(() => labelled(blank), { message: "The field “Summary” must not be blank." });
  assert.throws(() => labelled(refusal("waiting_on is too long.")), {
    message: "The field “Who else it waits on” is too long.",
  });
});

test("parameters fill the path or the query, and never replace one that is there", () => {
  const url = withParameters("/pins/{id}?owner=coder", { id: "a/b", owner: "default", q: "x y", sort: null });
  assert.equal(url, "/pins/a%2Fb?owner=coder&q=x+y");
});

test("settings are sent as typed wherever the backend has to judge them", () => {
  const saved = { exclude: [], max_cards: 5, max_chats: 20, max_files: 10 } as unknown as Settings;
  const edits = { exclude: "tax, salary\r\n\n~/private", max_cards: "4", max_chats: "many", max_files: "" };
  assert.deepEqual(toChanges(edits, saved), {
    exclude: ["tax, salary", "~/private"],
    max_cards: 4,
    max_chats: "many",
    max_files: "",
  });
});

test("a job's true outcome is told though the connection drops at its start and while it runs", async () => {
  const lost = explain(new Error("Failed to fetch"));
  const run = (...replies: object[]) => {
    const asked: string[] = [];
    const send = async (path: string) => {
      asked.push(path);
      const reply = replies.shift();
      return reply instanceof Error ? Promise.reject(reply) : reply;
    };
    return { asked, outcome: runJob(send as Send, "/commit") };
  };
  const { asked, outcome } = run(lost, { state: "running" }, lost, { state: "done", result: "pushed" });
  assert.equal(await outcome, "pushed");
  assert.deepEqual(new Set(asked.slice(1)), new Set([`/jobs/${asked[0]?.split("job_id=")[1]}`]));
  await assert.rejects(run(lost, explain('404: {"code": "JOB_NOT_FOUND", "detail": "None."}')).outcome, lost);
});
