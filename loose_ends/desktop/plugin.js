// Built from ui/ by `make build`. Edit it there.
// Includes Sugar High (sugar-high on npm): MIT License.
/* Includes jsdiff.

BSD 3-Clause License

Copyright (c) 2009-2015, Kevin Decker <kpdecker@gmail.com>
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// src/hosts/desktop/index.tsx
import { PALETTE_AREA as PALETTE_AREA3, ROUTES_AREA, SIDEBAR_NAV_AREA } from "@hermes/plugin-sdk";

// src/kit/clicks.ts
var PRESSABLE = ".le :is(button, a, summary, label, input[type=checkbox])";
function ignoreSecondClicks() {
  const ignore = (event) => {
    if (event.detail < 2 || !(event.target instanceof Element && event.target.closest(PRESSABLE))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const stopped = new AbortController();
  for (const type of ["mousedown", "click"])
    window.addEventListener(type, ignore, { capture: true, signal: stopped.signal });
  return () => stopped.abort();
}

// src/shell/App.tsx
import { useId as useId8, useLayoutEffect as useLayoutEffect9, useRef as useRef16, useState as useState49 } from "react";

// src/api/client.ts
import { useMutation, useQuery, useQueryClient } from "@hermes/plugin-sdk";

// src/hosts/host.ts
import { createContext, useContext } from "react";
var HostContext = createContext(null);
function useHost() {
  const host13 = useContext(HostContext);
  if (!host13) throw new Error("Loose Ends was rendered without a host.");
  return host13;
}

// src/kit/randomKey.ts
function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// src/kit/words.ts
function figure(number) {
  return number.toLocaleString("en");
}
function count(number, noun, plural = `${noun}s`) {
  return `${figure(number)} ${number === 1 ? noun : plural}`;
}
function lines(typed2) {
  return typed2.split(/\r\n?|\n/).filter((line) => line.trim());
}
function size(bytes) {
  const [unit, name] = bytes >= 2 ** 20 ? [2 ** 20, "MiB"] : [2 ** 10, "KiB"];
  return bytes < unit ? count(bytes, "byte") : `${(bytes / unit).toFixed(1)} ${name}`;
}
var TITLE_LENGTH = 60;
function aboutTitle(title, message) {
  if (message.startsWith("“")) return message;
  const characters = [...title.replace(/\s+/g, " ")];
  const isLong = characters.length > TITLE_LENGTH;
  return `“${characters.slice(0, isLong ? TITLE_LENGTH - 1 : void 0).join("")}${isLong ? "…" : ""}”: ${message}`;
}

// src/kit/time.ts
var UNITS = [
  [365 * 86400, "year", 2, "y"],
  [30 * 86400, "month", 3, "mo"],
  [86400, "day", 1, "d"],
  [3600, "hour", 1, "h"],
  [60, "minute", 1, "m"]
];
var unitOf = (seconds) => UNITS.find(([size2, , fewest]) => seconds >= size2 * fewest);
function duration(seconds) {
  const unit = unitOf(seconds);
  return unit ? count(Math.floor(seconds / unit[0]), unit[1]) : "under a minute";
}
function shortDuration(seconds) {
  const unit = unitOf(seconds);
  return unit ? `${Math.floor(seconds / unit[0])}${unit[3]}` : "now";
}
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
function whenAborted(signal) {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => signal.addEventListener("abort", resolve, { once: true }));
}
function moment(seconds) {
  const parts = {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit"
  };
  return new Date(seconds * 1e3).toLocaleString(void 0, parts);
}

// src/api/failure.ts
var ApiFailure = class extends Error {
  constructor(message, code, fields = {}) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
  code;
  fields;
};
function explain(error) {
  const [, status, text = ""] = /(?:^|Error: )([45]\d\d): (.*)$/s.exec(messageOf(error)) ?? [];
  if (!status || /^50[24]$/.test(status) && !parse(text).code)
    return new ApiFailure("Hermes did not answer. Check that it is still running.", "UNREACHABLE");
  const { code, detail } = parse(text);
  if (code && Array.isArray(detail)) {
    const fields = Object.fromEntries(detail.map(({ field, message }) => [field, message]));
    return new ApiFailure(describeFields(fields, {}), code, fields);
  }
  if (code && typeof detail === "string") return new ApiFailure(detail, code);
  if (status === "404") return new ApiFailure("Hermes answered “Plugin not found”.", "PLUGIN_NOT_FOUND");
  const cause = typeof detail === "string" ? `: ${detail}` : "";
  return new ApiFailure(`Hermes answered with status ${status}${cause}. Reload and try again.`, "HOST_ERROR");
}
function isUnanswered(error) {
  return error instanceof ApiFailure && error.code === "UNREACHABLE";
}
function withLabels(labels) {
  return (error) => {
    if (!(error instanceof ApiFailure)) throw error;
    const { message, code, fields } = error;
    if (Object.keys(fields).length > 0) throw new ApiFailure(describeFields(fields, labels), code, fields);
    const labelled = message.replace(
      /^[a-z_]+(?= )/,
      (name) => labels[name] ? `The field “${labels[name]}”` : name
    );
    throw new ApiFailure(labelled, code);
  };
}
function describeFields(fields, labels) {
  const sentences = Object.entries(fields).map(([name, problem]) => {
    const subject = labels[name] ? `The field “${labels[name]}”` : "What you entered";
    return `${subject} ${/^[a-z]/.test(problem) ? "" : "was refused: "}${problem.replace(/\.$/, "")}.`;
  });
  return sentences.join(" ");
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

// src/api/client.ts
var POLL_MS = 3e4;
var JOB_POLL_MS = 500;
var MOST_MISSED_POLLS = 60;
var ROOT_KEY = "loose-ends";
function useRead(path, options = {}) {
  const {
    parameters,
    pollMs = POLL_MS,
    keepPrevious = false,
    cached = true,
    enabled = true,
    whileHidden = false
  } = options;
  const host13 = useHost();
  const { owner, connection } = host13.useScope();
  const url = withParameters(path, { owner, ...parameters });
  return useQuery({
    queryKey: [ROOT_KEY, connection, owner, url, pollMs !== false],
    queryFn: () => request(host13, url),
    refetchInterval: typeof pollMs === "function" ? (query) => pollMs(query.state.data) : pollMs,
    refetchOnWindowFocus: pollMs !== false,
    placeholderData: keepPrevious ? (previous) => previous : void 0,
    enabled,
    refetchIntervalInBackground: whileHidden,
    staleTime: 0,
    retry: false,
    // Hermes is usually on this machine, so being offline is no reason to wait.
    networkMode: "always",
    ...cached ? {} : { gcTime: 0 }
  });
}
function liveReads(...routes) {
  const predicate = ({ queryKey }) => {
    const [, , , url, isLive] = queryKey;
    return isLive && routes.some((route) => route.test(url));
  };
  return { queryKey: [ROOT_KEY], predicate };
}
function useClient(profile) {
  const host13 = useHost();
  const scope = host13.useScope();
  const owner = profile ?? scope.owner;
  const queries = useQueryClient();
  return {
    send: (path, options) => request(host13, withParameters(path, { owner }), options),
    reload: () => queries.invalidateQueries({ queryKey: [ROOT_KEY] })
  };
}
function useRequest(change) {
  const { send, reload } = useClient();
  return useMutation({
    mutationFn: (input) => change(send, input),
    onSettled: reload,
    retry: false,
    networkMode: "always"
  });
}
async function runJob(send, path, options = {}) {
  const { onProgress, ...request2 } = options;
  let id = randomKey();
  const lostStart = await send(
    withParameters(path, { background: "true", job_id: id }),
    {
      method: "POST",
      ...request2
    }
  ).then(
    (started) => {
      id = started.job_id;
    },
    (error) => isUnanswered(error) ? error : Promise.reject(error)
  );
  for (let wait = 40, misses = 0; ; wait = Math.min(wait * 1.5, JOB_POLL_MS)) {
    await sleep(wait);
    const job = await send(`/jobs/${id}`).catch((error) => {
      if (!isUnanswered(error)) throw lostStart ?? error;
      if (++misses < MOST_MISSED_POLLS) return null;
      throw new ApiFailure(
        `${error.message} The work may have been done, so look before you try again.`,
        error.code
      );
    });
    if (!job) continue;
    misses = 0;
    if (job.error) throw new ApiFailure(job.error.detail, job.error.code);
    if (job.state === "done") return job.result;
    onProgress?.(job.done, job.total);
  }
}
async function request(host13, url, options = {}) {
  try {
    return await host13.request(url, options);
  } catch (error) {
    throw explain(error);
  }
}
function withParameters(path, parameters) {
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(parameters[name] ?? ""));
  const query = Object.entries(parameters).flatMap(
    ([name, value]) => value && !new RegExp(`\\{${name}\\}|[?&]${name}=`).test(path) ? [[name, value]] : []
  );
  return query.length ? `${filled}${path.includes("?") ? "&" : "?"}${new URLSearchParams(query)}` : filled;
}

// src/api/live.ts
import { useQueryClient as useQueryClient2 } from "@hermes/plugin-sdk";
import { useEffect } from "react";
var CHANGES_POLL_MS = 2e3;
var ROUTES = {
  about: /^\/(?!changes|projects\/)/,
  projects: /^\/(watch-paths|projects(\?|$|\/undo))/
};
var lastSeen = /* @__PURE__ */ new Map();
function useLiveUpdates(whileHidden = false) {
  const { connection, owner } = useHost().useScope();
  const queries = useQueryClient2();
  const marks = useRead("/changes", { pollMs: CHANGES_POLL_MS, whileHidden }).data;
  useEffect(() => {
    if (!marks) return;
    const before = lastSeen.get(`${connection}/${owner}`) ?? marks;
    lastSeen.set(`${connection}/${owner}`, marks);
    const changed = Object.keys(marks).filter((feature) => marks[feature] !== before[feature]);
    if (changed.length === 0) return;
    const routes = [/^\/today/, ...changed.map((feature) => ROUTES[feature] ?? new RegExp(`^/${feature}`))];
    void queries.invalidateQueries(liveReads(...routes), { cancelRefetch: false });
  }, [marks, connection, owner, queries]);
}

// src/kit/Button.tsx
import { jsx } from "react/jsx-runtime";
function Button({ look = "plain", busy = false, onClick, ...rest }) {
  return /* @__PURE__ */ jsx(
    "button",
    {
      type: "button",
      className: "le-button",
      "data-look": look,
      "aria-disabled": busy || void 0,
      onClick: busy ? (event) => event.preventDefault() : onClick,
      ...rest
    }
  );
}

// src/kit/Dialog.tsx
import { useId, useLayoutEffect, useRef } from "react";

// src/kit/states.tsx
import { jsx as jsx2, jsxs } from "react/jsx-runtime";
function Loading() {
  return /* @__PURE__ */ jsxs("div", { className: "le-loading", role: "status", "aria-label": "Loading", children: [
    /* @__PURE__ */ jsx2("div", {}),
    /* @__PURE__ */ jsx2("div", {}),
    /* @__PURE__ */ jsx2("div", {})
  ] });
}
function Empty({ title, children }) {
  return /* @__PURE__ */ jsxs("div", { className: "le-empty", children: [
    /* @__PURE__ */ jsx2("h2", { children: title }),
    /* @__PURE__ */ jsx2("p", { className: "le-muted", children })
  ] });
}
function Notice({ tone = "error", action, children }) {
  return /* @__PURE__ */ jsxs("div", { className: "le-notice", "data-tone": tone, role: tone === "error" ? "alert" : "status", children: [
    /* @__PURE__ */ jsx2("p", { children }),
    action
  ] });
}

// src/kit/Dialog.tsx
import { jsx as jsx3, jsxs as jsxs2 } from "react/jsx-runtime";
var STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
function Dialog({ title, onClose, footer, error, isDocument = false, children }) {
  const element = useRef(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return /* @__PURE__ */ jsxs2(
    "dialog",
    {
      ref: element,
      role: "dialog",
      className: "le-dialog",
      "data-wide": isDocument,
      "aria-labelledby": titleId,
      onKeyDown: moveAmongButtons,
      onClose: (event) => event.currentTarget.open || onClose(),
      children: [
        /* @__PURE__ */ jsx3("h2", { id: titleId, children: title }),
        /* @__PURE__ */ jsx3("div", { className: "le-dialog-body", tabIndex: isDocument ? 0 : void 0, children }),
        /* @__PURE__ */ jsxs2("div", { className: "le-actions le-dialog-footer", children: [
          error && /* @__PURE__ */ jsx3(Notice, { children: error.message }),
          footer ?? /* @__PURE__ */ jsx3(Button, { onClick: onClose, children: "Close" })
        ] })
      ]
    }
  );
}
function moveAmongButtons(event) {
  const step = STEPS[event.key];
  if (!step || event.defaultPrevented || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length)?.focus();
}

// src/kit/store.ts
import { useSyncExternalStore } from "react";
function createStore(initial) {
  let current = initial;
  const listeners = /* @__PURE__ */ new Set();
  const get = () => current;
  const subscribe = (listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    get,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    use: () => useSyncExternalStore(subscribe, get, get)
  };
}

// src/kit/Question.tsx
import { Fragment, jsx as jsx4, jsxs as jsxs3 } from "react/jsx-runtime";
var open = createStore(null);
function ask(asked) {
  open.get()?.settle(null);
  return new Promise((resolve) => {
    const settle = (choice) => {
      open.set(null);
      resolve(choice);
    };
    open.set({ ...asked, settle });
  });
}
function Question() {
  const asked = open.use();
  if (!asked) return null;
  const footer = /* @__PURE__ */ jsxs3(Fragment, { children: [
    /* @__PURE__ */ jsx4(Button, { look: "quiet", onClick: () => asked.settle(null), children: "Cancel" }),
    asked.choices.map((choice) => /* @__PURE__ */ jsx4(
      Button,
      {
        look: choice === asked.choices.at(-1) ? "primary" : "plain",
        onClick: () => asked.settle(choice),
        children: choice
      },
      choice
    ))
  ] });
  return /* @__PURE__ */ jsx4(Dialog, { title: asked.title, onClose: () => asked.settle(null), footer, children: /* @__PURE__ */ jsx4("p", { children: asked.text }) }, asked.title);
}

// src/kit/Tabs.tsx
import { jsx as jsx5 } from "react/jsx-runtime";
function Tabs({ tabs, current, panelId, onChange }) {
  const move = (event) => {
    const at = tabs.findIndex((tab) => tab.id === current);
    const targets = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === void 0) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    onChange(tabs[index]?.id ?? current);
    event.currentTarget.querySelectorAll("button")[index]?.focus();
  };
  return /* @__PURE__ */ jsx5("div", { className: "le-tabs", role: "tablist", "aria-label": "Loose Ends", onKeyDown: move, children: tabs.map(({ id, label }) => /* @__PURE__ */ jsx5(
    "button",
    {
      type: "button",
      role: "tab",
      "aria-selected": id === current,
      "aria-controls": panelId,
      tabIndex: id === current ? 0 : -1,
      onClick: () => onChange(id),
      children: label
    },
    id
  )) });
}

// src/kit/CopyButton.tsx
import { useEffect as useEffect2, useState } from "react";
import { jsx as jsx6, jsxs as jsxs4 } from "react/jsx-runtime";
function CopyButton({ text }) {
  const host13 = useHost();
  const [outcome2, setOutcome] = useState("");
  useEffect2(() => {
    const timer = outcome2 ? setTimeout(() => setOutcome(""), 2500) : void 0;
    return () => clearTimeout(timer);
  }, [outcome2]);
  const copy = async () => setOutcome(await host13.copy(text) ? "Copied" : "Not copied");
  return /* @__PURE__ */ jsx6(Button, { onClick: copy, "aria-live": "polite", children: outcome2 || "Copy" });
}
function Command({ text }) {
  return /* @__PURE__ */ jsxs4("div", { className: "le-command", children: [
    /* @__PURE__ */ jsx6("code", { children: text }),
    /* @__PURE__ */ jsx6(CopyButton, { text })
  ] });
}

// src/kit/drafts.ts
var STORAGE_KEY = "drafts";
var KEPT_MS = 7 * 864e5;
var OVERWRITTEN = ":overwritten:";
var shownHere = /* @__PURE__ */ new Map();
var changes = createStore(0);
var ownId;
function draftAt(storage, key) {
  const get = () => {
    if (!shownHere.has(key)) shownHere.set(key, storedDrafts(storage)[key]?.fields ?? {});
    return shownHere.get(key);
  };
  const save = (fields) => {
    ownId ??= randomKey();
    const { [key]: before, [key + OVERWRITTEN + ownId]: _, ...drafts } = storedDrafts(storage);
    if (before && before.by !== ownId && JSON.stringify(before.fields) !== JSON.stringify(get()))
      drafts[fields ? key + OVERWRITTEN + before.by : key] = before;
    if (fields) drafts[key] = { at: Date.now(), by: ownId, fields };
    store(storage, drafts, key, fields ?? {});
  };
  return { get, change: (fields) => save({ ...get(), ...fields }), clear: () => save(null) };
}
function setDraftAside(storage, key) {
  const drafts = storedDrafts(storage);
  if (drafts[key]) storage.set(STORAGE_KEY, { ...drafts, [key + OVERWRITTEN + randomKey()]: drafts[key] });
}
function discardDraft(storage, key) {
  const { [key]: _, ...drafts } = storedDrafts(storage);
  store(storage, drafts, key, {});
}
function isOverwritten(key) {
  return key.includes(OVERWRITTEN);
}
function store(storage, drafts, key, shown) {
  storage.set(STORAGE_KEY, drafts);
  shownHere.set(key, shown);
  changes.set(changes.get() + 1);
}
function useDraftChanges() {
  changes.use();
}
function useDraft(key) {
  useDraftChanges();
  return draftAt(useHost().storage, key);
}
function storedDrafts(storage) {
  const entries2 = Object.entries(storage.get(STORAGE_KEY) ?? {});
  return Object.fromEntries(entries2.filter(([, draft]) => draft?.at > Date.now() - KEPT_MS));
}

// src/shell/feedback.ts
var TOAST_ID = "loose-ends.action";
function useFeedback() {
  const host13 = useHost();
  const toast = (kind, message, [action, secondaryAction] = []) => host13.notify({ id: TOAST_ID, kind, message, action, secondaryAction });
  return {
    complain: (error) => host13.notify({ kind: "error", message: messageOf(error) }),
    tell: (message) => toast("info", message),
    toast
  };
}

// src/shell/HandoffDialog.tsx
import { Fragment as Fragment2, jsx as jsx7, jsxs as jsxs5 } from "react/jsx-runtime";
var handoff = createStore(null);
function HandoffDialog() {
  const host13 = useHost();
  const { complain } = useFeedback();
  const brief = handoff.use();
  const edits = useDraft(`handoff:${brief?.id}`);
  if (!brief) return null;
  const { original = brief.text, edited } = edits.get();
  const text = edited ?? brief.text;
  const edit = (typed2) => edits.change({ title: `Brief: ${brief.title}`, original, edited: typed2, isInChat: false });
  const close = () => handoff.set(null);
  const start = () => {
    close();
    host13.openChat({ owner: brief.owner, sessionId: null, draft: text }).then(
      () => edits.change({ isInChat: true }),
      (error) => {
        handoff.set(brief);
        complain(error);
      }
    );
  };
  const footer = /* @__PURE__ */ jsxs5(Fragment2, { children: [
    edited !== void 0 && /* @__PURE__ */ jsx7(Button, { look: "quiet", onClick: edits.clear, children: "Discard my edits" }),
    /* @__PURE__ */ jsx7(Button, { look: "quiet", onClick: close, children: "Cancel" }),
    /* @__PURE__ */ jsx7(CopyButton, { text }),
    /* @__PURE__ */ jsx7(Button, { look: "primary", onClick: start, children: "Open a new chat" })
  ] });
  return /* @__PURE__ */ jsxs5(Dialog, { title: "Start fresh", onClose: close, footer, children: [
    /* @__PURE__ */ jsxs5("p", { className: "le-muted", children: [
      "A new chat",
      brief.owner && ` in ${brief.owner}`,
      " gets this brief as a draft, without the old history. Nothing is sent until you send it."
    ] }),
    /* @__PURE__ */ jsx7(
      "textarea",
      {
        className: "le-input",
        "aria-label": "Handoff brief",
        rows: 15,
        value: text,
        onChange: (event) => edit(event.target.value)
      }
    ),
    original !== brief.text && /* @__PURE__ */ jsx7(Notice, { tone: "warning", children: "The work has moved on since you edited this. Discard your edits to get the new brief." })
  ] });
}

// src/shell/PluginNotFound.tsx
import { jsx as jsx8, jsxs as jsxs6 } from "react/jsx-runtime";
function PluginNotFound({ retry }) {
  const profile = useHost().useScope().owner ?? "default";
  const hermes = `hermes -p ${/^[\w-]+$/.test(profile) ? profile : "PROFILE"}`;
  return /* @__PURE__ */ jsxs6("section", { className: "le-panel le-stack le-setup", role: "alert", children: [
    /* @__PURE__ */ jsxs6("h2", { children: [
      "Loose Ends is not running in the profile “",
      profile,
      "”"
    ] }),
    /* @__PURE__ */ jsx8("p", { children: "Hermes answered “Plugin not found”. It keeps plugins separately for each profile, and this one has not enabled Loose Ends, or has not restarted since. Add it to every profile, then restart Hermes:" }),
    /* @__PURE__ */ jsx8(Command, { text: "hermes -p default loose-ends setup --all-profiles" }),
    /* @__PURE__ */ jsx8("p", { children: "If Hermes does not know that command, run this in a clone of Loose Ends:" }),
    /* @__PURE__ */ jsx8(Command, { text: "make install ARGS=--all-profiles" }),
    /* @__PURE__ */ jsx8("p", { children: "If you have disabled it in this profile, enable it again instead:" }),
    /* @__PURE__ */ jsx8(Command, { text: `${hermes} plugins enable loose-ends` }),
    /* @__PURE__ */ jsx8("p", { className: "le-muted", children: "Enabled already? With several profiles, some Hermes versions check another profile's list of plugins by mistake. Having Loose Ends in every profile avoids that." }),
    /* @__PURE__ */ jsx8("div", { children: retry })
  ] });
}

// src/shell/Loaded.tsx
import { Fragment as Fragment3, jsx as jsx9, jsxs as jsxs7 } from "react/jsx-runtime";
function Loaded({ query, children }) {
  return /* @__PURE__ */ jsxs7(Fragment3, { children: [
    /* @__PURE__ */ jsx9(Failure, { query }),
    query.data === void 0 ? query.error === null && /* @__PURE__ */ jsx9(Loading, {}) : children(query.data)
  ] });
}
function Failure({ query }) {
  if (!query.error) return null;
  const retry = /* @__PURE__ */ jsx9(Button, { onClick: () => query.refetch(), children: "Try again" });
  if (query.error.code === "PLUGIN_NOT_FOUND") return /* @__PURE__ */ jsx9(PluginNotFound, { retry });
  return /* @__PURE__ */ jsxs7(Notice, { action: retry, children: [
    query.error.message,
    query.data !== void 0 && " What you see may be out of date."
  ] });
}
function SourceErrors({ errors }) {
  return errors.map(({ feature, owner, detail }) => /* @__PURE__ */ jsxs7(Notice, { children: [
    /* @__PURE__ */ jsxs7("strong", { children: [
      owner ?? feature,
      ":"
    ] }),
    " ",
    detail
  ] }, `${owner}/${detail}`));
}

// src/shell/navigation.ts
var START = { tab: "today", owner: null, subject: null, section: null, worktree: null };
var NAMES = Object.keys(START);
var place = createStore(START);
var followed = null;
function showTab(tab, owner = null, subject = null) {
  go({ ...START, tab, owner, subject }, "push");
}
function moveWithinTab(change) {
  go({ ...place.get(), ...change }, "replace");
}
function followAddress(address2) {
  const read = () => {
    const query = address2.read();
    if (!query) return;
    if (!query.get("tab")) return address2.write(withPlace(query, place.get()), "replace");
    const named = { ...START, ...Object.fromEntries(NAMES.map((name) => [name, query.get(name)])) };
    if (!isSame(named, place.get())) place.set(named);
  };
  followed = address2;
  read();
  const stopListening = address2.listen(read);
  return () => {
    stopListening();
    followed = null;
  };
}
function go(next, how) {
  if (isSame(next, place.get())) return;
  place.set(next);
  const query = followed?.read();
  try {
    if (query) followed?.write(withPlace(query, next), how);
  } catch {
  }
}
function isSame(one, other) {
  return NAMES.every((name) => one[name] === other[name]);
}
function withPlace(query, wanted) {
  const changed = new URLSearchParams(query);
  for (const name of NAMES) {
    const value = wanted[name];
    if (value) changed.set(name, value);
    else changed.delete(name);
  }
  return changed;
}

// src/shell/pageKeys.ts
import { useLayoutEffect as useLayoutEffect2, useRef as useRef2 } from "react";

// src/kit/keys.ts
var RELAYED = "loose-ends:keydown";
function relayKey(event) {
  event.target?.dispatchEvent(new CustomEvent(RELAYED, { bubbles: true, detail: event }));
}
function listenForKeys(target, handle) {
  const listener = (event) => handle(event instanceof CustomEvent ? event.detail : event);
  for (const type of ["keydown", RELAYED]) target?.addEventListener(type, listener);
  return () => {
    for (const type of ["keydown", RELAYED]) target?.removeEventListener(type, listener);
  };
}
function isModEnter(event) {
  return event.key === "Enter" && (event.ctrlKey || event.metaKey);
}
function submitOnModEnter(form) {
  return listenForKeys(form, (event) => {
    if (!isModEnter(event)) return;
    event.preventDefault();
    form?.requestSubmit();
  });
}

// src/kit/heldKeys.ts
var HOLD_MS = 300;
var GOES_ON = /^(.j|\D[k/])$/;
var HeldKeys = class {
  key = null;
  commands = [];
  timer;
  hold(key, command) {
    this.key = key;
    this.commands.push(command);
    this.prolong();
  }
  /** Whether this character shows the held keys to be the start of a word. They are then dropped. */
  isSpeltOnBy(character) {
    if (this.key === null) return false;
    const isCommand = character === this.key || GOES_ON.test(this.key + character);
    if (isCommand) this.prolong();
    else this.drop();
    return !isCommand;
  }
  /** Runs the commands now, in order. */
  release() {
    const { commands } = this;
    this.drop();
    for (const command of commands) command();
  }
  drop() {
    clearTimeout(this.timer);
    this.key = null;
    this.commands = [];
  }
  prolong() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.release(), HOLD_MS);
  }
};

// src/kit/sentence.ts
var PAUSE_MS = 1500;
var WORD_GAP_MS = 600;
var LEAVES = /^(Escape|Tab)$/;
var Sentence = class {
  box = null;
  typedAt = -Infinity;
  isAway = false;
  /** The latest keys that passed for commands. */
  opening = { text: "", at: -Infinity };
  enter(box) {
    this.box = box;
    this.isAway = false;
    this.forgetOpening();
  }
  /** For letters that show someone to be typing, although in no box. */
  noteLetter(at) {
    this.typedAt = at;
  }
  end() {
    this.box = null;
    this.typedAt = -Infinity;
    this.isAway = false;
  }
  /** For a click on mere text, as to copy a word. It does not end a sentence that is half written. */
  lookAway() {
    if (this.box?.focus && !this.box.isGone() && !this.box.isEmpty()) this.isAway = true;
    else this.end();
  }
  /** Gives the focus back to the box after `lookAway`, if this character is for it. A late space scrolls. */
  resumes(character, at) {
    if (!this.isAway || this.box?.isGone()) return false;
    if (character === " " && at - this.typedAt >= PAUSE_MS) return false;
    this.box?.focus?.();
    return true;
  }
  keyInBox(key, at) {
    const isArrow = key.startsWith("Arrow");
    if (LEAVES.test(key) || key === "Enter" || isArrow && this.box?.isEmpty()) this.end();
    else this.typedAt = isArrow ? -Infinity : at;
  }
  /** Whether a key that lands outside every box belongs to the sentence. One that does not ends it. */
  isStray(key, at) {
    const goesOn = this.box?.isGone() || at - this.typedAt < PAUSE_MS && !key.startsWith("Arrow");
    if (goesOn && !LEAVES.test(key)) {
      this.typedAt = at;
      return true;
    }
    this.end();
    return false;
  }
  /** Notes a key that was not stray, in case it turns out to have begun a word. */
  letPass(key, at) {
    this.opening = { text: key.length === 1 ? this.openingAt(at) + key : "", at };
  }
  forgetOpening() {
    this.opening.text = "";
  }
  /** What was typed just before that time, and not yet known to be text. */
  openingAt(at) {
    const isOneWord = at - this.opening.at < WORD_GAP_MS || this.typedAt === this.opening.at && at - this.typedAt < PAUSE_MS;
    return isOneWord ? this.opening.text : "";
  }
};

// src/kit/visibility.ts
function isOnShow(element) {
  return Boolean(element?.getClientRects().length && getComputedStyle(element).visibility === "visible");
}

// src/kit/strayTyping.ts
var TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio], [type=color])";
var CONTROL = "button, a, summary, label, input, select, textarea";
var ENDS_OR_EDITS = /^(Enter|Backspace|Escape|Tab|Arrow.*)$/;
var sentence = new Sentence();
var held = new HeldKeys();
var lastOnPage = null;
function expectTyping() {
  sentence.enter({ isGone: () => true, isEmpty: () => true });
}
function unlessTyping({ key }, command) {
  if (key.length === 1) held.hold(key, command);
  else command();
}
function notePageKey(event) {
  if (/^\S$/u.test(event.key)) lastOnPage = event;
}
function isTextBox(target) {
  return target instanceof Element && target.matches(TEXT_BOX);
}
var isOurs = (target) => target instanceof Element && target.closest(".le") !== null;
var isCharacter = ({ key, ctrlKey, metaKey }) => key.length === 1 && !ctrlKey && !metaKey;
function revealsWord(event) {
  const { key, target, timeStamp, repeat } = event;
  if (!isCharacter(event)) {
    if (key === "Escape" || key === "Backspace") held.drop();
    else held.release();
    return false;
  }
  if (held.isSpeltOnBy(key)) return true;
  const dialog = isOurs(target) && !target.matches("select") ? target.closest("dialog") : null;
  const opening2 = sentence.openingAt(timeStamp);
  if (!dialog || repeat || !/\p{L}/u.test(key) || !/\p{L}$/u.test(opening2)) return false;
  dialog.close();
  return true;
}
function catchStrayTyping(onStray) {
  let isFirst = true;
  const follow = ({ target }) => {
    if (!isOurs(target)) sentence.end();
    else if (isTextBox(target)) {
      isFirst = true;
      const focus = target.matches("[type=search]") ? void 0 : () => target.focus();
      sentence.enter({ isGone: () => !isOnShow(target), isEmpty: () => target.value === "", focus });
    }
  };
  const press = (event) => {
    const { key, target, timeStamp } = event;
    if (lastOnPage && !lastOnPage.defaultPrevented) sentence.noteLetter(lastOnPage.timeStamp);
    lastOnPage = null;
    if (target !== document.body && !isOurs(target)) return sentence.end();
    if (isTextBox(target)) return sentence.keyInBox(key, timeStamp);
    if (!isCharacter(event) && !ENDS_OR_EDITS.test(key)) return;
    if (isCharacter(event) && sentence.resumes(key, timeStamp)) return event.stopImmediatePropagation();
    if (revealsWord(event)) sentence.noteLetter(timeStamp);
    const opening2 = sentence.openingAt(timeStamp);
    if (!sentence.isStray(key, timeStamp)) {
      isFirst = true;
      return sentence.letPass(key, timeStamp);
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    sentence.forgetOpening();
    onStray(key, isFirst ? opening2 : null);
    isFirst = false;
  };
  const click = (event) => {
    const { target } = event;
    held.release();
    lastOnPage = null;
    isFirst = true;
    sentence.forgetOpening();
    if (isOurs(target) && !target.closest(CONTROL)) sentence.lookAway();
    else sentence.end();
    if (isTextBox(target)) follow(event);
  };
  const stopped = new AbortController();
  const options = { capture: true, signal: stopped.signal };
  window.addEventListener("keydown", press, options);
  for (const type of ["pointerdown", "click"]) window.addEventListener(type, click, options);
  for (const type of ["focusin", "input"]) window.addEventListener(type, follow, options);
  return () => {
    stopped.abort();
    held.drop();
    sentence.end();
  };
}

// src/shell/history.ts
var MOST_REMEMBERED = 50;
var NOT_DONE = "That was not done, so there is nothing to undo.";
var entries = [];
var turns = Promise.resolve();
var underway = /* @__PURE__ */ new Set();
function remember(entry) {
  entries = [...entries.slice(-MOST_REMEMBERED), entry];
}
function rememberFinalChange() {
  const entry = { undo: "Your last change cannot be undone." };
  remember(entry);
  return entry;
}
function forget(entry) {
  entries = entries.filter((each) => each !== entry);
}
function track(work) {
  underway.add(work);
  return work.finally(() => underway.delete(work));
}
function withLastEntry(use) {
  const meant = Promise.allSettled(underway).then(() => entries);
  const turn = turns.then(async () => use((await meant).filter((each) => entries.includes(each)).at(-1)));
  turns = Promise.allSettled([turn]);
  return turn;
}

// src/shell/requests.ts
var RETRY_AFTER_MS = [200, 800, 2e3];
function requestAction(send, request2) {
  return postOnce(send, "/today/act", request2);
}
function requestSnooze(send, request2) {
  return postOnce(send, "/today/snooze", request2);
}
async function requestUndo(send, undoId) {
  const options = { method: "POST", body: { undo_id: undoId } };
  try {
    return (await untilAnswered(() => send("/today/undo", options))).message;
  } catch (error) {
    if (error instanceof ApiFailure && error.code === "ALREADY_UNDONE") return void 0;
    throw error;
  }
}
function postOnce(send, path, request2) {
  const body = { ...request2, key: randomKey() };
  return untilAnswered(() => send(path, { method: "POST", body }));
}
async function untilAnswered(request2) {
  for (const wait of RETRY_AFTER_MS) {
    try {
      return await request2();
    } catch (error) {
      if (!isUnanswered(error)) throw error;
    }
    await sleep(wait);
  }
  return request2();
}
async function lastInJournal(send) {
  const history2 = await send("/projects/undo/copies").catch(() => null);
  return history2?.copies.find((each) => each.kind !== "files");
}

// src/shell/runner.ts
var RELOAD_LATER_MS = 1e3;
var UNDONE_ELSEWHERE = ["ALREADY_UNDONE", "UNDO_NOT_FOUND", "NOTHING_TO_UNDO"];
var NOT_KNOWN = "Hermes did not answer, so it is not known whether that was done.";
var running = createStore([]);
var laterReload;
var useBusyKeys = running.use;
function useRunner() {
  const { send, reload } = useClient();
  const { toast, tell } = useFeedback();
  const rememberUndo = (title, undo) => {
    let isAsked = false;
    const takeBack = async () => {
      if (isAsked) return;
      isAsked = true;
      try {
        const said = await undo();
        if (said === null) isAsked = false;
        else {
          forget(entry);
          toast("success", said ? `Undone. ${aboutTitle(title, said)}` : aboutTitle(title, "Undone."));
        }
      } catch (error) {
        isAsked = false;
        if (isUnanswered(error)) {
          const message = "Hermes did not answer, so it may not have been undone.";
          toast("error", aboutTitle(title, message), [{ label: "Try again", onClick: run }]);
        } else toast("error", aboutTitle(title, messageOf(error)));
        if (error instanceof ApiFailure && UNDONE_ELSEWHERE.includes(error.code)) forget(entry);
      }
      await reload();
    };
    const run = () => track(takeBack());
    const entry = { undo: run };
    remember(entry);
    return { label: "Undo", onClick: run };
  };
  const report = (title, { message, undo, whyFinal, isProblem, next }) => {
    if (!undo) remember({ undo: aboutTitle(title, whyFinal ?? "That cannot be undone.") });
    const buttons = [...undo ? [rememberUndo(title, undo)] : [], ...next ? [next] : []];
    if (message) toast(isProblem ? "error" : "success", aboutTitle(title, message), buttons);
  };
  const attempt = async (title, change, options) => {
    clearTimeout(laterReload);
    try {
      const outcome2 = await change();
      if (outcome2) report(title, outcome2);
      if (options.reloadsLater) laterReload = setTimeout(reload, RELOAD_LATER_MS);
      else await reload();
      return outcome2 !== null;
    } catch (error) {
      remember({ undo: aboutTitle(title, isUnanswered(error) ? NOT_KNOWN : NOT_DONE) });
      if (options.onRefused) options.onRefused(error);
      else toast("error", aboutTitle(title, isUnanswered(error) ? NOT_KNOWN : messageOf(error)));
      await reload();
      return false;
    }
  };
  const undoFromJournal = async () => {
    const last = await lastInJournal(send);
    if (!last) return tell("There is nothing to undo.");
    const text = `${aboutTitle(last.project, last.summary)} (${duration(Date.now() / 1e3 - last.saved_at)} ago)`;
    if (!await ask({ title: "Undo the last change to a repository?", text, choices: ["Undo"] })) return;
    await requestUndo(send, last.undo_id).then(
      (said = "") => toast("success", `Undone. ${aboutTitle(last.project, said)}`),
      (error) => toast("error", aboutTitle(last.project, messageOf(error)))
    );
    await reload();
  };
  return {
    async perform(title, change, options = {}) {
      const { busyKey } = options;
      if (busyKey && running.get().includes(busyKey)) return false;
      if (busyKey) running.set([...running.get(), busyKey]);
      try {
        return await track(attempt(title, change, options));
      } finally {
        if (busyKey) running.set(running.get().filter((each) => each !== busyKey));
      }
    },
    undoLast: () => withLastEntry(async (entry) => {
      if (!entry) await undoFromJournal();
      else if (typeof entry.undo === "string") tell(entry.undo);
      else await entry.undo();
    })
  };
}

// src/shell/pageKeys.ts
var UNDO_KEY = "z";
var FROM_OUTSIDE = /^[jk/?]$/;
function usePageKeys(root, onKey, isPane = false) {
  const wasLastClickElsewhere = useRef2(isPane);
  const isInPage = (target) => Boolean(root.current?.closest(".le")?.contains(target));
  const isOurs2 = (target, key) => {
    if (!isOnShow(root.current) || target.closest("dialog, [role=dialog], [role=menu]")) return false;
    if (target === document.body) return !wasLastClickElsewhere.current && key !== "Escape";
    return isInPage(target) || target.matches("a, button") && FROM_OUTSIDE.test(key);
  };
  useLayoutEffect2(
    () => listenForKeys(document, (event) => {
      const { key, target, ctrlKey, metaKey, altKey, isComposing, defaultPrevented } = event;
      const isBracket = altKey && "[]".includes(key);
      if ((ctrlKey || altKey) && !isBracket || metaKey || isComposing || defaultPrevented) return;
      if (!isOurs2(target, key)) return;
      if (!takesLetters(target)) notePageKey(event);
      onKey(event);
    })
  );
  useLayoutEffect2(() => {
    const note = ({ target }) => {
      wasLastClickElsewhere.current = !isInPage(target);
    };
    addEventListener("pointerdown", note, true);
    return () => removeEventListener("pointerdown", note, true);
  });
}
function takesLetters(target) {
  return isTextBox(target) || target instanceof HTMLSelectElement;
}
function useUndoKey(root, isPane = false) {
  const { undoLast } = useRunner();
  const onKey = (event) => {
    if (event.key !== UNDO_KEY || takesLetters(event.target)) return;
    event.preventDefault();
    if (!event.repeat) unlessTyping(event, undoLast);
  };
  usePageKeys(root, onKey, isPane);
}

// src/corkboard/CorkboardView.tsx
import { useDeferredValue, useState as useState8 } from "react";

// src/kit/lists.ts
function withKept(list, kept) {
  if (!kept || list.some(({ id }) => id === kept.entry.id)) return list;
  return [...list.slice(0, kept.index), kept.entry, ...list.slice(kept.index)];
}

// src/kit/Search.tsx
import { jsx as jsx10 } from "react/jsx-runtime";
var MOST_CHARACTERS = 500;
function Search({ label, placeholder = "Search", value, ref, onChange }) {
  return /* @__PURE__ */ jsx10(
    "input",
    {
      ref,
      className: "le-input",
      type: "search",
      "aria-label": label,
      placeholder,
      maxLength: MOST_CHARACTERS,
      value,
      onChange: (event) => onChange(event.target.value)
    }
  );
}

// src/kit/Segments.tsx
import { jsx as jsx11, jsxs as jsxs8 } from "react/jsx-runtime";
function Segments({ label, options, value, onChange }) {
  return /* @__PURE__ */ jsx11("fieldset", { className: "le-segments", "aria-label": label, children: options.map(({ id, label: label2, count: count2 }) => /* @__PURE__ */ jsxs8("button", { type: "button", "aria-pressed": id === value, onClick: () => onChange(id), children: [
    label2,
    " ",
    count2 !== void 0 && /* @__PURE__ */ jsx11("span", { children: figure(count2) })
  ] }, id)) });
}

// src/kit/Select.tsx
import { jsx as jsx12, jsxs as jsxs9 } from "react/jsx-runtime";
function Select({ label, all, options, value, onChange }) {
  return /* @__PURE__ */ jsxs9("select", { className: "le-input", "aria-label": label, value, onChange: (e) => onChange(e.target.value), children: [
    all && /* @__PURE__ */ jsx12("option", { value: "", children: all }),
    options.map(([each, text]) => /* @__PURE__ */ jsx12("option", { value: each, children: text }, each))
  ] });
}

// src/kit/useJustChanged.ts
import { useEffect as useEffect3, useState as useState2 } from "react";
var GLANCE_MS = 400;
function useJustChanged(shown, scope = "") {
  const [settled, setSettled] = useState2({ shown, scope });
  if (settled.scope !== scope) setSettled({ shown, scope });
  useEffect3(() => {
    const timer = setTimeout(() => setSettled({ shown, scope }), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [shown, scope]);
  return settled.scope === scope && settled.shown !== shown;
}

// src/kit/lineComments.ts
import { createContext as createContext2 } from "react";
var MOST_QUOTED = 160;
var Comments = createContext2(null);
function placeOf(file, line) {
  const number = line.after ?? line.before;
  return number === void 0 ? null : { file, line: number, code: line.text.slice(0, MOST_QUOTED) };
}
function isAt(comment, place3) {
  return comment.file === place3.file && comment.line === place3.line && comment.code === place3.code;
}
function written(comments = []) {
  return comments.filter(({ text }) => text.trim());
}
function inWords(comments = []) {
  return written(comments).sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line).map(({ file, line, code, text }) => {
    const removed = code.startsWith("-") ? " (removed)" : "";
    return `${file}:${line}${removed}
> ${code.slice(1).trim()}
${text.trim()}`;
  }).join("\n\n");
}

// src/shell/answerDraft.ts
var GO_ON = "I have answered your pin. Please go on.";
function needsDetail(action) {
  return action.must_read === "detail";
}
function isAnswer(action) {
  return action.kind === "answer" || action.kind === "write_answer";
}
function formsOf(item) {
  if (!item.actions.some(isAnswer)) return [];
  const [, ...boxes] = item.actions.filter((action) => action.kind === "write_answer");
  const keeping = (wanted) => ({
    ...item,
    actions: item.actions.filter(wanted)
  });
  return [
    keeping((action) => !boxes.includes(action)),
    ...boxes.map((box) => keeping((action) => action === box || !isAnswer(action)))
  ];
}
function boxOf({ actions }) {
  return actions.find((action) => action.kind === "write_answer");
}
function draftKeyOf(form) {
  const { id = "answer", subject } = boxOf(form) ?? {};
  return `answer:${form.id}/${subject ? `${id}:${subject}` : id}`;
}
function hasText({ answer, note, lines: lines2 }) {
  return Boolean(answer || note) || written(lines2).length > 0;
}
function revisionSeen(asked, typed2) {
  return (hasText(typed2) ? typed2.seen : void 0) ?? asked.revision;
}
function markSeen(asked, typed2) {
  return (hasText(typed2) ? typed2.seenMark : void 0) ?? asked.mark ?? null;
}
function hasChangedSinceTyping(asked, typed2) {
  const isOtherDetail = Boolean(asked.mark) && markSeen(asked, typed2) !== asked.mark;
  return isOtherDetail || revisionSeen(asked, typed2) !== asked.revision;
}
function typeInto(draft, asked, change) {
  const typed2 = draft.get();
  const seen = { seen: revisionSeen(asked, typed2), seenMark: markSeen(asked, typed2) };
  draft.change({ title: asked.title, ...seen, ...change });
}
function answerToSend(form, action, typed2) {
  const { answer = boxOf(form)?.text ?? "", note = form.keptNote } = typed2;
  const isWritten = action.kind === "write_answer";
  const notes = [isWritten || answer === action.text ? "" : answer, note, inWords(typed2.lines)].filter(
    (each) => each?.trim()
  );
  return {
    text: isWritten ? answer : action.text ?? "",
    note: notes.join("\n") || void 0,
    revision: revisionSeen(form, typed2),
    // A view without the detail has no way to show what is new in it.
    mark: form.mark && markSeen(form, typed2)
  };
}
function continueChat(host13, action, onError) {
  const { owner = null, session_id: sessionId } = action;
  if (!isAnswer(action) || !sessionId) return void 0;
  const onClick = () => void host13.openChat({ owner, sessionId, draft: GO_ON }).catch(onError);
  return { label: "Continue now", onClick };
}

// src/corkboard/AddDialog.tsx
import { useId as useId3 } from "react";

// src/kit/Field.tsx
import { useId as useId2 } from "react";
import { jsx as jsx13, jsxs as jsxs10 } from "react/jsx-runtime";
function Field({ label, value, hint, problem, rows, required, onChange }) {
  const id = useId2();
  const note = problem ? `Not saved: ${problem}.` : hint;
  const shared = {
    id,
    value,
    required,
    className: "le-input",
    spellCheck: false,
    "aria-invalid": Boolean(problem),
    "aria-describedby": note && `${id}-note`,
    onChange: (event) => onChange(event.target.value)
  };
  return /* @__PURE__ */ jsxs10("div", { className: "le-field", children: [
    /* @__PURE__ */ jsx13("label", { htmlFor: id, children: label }),
    rows ? /* @__PURE__ */ jsx13("textarea", { rows, ...shared }) : /* @__PURE__ */ jsx13("input", { ...shared }),
    note && /* @__PURE__ */ jsx13("p", { id: `${id}-note`, className: problem ? void 0 : "le-muted", children: note })
  ] });
}
function Checkbox({ label, checked, onChange }) {
  return /* @__PURE__ */ jsxs10("label", { className: "le-checkbox", children: [
    /* @__PURE__ */ jsx13("input", { type: "checkbox", checked, onChange: (event) => onChange(event.target.checked) }),
    label
  ] });
}

// src/shell/useChange.ts
function useChange(change) {
  return useRequest((send, input) => {
    const entry = rememberFinalChange();
    return change(send, input).catch((error) => {
      if (!isUnanswered(error)) entry.undo = NOT_DONE;
      throw error;
    });
  });
}

// src/corkboard/AddDialog.tsx
import { Fragment as Fragment4, jsx as jsx14, jsxs as jsxs11 } from "react/jsx-runtime";
var BLANK = { title: "", kind: "task", choices: "", detail: "", link: "", unblocks: "", waiting_on: "" };
var KINDS = { task: "A task", yes_no: "Yes or no", choice: "A choice", text: "A written answer" };
var LABELS = {
  title: "What is needed",
  choices: "Options",
  detail: "Detail",
  link: "Where to do it",
  unblocks: "What it unblocks",
  waiting_on: "Who else it waits on"
};
function AddDialog({ onClose, onAdded }) {
  const draft = useDraft("new-pin");
  const { key: keptKey, ...form } = { ...BLANK, ...draft.get() };
  const formId = useId3();
  const add = useChange(async (send) => {
    const body = { ...form, choices: form.kind === "choice" ? lines(form.choices) : null };
    const key = keptKey ?? randomKey();
    draft.change({ key });
    try {
      await send(`/corkboard/pins?key=${key}`, { method: "POST", body }).catch(withLabels(LABELS));
    } catch (error) {
      if (!(error instanceof ApiFailure && error.code === "KEY_USED")) throw error;
      draft.change({ key: void 0 });
      throw new Error("Your earlier try was added, in its own words. To add this one too, press Add again.");
    }
    draft.clear();
    onAdded();
    onClose();
  });
  const bind = (name) => ({
    label: LABELS[name],
    value: form[name],
    onChange: (value) => draft.change({ [name]: value })
  });
  const submit2 = (event) => {
    event.preventDefault();
    add.mutate();
  };
  const footer = /* @__PURE__ */ jsxs11(Fragment4, { children: [
    /* @__PURE__ */ jsx14(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
    /* @__PURE__ */ jsx14(Button, { look: "primary", type: "submit", form: formId, busy: add.isPending, children: "Add" })
  ] });
  return /* @__PURE__ */ jsx14(Dialog, { title: "Add a pin", onClose, footer, error: add.error, children: /* @__PURE__ */ jsxs11("form", { id: formId, className: "le-stack", onSubmit: submit2, children: [
    /* @__PURE__ */ jsx14(Field, { required: true, ...bind("title") }),
    /* @__PURE__ */ jsx14("fieldset", { className: "le-choices", "aria-label": "Kind", children: Object.entries(KINDS).map(([kind, label]) => /* @__PURE__ */ jsxs11("label", { className: "le-checkbox", children: [
      /* @__PURE__ */ jsx14(
        "input",
        {
          type: "radio",
          name: "kind",
          checked: form.kind === kind,
          onChange: () => draft.change({ kind })
        }
      ),
      label
    ] }, kind)) }),
    form.kind === "choice" && /* @__PURE__ */ jsx14(
      Field,
      {
        required: true,
        hint: "One to a line, up to four. The first is recommended.",
        rows: 4,
        ...bind("choices")
      }
    ),
    /* @__PURE__ */ jsx14(
      Field,
      {
        hint: "This and the rest are optional. Never put a key or a password in a pin.",
        rows: 2,
        ...bind("detail")
      }
    ),
    /* @__PURE__ */ jsx14(Field, { ...bind("link") }),
    /* @__PURE__ */ jsx14(Field, { ...bind("unblocks") }),
    /* @__PURE__ */ jsx14(Field, { ...bind("waiting_on") })
  ] }) });
}

// src/kit/preference.ts
var chosen = createStore({});
function usePreference(key, read) {
  const { storage } = useHost();
  const choose = (value) => {
    storage.set(key, value);
    chosen.set({ ...chosen.get(), [key]: value });
  };
  return [read(chosen.use()[key] ?? storage.get(key)), choose];
}
function useSwitch(key) {
  return usePreference(key, (stored) => stored === true);
}

// src/corkboard/appearance.ts
var ORIGINS = {
  session: { label: "Chat", colour: "#3b82f6" },
  bot: { label: "Bot", colour: "#8b5cf6" },
  kanban: { label: "Kanban", colour: "#f59e0b" },
  cli: { label: "CLI", colour: "#64748b" },
  import: { label: "Imported", colour: "#14b8a6" },
  api: { label: "API", colour: "#22c55e" }
};
function useAppearance() {
  return usePreference("appearance", complete);
}
function complete(stored) {
  const { botColors, colors } = stored ?? {};
  const entries2 = Object.entries(ORIGINS).map(([kind, { colour }]) => {
    const given = String(colors?.[kind]);
    return [kind, /^#[0-9a-f]{6}$/i.test(given) ? given : colour];
  });
  return { botColors: botColors !== false, colors: Object.fromEntries(entries2) };
}

// src/corkboard/Colours.tsx
import { Fragment as Fragment5, jsx as jsx15, jsxs as jsxs12 } from "react/jsx-runtime";
function Colours() {
  const hasBots = useHost().bots !== void 0;
  const [appearance, save] = useAppearance();
  const kinds = Object.keys(ORIGINS).filter((kind) => hasBots || kind !== "bot");
  return /* @__PURE__ */ jsxs12(Fragment5, { children: [
    /* @__PURE__ */ jsx15("p", { className: "le-muted", children: "A pin's edge shows where it came from. Changes apply at once, on this machine." }),
    /* @__PURE__ */ jsx15("div", { className: "le-colours", children: kinds.map((kind) => /* @__PURE__ */ jsxs12("label", { className: "le-checkbox", children: [
      /* @__PURE__ */ jsx15(
        "input",
        {
          type: "color",
          value: appearance.colors[kind],
          onChange: (event) => save({ ...appearance, colors: { ...appearance.colors, [kind]: event.target.value } })
        }
      ),
      ORIGINS[kind].label
    ] }, kind)) }),
    hasBots && /* @__PURE__ */ jsx15(
      Checkbox,
      {
        label: "Use each bot's colour",
        checked: appearance.botColors,
        onChange: (botColors) => save({ ...appearance, botColors })
      }
    ),
    /* @__PURE__ */ jsx15("div", { children: /* @__PURE__ */ jsx15(Button, { onClick: () => save({}), children: "Reset colours" }) })
  ] });
}

// src/kit/Age.tsx
import { useEffect as useEffect4, useState as useState3 } from "react";
import { jsxs as jsxs13 } from "react/jsx-runtime";
function Age({ since, suffix = "", isShort = false }) {
  const [now, setNow] = useState3(Date.now);
  useEffect4(() => {
    const timer = setInterval(() => setNow(Date.now()), 3e4);
    return () => clearInterval(timer);
  }, []);
  const moment2 = new Date(typeof since === "string" ? since : since * 1e3);
  return /* @__PURE__ */ jsxs13("time", { dateTime: moment2.toJSON(), title: moment2.toLocaleString(), children: [
    (isShort ? shortDuration : duration)((now - moment2.getTime()) / 1e3),
    suffix
  ] });
}

// src/kit/Folded.tsx
import { useState as useState4 } from "react";
import { Fragment as Fragment6, jsx as jsx16, jsxs as jsxs14 } from "react/jsx-runtime";
var MOST_LINES = 8;
var SLACK = { characters: 80, lines: 8 };
function Folded({ text, length = 240, as: Text = Plain }) {
  const [isWhole, setWhole] = useState4(false);
  const start = startOf(text, length);
  if (start === text) return /* @__PURE__ */ jsx16(Text, { text });
  return /* @__PURE__ */ jsxs14(Fragment6, { children: [
    /* @__PURE__ */ jsx16(Text, { text: isWhole ? text : start.trimEnd() }),
    isWhole ? " " : "… ",
    /* @__PURE__ */ jsx16(Button, { look: "link", "aria-expanded": isWhole, onClick: () => setWhole(!isWhole), children: isWhole ? "Less" : "More" })
  ] });
}
function Plain({ text }) {
  return text;
}
function startOf(text, length) {
  const [characters, lines2] = [[...text], text.split("\n")];
  if (characters.length <= length + SLACK.characters && lines2.length <= MOST_LINES + SLACK.lines) return text;
  const head = characters.slice(0, length).join("");
  const cut = head === text ? head : head.replace(/\s\S{0,40}$|https?:\/\/\S*$/, "");
  return cut.split("\n", MOST_LINES).join("\n");
}

// src/kit/controlCharacters.ts
var HIDDEN = /[^\P{Cc}\t\n]|[\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
function showControls(text) {
  return text.replace(HIDDEN, nameOf);
}
function showControlsInLog(text) {
  return showControls(text.replaceAll("\r\n", "\n"));
}
function showControlsInName(name) {
  return showControls(name).replaceAll("\n", nameOf);
}
function nameOf(character) {
  if (character === "\r") return "⟨CR⟩";
  return `⟨U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}⟩`;
}

// src/kit/RichText.tsx
import { jsx as jsx17 } from "react/jsx-runtime";
var FENCED = /^```[^`\n]*\n[\s\S]*?(?:\n```$\n?|(?![\s\S]))/;
var INLINE = /`[^`\n]+`|\*\*[^*\n]+\*\*|\[\[[^\]\n]+\]\]/;
var HEADING = /^#{2,6} [^\n]+/;
var ADDRESS = /https?:\/\/(?:[^\s<>"`()“”、。「」（），：；！？]|\([^\s<>"`()]*\))+(?<![.,;:!?'\]])/;
var MARKED = new RegExp(`(${FENCED.source}|${HEADING.source}|${INLINE.source}|${ADDRESS.source})`, "m");
function RichText({ text }) {
  const host13 = useHost();
  const follow = (event) => {
    event.preventDefault();
    host13.openLink(event.currentTarget.href);
  };
  return text.split(MARKED).map((part, index) => {
    const key = `${index}:${part}`;
    if (index % 2 === 0) return part;
    if (part.startsWith("```")) {
      return /* @__PURE__ */ jsx17("code", { className: "le-fenced", children: showControlsInLog(part.slice(part.indexOf("\n") + 1).replace(/\n```\n?$/, "")) }, key);
    }
    if (part.startsWith("`")) return /* @__PURE__ */ jsx17("code", { children: part.slice(1, -1) }, key);
    if (part.startsWith("**")) return /* @__PURE__ */ jsx17("strong", { children: part.slice(2, -2) }, key);
    if (part.startsWith("#")) {
      return /* @__PURE__ */ jsx17("strong", { children: /* @__PURE__ */ jsx17(RichText, { text: part.replace(/^#+ /, "") }) }, key);
    }
    if (part.startsWith("[[")) return /* @__PURE__ */ jsx17("em", { children: part.slice(2, -2) }, key);
    return /* @__PURE__ */ jsx17("a", { href: part, rel: "noopener noreferrer", onClick: follow, children: part }, key);
  });
}

// src/shell/Actions.tsx
import { useState as useState5 } from "react";

// src/shell/focus.ts
function keepFocusInView(part) {
  return () => {
    if (part?.contains(document.activeElement))
      part.closest(".le-view")?.focus({ preventScroll: true });
  };
}
function keepFocusInside(rootSelector, signal) {
  let path = [];
  const observer = new MutationObserver(() => {
    const [focused, ...around] = path;
    if (!focused || focused.isConnected && !focused.matches(":disabled")) return;
    if (document.activeElement !== document.body && document.activeElement !== focused) return;
    const heir = around.find((each) => each.isConnected && each.matches("[tabindex], dialog[open]"));
    const root = around.at(-1);
    (heir ?? root?.querySelector(".le-view"))?.focus({ preventScroll: true });
  });
  const forget2 = () => {
    observer.disconnect();
    path = [];
  };
  const watch = (event) => {
    forget2();
    path = event.composedPath().filter((each) => {
      return each instanceof HTMLElement && each.closest(rootSelector) !== null;
    });
    const root = path.at(-1);
    if (root) observer.observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
  };
  const forgetIfOutside = ({ target }) => path.at(-1)?.contains(target) || forget2();
  window.addEventListener("focusin", watch, { signal, capture: true });
  window.addEventListener("pointerdown", forgetIfOutside, { signal, capture: true });
  signal.addEventListener("abort", forget2);
}

// src/shell/Actions.tsx
import { jsx as jsx18, jsxs as jsxs15 } from "react/jsx-runtime";
function Actions(props) {
  const { subject, onRun, isBusy = false, isBesideDetail = false, keyOf: keyOf2, children } = props;
  const actions = props.actions.filter((action) => isBesideDetail || !needsDetail(action));
  const [running2, setRunning] = useState5(null);
  const [showsExtras, setShowsExtras] = useState5(false);
  const extras = actions.filter((action) => action.is_extra && (props.onOpenBox || !isAnswer(action)));
  const click = async (action) => {
    if (isAnswer(action)) return props.onOpenBox?.(action);
    setRunning(action.id);
    await onRun(action);
    setRunning(null);
  };
  const lookOf = (action) => {
    if (action === props.actions[0]) return action.verb === "dismiss" ? "plain" : "primary";
    if (action.is_extra) return "quiet";
    const isAlternative = actions[0]?.kind === "post" ? action.kind === "post" : action.kind.endsWith("_chat");
    return isAlternative ? "plain" : "quiet";
  };
  const buttonOf = (action) => /* @__PURE__ */ jsx18(
    Button,
    {
      ref: keepFocusInView,
      look: lookOf(action),
      title: action.kind.endsWith("_chat") && action.text ? `Drafts, without sending: ${action.text}` : void 0,
      busy: isBusy || running2 === action.id,
      "aria-keyshortcuts": keyOf2?.(action),
      onClick: () => click(action),
      children: action.label
    },
    action.id
  );
  return /* @__PURE__ */ jsxs15("fieldset", { ref: keepFocusInView, className: "le-actions", "aria-label": subject, children: [
    actions.filter((action) => !isAnswer(action) && !action.is_extra).map(buttonOf),
    children,
    extras.length > 0 && /* @__PURE__ */ jsx18(Button, { look: "quiet", "aria-expanded": showsExtras, onClick: () => setShowsExtras(!showsExtras), children: showsExtras ? "Fewer" : "More…" }),
    showsExtras && extras.map(buttonOf)
  ] });
}

// src/shell/Answer.tsx
import { useImperativeHandle, useLayoutEffect as useLayoutEffect3, useRef as useRef3, useState as useState6 } from "react";
import { jsx as jsx19, jsxs as jsxs16 } from "react/jsx-runtime";
function Answer({ asked, ref, isGone, ...props }) {
  const { storage } = useHost();
  useDraftChanges();
  const drawn = useRef3([]);
  const offered = formsOf(asked);
  const lapsed = drawn.current.filter(
    (form) => !offered.some((each) => draftKeyOf(each) === draftKeyOf(form)) && hasText(draftAt(storage, draftKeyOf(form)).get())
  );
  const forms = [...offered, ...lapsed];
  useLayoutEffect3(() => {
    drawn.current = forms;
  });
  return forms.map((form, index) => /* @__PURE__ */ jsx19(
    AnswerForm,
    {
      ref: index === 0 ? ref : void 0,
      asked: form,
      isGone: isGone || lapsed.includes(form),
      ...props
    },
    draftKeyOf(form)
  ));
}
function AnswerForm({ asked, isBusy, isGone, resumesDraft, keyOf: keyOf2, onAnswer, ref }) {
  const draft = useDraft(draftKeyOf(asked));
  const typed2 = draft.get();
  const written2 = boxOf(asked);
  const comments = written(typed2.lines);
  const { answer = written2?.text ?? "", note = asked.keptNote ?? void 0 } = typed2;
  const box = useRef3(null);
  const noteBox = useRef3(null);
  const [writings, setWritings] = useState6(0);
  useLayoutEffect3(() => {
    if (writings > 0) focusAtEnd(box.current ?? noteBox.current);
  }, [writings]);
  useLayoutEffect3(() => {
    if (written2?.is_extra && !hasText(typed2)) focusAtEnd(box.current);
    if (!resumesDraft || !hasText(typed2) || document.activeElement !== document.body) return;
    focusAtEnd(typed2.answer ? box.current : noteBox.current);
  }, []);
  const write = () => setWritings(writings + 1);
  useImperativeHandle(ref, () => ({ write }));
  const hasBox = written2 !== void 0 || answer !== "";
  const options = isGone ? [] : asked.actions.filter((action) => action.kind === "answer");
  const hasNote = note !== void 0 || !hasBox && writings > 0;
  const isTheWayOn = options.length + (written2 ? 1 : 0) === 1 && !asked.actions.some((action) => action.is_recommended);
  const isReworded = !isGone && !isBusy && hasChangedSinceTyping(asked, typed2);
  const submit2 = (event) => {
    event.preventDefault();
    if (written2 && (answer.trim() || comments.length > 0) && !isBusy && !isGone) onAnswer(written2);
  };
  const acceptRewording = () => {
    draft.change({ seen: asked.revision, seenMark: asked.mark ?? null });
    write();
  };
  const buttonOf = (action) => /* @__PURE__ */ jsx19(
    Button,
    {
      type: action === written2 ? "submit" : "button",
      look: isTheWayOn || action.is_recommended ? "primary" : "plain",
      title: action.is_recommended ? "Recommended" : void 0,
      busy: isBusy,
      "aria-keyshortcuts": keyOf2?.(action),
      onClick: action === written2 ? void 0 : () => onAnswer(action),
      children: action.label
    },
    action.id
  );
  const leadsWithBox = asked.actions.find((action) => action === written2 || options.includes(action)) === written2;
  const placeholder = leadsWithBox ? "Your answer" : "Another answer, or a note for an option";
  return /* @__PURE__ */ jsxs16("form", { ref: keepFocusInView, className: "le-answer", "aria-label": `Answer: ${asked.title}`, onSubmit: submit2, children: [
    !leadsWithBox && /* @__PURE__ */ jsxs16("div", { className: "le-actions", children: [
      options.map(buttonOf),
      !hasBox && !hasNote && /* @__PURE__ */ jsx19(Button, { look: "quiet", onClick: write, children: "Add a note" })
    ] }),
    hasBox && /* @__PURE__ */ jsxs16("div", { ref: submitOnEnter, className: "le-actions", children: [
      /* @__PURE__ */ jsx19(
        "textarea",
        {
          ref: box,
          className: "le-input",
          rows: 1,
          "aria-label": written2 && written2.id !== "answer" ? written2.label : "Your answer",
          placeholder: written2?.placeholder ?? placeholder,
          value: answer,
          onChange: (event) => typeInto(draft, asked, { answer: event.target.value })
        }
      ),
      written2 && !isGone && buttonOf(written2),
      leadsWithBox && options.map(buttonOf)
    ] }),
    comments.length > 0 && /* @__PURE__ */ jsxs16("details", { className: "le-muted", children: [
      /* @__PURE__ */ jsxs16("summary", { children: [
        "With ",
        count(comments.length, "comment"),
        " on lines"
      ] }),
      /* @__PURE__ */ jsx19("pre", { className: "le-fenced", children: inWords(comments) }),
      /* @__PURE__ */ jsx19(Button, { look: "quiet", onClick: () => draft.change({ lines: [] }), children: "Remove all comments" })
    ] }),
    hasNote && /* @__PURE__ */ jsx19(
      "input",
      {
        ref: noteBox,
        className: "le-input",
        "aria-label": "Note",
        placeholder: "A note to go with the answer",
        value: note ?? "",
        onChange: (event) => typeInto(draft, asked, { note: event.target.value })
      }
    ),
    isReworded && /* @__PURE__ */ jsx19(Notice, { tone: "warning", action: /* @__PURE__ */ jsx19(Button, { onClick: acceptRewording, children: "I have read it" }), children: "This has changed since you began your answer. Read it again before you send." }),
    isGone && hasText(typed2) && /* @__PURE__ */ jsx19(
      Notice,
      {
        tone: "warning",
        action: /* @__PURE__ */ jsx19(
          CopyButton,
          {
            text: [typed2.answer, note, inWords(comments)].filter(Boolean).join("\n")
          }
        ),
        children: "This no longer waits for an answer. What you typed is kept here, and under “Unsent text”."
      }
    )
  ] });
}
function submitOnEnter(around) {
  return listenForKeys(around, (event) => {
    const { target, key, shiftKey, isComposing } = event;
    if (!(target instanceof HTMLTextAreaElement) || key !== "Enter" || shiftKey || isComposing) return;
    event.preventDefault();
    target.form?.requestSubmit();
  });
}
function focusAtEnd(field) {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

// src/shell/useItemActions.ts
var LABELS2 = { answer: "Your answer", text: "Your answer", note: "Note", until: "Another time" };
function useItemActions(owner) {
  const host13 = useHost();
  const { send, reload } = useClient(owner);
  const { complain, tell } = useFeedback();
  const { perform } = useRunner();
  const runOnScreen = useScreenAction();
  const busyKeys = useBusyKeys();
  const run = (subject, request2, options, next) => {
    const change = async () => {
      const { message, undo_id: undoId, why_final: whyFinal } = await request2().catch(withLabels(LABELS2));
      options.onDone?.();
      if (!undoId) return { message, whyFinal, next };
      const undo = async () => {
        const said = await requestUndo(send, undoId);
        await reload();
        options.onUndone?.();
        return said;
      };
      return { message, undo, next };
    };
    return perform(subject.title, change, { busyKey: subject.id, ...options });
  };
  const post = (subject, action, options = {}) => {
    const { id, revision, mark } = subject;
    return run(subject, () => requestAction(send, { id, action, revision, mark }), options);
  };
  const answer = (item, action, options) => {
    const isIts = (each) => isAnswer(action) ? each.id === action.id : isAnswer(each) && each.takes_line_comments;
    const form = formsOf(item).find(({ actions }) => actions.some(isIts)) ?? item;
    const draft = draftAt(host13.storage, draftKeyOf(form));
    const typed2 = draft.get();
    const request2 = async () => {
      const given = answerToSend(form, action, typed2);
      const acted = await requestAction(send, { id: item.id, action: action.id, ...given });
      if (JSON.stringify(draft.get()) === JSON.stringify(typed2)) draft.clear();
      return acted;
    };
    const onUndone = () => {
      const { seen: _, seenMark: __, ...words } = typed2;
      draft.change({ ...words, ...draft.get() });
      options.onUndone?.();
    };
    return run(item, request2, { ...options, onUndone }, continueChat(host13, action, complain));
  };
  return {
    async act(item, action, options = {}) {
      if (action.kind !== "post" && !isAnswer(action)) return runOnScreen(action, item);
      const { label, confirmation } = action;
      if (needsDetail(action) && !item.mark) return tell(aboutTitle(item.title, "Read its detail first."));
      if (confirmation && !await ask({ title: `${label}?`, text: confirmation, choices: [label] })) return;
      return isAnswer(action) || action.takes_line_comments ? answer(item, action, options) : post(item, action.id, options);
    },
    post,
    snooze({ id, title, revision }, until, options = {}) {
      return run({ id, title }, () => requestSnooze(send, { id, until, revision }), options);
    },
    isBusy: (key) => busyKeys.includes(key)
  };
}
function useScreenAction() {
  const host13 = useHost();
  const { complain, tell } = useFeedback();
  const run = async (action, subject) => {
    const { kind, owner = null, session_id: sessionId = null, text = null, folder } = action;
    if (kind === "open_chat" || kind === "new_chat")
      await host13.openChat({ owner, sessionId, draft: text, folder: folder ?? void 0 });
    else if (kind === "open_tab") showTab(action.tab ?? "today", owner, action.subject);
    else if (kind === "handoff" && subject)
      handoff.set({ id: subject.id, title: subject.title, owner, text: text ?? "" });
    else if (kind === "copy") {
      if (!await host13.copy(text ?? ""))
        throw new Error(`The clipboard refused. Copy this by hand: ${text}`);
      tell(`Copied ${text}`);
    }
  };
  return (action, subject) => run(action, subject).catch(complain);
}

// src/corkboard/Origin.tsx
import { useQuery as useQuery2 } from "@hermes/plugin-sdk";
import { useState as useState7 } from "react";
import { Fragment as Fragment7, jsx as jsx20, jsxs as jsxs17 } from "react/jsx-runtime";
var BOTS_FRESH_MS = 6e4;
function useOrigin(pin) {
  const { bots: bots2, useScope } = useHost();
  const [{ colors, botColors }] = useAppearance();
  const listed = useQuery2({
    queryKey: ["loose-ends-bots", useScope().connection],
    queryFn: () => bots2?.list() ?? [],
    enabled: pin.origin_kind === "session",
    staleTime: BOTS_FRESH_MS,
    retry: false
  });
  const isItsChat = (id) => id === pin.origin_session_id || id === pin.origin_thread;
  const bot = listed.data?.find(
    (each) => each.owner === pin.origin_profile && each.sessionIds.some(isItsChat)
  );
  const kind = bot ? "bot" : pin.origin_kind;
  return { kind, bot, colour: bot && botColors && bots2?.colour(bot.owner) || colors[kind] };
}
function OriginChip({ origin }) {
  return /* @__PURE__ */ jsxs17("span", { className: "le-chip le-origin", children: [
    origin.bot ? /* @__PURE__ */ jsx20(Avatar, { bot: origin.bot }) : /* @__PURE__ */ jsx20("i", { style: { background: origin.colour } }),
    ORIGINS[origin.kind].label
  ] });
}
function Avatar({ bot }) {
  const { bots: bots2, useScope } = useHost();
  const { data: picture } = useQuery2({
    queryKey: ["loose-ends-avatar", useScope().connection, bot.owner],
    queryFn: () => bots2?.avatar(bot.owner) ?? null,
    enabled: bot.hasAvatar,
    staleTime: Number.POSITIVE_INFINITY,
    retry: false
  });
  if (picture) return /* @__PURE__ */ jsx20("img", { className: "le-avatar", src: picture, alt: "" });
  return /* @__PURE__ */ jsx20("span", { className: "le-avatar", "aria-hidden": "true", children: bot.owner[0]?.toUpperCase() });
}
function OpenOrigin({ pin, origin }) {
  const host13 = useHost();
  const { send } = useClient();
  const [isGone, setGone] = useState7(false);
  const draft = pin.unheard ? GO_ON : null;
  const { complain } = useFeedback();
  const openChat2 = async () => {
    const { owner, session_id: sessionId } = await send(
      `/corkboard/pins/${pin.id}/chat`
    );
    await host13.openChat({ owner, sessionId, draft });
  };
  const openBot = async () => {
    const bot = (await host13.bots?.list())?.find((each) => each.owner === pin.origin_profile);
    const sessionId = bot?.sessionIds.at(-1);
    if (!bot || !sessionId) throw new ApiFailure("", "CHAT_GONE");
    await host13.openChat({ owner: bot.owner, sessionId, draft });
  };
  const open3 = () => (origin.bot ? openBot() : openChat2()).catch(
    (error) => error instanceof ApiFailure && error.code === "CHAT_GONE" ? setGone(true) : complain(error)
  );
  const place3 = origin.bot ? "bot" : "chat";
  return /* @__PURE__ */ jsxs17(Fragment7, { children: [
    isGone && /* @__PURE__ */ jsx20("span", { className: "le-facts", role: "status", children: "Chat no longer available" }),
    !isGone && pin.origin_session_id && /* @__PURE__ */ jsx20(Button, { look: draft ? "plain" : "quiet", onClick: open3, children: draft ? `Continue the ${place3}` : `Open ${place3}` }),
    pin.reply_to?.startsWith("kanban:") && /* @__PURE__ */ jsx20(Button, { look: "quiet", onClick: () => host13.openKanban().catch(complain), children: "Open board" })
  ] });
}

// src/corkboard/PinView.tsx
import { Fragment as Fragment8, jsx as jsx21, jsxs as jsxs18 } from "react/jsx-runtime";
var STALE_SECONDS = 5 * 86400;
var CHECKS = {
  dns_ns: (argument) => argument.replace("=", " being served by "),
  kanban_unblocked: (card) => `${card} being unblocked`,
  command: (line) => line.includes("`") ? `this succeeding: ${line}` : `\`${line}\` succeeding`
};
function askedBy({ id, headline, actions, row_revision, draft_note }) {
  return { id: `corkboard:${id}`, title: headline, actions, revision: row_revision, keptNote: draft_note };
}
function PinView({ pin, isGone, isNew, inPane, onType }) {
  const actions = useItemActions();
  const asked = askedBy(pin);
  const isTyped = hasText(useDraft(draftKeyOf(asked)).get());
  const isBusy = actions.isBusy(asked.id) || isNew && !isTyped;
  const run = (action) => actions.act(asked, action);
  const origin = useOrigin(pin);
  const isOpen = pin.status === "open";
  const title = pin.headline;
  return /* @__PURE__ */ jsxs18(
    "article",
    {
      className: "le-panel le-pin le-soft",
      "aria-label": title,
      style: { borderLeftColor: origin.colour },
      onInput: onType,
      children: [
        /* @__PURE__ */ jsxs18("header", { children: [
          /* @__PURE__ */ jsx21("h3", { dir: "auto", children: /* @__PURE__ */ jsx21(Folded, { text: title, as: RichText }) }),
          /* @__PURE__ */ jsxs18("p", { className: "le-facts", children: [
            /* @__PURE__ */ jsx21(OriginChip, { origin }),
            pin.origin_profile && `${pin.origin_profile} · `,
            !isOpen && `${pin.status} `,
            /* @__PURE__ */ jsx21(Age, { since: pin.closed_at ?? pin.created_at, suffix: " ago" }),
            isOpen && Date.now() / 1e3 - pin.created_at > STALE_SECONDS && /* @__PURE__ */ jsx21("span", { className: "le-stale", children: "Stale" })
          ] })
        ] }),
        pin.question && /* @__PURE__ */ jsx21("p", { className: "le-prose", dir: "auto", children: /* @__PURE__ */ jsx21(RichText, { text: pin.question }) }),
        pin.detail && /* @__PURE__ */ jsx21("p", { className: "le-prose le-muted", dir: "auto", children: /* @__PURE__ */ jsx21(Folded, { text: pin.detail, length: 600, as: RichText }) }),
        /* @__PURE__ */ jsxs18("dl", { children: [
          /* @__PURE__ */ jsx21(Fact, { name: "Card", text: pin.reply_to?.match(/^kanban:(.*)/)?.[1] }),
          /* @__PURE__ */ jsx21(Fact, { name: "Where", text: pin.link }),
          /* @__PURE__ */ jsx21(Fact, { name: "Unblocks", text: title === pin.title ? pin.unblocks : null }),
          /* @__PURE__ */ jsx21(Fact, { name: "Waits on", text: pin.waiting_on }),
          pin.check_kind && /* @__PURE__ */ jsxs18(Term, { name: "Clears on", children: [
            /* @__PURE__ */ jsx21(RichText, { text: CHECKS[pin.check_kind](pin.check_arg ?? "") }),
            /* @__PURE__ */ jsx21(LastCheck, { pin })
          ] }),
          /* @__PURE__ */ jsx21(Fact, { name: "Answer", text: pin.answer && [pin.answer, pin.answer_note].filter(Boolean).join(" — ") }),
          /* @__PURE__ */ jsx21(Fact, { name: "Not sent", text: pin.kind === "text" ? null : pin.draft_answer }),
          /* @__PURE__ */ jsx21(
            Fact,
            {
              name: "Status",
              text: pin.notice ?? (pin.unheard ? "The chat hears this on its next turn." : null)
            }
          )
        ] }),
        /* @__PURE__ */ jsx21(Answer, { asked, isBusy, isGone, onAnswer: run }),
        /* @__PURE__ */ jsxs18("footer", { className: "le-actions", children: [
          !isGone && /* @__PURE__ */ jsx21(Actions, { actions: pin.actions, subject: title, isBusy, onRun: run }),
          isOpen && !inPane && pin.reply_to?.startsWith("kanban:") && /* @__PURE__ */ jsx21(Button, { look: "quiet", onClick: () => showTab("today", null, asked.id), children: "Comments on Today" }),
          /* @__PURE__ */ jsx21(OpenOrigin, { pin, origin })
        ] })
      ]
    }
  );
}
function LastCheck({ pin }) {
  if (!pin.last_checked_at) {
    return /* @__PURE__ */ jsxs18("div", { className: "le-muted", children: [
      "Not run yet: ",
      /* @__PURE__ */ jsx21("code", { children: "hermes loose-ends corkboard check" })
    ] });
  }
  return /* @__PURE__ */ jsxs18("div", { className: "le-muted", children: [
    pin.last_check_result?.replace(
      /^(PASS|fail) /,
      (word) => word === "PASS " ? "Passed: " : "Not yet: "
    ),
    ", ",
    /* @__PURE__ */ jsx21(Age, { since: pin.last_checked_at, suffix: " ago" })
  ] });
}
function Fact({ name, text }) {
  return text ? /* @__PURE__ */ jsx21(Term, { name, children: /* @__PURE__ */ jsx21("bdi", { children: /* @__PURE__ */ jsx21(RichText, { text }) }) }) : null;
}
function Term({ name, children }) {
  return /* @__PURE__ */ jsxs18(Fragment8, { children: [
    /* @__PURE__ */ jsx21("dt", { children: name }),
    /* @__PURE__ */ jsx21("dd", { children })
  ] });
}

// src/corkboard/CorkboardView.tsx
import { Fragment as Fragment9, jsx as jsx22, jsxs as jsxs19 } from "react/jsx-runtime";
var PAGE_SIZE = 50;
var STATUSES = { open: "Open", done: "Done", dismissed: "Dismissed", all: "All" };
var ORDERS = [
  ["newest", "Newest first"],
  ["oldest", "Oldest first"]
];
function usePinCounts() {
  return useRead("/corkboard/count");
}
function CorkboardView({ inPane = false }) {
  const [status, setStatus] = useState8("open");
  const [sort, setSort] = useState8("newest");
  const [search, setSearch] = useState8(!inPane && place.get().subject || "");
  const [limit, setLimit] = useState8(PAGE_SIZE);
  const [open3, setOpen] = useState8(null);
  const q = useDeferredValue(search).trim();
  const counts = usePinCounts().data;
  const isInbox = status === "open";
  const parameters = { status, sort, q, limit: String(limit + 1), grouped: String(isInbox) };
  const list = useRead("/corkboard/pins", { parameters, keepPrevious: true });
  const close = () => setOpen(null);
  const showOpen = () => {
    setStatus("open");
    setSearch("");
  };
  return /* @__PURE__ */ jsxs19(Fragment9, { children: [
    /* @__PURE__ */ jsxs19("div", { className: "le-toolbar le-filters", children: [
      /* @__PURE__ */ jsx22(
        Segments,
        {
          label: "Status",
          value: status,
          onChange: setStatus,
          options: Object.keys(STATUSES).map((id) => ({
            id,
            label: STATUSES[id],
            count: id === "all" ? void 0 : counts?.[id]
          }))
        }
      ),
      /* @__PURE__ */ jsxs19("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx22(Search, { label: "Search pins", value: search, onChange: setSearch }),
        !inPane && /* @__PURE__ */ jsxs19(Fragment9, { children: [
          /* @__PURE__ */ jsx22(Select, { label: "Order", options: ORDERS, value: sort, onChange: setSort }),
          /* @__PURE__ */ jsx22(Button, { look: "quiet", onClick: () => setOpen("colours"), children: "Colours" })
        ] }),
        /* @__PURE__ */ jsx22(Button, { onClick: () => setOpen("add"), children: "Add a pin" })
      ] })
    ] }),
    /* @__PURE__ */ jsx22(SourceErrors, { errors: counts?.errors ?? [] }),
    /* @__PURE__ */ jsx22(Loaded, { query: list, children: (pins) => /* @__PURE__ */ jsxs19(Fragment9, { children: [
      pins.length === 0 && !counts?.errors.length && /* @__PURE__ */ jsx22(NoPins, { status, isSearch: q !== "" }),
      /* @__PURE__ */ jsx22(Groups, { pins: pins.slice(0, limit), isInbox, inPane }, `${status}/${q}`),
      pins.length > limit && /* @__PURE__ */ jsx22("div", { children: /* @__PURE__ */ jsx22(Button, { onClick: () => setLimit(limit + PAGE_SIZE), children: "Show more" }) })
    ] }) }),
    open3 === "add" && /* @__PURE__ */ jsx22(AddDialog, { onClose: close, onAdded: showOpen }),
    open3 === "colours" && /* @__PURE__ */ jsx22(Dialog, { title: "Pin colours", onClose: close, children: /* @__PURE__ */ jsx22(Colours, {}) })
  ] });
}
function NoPins({ status, isSearch }) {
  if (isSearch) return /* @__PURE__ */ jsx22(Empty, { title: "No pin matches", children: "Try fewer words, or look under All." });
  if (status === "done" || status === "dismissed") {
    return /* @__PURE__ */ jsx22(Empty, { title: `No ${status} pins`, children: "Closed pins stay here for a while, and can be reopened." });
  }
  return /* @__PURE__ */ jsx22(Empty, { title: "Nothing is pinned", children: "Agents pin what only you can do, and blocked kanban cards appear by themselves. You can add your own too." });
}
function groupOf(pin) {
  if (pin.waiting_on) return "Waiting on others";
  return pin.kind === "task" ? "Needs you" : "Decide";
}
function Groups({ pins, isInbox, inPane }) {
  const [inHand, setInHand] = useState8(null);
  const draft = useDraft(inHand ? draftKeyOf(askedBy(inHand.entry)) : "");
  const shown = withKept(pins, hasText(draft.get()) ? inHand : null);
  const isNew = useJustChanged(shown.map((pin) => pin.id + pin.row_revision).join());
  const titles = isInbox ? ["Decide", "Needs you", "Waiting on others"] : ["Pins"];
  return titles.map((title) => {
    const members = shown.filter((pin) => !isInbox || groupOf(pin) === title);
    return members.length > 0 && /* @__PURE__ */ jsxs19("section", { "aria-label": title, children: [
      isInbox && /* @__PURE__ */ jsx22("h2", { className: "le-heading", children: title }),
      /* @__PURE__ */ jsx22("div", { className: "le-pins", children: members.map((pin) => /* @__PURE__ */ jsx22(
        PinView,
        {
          pin,
          isGone: !pins.includes(pin),
          isNew,
          inPane,
          onType: () => setInHand({ entry: pin, index: shown.indexOf(pin) })
        },
        pin.id
      )) })
    ] }, title);
  });
}

// src/pending/PendingView.tsx
import { useState as useState17 } from "react";

// src/pending/Overview.tsx
import { useState as useState10 } from "react";

// src/pending/Summary.tsx
import { jsx as jsx23, jsxs as jsxs20 } from "react/jsx-runtime";
var AGE_LABELS = {
  "<1h": "Under 1 hour",
  "1-6h": "1 to 6 hours",
  "6-24h": "6 to 24 hours",
  "1-7d": "1 to 7 days",
  "7d+": "7 days or more"
};
function ProfileCounts({ profiles, onReview }) {
  return /* @__PURE__ */ jsx23("div", { className: "le-panel", children: /* @__PURE__ */ jsxs20("table", { className: "le-table", "aria-label": "Writes by profile", children: [
    /* @__PURE__ */ jsx23("thead", { children: /* @__PURE__ */ jsxs20("tr", { children: [
      /* @__PURE__ */ jsx23("th", { children: "Profile" }),
      /* @__PURE__ */ jsx23("th", { className: "le-number", children: "Memory" }),
      /* @__PURE__ */ jsx23("th", { className: "le-number", children: "Skills" }),
      /* @__PURE__ */ jsx23("th", { className: "le-number", children: "Oldest" })
    ] }) }),
    /* @__PURE__ */ jsx23("tbody", { children: profiles.map(({ profile, pending_memory, pending_skills, oldest_age_seconds: oldest }) => /* @__PURE__ */ jsxs20("tr", { children: [
      /* @__PURE__ */ jsx23("td", { children: profile }),
      /* @__PURE__ */ jsx23(QueueSize, { owner: profile, queue: "memory", size: pending_memory, onReview }),
      /* @__PURE__ */ jsx23(QueueSize, { owner: profile, queue: "skills", size: pending_skills, onReview }),
      /* @__PURE__ */ jsx23("td", { className: "le-number", children: oldest === null ? "–" : duration(oldest) })
    ] }, profile)) })
  ] }) });
}
function QueueSize({
  owner,
  queue,
  size: size2,
  onReview
}) {
  const run = useScreenAction();
  if (size2 === 0) return /* @__PURE__ */ jsx23("td", { className: "le-number le-muted", children: "0" });
  const label = `Review ${owner}'s ${queue} queue${onReview ? "" : " in a chat"}`;
  const draft = () => run({ kind: "new_chat", owner, text: `/${queue} pending` });
  return /* @__PURE__ */ jsx23("td", { className: "le-number", children: /* @__PURE__ */ jsx23(Button, { look: "link", title: label, onClick: onReview ? () => onReview(owner, queue) : draft, children: figure(size2) }) });
}
function AgeChart({ buckets }) {
  const most = Math.max(1, ...buckets.map((bucket) => bucket.count));
  return /* @__PURE__ */ jsxs20("section", { className: "le-panel le-chart", "aria-label": "Writes by age", children: [
    /* @__PURE__ */ jsx23("h2", { className: "le-facts", children: "Time waited" }),
    /* @__PURE__ */ jsx23("ul", { children: buckets.map(({ label, count: count2 }) => /* @__PURE__ */ jsxs20("li", { children: [
      /* @__PURE__ */ jsx23("span", { children: AGE_LABELS[label] ?? label }),
      /* @__PURE__ */ jsx23("span", { className: "le-bar", children: count2 > 0 && /* @__PURE__ */ jsx23("i", { style: { width: `${100 * count2 / most}%` } }) }),
      /* @__PURE__ */ jsx23("span", { children: figure(count2) })
    ] }, label)) })
  ] });
}

// src/pending/FirstPage.tsx
import { useState as useState9 } from "react";
import { Fragment as Fragment10, jsx as jsx24, jsxs as jsxs21 } from "react/jsx-runtime";
var SIZE = 50;
function FirstPage({ of: items, children }) {
  const [showsAll, setShowsAll] = useState9(false);
  const shown = showsAll ? items : items.slice(0, SIZE);
  return /* @__PURE__ */ jsxs21(Fragment10, { children: [
    children(shown),
    shown.length < items.length && /* @__PURE__ */ jsx24("div", { children: /* @__PURE__ */ jsxs21(Button, { onClick: () => setShowsAll(true), children: [
      "Show all ",
      figure(items.length)
    ] }) })
  ] });
}

// src/pending/ScopeSelects.tsx
import { Fragment as Fragment11, jsx as jsx25, jsxs as jsxs22 } from "react/jsx-runtime";
var QUEUES = [
  ["memory", "Memory"],
  ["skills", "Skills"]
];
function ScopeSelects({ profiles, scope: { owner, subsystem }, onChange }) {
  return /* @__PURE__ */ jsxs22(Fragment11, { children: [
    /* @__PURE__ */ jsx25(
      Select,
      {
        label: "Profile",
        all: "All profiles",
        options: profiles.map((name) => [name, name]),
        value: owner,
        onChange: (owner2) => onChange({ owner: owner2, subsystem })
      }
    ),
    /* @__PURE__ */ jsx25(
      Select,
      {
        label: "Queue",
        all: "Both queues",
        options: QUEUES,
        value: subsystem,
        onChange: (subsystem2) => onChange({ owner, subsystem: subsystem2 })
      }
    )
  ] });
}

// src/pending/WriteList.tsx
import { Fragment as Fragment12, jsx as jsx26, jsxs as jsxs23 } from "react/jsx-runtime";
function WriteList({ overview, filters, onChange }) {
  const wanted = filters.text.trim().toLowerCase();
  const writes = overview.items.filter(
    ({ profile, subsystem, id, action, origin }) => [profile, subsystem, id, action, origin].some((text) => text.toLowerCase().includes(wanted))
  );
  const profiles = overview.profiles.map(({ profile }) => profile);
  return /* @__PURE__ */ jsxs23(Fragment12, { children: [
    /* @__PURE__ */ jsxs23("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx26(
        ScopeSelects,
        {
          profiles,
          scope: filters,
          onChange: (scope) => onChange({ ...filters, ...scope })
        }
      ),
      /* @__PURE__ */ jsx26(
        Search,
        {
          label: "Search writes",
          placeholder: "Id, action or origin",
          value: filters.text,
          onChange: (text) => onChange({ ...filters, text })
        }
      )
    ] }),
    overview.truncated && /* @__PURE__ */ jsx26(Notice, { tone: "warning", children: "The list holds the oldest 1,000 writes; the counts cover all. Choose a profile or a queue to see others." }),
    /* @__PURE__ */ jsx26(FirstPage, { of: writes, children: (shown) => shown.length === 0 ? /* @__PURE__ */ jsx26("p", { children: "No write matches these filters." }) : /* @__PURE__ */ jsx26(WriteTable, { writes: shown }) }),
    /* @__PURE__ */ jsxs23("p", { className: "le-muted", children: [
      "This list never shows what a write says. To read and approve it, choose its count above, or type",
      " ",
      /* @__PURE__ */ jsx26("code", { children: "/memory pending" }),
      " or ",
      /* @__PURE__ */ jsx26("code", { children: "/skills pending" }),
      " in a chat of that profile."
    ] })
  ] });
}
function WriteTable({ writes }) {
  return /* @__PURE__ */ jsx26("div", { className: "le-panel", children: /* @__PURE__ */ jsxs23("table", { className: "le-table le-writes", "aria-label": "Writes, oldest first", children: [
    /* @__PURE__ */ jsx26("thead", { children: /* @__PURE__ */ jsxs23("tr", { children: [
      /* @__PURE__ */ jsx26("th", { children: "Profile" }),
      /* @__PURE__ */ jsx26("th", { children: "Queue" }),
      /* @__PURE__ */ jsx26("th", { children: "Action" }),
      /* @__PURE__ */ jsx26("th", { children: "Origin" }),
      /* @__PURE__ */ jsx26("th", { children: "Id" }),
      /* @__PURE__ */ jsx26("th", { className: "le-number", children: "Waited" })
    ] }) }),
    /* @__PURE__ */ jsx26("tbody", { children: writes.map(({ profile, subsystem, id, action, origin, created_at, age_seconds }, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a copied record repeats its id, and rows hold no state
      /* @__PURE__ */ jsxs23("tr", { children: [
        /* @__PURE__ */ jsx26("td", { children: profile }),
        /* @__PURE__ */ jsx26("td", { children: subsystem }),
        /* @__PURE__ */ jsx26("td", { children: action }),
        /* @__PURE__ */ jsx26("td", { className: "le-muted", children: origin }),
        /* @__PURE__ */ jsx26("td", { className: "le-muted", children: /* @__PURE__ */ jsx26("code", { children: id }) }),
        /* @__PURE__ */ jsx26("td", { className: "le-number", title: new Date(created_at).toLocaleString(), children: duration(age_seconds) })
      ] }, index)
    )) })
  ] }) });
}

// src/pending/Overview.tsx
import { Fragment as Fragment13, jsx as jsx27, jsxs as jsxs24 } from "react/jsx-runtime";
function Overview({ onReview }) {
  const [filters, setFilters] = useState10({
    owner: place.get().owner ?? "",
    subsystem: "",
    text: ""
  });
  const { owner, subsystem } = filters;
  const overview = useRead("/pending/overview", { parameters: { owner, subsystem }, keepPrevious: true });
  return /* @__PURE__ */ jsx27(Loaded, { query: overview, children: (found) => /* @__PURE__ */ jsxs24(Fragment13, { children: [
    /* @__PURE__ */ jsxs24("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx27(Headline, { totals: found.totals }),
      /* @__PURE__ */ jsxs24("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx27("span", { className: "le-facts", children: overview.dataUpdatedAt > 0 && `Checked at ${new Date(overview.dataUpdatedAt).toLocaleTimeString()}` }),
        /* @__PURE__ */ jsx27(Button, { busy: overview.isFetching, onClick: () => overview.refetch(), children: "Refresh" })
      ] })
    ] }),
    /* @__PURE__ */ jsx27(SourceErrors, { errors: found.errors }),
    /* @__PURE__ */ jsx27(Skipped, { files: found.skipped }),
    found.totals.total + found.errors.length === 0 && /* @__PURE__ */ jsxs24(Empty, { title: "No write is waiting for approval", children: [
      "Writes wait here when ",
      /* @__PURE__ */ jsx27("code", { children: "memory.write_approval" }),
      " or ",
      /* @__PURE__ */ jsx27("code", { children: "skills.write_approval" }),
      " ",
      "is on in a profile's config."
    ] }),
    found.totals.total > 0 && /* @__PURE__ */ jsxs24(Fragment13, { children: [
      /* @__PURE__ */ jsxs24("div", { className: "le-summary", children: [
        /* @__PURE__ */ jsx27(ProfileCounts, { profiles: found.profiles, onReview }),
        /* @__PURE__ */ jsx27(AgeChart, { buckets: found.age_buckets })
      ] }),
      /* @__PURE__ */ jsx27(WriteList, { overview: found, filters, onChange: setFilters })
    ] })
  ] }) });
}
function Headline({ totals }) {
  if (totals.oldest_age_seconds === null) return /* @__PURE__ */ jsx27("span", {});
  return /* @__PURE__ */ jsxs24("p", { children: [
    /* @__PURE__ */ jsxs24("strong", { children: [
      count(totals.total, "write"),
      " to approve."
    ] }),
    " The oldest has waited",
    " ",
    duration(totals.oldest_age_seconds),
    "."
  ] });
}
function Skipped({ files }) {
  if (files === 0) return null;
  return /* @__PURE__ */ jsxs24(Notice, { tone: "warning", children: [
    "Skipped ",
    count(files, "file"),
    " in the queues: links, files over 1 MiB, or malformed records."
  ] });
}

// src/pending/RejectedList.tsx
import { useState as useState11 } from "react";

// src/shell/Facts.tsx
import { jsx as jsx28, jsxs as jsxs25 } from "react/jsx-runtime";
function Facts({ owner, age, reasons = [] }) {
  return /* @__PURE__ */ jsxs25("p", { className: "le-facts", children: [
    owner && /* @__PURE__ */ jsx28("span", { className: "le-chip", title: `Profile: ${owner}`, children: owner }),
    /* @__PURE__ */ jsxs25("span", { children: [
      age,
      reasons.map((reason) => ` · ${reason}`).join("")
    ] })
  ] });
}

// src/pending/writes.ts
var KEPT_FOR = "14 days";
var STATES = {
  applicable: "Applicable",
  stale: "Stale",
  duplicate: "Duplicate",
  over_limit: "Over limit",
  unknown: "Unknown"
};
function pathOf({ profile, subsystem, id }) {
  return `/pending/items/${[profile, subsystem, id].map(encodeURIComponent).join("/")}`;
}
function subjectOf(write) {
  const { profile, subsystem, id, title, digest } = write;
  return { id: `pending:${profile}/${subsystem}/${id}`, title, revision: digest };
}
function keyOf({ profile, subsystem, id }) {
  return { profile, subsystem, id };
}
function isObsolete({ state }) {
  return state === "stale" || state === "duplicate";
}

// src/pending/RejectedList.tsx
import { Fragment as Fragment14, jsx as jsx29, jsxs as jsxs26 } from "react/jsx-runtime";
function RejectedList() {
  const rejected = useRead("/pending/rejected", { cached: false });
  const [search, setSearch] = useState11("");
  const wanted = search.trim().toLowerCase();
  return /* @__PURE__ */ jsx29(Loaded, { query: rejected, children: ({ items, total }) => {
    if (total === 0)
      return /* @__PURE__ */ jsxs26(Empty, { title: "No rejected write is kept", children: [
        "A write that you reject here stays on this list for ",
        KEPT_FOR,
        ", and can be put back."
      ] });
    const found = items.filter(
      (each) => `${each.title} ${each.profile} ${each.id}`.toLowerCase().includes(wanted)
    );
    return /* @__PURE__ */ jsxs26(Fragment14, { children: [
      /* @__PURE__ */ jsxs26("div", { className: "le-toolbar", children: [
        /* @__PURE__ */ jsxs26("p", { children: [
          /* @__PURE__ */ jsxs26("strong", { children: [
            count(total, "rejected write"),
            "."
          ] }),
          " Each is kept for ",
          KEPT_FOR,
          ".",
          total > items.length && " These are the newest 1,000."
        ] }),
        /* @__PURE__ */ jsx29(
          Search,
          {
            label: "Search rejected writes",
            placeholder: "Title, profile or id",
            value: search,
            onChange: setSearch
          }
        )
      ] }),
      found.length === 0 && /* @__PURE__ */ jsx29("p", { children: "No rejected write matches." }),
      /* @__PURE__ */ jsx29(FirstPage, { of: found, children: (shown) => /* @__PURE__ */ jsx29("ul", { className: "le-panel le-lines", "aria-label": "Rejected writes", hidden: shown.length === 0, children: shown.map((write) => /* @__PURE__ */ jsx29(Rejected, { write }, `${pathOf(write)}/${write.rejected_at}`)) }) })
    ] });
  } });
}
function Rejected({ write }) {
  return /* @__PURE__ */ jsxs26("li", { children: [
    /* @__PURE__ */ jsxs26("div", { children: [
      /* @__PURE__ */ jsx29("p", { dir: "auto", children: write.title }),
      /* @__PURE__ */ jsx29(
        Facts,
        {
          owner: write.profile,
          age: /* @__PURE__ */ jsx29(Age, { since: write.rejected_at, suffix: " ago" }),
          reasons: [write.id, `kept until ${new Date(write.kept_until * 1e3).toLocaleDateString()}`]
        }
      )
    ] }),
    /* @__PURE__ */ jsx29(Restore, { write })
  ] });
}
function Restore({ write }) {
  const { post, isBusy } = useItemActions();
  const subject = subjectOf(write);
  return /* @__PURE__ */ jsx29(
    Button,
    {
      ref: keepFocusInView,
      "aria-label": `Restore: ${write.title}`,
      busy: isBusy(subject.id),
      onClick: () => post(subject, "restore"),
      children: "Restore"
    }
  );
}

// src/pending/Review.tsx
import { useEffect as useEffect9, useLayoutEffect as useLayoutEffect4, useRef as useRef7, useState as useState15 } from "react";

// src/pending/CurrentWrite.tsx
import { useEffect as useEffect7, useImperativeHandle as useImperativeHandle2, useRef as useRef6, useState as useState13 } from "react";

// src/pending/ReviewParts.tsx
import { useEffect as useEffect5, useRef as useRef4 } from "react";
import { jsx as jsx30, jsxs as jsxs27 } from "react/jsx-runtime";
var KEY_CAPS = { Escape: "Esc", Enter: "↵" };
function KeyButton({
  keyName,
  children,
  ...rest
}) {
  return /* @__PURE__ */ jsxs27(Button, { "aria-keyshortcuts": keyName, ...rest, children: [
    children,
    /* @__PURE__ */ jsx30("span", { "aria-hidden": "true", children: /* @__PURE__ */ jsx30("kbd", { children: KEY_CAPS[keyName] ?? keyName }) })
  ] });
}
function StateMark({ state }) {
  return /* @__PURE__ */ jsx30("span", { className: "le-state", "data-state": state, children: state ? STATES[state] : "Checking…" });
}
function ReviewFilters({ profiles, writes, scope, state, onChange }) {
  const states = Object.entries(STATES).map(
    ([each, label]) => [each, `${label} (${writes.filter((write) => write.state === each).length})`]
  );
  return /* @__PURE__ */ jsxs27("div", { className: "le-actions", children: [
    /* @__PURE__ */ jsx30(ScopeSelects, { profiles, scope, onChange: (next) => onChange(next, state) }),
    /* @__PURE__ */ jsx30(
      Select,
      {
        label: "State",
        all: `Any state (${writes.length})`,
        options: states,
        value: state,
        onChange: (next) => onChange(scope, next)
      }
    )
  ] });
}
function QueueList({ writes, at, showsProfile, onChoose }) {
  const list = useRef4(null);
  useEffect5(() => {
    const [box, row] = [list.current, list.current?.children[at]];
    if (!box || !(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + 3 * row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row.offsetTop - row.offsetHeight);
  }, [at]);
  return /* @__PURE__ */ jsx30("ul", { ref: list, className: "le-panel le-queue", "aria-label": "Waiting writes, oldest first", children: writes.map((write, index) => /* @__PURE__ */ jsx30("li", { children: /* @__PURE__ */ jsxs27(
    "button",
    {
      type: "button",
      className: "le-bare",
      "aria-current": index === at,
      tabIndex: index === at ? 0 : -1,
      onClick: () => onChoose(index),
      children: [
        /* @__PURE__ */ jsx30("span", { dir: "auto", children: write.title }),
        /* @__PURE__ */ jsxs27("span", { className: "le-facts", children: [
          /* @__PURE__ */ jsx30(StateMark, { state: write.state }),
          " · ",
          showsProfile && `${write.profile} · `,
          write.subsystem
        ] })
      ]
    }
  ) }, pathOf(write))) });
}

// src/kit/Diff.tsx
import { memo, useContext as useContext2, useEffect as useEffect6, useMemo, useRef as useRef5, useState as useState12 } from "react";

// node_modules/diff/libesm/diff/base.js
var Diff = class {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (value) => {
      value = this.postProcess(value, options);
      if (callback) {
        setTimeout(function() {
          callback(value);
        }, 0);
        return void 0;
      } else {
        return value;
      }
    };
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let editLength = 1;
    let maxEditLength = newLen + oldLen;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const bestPath = [{ oldPos: -1, lastComponent: void 0 }];
    let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
    if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
    }
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    const execEditLength = () => {
      for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
        let basePath;
        const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
        if (removePath) {
          bestPath[diagonalPath - 1] = void 0;
        }
        let canAdd = false;
        if (addPath) {
          const addPathNewPos = addPath.oldPos - diagonalPath;
          canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
        }
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[diagonalPath] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
        } else {
          bestPath[diagonalPath] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        setTimeout(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        }, 0);
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right || !!options.ignoreCase && left.toLowerCase() === right.toLowerCase();
    }
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(lastComponent, newTokens, oldTokens) {
    const components = [];
    let nextComponent;
    while (lastComponent) {
      components.push(lastComponent);
      nextComponent = lastComponent.previousComponent;
      delete lastComponent.previousComponent;
      lastComponent = nextComponent;
    }
    components.reverse();
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/kit/diffLines.ts
var HUNK = /^(@@+) -(\d+)[^+]*\+(\d+)/;
var WORTH_SAYING = /^(old mode|new mode|rename from|rename to|new file mode 120000)/;
var WORD = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}_])+|\s+|./gsu;
var MOST = { characters: 5e3, changedWords: 200, linesAhead: 8 };
var LEAST_SHARED = 0.4;
function parse2(text) {
  const lines2 = [];
  let [signs2, before, after] = [0, 0, 0];
  let change;
  for (const line of text.replace(/\n$/, "").split("\n")) {
    const hunk = line[0] === "@" && HUNK.exec(line);
    if (hunk) {
      [signs2, before, after] = [(hunk[1]?.length ?? 2) - 1, Number(hunk[2]), Number(hunk[3])];
      change = void 0;
      lines2.push({ kind: "hunk", text: line });
    } else if (line.startsWith("diff ")) signs2 = 0;
    else if (signs2 === 0)
      lines2.push(...WORTH_SAYING.test(line) ? [{ kind: "note", text: line }] : []);
    else if (line.startsWith("\\")) lines2.push({ kind: "note", text: line.slice(2) });
    else {
      const sign = line.slice(0, signs2);
      const kind = sign.includes("-") ? "removed" : sign.includes("+") ? "added" : "same";
      const wasThere = kind === "removed" ? sign[0] === "-" : sign[0] !== "+";
      change = kind === "same" ? void 0 : change ?? { removed: [], added: [], signs: signs2 };
      const numbers = {
        before: wasThere ? before++ : void 0,
        after: kind === "removed" ? void 0 : after++
      };
      const parsed = { kind, text: line, change, ...numbers };
      if (kind !== "same") change?.[kind].push(parsed);
      lines2.push(parsed);
    }
  }
  return lines2;
}
function piecesOf(line) {
  const { change } = line;
  if (change) change.pieces ??= pairLines(change);
  return change?.pieces?.get(line) ?? [line.text];
}
function pairLines({ removed, added, signs: signs2 }) {
  const pieces = /* @__PURE__ */ new Map();
  const isOneForOne = removed.length === added.length;
  let next = 0;
  for (const [place3, old] of removed.entries()) {
    const first = isOneForOne ? place3 : next;
    for (const [skipped, now] of added.slice(first, first + (isOneForOne ? 1 : MOST.linesAhead)).entries()) {
      const compared = compare(old.text, now.text, signs2);
      if (!compared) continue;
      pieces.set(old, compared[0]).set(now, compared[1]);
      next = first + skipped + 1;
      break;
    }
  }
  return pieces;
}
function compare(old, now, signs2) {
  if (Math.max(old.length, now.length) > MOST.characters) return null;
  const [oldWords, newWords] = [old.slice(signs2).match(WORD) ?? [], now.slice(signs2).match(WORD) ?? []];
  const [oldKept, newKept] = keptWords(oldWords, newWords);
  const weight = (words) => words.reduce((sum, word) => sum + word.trim().length, 0);
  const shared = weight(oldWords.filter((_, place3) => oldKept[place3]));
  if (2 * shared < LEAST_SHARED * (weight(oldWords) + weight(newWords))) return null;
  return [join(old.slice(0, signs2), oldWords, oldKept), join(now.slice(0, signs2), newWords, newKept)];
}
function keptWords(old, now) {
  const runs = diffArrays(old, now, { maxEditLength: MOST.changedWords }) ?? [];
  const side = (other) => runs.flatMap((run) => run[other] ? [] : run.value.map(() => !(run.added || run.removed)));
  return [side("added"), side("removed")];
}
function join(sign, words, kept) {
  const pieces = [sign];
  for (const [place3, word] of words.entries()) {
    const isChanged = !kept[place3] || word === " " && kept[place3 - 1] === false && kept[place3 + 1] === false;
    if (isChanged === (pieces.length % 2 === 0)) pieces[pieces.length - 1] += word;
    else pieces.push(word);
  }
  return pieces;
}

// node_modules/sugar-high/lib/shared.js
var TokenTypes = (
  /** @type {const} */
  "identifier keyword string class property entity jsxliterals sign comment break space".split(" ")
);
var [
  T_IDENTIFIER,
  T_KEYWORD,
  T_STRING,
  T_CLASS,
  T_PROPERTY,
  T_ENTITY,
  T_JSX_LITERALS,
  T_SIGN,
  T_COMMENT,
  T_BREAK,
  T_SPACE
] = TokenTypes.map((_, index) => index);
var SugarHigh = (
  /** @type {const} */
  {
    TokenTypes,
    TokenMap: new Map(TokenTypes.map((type, index) => [type, index]))
  }
);
function assemble(value, tokens) {
  const lines2 = [];
  let lineIndex = 0;
  const lineTokens = [];
  let lastWasBreak = false;
  function flushLine(tokens2) {
    let value2 = "";
    const parsedTokens = new Array(tokens2.length);
    for (let i = 0; i < tokens2.length; i++) {
      const [type, tokenValue] = tokens2[i];
      value2 += tokenValue;
      parsedTokens[i] = { type: TokenTypes[type], value: tokenValue };
    }
    lines2.push({
      index: lineIndex++,
      value: value2,
      tokens: parsedTokens,
      annotations: []
    });
  }
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const [type, value2] = token;
    if (type !== T_BREAK) {
      if (value2.includes("\n")) {
        const values = value2.split("\n");
        for (let part = 0; part < values.length; part++) {
          const isLineEnd = part < values.length - 1;
          const text = values[part];
          lineTokens.push([type, isLineEnd && text.endsWith("\r") ? text.slice(0, -1) : text]);
          if (isLineEnd) {
            flushLine(lineTokens);
            lineTokens.length = 0;
          }
        }
      } else {
        lineTokens.push(token);
      }
      lastWasBreak = false;
    } else {
      if (lastWasBreak) flushLine([]);
      else {
        const last = lineTokens[lineTokens.length - 1];
        if (value2 === "\n" && last && last[1].endsWith("\r")) {
          lineTokens[lineTokens.length - 1] = [last[0], last[1].slice(0, -1)];
        }
        flushLine(lineTokens);
        lineTokens.length = 0;
      }
      if (index === tokens.length - 1) flushLine([]);
      lastWasBreak = true;
    }
  }
  if (lineTokens.length) flushLine(lineTokens);
  return { value, lines: lines2 };
}
var tokenOpen = Object.fromEntries(TokenTypes.map((type) => [
  type,
  `<span class="sh__token--${type}" style="color:var(--sh-${type})">`
]));

// node_modules/sugar-high/lib/core.js
var signs = new Set("+-*/%=!&|^~?:.,;()[]{}<>#@\\".split(""));
var noComment = () => 0;
var isWord = (value) => {
  const c = value.charCodeAt(0);
  return c < 128 ? c >= 97 && c <= 122 || c >= 65 && c <= 90 || c >= 48 && c <= 57 || c === 95 || c === 36 : /[\p{L}\p{N}]/u.test(value);
};
var isDigitCode = (c) => c >= 48 && c <= 57;
var isInlineSpace = (code, index) => {
  const c = code.charCodeAt(index);
  return c < 128 ? c === 32 || c === 9 || c === 11 || c === 12 : /\s/.test(code[index]);
};
var isUpperStart = (value) => {
  const c = value.charCodeAt(0);
  return c < 128 ? c >= 65 && c <= 90 : /^\p{Lu}/u.test(value);
};
function isQuotedKey(code, index) {
  while (index < code.length && /\s/.test(code[index])) index++;
  return code[index] === ":";
}
function tokenize(code, options) {
  if (typeof options?.tokenize === "function") return options.tokenize(code, options);
  const keywords28 = options?.keywords || /* @__PURE__ */ new Set();
  const typeKeywords13 = options?.typeKeywords || /* @__PURE__ */ new Set();
  const onCommentStart14 = options?.onCommentStart || noComment;
  const onCommentEnd14 = options?.onCommentEnd || noComment;
  const normalize = options?.caseInsensitive ? (value) => value.toLowerCase() : (value) => value;
  const tokens = [];
  let lastSignificant = "";
  function append(type, value) {
    if (!value) return;
    tokens.push([type, value]);
    if (type !== T_SPACE && type !== T_BREAK) lastSignificant = value;
  }
  for (let i = 0; i < code.length; ) {
    const curr = code[i];
    const next = code[i + 1];
    const commentType = onCommentStart14(curr, next, i, code);
    if (commentType) {
      const start = i++;
      while (i < code.length) {
        if (onCommentEnd14(code[i - 1], code[i], i, code, start) == commentType) {
          i++;
          break;
        }
        i++;
      }
      append(T_COMMENT, code.slice(start, i));
      continue;
    }
    const literalLength = options?.onLiteral?.(curr, i, code);
    if (literalLength) {
      append(T_STRING, code.slice(i, i + literalLength));
      i += literalLength;
      continue;
    }
    if (typeof options?.onQuote === "function" && curr === "'") {
      const length = options.onQuote(curr, i, code);
      if (typeof length === "number" && length >= 1) {
        append(T_IDENTIFIER, code.slice(i, i + length));
        i += length;
        continue;
      }
    }
    if (curr === '"' || curr === "'" || options?.templateStrings && curr === "`") {
      const quote = curr;
      const start = i++;
      while (i < code.length) {
        if (code[i] === "\\") {
          i++;
        } else if (code[i] === quote) {
          i++;
          break;
        }
        i++;
      }
      const value = code.slice(start, i);
      append(options?.quotedKeys && isQuotedKey(code, i) ? T_PROPERTY : T_STRING, value);
      continue;
    }
    if (curr === "\n" || curr === "\r" && next === "\n") {
      const lineBreak = curr === "\r" ? "\r\n" : curr;
      append(T_BREAK, lineBreak);
      i += lineBreak.length;
      continue;
    }
    if (isInlineSpace(code, i)) {
      const start = i++;
      while (i < code.length && isInlineSpace(code, i)) i++;
      append(T_SPACE, code.slice(start, i));
      continue;
    }
    if (isWord(curr)) {
      const start = i++;
      while (i < code.length && isWord(code[i])) i++;
      if (isDigitCode(curr.charCodeAt(0)) && code[i] === "." && isDigitCode(code.charCodeAt(i + 1))) {
        i++;
        while (i < code.length && isWord(code[i])) i++;
      }
      const value = code.slice(start, i);
      const normalized = normalize(value);
      const type = typeKeywords13.has(normalized) ? T_CLASS : keywords28.has(normalized) ? T_KEYWORD : lastSignificant === "." ? T_PROPERTY : isDigitCode(value.charCodeAt(0)) || value === "null" || isUpperStart(value) ? T_CLASS : T_IDENTIFIER;
      append(type, value);
      continue;
    }
    if (signs.has(curr)) {
      append(T_SIGN, curr);
      i++;
      continue;
    }
    append(T_STRING, curr);
    i++;
  }
  return tokens;
}
function parse3(code, options) {
  const parsed = assemble(code, tokenize(code, options));
  if (options?.annotateLine) {
    for (const line of parsed.lines) options.annotateLine(line);
  }
  return parsed;
}

// node_modules/sugar-high/lib/lang/c.js
var c_exports = {};
__export(c_exports, {
  keywords: () => keywords,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  typeKeywords: () => typeKeywords
});

// node_modules/sugar-high/lib/presets/clike-base.js
var onCommentStart = (currentChar, nextChar) => {
  const pair = currentChar + nextChar;
  if (pair === "//") return 1;
  if (pair === "/*") return 2;
  return 0;
};
var onCommentEnd = (prevChar, currChar) => {
  if (currChar === "\n") return 1;
  return prevChar + currChar === "*/" ? 2 : 0;
};

// node_modules/sugar-high/lib/lang/c.js
var typeKeywords = /* @__PURE__ */ new Set([
  "void",
  "char",
  "short",
  "int",
  "long",
  "float",
  "double",
  "signed",
  "unsigned",
  "_Bool",
  "_Complex",
  "_Imaginary"
]);
var keywords = /* @__PURE__ */ new Set([
  "auto",
  "break",
  "case",
  "const",
  "continue",
  "default",
  "do",
  "else",
  "enum",
  "extern",
  "for",
  "goto",
  "if",
  "inline",
  "register",
  "restrict",
  "return",
  "sizeof",
  "static",
  "struct",
  "switch",
  "typedef",
  "union",
  "volatile",
  "while",
  "_Alignas",
  "_Alignof",
  "_Atomic",
  "_Generic",
  "_Noreturn",
  "_Static_assert",
  "_Thread_local"
]);

// node_modules/sugar-high/lib/lang/cpp.js
var cpp_exports = {};
__export(cpp_exports, {
  keywords: () => keywords2,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  typeKeywords: () => typeKeywords2
});
var keywords2 = /* @__PURE__ */ new Set([
  "alignas",
  "alignof",
  "and",
  "and_eq",
  "asm",
  "auto",
  "bitand",
  "bitor",
  "break",
  "case",
  "catch",
  "class",
  "compl",
  "concept",
  "const",
  "consteval",
  "constexpr",
  "constinit",
  "const_cast",
  "continue",
  "co_await",
  "co_return",
  "co_yield",
  "decltype",
  "default",
  "delete",
  "do",
  "dynamic_cast",
  "else",
  "enum",
  "explicit",
  "export",
  "extern",
  "false",
  "for",
  "friend",
  "goto",
  "if",
  "inline",
  "mutable",
  "namespace",
  "new",
  "noexcept",
  "not",
  "not_eq",
  "nullptr",
  "operator",
  "or",
  "or_eq",
  "private",
  "protected",
  "public",
  "register",
  "reinterpret_cast",
  "requires",
  "return",
  "sizeof",
  "static",
  "static_assert",
  "static_cast",
  "struct",
  "switch",
  "template",
  "this",
  "thread_local",
  "throw",
  "true",
  "try",
  "typedef",
  "typeid",
  "typename",
  "union",
  "using",
  "virtual",
  "volatile",
  "while",
  "xor",
  "xor_eq"
]);
var typeKeywords2 = /* @__PURE__ */ new Set([
  "bool",
  "char",
  "char8_t",
  "char16_t",
  "char32_t",
  "double",
  "float",
  "int",
  "long",
  "short",
  "signed",
  "unsigned",
  "void",
  "wchar_t"
]);

// node_modules/sugar-high/lib/lang/csharp.js
var csharp_exports = {};
__export(csharp_exports, {
  keywords: () => keywords3,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  typeKeywords: () => typeKeywords3
});
var keywords3 = /* @__PURE__ */ new Set([
  "abstract",
  "as",
  "async",
  "await",
  "base",
  "break",
  "case",
  "catch",
  "checked",
  "class",
  "const",
  "continue",
  "default",
  "delegate",
  "do",
  "else",
  "enum",
  "event",
  "explicit",
  "extern",
  "false",
  "finally",
  "fixed",
  "for",
  "foreach",
  "fro" + "m",
  "get",
  "global",
  "goto",
  "if",
  "implicit",
  "in",
  "init",
  "interface",
  "internal",
  "into",
  "is",
  "join",
  "let",
  "lock",
  "namespace",
  "new",
  "null",
  "on",
  "operator",
  "orderby",
  "out",
  "override",
  "params",
  "partial",
  "private",
  "protected",
  "public",
  "readonly",
  "record",
  "ref",
  "remove",
  "required",
  "return",
  "sealed",
  "select",
  "set",
  "sizeof",
  "stackalloc",
  "static",
  "struct",
  "switch",
  "this",
  "throw",
  "true",
  "try",
  "typeof",
  "unchecked",
  "unsafe",
  "using",
  "value",
  "virtual",
  "volatile",
  "when",
  "where",
  "while",
  "with",
  "yield"
]);
var typeKeywords3 = /* @__PURE__ */ new Set([
  "bool",
  "byte",
  "char",
  "decimal",
  "double",
  "dynamic",
  "float",
  "int",
  "long",
  "nint",
  "nuint",
  "object",
  "sbyte",
  "short",
  "string",
  "uint",
  "ulong",
  "ushort",
  "void"
]);

// node_modules/sugar-high/lib/lang/css.js
var css_exports = {};
__export(css_exports, {
  keywords: () => keywords4,
  onCommentEnd: () => onCommentEnd2,
  onCommentStart: () => onCommentStart2,
  onLiteral: () => onLiteral,
  tokenize: () => tokenize2
});
var keywords4 = /* @__PURE__ */ new Set([
  // css keywords like @media, @import, @keyframes, etc.
  "@media",
  "@import",
  "@keyframes",
  "@font-face",
  "@supports",
  "@page",
  "@counter-style",
  "@font-feature-values",
  "@viewport",
  "@counter-style",
  "@font-feature-values",
  "@document"
]);
var onCommentStart2 = (currentChar, nextChar) => {
  return "/*" === currentChar + nextChar ? 1 : 0;
};
var onCommentEnd2 = (prevChar, currChar) => {
  return "*/" === prevChar + currChar ? 1 : 0;
};
var onLiteral = (curr, index, code) => {
  if (curr !== "#") return 0;
  return code.slice(index).match(/^#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{4}|[\da-f]{3})(?![\w-])/i)?.[0].length || 0;
};
var isIgnored = (type) => type === T_SPACE || type === T_BREAK || type === T_COMMENT;
var isPropertyPart = ([type, value]) => type === T_IDENTIFIER || type === T_CLASS || type === T_SIGN && value === "-";
var isNamePart = ([type]) => type === T_IDENTIFIER || type === T_CLASS || type === T_PROPERTY;
var isNameStart = (token) => isNamePart(token) && !/^\d/.test(token[1]);
var isHyphen = ([type, value]) => type === T_SIGN && value === "-";
var mergeDashedNames = (tokens) => {
  const merged = [];
  for (let index = 0; index < tokens.length; index++) {
    let firstWord = index;
    let end = index;
    if (isHyphen(tokens[end])) {
      while (tokens[end] && isHyphen(tokens[end])) end++;
      if (!tokens[end] || !isNameStart(tokens[end])) {
        merged.push(tokens[index]);
        continue;
      }
      firstWord = end++;
    } else if (isNameStart(tokens[end])) {
      end++;
    } else {
      merged.push(tokens[index]);
      continue;
    }
    let dashed = firstWord > index;
    while (tokens[end] && isHyphen(tokens[end])) {
      const hyphenStart = end;
      while (tokens[end] && isHyphen(tokens[end])) end++;
      if (!tokens[end] || !isNamePart(tokens[end])) {
        end = hyphenStart;
        break;
      }
      dashed = true;
      end++;
    }
    if (!dashed) {
      merged.push(tokens[index]);
      continue;
    }
    const name = tokens.slice(index, end).map(([, value]) => value).join("");
    merged.push([tokens[firstWord][0], name]);
    index = end - 1;
  }
  return merged;
};
var opensBlock = (tokens, start) => {
  let parentheses = 0;
  let brackets = 0;
  for (let index = start; index < tokens.length; index++) {
    const [type, value] = tokens[index];
    if (type !== T_SIGN) continue;
    if (value === "(") parentheses++;
    else if (value === ")") parentheses--;
    else if (value === "[") brackets++;
    else if (value === "]") brackets--;
    else if (!parentheses && !brackets && value === "{") return true;
    else if (!parentheses && !brackets && (value === ";" || value === "}")) return false;
  }
  return false;
};
var tokenize2 = (code, options) => {
  const tokens = mergeDashedNames(tokenize(code, { ...options, tokenize: void 0 }));
  const output = [];
  let blockDepth = 0;
  let declarationStart = false;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const [type, value] = token;
    if (type === T_SIGN && value === "{") {
      blockDepth++;
      declarationStart = true;
      output.push(token);
      continue;
    }
    if (type === T_SIGN && value === "}") {
      blockDepth--;
      declarationStart = false;
      output.push(token);
      continue;
    }
    if (type === T_SIGN && value === ";") {
      declarationStart = blockDepth > 0;
      output.push(token);
      continue;
    }
    if (!declarationStart || isIgnored(type)) {
      output.push(token);
      continue;
    }
    const propertyStart = index;
    let propertyEnd = index;
    while (propertyEnd < tokens.length && isPropertyPart(tokens[propertyEnd])) {
      propertyEnd++;
    }
    let colon = propertyEnd;
    while (colon < tokens.length && isIgnored(tokens[colon][0])) colon++;
    if (propertyEnd > propertyStart && tokens[colon]?.[0] === T_SIGN && tokens[colon][1] === ":" && !opensBlock(tokens, colon + 1)) {
      const property = tokens.slice(propertyStart, propertyEnd).map(([, part]) => part).join("");
      output.push([T_PROPERTY, property]);
      index = propertyEnd - 1;
    } else {
      output.push(token);
    }
    declarationStart = false;
  }
  return output;
};

// node_modules/sugar-high/lib/lang/diff.js
var diff_exports = {};
__export(diff_exports, {
  annotateLine: () => annotateLine,
  keywords: () => keywords5
});
var keywords5 = /* @__PURE__ */ new Set([]);
var annotateLine = (line) => {
  let annotation = "";
  if (line.value.startsWith("+") && !line.value.startsWith("+++")) annotation = "diff-add";
  else if (line.value.startsWith("-") && !line.value.startsWith("---")) annotation = "diff-remove";
  else if (line.value.startsWith("@@")) annotation = "diff-hunk";
  else if (/^(diff --git|index |--- |\+\+\+ )/.test(line.value)) {
    annotation = "diff-meta";
    for (const token of line.tokens) {
      if (token.type === "property") token.type = "identifier";
    }
  }
  if (annotation) line.annotations.push(annotation);
};

// node_modules/sugar-high/lib/lang/dockerfile.js
var dockerfile_exports = {};
__export(dockerfile_exports, {
  caseInsensitive: () => caseInsensitive,
  keywords: () => keywords6,
  onCommentEnd: () => onCommentEnd3,
  onCommentStart: () => onCommentStart3
});

// node_modules/sugar-high/lib/presets/hash-comment-base.js
var onCommentStart3 = (currentChar) => currentChar === "#" ? 1 : 0;
var onCommentEnd3 = (_prevChar, currChar) => currChar === "\n" ? 1 : 0;

// node_modules/sugar-high/lib/lang/dockerfile.js
var caseInsensitive = true;
var keywords6 = /* @__PURE__ */ new Set(["add", "arg", "cmd", "copy", "entrypoint", "env", "expose", "fro" + "m", "healthcheck", "label", "maintainer", "onbuild", "run", "shell", "stopsignal", "user", "volume", "workdir"]);

// node_modules/sugar-high/lib/lang/go.js
var go_exports = {};
__export(go_exports, {
  keywords: () => keywords7,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  typeKeywords: () => typeKeywords4
});
var typeKeywords4 = /* @__PURE__ */ new Set([
  "bool",
  "byte",
  "complex64",
  "complex128",
  "error",
  "float32",
  "float64",
  "int",
  "int8",
  "int16",
  "int32",
  "int64",
  "rune",
  "string",
  "uint",
  "uint8",
  "uint16",
  "uint32",
  "uint64",
  "uintptr"
]);
var keywords7 = /* @__PURE__ */ new Set([
  "break",
  "case",
  "chan",
  "const",
  "continue",
  "default",
  "defer",
  "else",
  "fallthrough",
  "for",
  "func",
  "go",
  "goto",
  "if",
  "import",
  "interface",
  "map",
  "package",
  "range",
  "return",
  "select",
  "struct",
  "switch",
  "type",
  "var"
]);

// node_modules/sugar-high/lib/lang/glsl.js
var glsl_exports = {};
__export(glsl_exports, {
  keywords: () => keywords8,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  typeKeywords: () => typeKeywords5
});
var keywords8 = /* @__PURE__ */ new Set([
  "attribute",
  "varying",
  "const",
  "uniform",
  "buffer",
  "shared",
  "coherent",
  "volatile",
  "restrict",
  "readonly",
  "writeonly",
  "layout",
  "centroid",
  "flat",
  "smooth",
  "noperspective",
  "patch",
  "sample",
  "invariant",
  "precise",
  "lowp",
  "mediump",
  "highp",
  "precision",
  "in",
  "out",
  "inout",
  "subroutine",
  "break",
  "continue",
  "do",
  "for",
  "while",
  "switch",
  "case",
  "default",
  "if",
  "else",
  "discard",
  "return",
  "struct",
  "true",
  "false"
]);
var typeKeywords5 = /* @__PURE__ */ new Set([
  "void",
  "bool",
  "int",
  "uint",
  "float",
  "double",
  "atomic_uint",
  "vec2",
  "vec3",
  "vec4",
  "bvec2",
  "bvec3",
  "bvec4",
  "ivec2",
  "ivec3",
  "ivec4",
  "uvec2",
  "uvec3",
  "uvec4",
  "dvec2",
  "dvec3",
  "dvec4",
  "mat2",
  "mat3",
  "mat4",
  "mat2x2",
  "mat2x3",
  "mat2x4",
  "mat3x2",
  "mat3x3",
  "mat3x4",
  "mat4x2",
  "mat4x3",
  "mat4x4",
  "dmat2",
  "dmat3",
  "dmat4",
  "dmat2x2",
  "dmat2x3",
  "dmat2x4",
  "dmat3x2",
  "dmat3x3",
  "dmat3x4",
  "dmat4x2",
  "dmat4x3",
  "dmat4x4",
  "sampler1D",
  "sampler2D",
  "sampler3D",
  "samplerCube",
  "sampler2DShadow",
  "sampler2DArray",
  "sampler2DArrayShadow",
  "samplerCubeShadow",
  "samplerCubeArray",
  "samplerCubeArrayShadow",
  "sampler2DMS",
  "sampler2DMSArray",
  "samplerBuffer",
  "isampler2D",
  "isampler3D",
  "isamplerCube",
  "isampler2DArray",
  "usampler2D",
  "usampler3D",
  "usamplerCube",
  "usampler2DArray",
  "image2D",
  "image3D",
  "imageCube",
  "image2DArray",
  "iimage2D",
  "iimage3D",
  "iimageCube",
  "iimage2DArray",
  "uimage2D",
  "uimage3D",
  "uimageCube",
  "uimage2DArray"
]);

// node_modules/sugar-high/lib/lang/graphql.js
var graphql_exports = {};
__export(graphql_exports, {
  keywords: () => keywords9,
  onCommentEnd: () => onCommentEnd3,
  onCommentStart: () => onCommentStart3,
  typeKeywords: () => typeKeywords6
});
var keywords9 = /* @__PURE__ */ new Set(["directive", "enum", "extend", "fragment", "implements", "input", "interface", "mutation", "on", "query", "repeatable", "scalar", "schema", "subscription", "type", "union"]);
var typeKeywords6 = /* @__PURE__ */ new Set(["Boolean", "Float", "ID", "Int", "String"]);

// node_modules/sugar-high/lib/lang/hcl.js
var hcl_exports = {};
__export(hcl_exports, {
  keywords: () => keywords10,
  onCommentEnd: () => onCommentEnd4,
  onCommentStart: () => onCommentStart4
});
var keywords10 = /* @__PURE__ */ new Set(["false", "for", "if", "in", "null", "true"]);
var onCommentStart4 = (curr, next) => curr === "#" ? 1 : curr + next === "//" ? 1 : curr + next === "/*" ? 2 : 0;
var onCommentEnd4 = (prev, curr) => curr === "\n" ? 1 : prev + curr === "*/" ? 2 : 0;

// node_modules/sugar-high/lib/lang/html.js
var html_exports = {};
__export(html_exports, {
  jsx: () => jsx31,
  keywords: () => keywords11,
  onCommentEnd: () => onCommentEnd5,
  onCommentStart: () => onCommentStart5,
  regex: () => regex,
  templateStrings: () => templateStrings,
  tokenize: () => tokenize5
});

// node_modules/sugar-high/lib/lang/javascript.js
var javascript_exports = {};
__export(javascript_exports, {
  tokenize: () => tokenize4
});

// node_modules/sugar-high/lib/presets/javascript-runtime.js
var JSXBrackets = /* @__PURE__ */ new Set(["<", ">", "{", "}", "[", "]"]);
var Keywords_Js = /* @__PURE__ */ new Set([
  "for",
  "do",
  "while",
  "if",
  "else",
  "return",
  "function",
  "var",
  "let",
  "const",
  "true",
  "false",
  "undefined",
  "this",
  "new",
  "delete",
  "typeof",
  "in",
  "instanceof",
  "void",
  "break",
  "continue",
  "switch",
  "case",
  "default",
  "throw",
  "try",
  "catch",
  "finally",
  "debugger",
  "with",
  "yield",
  "async",
  "await",
  "class",
  "extends",
  "super",
  "import",
  "export",
  "fro" + "m",
  "static"
]);
var Keywords_Ts = /* @__PURE__ */ new Set([
  ...Keywords_Js,
  "type",
  "interface",
  "enum",
  "implements",
  "readonly",
  "abstract",
  "declare",
  "namespace",
  "module",
  "private",
  "protected",
  "public",
  "override",
  "keyof",
  "infer",
  "is",
  "asserts",
  "satisfies",
  "as",
  "unknown",
  "never",
  "any",
  "number",
  "string",
  "boolean",
  "bigint",
  "symbol",
  "object"
]);
var Signs = /* @__PURE__ */ new Set([
  "+",
  "-",
  "*",
  "/",
  "%",
  "=",
  "!",
  "&",
  "|",
  "^",
  "~",
  "!",
  "?",
  ":",
  ".",
  ",",
  ";",
  `'`,
  '"',
  ".",
  "(",
  ")",
  "[",
  "]",
  "#",
  "@",
  "\\",
  ...JSXBrackets
]);
var DefaultOptions = {
  keywords: Keywords_Js,
  onCommentStart: isCommentStart_Js,
  onCommentEnd: isCommentEnd_Js,
  jsx: true,
  regex: true,
  templateStrings: true
};
function resolveHighlightOptions(options) {
  return {
    ...DefaultOptions,
    ...options
  };
}
function isLikelyTypeScript(code) {
  let tsScore = 0;
  if (/\binterface\s+[A-Za-z_$][\w$]*/.test(code)) tsScore += 2;
  if (/\btype\s+[A-Za-z_$][\w$]*\s*=/.test(code)) tsScore += 2;
  if (/\benum\s+[A-Za-z_$][\w$]*/.test(code)) tsScore += 2;
  if (/\b(?:implements|readonly|declare|namespace|satisfies|infer|keyof|asserts)\b/.test(code)) tsScore += 2;
  if (/:\s*[A-Za-z_$][\w$]*(?:<[^>\n]+>)?(?:\[\])?(?=\s*[,)=;{])/m.test(code)) tsScore += 1;
  if (/\b(?:const|let|var)\s+[A-Za-z_$][\w$]*\s*:\s*/.test(code)) tsScore += 1;
  if (/\)\s*:\s*[A-Za-z_$][\w$]*(?:<[^>\n]+>)?(?:\[\])?\s*(?:=>|\{)/.test(code)) tsScore += 1;
  return tsScore >= 2;
}
function typeArgumentEnd(code, startIndex) {
  let depth = 0;
  let braces = 0;
  for (let i = startIndex; i < code.length; i++) {
    const ch = code[i];
    if (ch === '"' || ch === "'") {
      const quote = ch;
      while (++i < code.length && code[i] !== quote) {
        if (code[i] === "\\") i++;
      }
    } else if (ch === "{") {
      braces++;
    } else if (ch === "}") {
      if (!braces) return -1;
      braces--;
    } else if (ch === ";" && !braces) {
      return -1;
    } else if (ch === "<") {
      depth++;
    } else if (ch === ">" && code[i - 1] !== "=") {
      if (--depth === 0) return i + 1;
    }
  }
  return -1;
}
function isTypeParameterListStart(code, startIndex) {
  const end = typeArgumentEnd(code, startIndex);
  if (end < 0 || !/^\s*\(/.test(code.slice(end))) return false;
  return /\)\s*(?::[\s\S]{0,120}?)?=>/.test(code.slice(end, end + 320));
}
function isSpace(str, i) {
  const c = str.charCodeAt(i);
  return c < 128 ? c === 32 || c >= 9 && c <= 13 : /\s/.test(str[i]);
}
function isSpaces(str, breaks) {
  if (!str) return false;
  for (let i = 0; i < str.length; i++) {
    if (!isSpace(str, i) || !breaks && (str[i] === "\n" || str[i] === "\r")) return false;
  }
  return true;
}
function isWord2(chr) {
  if (!chr) return false;
  for (let i = 0; i < chr.length; i++) {
    const c = chr.charCodeAt(i);
    if (!(c >= 128 || c >= 97 && c <= 122 || c >= 65 && c <= 90 || c >= 48 && c <= 57 || c === 95 || c === 36)) return false;
  }
  return true;
}
function isSigns(value) {
  for (let i = 0; i < value.length; i++) {
    if (!Signs.has(value[i])) return false;
  }
  return true;
}
function isCls(str) {
  return /^[0-9A-Z\p{Lu}]/u.test(str) || str === "null";
}
function isAlpha(chr) {
  if (!chr || chr.length !== 1) return false;
  const c = chr.charCodeAt(0);
  return c >= 65 && c <= 90 || c >= 97 && c <= 122;
}
function isIdentifierChar(chr) {
  if (!chr || chr.length !== 1) return false;
  const c = chr.charCodeAt(0);
  return c >= 128 || c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 36 || c === 95;
}
function isIdentifier(str) {
  return isIdentifierChar(str[0]) && isWord2(str);
}
function isStrTemplateChr(chr) {
  return chr === "`";
}
function isSingleQuotes(chr) {
  return chr === '"' || chr === "'";
}
function isCommentStart_Js(curr, next) {
  if (curr !== "/") return 0;
  return next === "*" ? 2 : next === "/" ? 1 : 0;
}
function isCommentEnd_Js(prev, curr) {
  return prev === "*" && curr === "/" ? 2 : curr === "\n" ? 1 : 0;
}
function isPropertyKey(code, quoteEnd) {
  let i = quoteEnd + 1;
  while (i < code.length && isSpace(code, i)) i++;
  return code[i] === ":";
}
function tokenize3(code, options) {
  const mergedOptions = resolveHighlightOptions(options);
  const hasCustomKeywords = mergedOptions.keywords !== DefaultOptions.keywords;
  let isTs = mergedOptions.typescript;
  const tsKeywords = () => (isTs ??= isLikelyTypeScript(code)) ? Keywords_Ts : Keywords_Js;
  let keywordSet = hasCustomKeywords ? mergedOptions.keywords : isTs == null ? void 0 : tsKeywords();
  const hasKeyword = (word) => keywordSet ? keywordSet.has(word) : Keywords_Js.has(word) || Keywords_Ts.has(word) && (keywordSet = tsKeywords()).has(word);
  const {
    onCommentStart: onCommentStart14,
    onCommentEnd: onCommentEnd14
  } = mergedOptions;
  const resolvedTypeKeywords = mergedOptions.typeKeywords instanceof Set ? mergedOptions.typeKeywords : null;
  const supportsJsx = mergedOptions.jsx !== false;
  const supportsRegex = mergedOptions.regex !== false;
  const supportsTemplateStrings = mergedOptions.templateStrings !== false;
  const normalizeKeyword = mergedOptions.caseInsensitive ? (token) => token.toLowerCase() : (token) => token;
  const isTemplateQuote = (chr) => supportsTemplateStrings && isStrTemplateChr(chr);
  let current = "";
  let type = -1;
  let last = [-1, ""];
  let beforeLast = [-2, ""];
  const tokens = [];
  let __jsxEnter = false;
  let __jsxTag = 0;
  let __jsxExprDepth = 0;
  let __jsxTagExpr = 0;
  const jsxContexts = [];
  const openJsx = (tag) => {
    jsxContexts.push([__jsxTag, __jsxExprDepth, __jsxTagExpr]);
    __jsxTag = tag;
    __jsxExprDepth = __jsxTagExpr = 0;
    __jsxEnter = true;
  };
  const closeJsx = () => {
    [__jsxTag, __jsxExprDepth, __jsxTagExpr] = jsxContexts.pop() || [0, 0, 0];
    __jsxEnter = jsxContexts.length > 0;
  };
  const __jsxChild = () => __jsxEnter && !__jsxExprDepth && !__jsxTag;
  const inJsxTag = () => __jsxTag;
  const inJsxLiterals = () => __jsxChild() && jsxContexts.length;
  let __strQuote = null;
  let __strTokenStart = 0;
  let __regexQuoteStart = false;
  const templateStack = [];
  const inStringQuotes = () => __strQuote !== null;
  const inRegexQuotes = () => __regexQuoteStart;
  const inStrTemplateLiterals = () => templateStack.length > 0 && templateStack[templateStack.length - 1] === -1;
  const inStrTemplateExpr = () => templateStack.length > 0 && templateStack[templateStack.length - 1] >= 0;
  const inStringContent = () => inStringQuotes() || inStrTemplateLiterals();
  function classify(token) {
    const isLineBreak = token === "\n" || token === "\r\n";
    if (inJsxTag()) {
      if (inStringQuotes()) {
        return T_STRING;
      }
      const [, lastToken] = last;
      if (isIdentifier(token)) {
        if (lastToken === "<" || lastToken === "</")
          return T_ENTITY;
        if (!__jsxTagExpr && isSpaces(tokens[tokens.length - 1]?.[1], true))
          return T_PROPERTY;
      }
    }
    const isJsxLiterals = inJsxLiterals();
    if (isJsxLiterals) return T_JSX_LITERALS;
    if (inStringQuotes() || inStrTemplateLiterals()) {
      return T_STRING;
    } else if (resolvedTypeKeywords && resolvedTypeKeywords.has(normalizeKeyword(token))) {
      return last[1] === "." ? T_IDENTIFIER : T_CLASS;
    } else if (hasKeyword(normalizeKeyword(token))) {
      return last[1] === "." ? T_IDENTIFIER : T_KEYWORD;
    } else if (isLineBreak) {
      return T_BREAK;
    } else if (isSpaces(token)) {
      return T_SPACE;
    } else if (isSigns(token)) {
      return T_SIGN;
    } else if (isCls(token)) {
      return inJsxTag() && !__jsxTagExpr ? T_IDENTIFIER : T_CLASS;
    } else {
      if (isIdentifier(token)) {
        const isLastPropDot = last[1] === "." && isIdentifier(beforeLast[1]);
        if (!inStringContent() && !isLastPropDot) return T_IDENTIFIER;
        if (isLastPropDot) return T_PROPERTY;
      }
      return T_STRING;
    }
  }
  const append = (type_, token_) => {
    if (token_) {
      current = token_;
    }
    if (current) {
      type = typeof type_ === "number" ? type_ : classify(current);
      const pair = [type, current];
      if (type !== T_SPACE && type !== T_BREAK) {
        beforeLast = last;
        last = pair;
      }
      if (inJsxTag() && type === T_SIGN) {
        if (current === "{" || current === "${") __jsxTagExpr++;
        if (current === "}") __jsxTagExpr--;
      }
      tokens.push(pair);
    }
    current = "";
  };
  for (let i = 0; i < code.length; i++) {
    const curr = code[i];
    const prev = code[i - 1];
    const next = code[i + 1];
    if (typeof mergedOptions.onQuote === "function" && curr === "'" && !inStringQuotes() && !inJsxLiterals() && !inStrTemplateLiterals()) {
      const rawLen = mergedOptions.onQuote(curr, i, code);
      if (typeof rawLen === "number" && rawLen >= 1 && !Number.isNaN(rawLen)) {
        const len = Math.min(rawLen, code.length - i);
        const end = i + len;
        append();
        current = code.slice(i, end);
        append(T_IDENTIFIER);
        i = end - 1;
        continue;
      }
    }
    if (isSingleQuotes(curr) && !inJsxLiterals() && !inStrTemplateLiterals()) {
      append();
      let isStringClose = false;
      if (__strQuote && curr === __strQuote) {
        __strQuote = null;
        isStringClose = true;
      } else if (!__strQuote) {
        __strQuote = curr;
        __strTokenStart = tokens.length;
      }
      append(T_STRING, curr);
      if (mergedOptions.quotedKeys && isStringClose && isPropertyKey(code, i)) {
        for (let tokenIndex = __strTokenStart; tokenIndex < tokens.length; tokenIndex++) {
          tokens[tokenIndex][0] = T_PROPERTY;
        }
      }
      continue;
    }
    if (isTemplateQuote(curr) && !inStringQuotes() && !inJsxLiterals()) {
      append();
      if (inStrTemplateLiterals()) templateStack.pop();
      else templateStack.push(-1);
      append(T_STRING, curr);
      continue;
    }
    if (inStrTemplateLiterals()) {
      if (curr === "$" && next === "{") {
        templateStack[templateStack.length - 1] = 0;
        append(T_STRING);
        append(T_SIGN, "${");
        i++;
        continue;
      }
    }
    if (inStrTemplateExpr() && !inStringQuotes() && !inJsxLiterals()) {
      const depthIndex = templateStack.length - 1;
      if (curr === "{") templateStack[depthIndex]++;
      if (curr === "}") {
        if (templateStack[depthIndex] === 0) {
          append();
          templateStack[depthIndex] = -1;
          append(T_SIGN, curr);
          continue;
        }
        templateStack[depthIndex]--;
      }
    }
    if (supportsJsx && curr === "<" && !inStringContent() && !inJsxLiterals()) {
      const lhs = current.trim() || last[1];
      const followsValue = isIdentifier(lhs) && !hasKeyword(lhs) || isCls(lhs) || lhs === ")" || lhs === "]";
      const end = followsValue || isTypeParameterListStart(code, i) ? typeArgumentEnd(code, i) : -1;
      if (end > i) {
        append();
        for (const [kind, value] of tokenize3(code.slice(i, end), {
          ...mergedOptions,
          jsx: false,
          typescript: tsKeywords() === Keywords_Ts
        })) append(kind, value);
        i = end - 1;
        continue;
      }
    }
    if (__jsxChild()) {
      if (curr === "{") {
        append();
        append(T_SIGN, curr);
        __jsxExprDepth = 1;
        continue;
      }
    }
    if (supportsJsx && curr === "<" && !inStringContent() && (next === ">" || code.slice(i, i + 3) === "</>")) {
      append();
      const closing = next === "/";
      if (closing) closeJsx();
      else openJsx(0);
      append(T_SIGN, closing ? "</>" : "<>");
      i += closing ? 2 : 1;
      continue;
    }
    if (__jsxEnter) {
      if ((!__jsxTag || __jsxTagExpr) && curr === "<" && !inStringContent() && (next === "/" || isIdentifierChar(next))) {
        append();
        if (next === "/") {
          __jsxTag = 2;
          current = "</";
          i++;
        } else {
          openJsx(1);
          current = curr;
        }
        append(T_SIGN);
        continue;
      }
      if (__jsxTag) {
        if (curr === ">" && !"/=".includes(prev) && !inStringContent() && !__jsxTagExpr) {
          append();
          if (__jsxTag === 1) {
            __jsxTag = 0;
          } else {
            closeJsx();
          }
          append(T_SIGN, curr);
          continue;
        }
        if (curr === "/" && next === ">" && !inStringContent() && !__jsxTagExpr) {
          if (current !== "<" && current !== "/") {
            append();
          }
          closeJsx();
          current = "/>";
          i++;
          append(T_SIGN);
          continue;
        }
        if (curr === "<" && !inStringContent() && !__jsxTagExpr) {
          append();
          current = curr;
          append(T_SIGN);
          continue;
        }
        if (curr === "-" && current && !inStringContent() && !inJsxLiterals()) {
          let end = i + 1;
          while (end < code.length && /[$\w-]/.test(code[end])) end++;
          append(T_PROPERTY, current + code.slice(i, end));
          i = end - 1;
          continue;
        }
        if (next === "=" && !inStringContent()) {
          if (!isSpaces(curr)) {
            if (isSpaces(current)) {
              append();
            }
            const prop = current + curr;
            if (isIdentifier(prop)) {
              append(T_PROPERTY, prop);
              continue;
            }
          }
        }
      }
    }
    if (supportsJsx && !__jsxTag && curr === "<" && (isIdentifierChar(next) || next === "/")) {
      let prevNonSpace = i - 1;
      while (prevNonSpace >= 0 && isSpace(code, prevNonSpace)) prevNonSpace--;
      const prevChar = prevNonSpace >= 0 ? code[prevNonSpace] : "";
      const [lastType, lastTok] = last;
      let typeArgFromPending = false;
      let jsxFromPending = false;
      if (current && !isSpaces(current)) {
        const w = current;
        if (isCls(w) || w === "true" || w === "false") {
          typeArgFromPending = true;
        } else if (hasKeyword(w) && isIdentifier(w)) {
          jsxFromPending = true;
        } else if (isIdentifier(w)) {
          typeArgFromPending = true;
        }
      }
      const isTsTypeArgStart = curr === "<" && /[$\w\]\)]/.test(prevChar) && (typeArgFromPending || !jsxFromPending && (lastType === T_IDENTIFIER || lastType === T_CLASS || lastType === T_SIGN && (lastTok === ")" || lastTok === "]")));
      const isTsGenericStart = curr === "<" && isTypeParameterListStart(code, i);
      if (curr === "<" && (next === "/" || isAlpha(next))) {
        if (!isTsTypeArgStart && !isTsGenericStart && !inStringContent() && !inJsxLiterals() && !inRegexQuotes()) {
          append();
          if (next === "/") __jsxTag = 2;
          else openJsx(1);
        }
      }
    }
    const isQuotationChar = isSingleQuotes(curr) || isTemplateQuote(curr);
    const isStringTemplateLiterals = inStrTemplateLiterals();
    const isRegexChar = supportsRegex && !__jsxEnter && curr === "/" && !isCommentStart_Js(curr, next);
    const isJsxLiterals = inJsxLiterals();
    if (isQuotationChar || isStringTemplateLiterals || isSingleQuotes(__strQuote)) {
      current += curr;
      if (curr === "\\") current += code[++i] || "";
      const stops = __strQuote ? `"'\\` : inStrTemplateLiterals() ? "`$\\" : "";
      if (stops) {
        let end = i + 1;
        while (end < code.length && !stops.includes(code[end])) end++;
        current += code.slice(i + 1, end);
        i = end - 1;
      }
    } else if (isRegexChar) {
      append();
      const [lastType, lastToken] = last;
      if (isRegexChar && lastType !== -1 && !(lastType === T_SIGN && ")" !== lastToken || lastType === T_COMMENT)) {
        current = curr;
        append();
        continue;
      }
      __regexQuoteStart = true;
      const start = i++;
      let foundClose = false;
      let inCharClass = false;
      for (; i < code.length && code[i] !== "\n"; i++) {
        const ch = code[i];
        if (ch === "\\") {
          if (code[i + 1] === "\n") break;
          i++;
          continue;
        }
        if (ch === "[") inCharClass = true;
        if (ch === "]") inCharClass = false;
        if (ch === "/" && !inCharClass) {
          foundClose = true;
          while (code.charCodeAt(i + 1) >= 97 && code.charCodeAt(i + 1) <= 122) {
            i++;
          }
          break;
        }
      }
      __regexQuoteStart = false;
      if (start !== i && foundClose) {
        current = code.slice(start, i + 1);
        append(T_STRING);
      } else {
        current = curr;
        append();
        i = start;
      }
    } else if (onCommentStart14(curr, next, i, code)) {
      append();
      const start = i;
      const startCommentType = onCommentStart14(curr, next, i, code);
      if (startCommentType) {
        for (; i < code.length; i++) {
          const endCommentType = onCommentEnd14(code[i - 1], code[i], i, code);
          if (endCommentType == startCommentType) break;
        }
      }
      current = code.slice(start, i + 1);
      append(T_COMMENT);
    } else if (curr === " " || curr === "\n" || curr === "\r" && next === "\n") {
      if (curr === " " && (isSpaces(current) || !current || isJsxLiterals)) {
        let end = i + 1;
        while (code[end] === " ") end++;
        current += code.slice(i, end);
        i = end - 1;
        if (code[end] === "<") {
          append();
        }
      } else {
        append();
        current = curr;
        if (curr === "\r") {
          current = "\r\n";
          i++;
        }
        append();
      }
    } else {
      if (__jsxExprDepth && curr === "}") {
        append();
        current = curr;
        append();
        __jsxExprDepth--;
      } else if (
        // it's jsx literals and is not a jsx bracket
        isJsxLiterals && !JSXBrackets.has(curr) || // it's template literal content (including quotes)
        inStrTemplateLiterals() || // same type char as previous one in current token
        (isWord2(curr) === isWord2(current[current.length - 1]) || __jsxChild()) && !Signs.has(curr)
      ) {
        current += curr;
        if (isJsxLiterals && !JSXBrackets.has(curr) && onCommentStart14 === isCommentStart_Js) {
          let end = i + 1;
          while (end < code.length && !" \n\r/<>{}[]".includes(code[end])) end++;
          current += code.slice(i + 1, end);
          i = end - 1;
        }
      } else {
        if (prev === "<" && curr === "/") {
          current = "</";
        }
        append();
        if (prev !== "<" || curr !== "/") {
          current = curr;
        }
        if (curr === "<" && next === "/" || curr === "/" && next === ">") {
          current = curr + next;
          append();
          i++;
        } else if (JSXBrackets.has(curr)) append();
      }
      if (!__jsxTag && !isJsxLiterals && onCommentStart14 === isCommentStart_Js && isWord2(curr)) {
        let end = i + 1;
        while (end < code.length && isWord2(code[end])) end++;
        current += code.slice(i + 1, end);
        i = end - 1;
      }
      if (__jsxExprDepth && curr === "{") __jsxExprDepth++;
    }
  }
  append();
  return tokens;
}

// node_modules/sugar-high/lib/lang/javascript.js
var tokenize4 = tokenize3;

// node_modules/sugar-high/lib/lang/embedded-html.js
var htmlOptions = {
  keywords: /* @__PURE__ */ new Set(),
  jsx: true,
  regex: false,
  templateStrings: false,
  onCommentStart: (_currentChar, _nextChar, index, code) => code.startsWith("<!--", index) ? 2 : 0,
  onCommentEnd: (_prevChar, _currChar, index, code) => code.slice(index - 2, index + 1) === "-->" ? 2 : 0
};
var tokenizeHtml = (code) => tokenize4(code, htmlOptions);
var embeddedOpeningTag = /^<\s*(script|style)\b/i;
var embeddedClosingTag = (tag) => new RegExp(`</\\s*${tag}\\s*>`, "ig");
function findTagEnd(code, start) {
  let quote = "";
  for (let index = start; index < code.length; index++) {
    const character = code[index];
    if (quote) {
      if (character === quote) quote = "";
    } else if (character === '"' || character === "'") {
      quote = character;
    } else if (character === ">") {
      return index + 1;
    }
  }
  return -1;
}
function findEmbeddedBlocks(code) {
  const blocks = [];
  const unclosed = /* @__PURE__ */ new Set();
  let index = 0;
  while (index < code.length) {
    if (code.startsWith("<!--", index)) {
      const commentEnd = code.indexOf("-->", index + 4);
      index = commentEnd === -1 ? code.length : commentEnd + 3;
      continue;
    }
    if (code[index] !== "<") {
      index++;
      continue;
    }
    const openEnd = findTagEnd(code, index);
    if (openEnd === -1) break;
    const opening2 = code.slice(index, openEnd);
    const match = opening2.match(embeddedOpeningTag);
    if (!match) {
      index = openEnd;
      continue;
    }
    const tag = match[1].toLowerCase();
    if (unclosed.has(tag)) {
      index = openEnd;
      continue;
    }
    const closing = embeddedClosingTag(tag);
    closing.lastIndex = openEnd;
    const closeMatch = closing.exec(code);
    if (!closeMatch) {
      unclosed.add(tag);
      index = openEnd;
      continue;
    }
    blocks.push({ start: index, openEnd, closeStart: closeMatch.index, end: closing.lastIndex, tag });
    index = closing.lastIndex;
  }
  return blocks;
}
function tokenizeEmbeddedHtml(code) {
  const blocks = findEmbeddedBlocks(code);
  if (!blocks.length) return tokenizeHtml(code);
  const tokens = [];
  const append = (part) => {
    for (let index = 0; index < part.length; index++) tokens.push(part[index]);
  };
  let cursor = 0;
  for (const block of blocks) {
    const { start, openEnd, closeStart, end, tag } = block;
    append(tokenizeHtml(code.slice(cursor, start)));
    append(tokenizeHtml(code.slice(start, openEnd)));
    append(tag === "style" ? tokenize2(code.slice(openEnd, closeStart), css_exports) : tokenize4(code.slice(openEnd, closeStart), { jsx: false }));
    append(tokenizeHtml(code.slice(closeStart, end)));
    cursor = end;
  }
  append(tokenizeHtml(code.slice(cursor)));
  return tokens;
}

// node_modules/sugar-high/lib/lang/html.js
var keywords11 = /* @__PURE__ */ new Set([]);
var jsx31 = true;
var regex = false;
var templateStrings = false;
var tokenize5 = tokenizeEmbeddedHtml;
var onCommentStart5 = (_currentChar, _nextChar, index, code) => code.startsWith("<!--", index) ? 2 : 0;
var onCommentEnd5 = (_prevChar, _currChar, index, code) => code.slice(index - 2, index + 1) === "-->" ? 2 : 0;

// node_modules/sugar-high/lib/lang/java.js
var java_exports = {};
__export(java_exports, {
  keywords: () => keywords12,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  typeKeywords: () => typeKeywords7
});
var typeKeywords7 = /* @__PURE__ */ new Set([
  "boolean",
  "byte",
  "char",
  "double",
  "float",
  "int",
  "long",
  "short",
  "void"
]);
var keywords12 = /* @__PURE__ */ new Set([
  "abstract",
  "assert",
  "break",
  "case",
  "catch",
  "class",
  "const",
  "continue",
  "default",
  "do",
  "else",
  "enum",
  "extends",
  "final",
  "finally",
  "for",
  "goto",
  "if",
  "implements",
  "import",
  "instanceof",
  "interface",
  "native",
  "new",
  "package",
  "private",
  "protected",
  "public",
  "return",
  "static",
  "strictfp",
  "super",
  "switch",
  "synchronized",
  "this",
  "throw",
  "throws",
  "transient",
  "try",
  "volatile",
  "while"
]);

// node_modules/sugar-high/lib/lang/json.js
var json_exports = {};
__export(json_exports, {
  keywords: () => keywords13,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  quotedKeys: () => quotedKeys
});
var keywords13 = /* @__PURE__ */ new Set(["true", "false", "null"]);
var quotedKeys = true;

// node_modules/sugar-high/lib/lang/kotlin.js
var kotlin_exports = {};
__export(kotlin_exports, {
  keywords: () => keywords14,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  typeKeywords: () => typeKeywords8
});
var keywords14 = /* @__PURE__ */ new Set(["as", "break", "by", "catch", "class", "companion", "const", "constructor", "continue", "data", "do", "else", "enum", "false", "finally", "for", "fun", "get", "if", "import", "in", "infix", "init", "interface", "internal", "is", "lateinit", "noinline", "null", "object", "open", "operator", "out", "override", "package", "private", "protected", "public", "reified", "return", "sealed", "set", "suspend", "tailrec", "this", "throw", "true", "try", "typealias", "val", "var", "vararg", "when", "where", "while"]);
var typeKeywords8 = /* @__PURE__ */ new Set(["Any", "Boolean", "Byte", "Char", "Double", "Float", "Int", "Long", "Nothing", "Short", "String", "Unit"]);

// node_modules/sugar-high/lib/lang/lua.js
var lua_exports = {};
__export(lua_exports, {
  keywords: () => keywords15,
  onCommentEnd: () => onCommentEnd6,
  onCommentStart: () => onCommentStart6,
  onLiteral: () => onLiteral2
});
var keywords15 = /* @__PURE__ */ new Set([
  "and",
  "break",
  "do",
  "else",
  "elseif",
  "end",
  "false",
  "for",
  "function",
  "goto",
  "if",
  "in",
  "local",
  "nil",
  "not",
  "or",
  "repeat",
  "return",
  "then",
  "true",
  "until",
  "while"
]);
function onCommentStart6(curr, next, index, code) {
  if (curr === "#" && index === 0 && next === "!") return 1;
  if (curr + next !== "--") return 0;
  return /^--\[=*\[/.test(code.slice(index)) ? 2 : 1;
}
function onCommentEnd6(_prev, curr, index, code, start) {
  if (curr === "\n") return 1;
  if (curr !== "]") return 0;
  const opener2 = code.slice(start).match(/^--\[(=*)\[/);
  if (!opener2) return 0;
  const closing = `]${opener2[1]}]`;
  if (code.slice(index - closing.length + 1, index + 1) === closing) return 2;
  return 0;
}
function onLiteral2(curr, index, code) {
  if (curr !== "[") return 0;
  const opener2 = code.slice(index).match(/^\[(=*)\[/);
  if (!opener2) return 0;
  const closing = `]${opener2[1]}]`;
  const end = code.indexOf(closing, index + opener2[0].length);
  return end === -1 ? code.length - index : end + closing.length - index;
}

// node_modules/sugar-high/lib/lang/markdown.js
var markdown_exports = {};
__export(markdown_exports, {
  annotateLine: () => annotateLine2,
  keywords: () => keywords16,
  onCommentEnd: () => onCommentEnd7,
  onCommentStart: () => onCommentStart7,
  tokenize: () => tokenize6
});

// node_modules/sugar-high/lib/presets/plain-base.js
var onCommentStart7 = () => 0;
var onCommentEnd7 = () => 0;

// node_modules/sugar-high/lib/lang/markdown.js
var keywords16 = /* @__PURE__ */ new Set([]);
var tokenize6 = (code) => {
  const tokens = [];
  let fence = "";
  let fenceQuoted = false;
  const append = (type, value) => {
    if (!value) return;
    const previous = tokens[tokens.length - 1];
    if (previous?.[0] === type) previous[1] += value;
    else tokens.push([type, value]);
  };
  for (const part of code.match(/[^\n]*(?:\n|$)/g) || []) {
    if (!part) continue;
    const newline = part.match(/\r?\n$/)?.[0] || "";
    const line = part.slice(0, part.length - newline.length);
    const ranges = [];
    const container = line.match(/^(?: {0,3}>[ \t]?)*/)?.[0] || "";
    if (!fence || fenceQuoted) {
      for (const match of container.matchAll(/>/g)) {
        ranges.push([match.index, match.index + 1]);
      }
    }
    let start = container.length;
    let spaces = 0;
    while (spaces < 3 && line[start] === " ") {
      start++;
      spaces++;
    }
    const fenceMarker = line.slice(start).match(/^(`{3,}|~{3,})/)?.[1];
    if (fence) {
      if (fenceMarker?.[0] === fence[0] && fenceMarker.length >= fence.length && /^\s*$/.test(line.slice(start + fenceMarker.length))) {
        ranges.push([start, start + fenceMarker.length]);
        fence = "";
        fenceQuoted = false;
      }
    } else if (fenceMarker) {
      ranges.push([start, start + fenceMarker.length]);
      fence = fenceMarker;
      fenceQuoted = container.includes(">");
    } else {
      const prefix = line.slice(start).match(
        /^(#{1,6}(?=\s)|(?:[-+*]|\d+[.)])(?=\s)|(?:(?:\*\s*){3,}|(?:-\s*){3,}|(?:_\s*){3,})$)/
      )?.[1];
      if (prefix) ranges.push([start, start + prefix.length]);
      for (const match of line.matchAll(/(`+)(.*?)\1|(\*{1,3}|_{1,3}|~{2})(?=\S)(.*?\S)\3/g)) {
        const marker = match[1] || match[3];
        if (line[match.index - 1] === "\\" || marker[0] === "_" && /\w/.test(line[match.index - 1] || "")) continue;
        ranges.push(
          [match.index, match.index + marker.length],
          [match.index + match[0].length - marker.length, match.index + match[0].length]
        );
      }
    }
    let offset = 0;
    for (const [rangeStart, rangeEnd] of ranges.sort((a, b) => a[0] - b[0])) {
      if (rangeStart < offset) continue;
      append(T_IDENTIFIER, line.slice(offset, rangeStart));
      append(T_SIGN, line.slice(rangeStart, rangeEnd));
      offset = rangeEnd;
    }
    append(T_IDENTIFIER, line.slice(offset) + newline);
  }
  return tokens;
};
var annotateLine2 = (line) => {
  let annotation = "";
  if (/^#{1,6}\s/.test(line.value)) annotation = "markdown-heading";
  else if (/^\s*>/.test(line.value)) annotation = "markdown-quote";
  else if (/^\s*(?:[-*+] |\d+[.)] )/.test(line.value)) annotation = "markdown-list";
  else if (/^\s*```/.test(line.value)) annotation = "markdown-fence";
  if (annotation) line.annotations.push(annotation);
};

// node_modules/sugar-high/lib/lang/php.js
var php_exports = {};
__export(php_exports, {
  keywords: () => keywords17,
  onCommentEnd: () => onCommentEnd8,
  onCommentStart: () => onCommentStart8,
  typeKeywords: () => typeKeywords9
});
var keywords17 = /* @__PURE__ */ new Set(["abstract", "and", "array", "as", "break", "callable", "case", "catch", "class", "clone", "const", "continue", "declare", "default", "do", "echo", "else", "elseif", "empty", "enddeclare", "endfor", "endforeach", "endif", "endswitch", "endwhile", "enum", "eval", "exit", "extends", "false", "final", "finally", "fn", "for", "foreach", "fro" + "m", "function", "global", "goto", "if", "implements", "include", "include_once", "instanceof", "insteadof", "interface", "isset", "list", "match", "namespace", "new", "null", "or", "print", "private", "protected", "public", "readonly", "require", "require_once", "return", "static", "switch", "throw", "trait", "true", "try", "unset", "use", "var", "while", "xor", "yield"]);
var typeKeywords9 = /* @__PURE__ */ new Set(["bool", "float", "int", "iterable", "mixed", "never", "object", "string", "void"]);
var onCommentStart8 = (curr, next) => curr === "#" ? 1 : curr + next === "//" ? 1 : curr + next === "/*" ? 2 : 0;
var onCommentEnd8 = (prev, curr) => curr === "\n" ? 1 : prev + curr === "*/" ? 2 : 0;

// node_modules/sugar-high/lib/lang/plaintext.js
var plaintext_exports = {};
__export(plaintext_exports, {
  tokenize: () => tokenize7
});
var tokenize7 = (code) => [[T_IDENTIFIER, code]];

// node_modules/sugar-high/lib/lang/powershell.js
var powershell_exports = {};
__export(powershell_exports, {
  caseInsensitive: () => caseInsensitive2,
  keywords: () => keywords18,
  onCommentEnd: () => onCommentEnd9,
  onCommentStart: () => onCommentStart9
});
var caseInsensitive2 = true;
var keywords18 = /* @__PURE__ */ new Set(["begin", "break", "catch", "class", "continue", "data", "define", "do", "dynamicparam", "else", "elseif", "end", "enum", "exit", "filter", "finally", "for", "foreach", "fro" + "m", "function", "if", "in", "param", "process", "return", "switch", "throw", "trap", "try", "until", "using", "while"]);
var onCommentStart9 = (curr, next) => curr === "#" ? 1 : curr + next === "<#" ? 2 : 0;
var onCommentEnd9 = (prev, curr) => curr === "\n" ? 1 : prev + curr === "#>" ? 2 : 0;

// node_modules/sugar-high/lib/lang/python.js
var python_exports = {};
__export(python_exports, {
  keywords: () => keywords19,
  onCommentEnd: () => onCommentEnd10,
  onCommentStart: () => onCommentStart10
});
var keywords19 = /* @__PURE__ */ new Set([
  "and",
  "as",
  "assert",
  "async",
  "await",
  "break",
  "class",
  "continue",
  "def",
  "del",
  "elif",
  "else",
  "except",
  "finally",
  "for",
  "fro" + "m",
  "global",
  "if",
  "import",
  "in",
  "is",
  "lambda",
  "nonlocal",
  "not",
  "or",
  "pass",
  "raise",
  "return",
  "try",
  "while",
  "with",
  "yield"
]);
var onCommentStart10 = (currentChar, _nextChar) => {
  return currentChar === "#" ? 1 : 0;
};
var onCommentEnd10 = (_prevChar, currChar) => {
  return currChar === "\n" ? 1 : 0;
};

// node_modules/sugar-high/lib/lang/ruby.js
var ruby_exports = {};
__export(ruby_exports, {
  keywords: () => keywords20,
  onCommentEnd: () => onCommentEnd11,
  onCommentStart: () => onCommentStart11
});
var keywords20 = /* @__PURE__ */ new Set([
  "BEGIN",
  "END",
  "__ENCODING__",
  "__FILE__",
  "__LINE__",
  "alias",
  "and",
  "begin",
  "break",
  "case",
  "class",
  "def",
  "defined",
  "do",
  "else",
  "elsif",
  "end",
  "ensure",
  "false",
  "for",
  "if",
  "in",
  "module",
  "next",
  "nil",
  "not",
  "or",
  "redo",
  "rescue",
  "retry",
  "return",
  "self",
  "super",
  "then",
  "true",
  "undef",
  "unless",
  "until",
  "when",
  "while",
  "yield"
]);
function isBlockCommentStart(index, code) {
  if (index > 0 && code[index - 1] !== "\n") return false;
  return /^=begin(?:\s|$)/.test(code.slice(index));
}
function onCommentStart11(curr, _next, index, code) {
  if (curr === "#") return 1;
  if (curr === "=" && isBlockCommentStart(index, code)) return 2;
  return 0;
}
function onCommentEnd11(_prev, curr, index, code) {
  if (curr !== "\n") return 0;
  const lineStart = code.lastIndexOf("\n", index - 1) + 1;
  const line = code.slice(lineStart, index);
  if (/^=end(?:\s|$)/.test(line)) return 2;
  return 1;
}

// node_modules/sugar-high/lib/lang/rust.js
var rust_exports = {};
__export(rust_exports, {
  keywords: () => keywords21,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  onQuote: () => onQuote
});
var keywords21 = /* @__PURE__ */ new Set([
  "as",
  "break",
  "const",
  "continue",
  "crate",
  "else",
  "enum",
  "extern",
  "false",
  "fn",
  "for",
  "if",
  "impl",
  "in",
  "let",
  "loop",
  "match",
  "mod",
  "move",
  "mut",
  "pub",
  "ref",
  "return",
  "self",
  "Self",
  "static",
  "struct",
  "super",
  "trait",
  "true",
  "type",
  "unsafe",
  "use",
  "where",
  "while",
  "async",
  "await",
  "dyn",
  "abstract",
  "become",
  "box",
  "do",
  "final",
  "macro",
  "override",
  "priv",
  "typeof",
  "unsized",
  "virtual",
  "yield",
  "try"
]);
function onQuote(curr, i, code) {
  if (curr !== "'" || i + 1 >= code.length) return 1;
  const n1 = code[i + 1];
  if (n1 === "\\") {
    let j = i + 2;
    while (j < code.length) {
      if (code[j] === "\\") {
        j += 2;
        continue;
      }
      if (code[j] === "'") return j - i + 1;
      j++;
    }
    return code.length - i;
  }
  if (n1 === "_") {
    return 2;
  }
  if (/[a-zA-Z]/.test(n1)) {
    let j = i + 2;
    while (j < code.length && /[a-zA-Z0-9_]/.test(code[j])) j++;
    if (j < code.length && code[j] === "'") {
      return j - i + 1;
    }
    return j - i;
  }
  return 1;
}

// node_modules/sugar-high/lib/lang/shell.js
var shell_exports = {};
__export(shell_exports, {
  keywords: () => keywords22,
  onCommentEnd: () => onCommentEnd3,
  onCommentStart: () => onCommentStart3
});
var keywords22 = /* @__PURE__ */ new Set([
  "case",
  "coproc",
  "do",
  "done",
  "elif",
  "else",
  "esac",
  "export",
  "fi",
  "for",
  "function",
  "if",
  "in",
  "local",
  "readonly",
  "return",
  "select",
  "then",
  "time",
  "until",
  "while"
]);

// node_modules/sugar-high/lib/lang/sql.js
var sql_exports = {};
__export(sql_exports, {
  caseInsensitive: () => caseInsensitive3,
  keywords: () => keywords23,
  onCommentEnd: () => onCommentEnd12,
  onCommentStart: () => onCommentStart12,
  typeKeywords: () => typeKeywords10
});
var keywords23 = /* @__PURE__ */ new Set([
  "add",
  "all",
  "alter",
  "and",
  "as",
  "asc",
  "between",
  "by",
  "case",
  "check",
  "column",
  "constraint",
  "create",
  "cross",
  "database",
  "default",
  "delete",
  "desc",
  "distinct",
  "drop",
  "else",
  "end",
  "exists",
  "foreign",
  "fro" + "m",
  "full",
  "group",
  "having",
  "in",
  "index",
  "inner",
  "insert",
  "into",
  "is",
  "join",
  "key",
  "left",
  "like",
  "limit",
  "not",
  "null",
  "offset",
  "on",
  "or",
  "order",
  "outer",
  "primary",
  "references",
  "right",
  "select",
  "set",
  "table",
  "then",
  "union",
  "unique",
  "update",
  "values",
  "view",
  "when",
  "where",
  "with"
]);
var typeKeywords10 = /* @__PURE__ */ new Set([
  "bigint",
  "binary",
  "bit",
  "blob",
  "boolean",
  "char",
  "date",
  "datetime",
  "decimal",
  "double",
  "float",
  "int",
  "integer",
  "interval",
  "json",
  "numeric",
  "real",
  "smallint",
  "text",
  "time",
  "timestamp",
  "uuid",
  "varchar"
]);
var caseInsensitive3 = true;
var onCommentStart12 = (currentChar, nextChar) => {
  const pair = currentChar + nextChar;
  if (pair === "--") return 1;
  if (pair === "/*") return 2;
  return 0;
};
var onCommentEnd12 = (prevChar, currChar) => {
  if (currChar === "\n") return 1;
  return prevChar + currChar === "*/" ? 2 : 0;
};

// node_modules/sugar-high/lib/lang/swift.js
var swift_exports = {};
__export(swift_exports, {
  keywords: () => keywords24,
  onCommentEnd: () => onCommentEnd,
  onCommentStart: () => onCommentStart,
  typeKeywords: () => typeKeywords11
});
var keywords24 = /* @__PURE__ */ new Set(["as", "associatedtype", "break", "case", "catch", "class", "continue", "convenience", "default", "defer", "deinit", "didSet", "do", "dynamic", "else", "enum", "extension", "fallthrough", "false", "fileprivate", "final", "for", "func", "get", "guard", "if", "import", "in", "indirect", "infix", "init", "inout", "internal", "is", "lazy", "let", "mutating", "nil", "nonmutating", "open", "operator", "override", "precedencegroup", "private", "protocol", "public", "repeat", "required", "rethrows", "return", "self", "set", "some", "static", "struct", "subscript", "super", "switch", "throw", "throws", "true", "try", "typealias", "unowned", "var", "weak", "where", "while", "willSet"]);
var typeKeywords11 = /* @__PURE__ */ new Set(["Any", "Bool", "Character", "Double", "Float", "Int", "Never", "String", "UInt", "Void"]);

// node_modules/sugar-high/lib/lang/toml.js
var toml_exports = {};
__export(toml_exports, {
  keywords: () => keywords25,
  onCommentEnd: () => onCommentEnd3,
  onCommentStart: () => onCommentStart3,
  quotedKeys: () => quotedKeys2
});
var keywords25 = /* @__PURE__ */ new Set(["false", "true"]);
var quotedKeys2 = true;

// node_modules/sugar-high/lib/lang/typescript.js
var typescript_exports = {};
__export(typescript_exports, {
  tokenize: () => tokenize8
});
var tokenize8 = (code, options) => tokenize3(code, {
  ...options,
  typescript: true
});

// node_modules/sugar-high/lib/lang/svelte.js
var svelte_exports = {};
__export(svelte_exports, {
  jsx: () => jsx31,
  keywords: () => keywords11,
  onCommentEnd: () => onCommentEnd5,
  onCommentStart: () => onCommentStart5,
  regex: () => regex,
  templateStrings: () => templateStrings,
  tokenize: () => tokenizeEmbeddedHtml
});

// node_modules/sugar-high/lib/lang/vue.js
var vue_exports = {};
__export(vue_exports, {
  jsx: () => jsx31,
  keywords: () => keywords11,
  onCommentEnd: () => onCommentEnd5,
  onCommentStart: () => onCommentStart5,
  regex: () => regex,
  templateStrings: () => templateStrings,
  tokenize: () => tokenizeEmbeddedHtml
});

// node_modules/sugar-high/lib/lang/yaml.js
var yaml_exports = {};
__export(yaml_exports, {
  keywords: () => keywords26,
  onCommentEnd: () => onCommentEnd3,
  onCommentStart: () => onCommentStart3,
  onQuote: () => onQuote2,
  quotedKeys: () => quotedKeys3
});
var keywords26 = /* @__PURE__ */ new Set([
  "false",
  "False",
  "FALSE",
  "no",
  "No",
  "NO",
  "null",
  "Null",
  "NULL",
  "off",
  "Off",
  "OFF",
  "on",
  "On",
  "ON",
  "true",
  "True",
  "TRUE",
  "yes",
  "Yes",
  "YES"
]);
var quotedKeys3 = true;
function onQuote2(curr, i, code) {
  return /[\p{L}\p{N}]/u.test(code[i - 1] || "") ? 1 : 0;
}

// node_modules/sugar-high/lib/lang/zig.js
var zig_exports = {};
__export(zig_exports, {
  keywords: () => keywords27,
  onCommentEnd: () => onCommentEnd13,
  onCommentStart: () => onCommentStart13,
  onLiteral: () => onLiteral3,
  typeKeywords: () => typeKeywords12
});
var keywords27 = /* @__PURE__ */ new Set([
  "addrspace",
  "align",
  "allowzero",
  "and",
  "anyframe",
  "anytype",
  "asm",
  "async",
  "await",
  "break",
  "callconv",
  "catch",
  "comptime",
  "const",
  "continue",
  "defer",
  "else",
  "enum",
  "errdefer",
  "error",
  "export",
  "extern",
  "false",
  "fn",
  "for",
  "if",
  "inline",
  "linksection",
  "noalias",
  "noinline",
  "nosuspend",
  "null",
  "opaque",
  "or",
  "orelse",
  "packed",
  "pub",
  "resume",
  "return",
  "struct",
  "suspend",
  "switch",
  "test",
  "threadlocal",
  "true",
  "try",
  "undefined",
  "union",
  "unreachable",
  "usingnamespace",
  "var",
  "volatile",
  "while"
]);
var typeKeywords12 = /* @__PURE__ */ new Set([
  "anyerror",
  "anyopaque",
  "bool",
  "c_char",
  "c_int",
  "c_long",
  "c_longdouble",
  "c_longlong",
  "c_short",
  "c_uint",
  "c_ulong",
  "c_ulonglong",
  "c_ushort",
  "comptime_float",
  "comptime_int",
  "f16",
  "f32",
  "f64",
  "f80",
  "f128",
  "i8",
  "i16",
  "i32",
  "i64",
  "i128",
  "isize",
  "noreturn",
  "type",
  "u8",
  "u16",
  "u32",
  "u64",
  "u128",
  "usize",
  "void"
]);
var onCommentStart13 = (curr, next) => curr + next === "//" ? 1 : 0;
var onCommentEnd13 = (_prev, curr) => curr === "\n" ? 1 : 0;
function onLiteral3(curr, index, code) {
  if (curr !== "\\" || code[index + 1] !== "\\") return 0;
  const lineStart = code.lastIndexOf("\n", index - 1) + 1;
  if (code.slice(lineStart, index).trim()) return 0;
  const lineEnd = code.indexOf("\n", index + 2);
  return (lineEnd === -1 ? code.length : lineEnd) - index;
}

// node_modules/sugar-high/lib/presets/configs.js
function nonJavaScript(config) {
  return {
    ...config,
    jsx: false,
    regex: false,
    templateStrings: false
  };
}

// node_modules/sugar-high/lib/lang.js
var languages = [
  { id: "javascript", extension: "js", aliases: ["js", "jsx", "node"], config: javascript_exports },
  { id: "typescript", extension: "ts", aliases: ["ts", "tsx"], config: typescript_exports },
  { id: "css", extension: "css", aliases: ["scss"], config: nonJavaScript(css_exports) },
  { id: "python", extension: "py", aliases: ["py", "python3"], config: nonJavaScript(python_exports) },
  { id: "c", extension: "c", aliases: [], config: nonJavaScript(c_exports) },
  { id: "go", extension: "go", aliases: ["golang"], config: nonJavaScript(go_exports) },
  { id: "glsl", extension: "glsl", aliases: ["vert", "frag", "geom", "tesc", "tese", "comp"], config: nonJavaScript(glsl_exports) },
  { id: "java", extension: "java", aliases: [], config: nonJavaScript(java_exports) },
  { id: "rust", extension: "rs", aliases: ["rs"], config: nonJavaScript(rust_exports) },
  { id: "json", extension: "json", aliases: ["jsonc"], config: nonJavaScript(json_exports) },
  { id: "diff", extension: "diff", aliases: ["patch"], config: nonJavaScript(diff_exports) },
  { id: "shell", extension: "sh", aliases: ["sh", "bash", "zsh"], config: nonJavaScript(shell_exports) },
  { id: "cpp", extension: "cpp", aliases: ["c++", "cc", "cxx"], config: nonJavaScript(cpp_exports) },
  { id: "csharp", extension: "cs", aliases: ["c#", "cs", "dotnet"], config: nonJavaScript(csharp_exports) },
  { id: "sql", extension: "sql", aliases: [], config: nonJavaScript(sql_exports) },
  { id: "html", extension: "html", aliases: ["htm", "xml"], config: html_exports },
  { id: "vue", extension: "vue", aliases: [], config: vue_exports },
  { id: "svelte", extension: "svelte", aliases: [], config: svelte_exports },
  { id: "yaml", extension: "yaml", aliases: ["yml"], config: nonJavaScript(yaml_exports) },
  { id: "markdown", extension: "md", aliases: ["md", "mdx"], config: nonJavaScript(markdown_exports) },
  { id: "plaintext", extension: "txt", aliases: ["text", "plain"], config: nonJavaScript(plaintext_exports) },
  { id: "ruby", extension: "rb", aliases: [], config: nonJavaScript(ruby_exports) },
  { id: "kotlin", extension: "kt", aliases: ["kts"], config: nonJavaScript(kotlin_exports) },
  { id: "swift", extension: "swift", aliases: [], config: nonJavaScript(swift_exports) },
  { id: "php", extension: "php", aliases: [], config: nonJavaScript(php_exports) },
  { id: "toml", extension: "toml", aliases: [], config: nonJavaScript(toml_exports) },
  { id: "powershell", extension: "ps1", aliases: ["pwsh"], config: nonJavaScript(powershell_exports) },
  { id: "dockerfile", extension: "dockerfile", aliases: ["docker"], config: nonJavaScript(dockerfile_exports) },
  { id: "graphql", extension: "graphql", aliases: ["gql"], config: nonJavaScript(graphql_exports) },
  { id: "hcl", extension: "hcl", aliases: ["terraform", "tf"], config: nonJavaScript(hcl_exports) },
  { id: "zig", extension: "zig", aliases: [], config: nonJavaScript(zig_exports) },
  { id: "lua", extension: "lua", aliases: [], config: nonJavaScript(lua_exports) }
];
function normalizeLanguageName(value) {
  return value.trim().toLowerCase().replace(/^\./, "");
}
var languageLookup = /* @__PURE__ */ new Map();
for (const language of languages) {
  const names = /* @__PURE__ */ new Set([language.id, language.extension, ...language.aliases]);
  for (const name of names) {
    const normalized = normalizeLanguageName(name);
    const existing = languageLookup.get(normalized);
    if (existing && existing !== language) {
      throw new Error(
        `Language name "${normalized}" is shared by "${existing.id}" and "${language.id}"`
      );
    }
    languageLookup.set(normalized, language);
  }
}
function findLanguage(name) {
  if (typeof name !== "string") return void 0;
  return languageLookup.get(normalizeLanguageName(name));
}
function lang(name) {
  return findLanguage(name)?.id;
}

// src/kit/highlighting.ts
var MOST_CHARACTERS2 = 2e4;
var COLOURED = ["keyword", "string", "comment", "class", "entity"];
function tokensOf(lines2, fileName) {
  const found = /* @__PURE__ */ new Map();
  const id = lang(fileName.toLowerCase().split(/[./]/).at(-1) ?? "");
  const config = languages.find((each) => each.id === id)?.config;
  if (!config || id === "plaintext") return found;
  for (const hunk of byHunk(lines2))
    for (const other of ["added", "removed"]) {
      const side = hunk.filter(({ kind }) => kind !== other);
      const code = side.map(({ text }) => text.slice(1)).join("\n");
      if (code.length > MOST_CHARACTERS2) continue;
      const parsed = parse3(code, config).lines;
      for (const [place3, line] of side.entries()) {
        const tokens = parsed[place3]?.tokens ?? [];
        if (tokens.map(({ value }) => value).join("") === line.text.slice(1)) found.set(line, tokens);
      }
    }
  return found;
}
function spansOf(pieces, tokens = []) {
  const kinds = [void 0, ...tokens.flatMap(({ type, value }) => Array(value.length).fill(type))];
  const spans = [];
  let start = 0;
  for (const [place3, piece] of pieces.entries()) {
    let last;
    for (let at = 0; at < piece.length; at++) {
      const token = COLOURED.includes(kinds[start + at]) ? kinds[start + at] : void 0;
      if (!last || last.token !== token) {
        last = { text: "", token, isChanged: place3 % 2 === 1 };
        spans.push(last);
      }
      last.text += piece[at];
    }
    start += piece.length;
  }
  return spans;
}
function byHunk(lines2) {
  const hunks = [[]];
  for (const line of lines2) {
    if (line.kind === "hunk") hunks.push([]);
    else if (line.kind !== "note") hunks.at(-1)?.push(line);
  }
  return hunks;
}

// src/kit/Diff.tsx
import { Fragment as Fragment15, jsx as jsx32, jsxs as jsxs28 } from "react/jsx-runtime";
var LINES_IN_CHUNK = 60;
var Diff2 = memo(function Diff3({ text, label, isFarDown = false }) {
  const lines2 = useMemo(() => parse2(text), [text]);
  const chunks = useMemo(() => inChunks(lines2), [lines2]);
  const highest = lines2.reduce((most, { before = 0, after = 0 }) => Math.max(most, before, after), 0);
  return /* @__PURE__ */ jsx32("div", { className: "le-diff", style: { "--le-digits": Math.max(`${highest}`.length, 2) }, children: /* @__PURE__ */ jsx32("table", { "aria-label": label, children: chunks.map((chunk, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a chunk has no identity but its place
    /* @__PURE__ */ jsx32(Chunk, { file: label, lines: chunk, startsDrawn: index === 0 && !isFarDown }, index)
  )) }) });
});
function Chunk({ file, lines: lines2, startsDrawn }) {
  const body = useRef5(null);
  const [isDrawn, setDrawn] = useState12(startsDrawn);
  useEffect6(
    () => isDrawn || !body.current ? void 0 : whenNear(body.current, () => setDrawn(true)),
    [isDrawn]
  );
  const spans = useMemo(() => {
    if (!isDrawn) return [];
    const tokens = tokensOf(lines2, file);
    return lines2.map((line) => spansOf(piecesOf(line), tokens.get(line)));
  }, [isDrawn, lines2, file]);
  return /* @__PURE__ */ jsx32("tbody", { ref: body, style: { "--le-lines": lines2.length }, children: isDrawn ? (
    // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
    lines2.map((line, index) => /* @__PURE__ */ jsx32(Row, { file, line, spans: spans[index] ?? [] }, index))
  ) : /* @__PURE__ */ jsxs28("tr", { children: [
    /* @__PURE__ */ jsx32("td", {}),
    /* @__PURE__ */ jsx32("td", {}),
    /* @__PURE__ */ jsx32("td", { children: showControls(lines2.map(({ text }) => text).join("\n")) })
  ] }) });
}
function Row({ file, line, spans }) {
  const comments = useContext2(Comments);
  const [isAsked, setAsked] = useState12(false);
  const place3 = comments && placeOf(file, line);
  const comment = place3 && comments.all.find((each) => isAt(each, place3));
  const box = useRef5(null);
  useEffect6(() => {
    if (!isAsked) return;
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
    setAsked(false);
  }, [isAsked]);
  const name = `line ${place3?.line}${line.kind === "removed" ? " (removed)" : ""} of ${file}`;
  const begin = () => {
    if (place3 && !comment) comments.put(place3, "");
    setAsked(true);
  };
  return /* @__PURE__ */ jsxs28(Fragment15, { children: [
    /* @__PURE__ */ jsxs28("tr", { "data-kind": line.kind, children: [
      /* @__PURE__ */ jsx32("td", { children: line.before }),
      /* @__PURE__ */ jsxs28("td", { children: [
        line.after,
        place3 && /* @__PURE__ */ jsx32(
          "button",
          {
            type: "button",
            className: "le-line-button",
            tabIndex: line.kind === "same" ? -1 : void 0,
            "aria-label": `Comment on ${name}`,
            onClick: begin
          }
        )
      ] }),
      /* @__PURE__ */ jsx32("td", { children: /* @__PURE__ */ jsx32(Code, { spans }) })
    ] }),
    comment && /* @__PURE__ */ jsx32("tr", { "data-kind": "comment", children: /* @__PURE__ */ jsxs28("td", { children: [
      /* @__PURE__ */ jsx32(
        "textarea",
        {
          ref: box,
          className: "le-input",
          rows: 2,
          "aria-label": `Your comment on ${name}`,
          placeholder: "Request changes sends it",
          value: comment.text,
          onChange: (event) => comments.put(place3, event.target.value)
        }
      ),
      /* @__PURE__ */ jsx32(Button, { look: "quiet", onClick: () => comments.put(place3, null), children: "Remove" })
    ] }) })
  ] });
}
var Code = memo(function Code2({ spans }) {
  return spans.map(({ text, token, isChanged }, index) => {
    const Tag = isChanged ? "mark" : "span";
    if (!(token || isChanged)) return showControls(text);
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
      /* @__PURE__ */ jsx32(Tag, { "data-token": token, children: showControls(text) }, index)
    );
  });
});
function inChunks(lines2) {
  return Array.from(
    { length: Math.ceil(lines2.length / LINES_IN_CHUNK) },
    (_, index) => lines2.slice(index * LINES_IN_CHUNK, (index + 1) * LINES_IN_CHUNK)
  );
}
function whenNear(element, act) {
  const margins = { rootMargin: "800px", scrollMargin: "800px" };
  const observer = new IntersectionObserver(
    (seen) => seen.some((each) => each.isIntersecting) && act(),
    margins
  );
  observer.observe(element);
  return () => observer.disconnect();
}

// src/pending/WriteDiffs.tsx
import { Fragment as Fragment16, jsx as jsx33, jsxs as jsxs29 } from "react/jsx-runtime";
function WriteDiffs({ write }) {
  const { operations, usage, native_command: command } = write;
  const origin = write.origin === "background_review" ? "from a background review" : "from a chat";
  return /* @__PURE__ */ jsxs29(Fragment16, { children: [
    /* @__PURE__ */ jsxs29("header", { children: [
      /* @__PURE__ */ jsx33("h2", { dir: "auto", children: write.title }),
      /* @__PURE__ */ jsx33(
        Facts,
        {
          owner: write.profile,
          age: /* @__PURE__ */ jsx33(Age, { since: write.since, suffix: " ago" }),
          reasons: [origin, write.id]
        }
      )
    ] }),
    /* @__PURE__ */ jsxs29("p", { className: "le-verdict", children: [
      /* @__PURE__ */ jsx33(StateMark, { state: write.state }),
      " ",
      write.reason
    ] }),
    command && /* @__PURE__ */ jsxs29("div", { children: [
      /* @__PURE__ */ jsxs29("p", { children: [
        "To approve it, type this in a chat of ",
        write.profile,
        ":"
      ] }),
      /* @__PURE__ */ jsx33(Command, { text: command })
    ] }),
    /* @__PURE__ */ jsx33(Warnings, { texts: write.warnings }),
    operations.map((operation, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: an operation has no identity but its place
      /* @__PURE__ */ jsx33(Operation, { operation, number: operations.length > 1 ? index + 1 : null }, index)
    )),
    usage && /* @__PURE__ */ jsx33(Usage, { ...usage })
  ] });
}
function Operation({ operation, number }) {
  const { title, state, reason, warnings, files } = operation;
  return /* @__PURE__ */ jsxs29("div", { className: "le-operation", children: [
    number && /* @__PURE__ */ jsxs29("h3", { dir: "auto", children: [
      number,
      ". ",
      title
    ] }),
    number && reason && /* @__PURE__ */ jsxs29("p", { className: "le-verdict", children: [
      /* @__PURE__ */ jsx33(StateMark, { state }),
      " ",
      reason
    ] }),
    /* @__PURE__ */ jsx33(Warnings, { texts: warnings }),
    files.map(({ label, diff }) => /* @__PURE__ */ jsxs29("div", { children: [
      /* @__PURE__ */ jsxs29("p", { className: "le-facts", children: [
        /* @__PURE__ */ jsx33("code", { children: label }),
        state !== "applicable" && " · what it asks for",
        !diff && " · no line to show"
      ] }),
      diff && /* @__PURE__ */ jsx33(Diff2, { text: diff, label })
    ] }, label))
  ] });
}
function Warnings({ texts }) {
  return texts.map((text) => /* @__PURE__ */ jsx33(Notice, { tone: "warning", children: text }, text));
}
function Usage({ now, after, limit }) {
  const [from, to, most] = [now, after, limit].map(figure);
  return /* @__PURE__ */ jsxs29("p", { className: "le-facts", children: [
    "The file holds ",
    from,
    " of ",
    most,
    " characters",
    after !== now && `, and would hold ${to}`,
    "."
  ] });
}

// src/pending/CurrentWrite.tsx
import { jsx as jsx34, jsxs as jsxs30 } from "react/jsx-runtime";
function CurrentWrite({ handle, listed, isChosen, at, of, decisions, onMove, onAsking }) {
  const { tell } = useFeedback();
  const read = useRead("/pending/items/{owner}/{subsystem}/{id}", {
    parameters: { owner: listed.profile, subsystem: listed.subsystem, id: listed.id },
    pollMs: false,
    keepPrevious: true,
    cached: false
  });
  const write = read.isPlaceholderData ? void 0 : read.data;
  const path = pathOf(listed);
  const isRead = Boolean(write || read.error);
  const isNew = useJustChanged(isRead ? `${path}/${write?.digest}` : "", isRead && isChosen ? path : "");
  const isBusy = decisions.isBusy || !isRead || isNew;
  const [asked, setAsked] = useState13(null);
  if (asked && (asked !== write || decisions.isBusy)) setAsked(null);
  const approve = async () => {
    if (!write || isBusy) return;
    if (!write.can_approve) tell(aboutTitle(write.title, `It cannot be approved. ${write.reason}`));
    else if (!write.deletes_files) {
      setAsked(write);
      onAsking();
      bar.current?.scrollIntoView({ block: "nearest" });
    } else if (await confirmDeletion(write)) decisions.approve(write);
  };
  const answer = (isYes) => {
    if (!asked) return false;
    setAsked(null);
    onAsking();
    if (isYes) decisions.approve(asked);
    return true;
  };
  const reject = () => isBusy || decisions.reject(write ?? listed);
  useImperativeHandle2(handle, () => ({ approve, answer, reject }));
  const { refetch } = read;
  const isBehind = Boolean(write && listed.state && listed.state !== write.state);
  useEffect7(() => {
    if (isBehind) void refetch({ cancelRefetch: false });
  }, [isBehind, refetch]);
  const bar = useRef6(null);
  useEffect7(() => {
    if (path) bar.current?.scrollIntoView({ block: "nearest" });
  }, [path]);
  return /* @__PURE__ */ jsxs30(
    "article",
    {
      className: "le-write le-stack",
      "aria-label": "The write on show",
      "aria-busy": isBusy,
      "data-outdated": decisions.isBusy || !isRead,
      children: [
        /* @__PURE__ */ jsxs30("div", { ref: bar, className: "le-toolbar le-write-bar", children: [
          asked && /* @__PURE__ */ jsx34(ApprovalQuestion, { onAnswer: answer }),
          /* @__PURE__ */ jsxs30("div", { className: "le-actions", children: [
            /* @__PURE__ */ jsx34(
              KeyButton,
              {
                keyName: "a",
                look: read.data?.can_approve === false ? "plain" : "primary",
                busy: isBusy || !write,
                disabled: write?.can_approve === false,
                onClick: approve,
                children: "Approve"
              }
            ),
            /* @__PURE__ */ jsx34(KeyButton, { keyName: "r", busy: isBusy, onClick: reject, children: "Reject" })
          ] }),
          /* @__PURE__ */ jsxs30("div", { className: "le-actions", children: [
            /* @__PURE__ */ jsx34(KeyButton, { keyName: "k", look: "quiet", onClick: () => onMove(at - 1), children: "Previous" }),
            /* @__PURE__ */ jsxs30("span", { className: "le-facts", "aria-live": "polite", children: [
              figure(at + 1),
              " of ",
              figure(of)
            ] }),
            /* @__PURE__ */ jsx34(KeyButton, { keyName: "j", look: "quiet", onClick: () => onMove(at + 1), children: "Next" })
          ] })
        ] }),
        /* @__PURE__ */ jsx34(Loaded, { query: read, children: (shown) => /* @__PURE__ */ jsx34(WriteDiffs, { write: shown }, pathOf(shown)) })
      ]
    }
  );
}
function ApprovalQuestion({ onAnswer }) {
  return /* @__PURE__ */ jsxs30("div", { className: "le-actions le-asking", children: [
    /* @__PURE__ */ jsx34(KeyButton, { keyName: "Escape", onClick: () => onAnswer(false), children: "Cancel" }),
    /* @__PURE__ */ jsx34(KeyButton, { keyName: "Enter", look: "primary", onClick: () => onAnswer(true), children: "Approve for good" }),
    /* @__PURE__ */ jsx34("p", { role: "alert", children: "This cannot be undone." })
  ] });
}
function confirmDeletion({ title, profile }) {
  const text = `${title}, in ${profile}. This deletes files, and Loose Ends cannot bring them back.`;
  return ask({ title: "Delete for good?", text, choices: ["Approve and delete"] });
}

// src/pending/useDecisions.ts
import { useEffect as useEffect8, useState as useState14 } from "react";
var ONE_AT_A_TIME = { busyKey: "pending", reloadsLater: true };
function useDecisions({ listed, onDecided, onRestored }) {
  const { send, reload } = useClient();
  const { perform } = useRunner();
  const { post, isBusy } = useItemActions();
  const [decided, setDecided] = useState14([]);
  useEffect8(() => {
    const paths = new Set(listed?.map(pathOf));
    setDecided((before) => before.filter((path) => paths.has(path)));
  }, [listed]);
  const hide = (keys) => {
    setDecided((before) => [...before, ...keys.map(pathOf)]);
    onDecided();
  };
  const showAgain = (keys) => {
    const paths = keys.map(pathOf);
    setDecided((before) => before.filter((path) => !paths.includes(path)));
    if (paths[0]) onRestored(paths[0]);
  };
  const decide = (write, action) => post(subjectOf(write), action, {
    ...ONE_AT_A_TIME,
    onDone: () => hide([write]),
    onUndone: () => showAgain([write])
  });
  const postAll = (path, keys) => send(path, { method: "POST", body: { items: keys.map(keyOf) } });
  const rejectAll = async (writes) => {
    const rejected = await postAll("/pending/reject-obsolete", writes);
    hide(rejected.done);
    const undo = async () => {
      const restored = await postAll("/pending/restore", rejected.done);
      if (restored.done.length === 0) throw new Error(summary("Restored", restored));
      await reload();
      showAgain(restored.done);
      return summary("Restored", restored);
    };
    return {
      message: summary("Rejected", rejected),
      isProblem: rejected.left.length > 0,
      undo: rejected.done.length > 0 ? undo : null,
      whyFinal: "Nothing was rejected, so there is nothing to undo."
    };
  };
  return {
    decided,
    isBusy: isBusy(ONE_AT_A_TIME.busyKey),
    approve: (write) => decide(write, "approve"),
    reject: (write) => decide(write, "reject"),
    rejectObsolete: (writes) => perform("Stale and duplicate writes", () => rejectAll(writes), ONE_AT_A_TIME)
  };
}
function summary(verb, { done, left }) {
  const rest = left[0] ? ` Left ${count(left.length, "write")} alone: ${left[0].detail}` : "";
  return `${verb} ${count(done.length, "write")}.${rest}`;
}

// src/pending/Review.tsx
import { Fragment as Fragment17, jsx as jsx35, jsxs as jsxs31 } from "react/jsx-runtime";
var WHILE_JUDGING_MS = 300;
var MOVES = {
  j: 1,
  ArrowDown: 1,
  ArrowRight: 1,
  k: -1,
  ArrowUp: -1,
  ArrowLeft: -1
};
function Review({ scope, onScope }) {
  const list = useRead("/pending/items", {
    parameters: { ...scope },
    keepPrevious: true,
    cached: false,
    pollMs: (found2) => found2?.items.some(({ state: state2 }) => !state2) ? WHILE_JUDGING_MS : POLL_MS
  });
  const [state, setState] = useState15("");
  const [cursor, setCursor] = useState15({ path: "", at: 0 });
  const [chosen2, setChosen] = useState15("");
  const decisions = useDecisions({
    listed: list.data?.items,
    onDecided: () => {
      setChosen("");
      takeFocus(region.current);
    },
    onRestored: (path2) => setCursor({ path: path2, at: 0 })
  });
  const { undoLast } = useRunner();
  const region = useRef7(null);
  const handle = useRef7(null);
  const waiting = list.data?.items.filter((write) => !decisions.decided.includes(pathOf(write))) ?? [];
  const shown = waiting.filter((write) => !state || write.state === state || pathOf(write) === cursor.path);
  const found = shown.findIndex((write) => pathOf(write) === cursor.path);
  const at = found < 0 ? Math.min(cursor.at, shown.length - 1) : found;
  const current = shown[at];
  const path = current ? pathOf(current) : "";
  const obsolete = shown.filter(isObsolete);
  if (path && !list.isPlaceholderData && (path !== cursor.path || at !== cursor.at)) setCursor({ path, at });
  useEffect9(() => takeFocus(region.current), []);
  const moveTo = (index) => {
    const write = shown[index];
    if (!write) return;
    setCursor({ path: pathOf(write), at: index });
    setChosen(pathOf(write));
  };
  const rejectObsolete = () => obsolete.length > 0 && decisions.rejectObsolete(obsolete);
  const decisive = {
    // It only asks, so it need not wait.
    a: () => handle.current?.approve(),
    r: (event) => handle.current && unlessTyping(event, handle.current.reject),
    x: (event) => unlessTyping(event, rejectObsolete),
    u: (event) => unlessTyping(event, undoLast),
    [UNDO_KEY]: (event) => unlessTyping(event, undoLast)
  };
  const focus = () => region.current?.focus({ preventScroll: true });
  const press = (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isTyping = event.target.closest(
      key === "j" || key === "k" ? "dialog" : "select, dialog"
    );
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const isYes = key === "Enter" && event.target === region.current && !event.repeat;
    const hasAnswered = (isYes || key === "Escape") && handle.current?.answer(isYes);
    if (!(hasAnswered || key in MOVES || key in decisive)) return;
    event.preventDefault();
    event.stopPropagation();
    focus();
    if (key in MOVES) moveTo(at + (MOVES[key] ?? 0));
    else if (!event.repeat) decisive[key]?.(event);
  };
  useLayoutEffect4(() => listenForKeys(region.current, press));
  const narrow2 = (next, nextState) => {
    onScope(next);
    setState(nextState);
    setCursor({ path: "", at: 0 });
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys work while it, or anything in it, has the focus
    /* @__PURE__ */ jsx35("section", { ref: region, className: "le-review le-stack", "aria-label": "Review", tabIndex: 0, children: /* @__PURE__ */ jsx35(Loaded, { query: list, children: ({ profiles, errors, total, items, skipped }) => /* @__PURE__ */ jsxs31(Fragment17, { children: [
      /* @__PURE__ */ jsxs31("div", { className: "le-toolbar", children: [
        /* @__PURE__ */ jsx35(
          ReviewFilters,
          {
            profiles,
            writes: waiting,
            scope,
            state,
            onChange: narrow2
          }
        ),
        obsolete.length > 0 && /* @__PURE__ */ jsxs31(KeyButton, { keyName: "x", busy: decisions.isBusy, onClick: rejectObsolete, children: [
          "Reject ",
          figure(obsolete.length),
          " stale and duplicate"
        ] })
      ] }),
      /* @__PURE__ */ jsx35(SourceErrors, { errors }),
      /* @__PURE__ */ jsx35(Skipped, { files: skipped }),
      total > items.length && /* @__PURE__ */ jsxs31(Notice, { tone: "warning", children: [
        "These are the oldest 1,000 of ",
        figure(total),
        ". The others follow as you decide."
      ] }),
      /* @__PURE__ */ jsxs31("div", { className: "le-review-hint", children: [
        /* @__PURE__ */ jsxs31("p", { children: [
          "Approving is final. A rejection can be undone for ",
          KEPT_FOR,
          "."
        ] }),
        /* @__PURE__ */ jsx35(KeyButton, { keyName: UNDO_KEY, look: "quiet", busy: decisions.isBusy, onClick: undoLast, children: "Undo the last action" })
      ] }),
      current && /* @__PURE__ */ jsxs31("div", { className: "le-review-panes", children: [
        /* @__PURE__ */ jsx35(QueueList, { writes: shown, at, showsProfile: !scope.owner, onChoose: moveTo }),
        /* @__PURE__ */ jsx35(
          CurrentWrite,
          {
            handle,
            listed: current,
            isChosen: path === chosen2,
            at,
            of: shown.length,
            decisions,
            onMove: moveTo,
            onAsking: focus
          }
        )
      ] }),
      !current && errors.length === 0 && /* @__PURE__ */ jsx35(
        Empty,
        {
          title: scope.owner || scope.subsystem || state ? "Nothing left here" : "Nothing to review",
          children: scope.owner || scope.subsystem || state ? "No waiting write matches these filters." : "No write is waiting for approval in any profile."
        }
      )
    ] }) }) })
  );
}
function takeFocus(region) {
  const active = document.activeElement;
  const isOurs2 = active === document.body || region?.closest(".le")?.contains(active);
  if (isOurs2 && !active?.matches("input, textarea, [role=tab]:focus-visible"))
    region?.focus({ preventScroll: true });
}

// src/pending/ReviewOffer.tsx
import { useState as useState16 } from "react";
import { Fragment as Fragment18, jsx as jsx36, jsxs as jsxs32 } from "react/jsx-runtime";
function ReviewOffer() {
  const [explains, setExplains] = useState16(false);
  const switchOn = useChange((send) => send("/pending/review", { method: "PUT", body: { enabled: true } }));
  const footer = /* @__PURE__ */ jsxs32(Fragment18, { children: [
    /* @__PURE__ */ jsx36(Button, { onClick: () => setExplains(false), children: "Not now" }),
    /* @__PURE__ */ jsx36(Button, { look: "primary", busy: switchOn.isPending, onClick: () => switchOn.mutate(), children: "Switch on" })
  ] });
  return /* @__PURE__ */ jsxs32("div", { className: "le-toolbar le-offer", children: [
    /* @__PURE__ */ jsxs32("p", { children: [
      /* @__PURE__ */ jsx36("strong", { children: "Review is off." }),
      " With it on, you read each write here as a diff, and approve or reject it."
    ] }),
    /* @__PURE__ */ jsx36(Button, { onClick: () => setExplains(true), children: "Switch review on…" }),
    explains && /* @__PURE__ */ jsxs32(
      Dialog,
      {
        title: "Review writes on this page?",
        onClose: () => setExplains(false),
        footer,
        isDocument: true,
        error: switchOn.error,
        children: [
          /* @__PURE__ */ jsxs32("p", { className: "le-prose", children: [
            /* @__PURE__ */ jsxs32("strong", { children: [
              "Hermes rewrites the default profile's ",
              /* @__PURE__ */ jsx36("code", { children: "config.yaml" }),
              " without its comments"
            ] }),
            " ",
            "when it saves this setting. To keep them, set",
            " ",
            /* @__PURE__ */ jsx36("code", { children: "plugins.entries.loose-ends.settings.pending_review" }),
            " to ",
            /* @__PURE__ */ jsx36("code", { children: "true" }),
            " there by hand instead."
          ] }),
          /* @__PURE__ */ jsxs32("p", { children: [
            /* @__PURE__ */ jsx36("strong", { children: "Anyone who can open this page will see" }),
            " what each waiting write says, in every profile, and the memory or skill text around it. Nothing is sent to a model."
          ] }),
          /* @__PURE__ */ jsxs32("p", { children: [
            /* @__PURE__ */ jsx36("strong", { children: "Approving is final," }),
            " so it asks first. Hermes's own code applies the write that you were shown, in its own profile. No agent tool, command or schedule of Loose Ends can approve."
          ] }),
          /* @__PURE__ */ jsxs32("p", { children: [
            /* @__PURE__ */ jsx36("strong", { children: "Rejecting can be undone" }),
            " for ",
            KEPT_FOR,
            "."
          ] }),
          /* @__PURE__ */ jsx36("p", { className: "le-muted", children: "You can switch it off here at any time, which rewrites that file too." })
        ]
      }
    )
  ] });
}

// src/pending/PendingView.tsx
import { Fragment as Fragment19, jsx as jsx37, jsxs as jsxs33 } from "react/jsx-runtime";
var SECTIONS = ["Review", "Overview", "Rejected"];
function PendingView() {
  const setting = useRead("/pending/review");
  const { owner, subject } = place.use();
  return /* @__PURE__ */ jsx37(Loaded, { query: setting, children: ({ enabled, problem }) => enabled ? /* @__PURE__ */ jsx37(WithReview, { owner: owner ?? "", subsystem: subject ?? "" }, `${owner}/${subject}`) : /* @__PURE__ */ jsxs33(Fragment19, { children: [
    problem && /* @__PURE__ */ jsx37(Notice, { children: problem }),
    /* @__PURE__ */ jsx37(ReviewOffer, {}),
    /* @__PURE__ */ jsx37(Overview, {})
  ] }) });
}
function WithReview(linked) {
  const named = place.use().section;
  const section = SECTIONS.find((each) => each === named) ?? (linked.owner && !linked.subsystem ? "Overview" : "Review");
  const setSection = (section2) => moveWithinTab({ section: section2 });
  const [scope, setScope] = useState17(linked);
  const switchOff = useChange((send) => send("/pending/review", { method: "PUT", body: { enabled: false } }));
  const review = (owner, subsystem) => {
    setScope({ owner, subsystem });
    setSection("Review");
  };
  return /* @__PURE__ */ jsxs33(Fragment19, { children: [
    /* @__PURE__ */ jsxs33("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx37(
        Segments,
        {
          label: "Show",
          options: SECTIONS.map((id) => ({ id, label: id })),
          value: section,
          onChange: setSection
        }
      ),
      /* @__PURE__ */ jsx37(Button, { look: "quiet", busy: switchOff.isPending, onClick: () => switchOff.mutate(), children: "Switch review off" })
    ] }),
    switchOff.error && /* @__PURE__ */ jsx37(Notice, { children: switchOff.error.message }),
    section === "Review" && /* @__PURE__ */ jsx37(Review, { scope, onScope: setScope }),
    section === "Overview" && /* @__PURE__ */ jsx37(Overview, { onReview: review }),
    section === "Rejected" && /* @__PURE__ */ jsx37(RejectedList, {})
  ] });
}

// src/pickup/PickupView.tsx
import { useMemo as useMemo2, useState as useState20 } from "react";

// src/pickup/ConsentDialog.tsx
import { useState as useState19 } from "react";

// src/pickup/PreviewDialog.tsx
import { Fragment as Fragment20, jsx as jsx38, jsxs as jsxs34 } from "react/jsx-runtime";
var RULES = {
  exclude: (match) => `the exclusion “${match}”`,
  exclude_profiles: () => "the excluded profiles",
  skip_sessions: () => "the skipped chats",
  secret: () => "a name that looks like a key",
  unchecked: (why) => `a check that could not be made: ${why}`
};
function PreviewDialog({ onClose }) {
  const preview = useRead("/pickup/preview", { pollMs: false, cached: false });
  return /* @__PURE__ */ jsx38(Dialog, { title: "What a refresh would send", isDocument: true, onClose, children: /* @__PURE__ */ jsx38(Loaded, { query: preview, children: ({ messages, counts, withheld, errors }) => /* @__PURE__ */ jsxs34(Fragment20, { children: [
    /* @__PURE__ */ jsx38(SourceErrors, { errors }),
    /* @__PURE__ */ jsx38("p", { children: messages.length === 0 ? "There is no recent work, so a refresh would send nothing." : `${count(counts.chats, "chat")}, ${count(counts.projects, "project")} and ${count(counts.files, "file name")}, exactly as below. Looking at this sends nothing.` }),
    /* @__PURE__ */ jsx38(WithheldTable, { withheld }),
    messages.toReversed().map(({ role, content }) => /* @__PURE__ */ jsxs34("section", { children: [
      /* @__PURE__ */ jsx38("h3", { className: "le-heading", children: role === "system" ? "Our instructions" : "Your evidence" }),
      /* @__PURE__ */ jsx38("pre", { className: "le-panel le-sent", children: content.split(/(?<=\n)/).map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and never move
        /* @__PURE__ */ jsx38("span", { children: line }, index)
      )) })
    ] }, role))
  ] }) }) });
}
function WithheldTable({ withheld }) {
  if (withheld.length === 0) return /* @__PURE__ */ jsx38("p", { className: "le-muted", children: "No rule withheld anything." });
  const rows = new Map(withheld.map((each) => [JSON.stringify(each), each]));
  return /* @__PURE__ */ jsx38("div", { className: "le-panel", children: /* @__PURE__ */ jsxs34("table", { className: "le-table", children: [
    /* @__PURE__ */ jsx38("thead", { children: /* @__PURE__ */ jsxs34("tr", { children: [
      /* @__PURE__ */ jsx38("th", { children: "Withheld" }),
      /* @__PURE__ */ jsx38("th", { children: "Because of" })
    ] }) }),
    /* @__PURE__ */ jsx38("tbody", { children: [...rows].map(([key, { kind, label, within, rule, match }]) => /* @__PURE__ */ jsxs34("tr", { children: [
      /* @__PURE__ */ jsxs34("td", { children: [
        label,
        " ",
        /* @__PURE__ */ jsxs34("span", { className: "le-muted", children: [
          "(",
          kind,
          within && ` in ${within}`,
          ")"
        ] })
      ] }),
      /* @__PURE__ */ jsx38("td", { children: RULES[rule](match) })
    ] }, key)) })
  ] }) });
}

// src/pickup/SettingsDialog.tsx
import { useEffect as useEffect10, useId as useId4, useRef as useRef8, useState as useState18 } from "react";

// src/pickup/settingsForm.ts
var NUMBERS = [
  ["max_cards", "Cards on Today"],
  ["card_days", "Days that a card stays"],
  ["chat_window_days", "Days of chats sent"],
  ["project_window_days", "Days of projects"],
  ["file_window_days", "Days of files"],
  ["max_chats", "Chats sent"],
  ["chats_per_profile", "Of those, kept per profile"],
  ["max_projects", "Projects sent"],
  ["max_files", "File names sent"]
];
var LISTS = [
  ["project_roots", "Folders that hold your projects", "One to a line, such as ~/code. Detected when empty."],
  ["skip_sessions", "Chats to skip", "One session id to a line."],
  ["agent_identities", "More commit authors that are agents", "One name or address to a line."]
];
function asTyped(value) {
  return Array.isArray(value) ? value.join("\n") : String(value ?? "");
}
function toChanges(edits, saved) {
  const entries2 = Object.entries(edits).map(([name, typed2]) => {
    if (typeof typed2 === "boolean") return [name, typed2];
    if (Array.isArray(saved[name])) return [name, lines(typed2)];
    if (name === "card_days" && !typed2.trim()) return [name, null];
    return [name, typed2.trim() && Number.isFinite(Number(typed2)) ? Number(typed2) : typed2];
  });
  return Object.fromEntries(entries2);
}

// src/pickup/SettingsDialog.tsx
import { Fragment as Fragment21, jsx as jsx39, jsxs as jsxs35 } from "react/jsx-runtime";
function SettingsDialog({ onClose }) {
  const view = useRead("/pickup/settings", { pollMs: false });
  const isDamaged = useRead("/pickup/status").data?.state_error === true;
  const [edits, setEdits] = useState18({});
  const form = useRef8(null);
  const formId = useId4();
  const save = useChange(
    (send, body) => send("/pickup/settings", { method: "PUT", body }).then(onClose)
  );
  const problems = save.error instanceof ApiFailure ? save.error.fields : {};
  const isAboutFields = Object.keys(problems).length > 0;
  useEffect10(() => {
    if (save.error) form.current?.querySelector("[aria-invalid=true]")?.focus();
  }, [save.error]);
  const submit2 = (event) => {
    event.preventDefault();
    if (!view.data) return;
    const { settings } = view.data;
    const { exclude, exclude_profiles, skip_sessions } = settings;
    save.mutate({
      ...isDamaged && { exclude, exclude_profiles, skip_sessions },
      ...toChanges(edits, settings)
    });
  };
  const footer = /* @__PURE__ */ jsxs35(Fragment21, { children: [
    /* @__PURE__ */ jsx39(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
    /* @__PURE__ */ jsx39(Button, { look: "primary", type: "submit", form: formId, busy: save.isPending, children: "Save" })
  ] });
  return /* @__PURE__ */ jsx39(
    Dialog,
    {
      title: "Pickup settings",
      onClose,
      footer,
      error: isAboutFields ? null : save.error,
      children: /* @__PURE__ */ jsx39(Loaded, { query: view, children: (loaded) => /* @__PURE__ */ jsx39("form", { id: formId, ref: form, className: "le-stack", onSubmit: submit2, children: /* @__PURE__ */ jsx39(Fields, { view: loaded, edits, problems, onChange: setEdits }) }) })
    }
  );
}
function Fields({ view, edits, problems, onChange }) {
  const bind = (name) => ({
    value: String(edits[name] ?? asTyped({ ...view.settings, card_days: view.card_days }[name])),
    problem: problems[name],
    onChange: (typed2) => onChange({ ...edits, [name]: typed2 })
  });
  const profiles = bind("exclude_profiles");
  const excluded = lines(profiles.value);
  const toggle = (name, isRead) => profiles.onChange((isRead ? excluded.filter((each) => each !== name) : [...excluded, name]).join("\n"));
  return /* @__PURE__ */ jsxs35(Fragment21, { children: [
    /* @__PURE__ */ jsx39(
      Field,
      {
        label: "Words and folders to exclude",
        hint: "One to a line. A word also matches inside longer ones, so “health” hides a chat about a healthcheck.",
        rows: 5,
        ...bind("exclude")
      }
    ),
    bind("exclude").value.includes(",") && /* @__PURE__ */ jsx39(Notice, { tone: "warning", children: "A comma is part of its entry. Put separate words on separate lines." }),
    /* @__PURE__ */ jsxs35("fieldset", { className: "le-choices", children: [
      /* @__PURE__ */ jsx39("legend", { children: "Read chats in" }),
      view.available_profiles.map((name) => /* @__PURE__ */ jsx39(
        Checkbox,
        {
          label: name,
          checked: !excluded.includes(name),
          onChange: (on) => toggle(name, on)
        },
        name
      ))
    ] }),
    profiles.problem && /* @__PURE__ */ jsx39(Notice, { children: profiles.problem }),
    /* @__PURE__ */ jsx39(
      Checkbox,
      {
        label: "Send the names of recent files when refreshing",
        checked: Boolean(edits.include_files ?? view.settings.include_files),
        onChange: (on) => onChange({ ...edits, include_files: on })
      }
    ),
    /* @__PURE__ */ jsx39("div", { className: "le-numbers", children: NUMBERS.map(([name, label]) => /* @__PURE__ */ jsx39(Field, { label, ...bind(name) }, name)) }),
    LISTS.map(([name, label, hint]) => /* @__PURE__ */ jsx39(Field, { label, hint, rows: 2, ...bind(name) }, name)),
    /* @__PURE__ */ jsx39("p", { className: "le-muted", children: "These settings apply to all profiles." })
  ] });
}

// src/pickup/ConsentDialog.tsx
import { Fragment as Fragment22, jsx as jsx40, jsxs as jsxs36 } from "react/jsx-runtime";
function ConsentDialog({ onClose, onGiven }) {
  const [above, setAbove] = useState19(null);
  const owner = useRead("/about").data?.owner;
  const excluded = useRead("/pickup/status").data?.settings.exclude ?? [];
  const consent = useChange(async (send) => {
    await send("/pickup/consent", { method: "POST", body: { accepted: true } });
    onClose();
    onGiven();
  });
  const footer = /* @__PURE__ */ jsxs36(Fragment22, { children: [
    /* @__PURE__ */ jsx40(Button, { look: "quiet", onClick: onClose, children: "Not now" }),
    /* @__PURE__ */ jsx40(Button, { look: "primary", busy: consent.isPending, onClick: () => consent.mutate(), children: "Allow and refresh" })
  ] });
  return /* @__PURE__ */ jsxs36(Fragment22, { children: [
    /* @__PURE__ */ jsxs36(Dialog, { title: "Let your model write cards?", onClose, footer, error: consent.error, children: [
      /* @__PURE__ */ jsxs36("p", { children: [
        "Each time you refresh, this goes to the model provider of the profile ",
        /* @__PURE__ */ jsx40("strong", { children: owner }),
        ":"
      ] }),
      /* @__PURE__ */ jsxs36("ul", { className: "le-bullets", children: [
        /* @__PURE__ */ jsx40("li", { children: "Titles, short excerpts, open steps, times and counts of recent chats, in all profiles" }),
        /* @__PURE__ */ jsx40("li", { children: "Names and paths of recent projects, and of recent files on your Desktop and in Downloads" }),
        /* @__PURE__ */ jsx40("li", { children: "Git branches, names of changed files, and the last commit subjects" })
      ] }),
      /* @__PURE__ */ jsxs36("p", { children: [
        "File contents are never read, and keys are masked.",
        " ",
        excluded.length > 0 ? `Anything that mentions these is withheld: ${excluded.join(", ")}.` : "Nothing is excluded."
      ] }),
      /* @__PURE__ */ jsxs36("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx40(Button, { onClick: () => setAbove("preview"), children: "See the exact text" }),
        /* @__PURE__ */ jsx40(Button, { onClick: () => setAbove("settings"), children: "Edit exclusions" })
      ] }),
      /* @__PURE__ */ jsxs36("p", { className: "le-muted", children: [
        "Consent also lets Pickup search your home folder for projects, and lets ",
        /* @__PURE__ */ jsx40("code", { children: "/loose-ends" }),
        " ",
        "show cards in a chat. You can revoke it at any time."
      ] })
    ] }),
    above === "preview" && /* @__PURE__ */ jsx40(PreviewDialog, { onClose: () => setAbove(null) }),
    above === "settings" && /* @__PURE__ */ jsx40(SettingsDialog, { onClose: () => setAbove(null) })
  ] });
}

// src/pickup/OtherProfiles.tsx
import { jsx as jsx41, jsxs as jsxs37 } from "react/jsx-runtime";
function OtherProfiles({ active, onChoose }) {
  const about = useRead("/about").data;
  if (!about) return null;
  if (about.owner !== active) {
    return /* @__PURE__ */ jsxs37("p", { className: "le-muted", children: [
      "These are the cards and the consent of the profile ",
      /* @__PURE__ */ jsx41("strong", { children: about.owner }),
      ".",
      " ",
      /* @__PURE__ */ jsxs37(Button, { look: "link", onClick: () => onChoose(null), children: [
        "Back to ",
        active
      ] })
    ] });
  }
  return about.profiles.filter((name) => name !== active).map((name) => /* @__PURE__ */ jsx41(IfConsented, { owner: name, active, onChoose }, name));
}
function IfConsented({ owner, active, onChoose }) {
  const status = useRead("/pickup/status", { parameters: { owner }, pollMs: false }).data;
  if (!status?.consent.given) return null;
  return /* @__PURE__ */ jsxs37("p", { className: "le-muted", children: [
    "The profile ",
    /* @__PURE__ */ jsx41("strong", { children: owner }),
    " keeps its own consent and model cards. Those below are ",
    active,
    "'s.",
    " ",
    /* @__PURE__ */ jsxs37(Button, { look: "link", onClick: () => onChoose(owner), children: [
      "Show ",
      owner,
      "'s cards"
    ] })
  ] });
}

// src/pickup/ResumeCard.tsx
import { Fragment as Fragment23, jsx as jsx42, jsxs as jsxs38 } from "react/jsx-runtime";
function itemOf({ id, title, actions, moved_at }) {
  return { id: `pickup:${id}`, title, actions, revision: moved_at };
}
function ResumeCard({ card }) {
  const { act } = useItemActions();
  const isByModel = card.written_by === "model";
  const cited = card.items.filter((item) => isByModel || item.kind !== "chat");
  return /* @__PURE__ */ jsxs38("article", { className: "le-panel le-resume-card", "aria-label": card.title, children: [
    /* @__PURE__ */ jsxs38("header", { children: [
      /* @__PURE__ */ jsx42("h3", { dir: "auto", children: card.title }),
      /* @__PURE__ */ jsx42(Facts, { owner: card.owner, age: /* @__PURE__ */ jsx42(Age, { since: card.moved_at, suffix: " ago" }), reasons: card.reasons })
    ] }),
    /* @__PURE__ */ jsxs38("dl", { children: [
      /* @__PURE__ */ jsx42("dt", { children: "Doing" }),
      /* @__PURE__ */ jsx42("dd", { dir: "auto", children: card.summary }),
      card.stopped && /* @__PURE__ */ jsxs38(Fragment23, { children: [
        /* @__PURE__ */ jsx42("dt", { children: "Stopped" }),
        /* @__PURE__ */ jsx42("dd", { dir: "auto", children: card.stopped })
      ] }),
      cited.length > 0 && /* @__PURE__ */ jsxs38(Fragment23, { children: [
        /* @__PURE__ */ jsx42("dt", { children: isByModel ? "Sources" : "Project" }),
        /* @__PURE__ */ jsx42("dd", { className: "le-cited", children: cited.map((item) => /* @__PURE__ */ jsx42(Cited, { item }, item.ref)) })
      ] })
    ] }),
    /* @__PURE__ */ jsxs38("footer", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx42(Actions, { actions: card.actions, subject: card.title, onRun: (action) => act(itemOf(card), action) }),
      isByModel && /* @__PURE__ */ jsx42("span", { className: "le-facts", children: "Written by your model" })
    ] })
  ] });
}
function Cited({ item }) {
  const run = useScreenAction();
  const { ref, label } = item;
  const owner = item.kind === "chat" ? item.profile : null;
  const open3 = () => run(owner ? { kind: "open_chat", owner, session_id: ref } : { kind: "copy", text: ref });
  return /* @__PURE__ */ jsx42(Button, { look: "link", title: owner ? `Open this chat in ${owner}` : `Copy ${ref}`, onClick: open3, children: label });
}
function DismissedRow({ card }) {
  const { post, isBusy } = useItemActions();
  const item = itemOf(card);
  return /* @__PURE__ */ jsxs38("li", { ref: keepFocusInView, className: "le-row", children: [
    /* @__PURE__ */ jsxs38("header", { children: [
      /* @__PURE__ */ jsx42("h3", { dir: "auto", children: card.title }),
      /* @__PURE__ */ jsx42(Facts, { owner: card.owner, age: /* @__PURE__ */ jsx42(Age, { since: card.moved_at, suffix: " ago" }) })
    ] }),
    /* @__PURE__ */ jsx42("div", { className: "le-actions", children: /* @__PURE__ */ jsx42(Button, { busy: isBusy(item.id), onClick: () => post(item, "restore"), children: "Restore" }) })
  ] });
}

// src/pickup/ResumeCardList.tsx
import { Fragment as Fragment24, jsx as jsx43, jsxs as jsxs39 } from "react/jsx-runtime";
function ResumeCardList({ found, isFiltered, onPreview }) {
  return /* @__PURE__ */ jsxs39(Fragment24, { children: [
    /* @__PURE__ */ jsx43(SourceErrors, { errors: found.errors }),
    found.cards.length + found.errors.length === 0 && /* @__PURE__ */ jsx43(Empty, { title: isFiltered ? "Nothing to pick up in this project" : "Nothing to pick up", children: "Cards appear by themselves when you leave a chat with work still to do, in any profile." }),
    /* @__PURE__ */ jsx43(ResumeCards, { cards: found.cards }),
    /* @__PURE__ */ jsxs39(Fold, { name: "more", title: "More unfinished work", size: found.more.length + found.unlisted, children: [
      /* @__PURE__ */ jsx43(ResumeCards, { cards: found.more }),
      found.unlisted > 0 && /* @__PURE__ */ jsxs39("p", { className: "le-muted", children: [
        count(found.unlisted, "older card"),
        " will show as you deal with these."
      ] })
    ] }),
    /* @__PURE__ */ jsx43(Fold, { name: "dismissed", title: "Dismissed", size: found.dismissed.length, children: /* @__PURE__ */ jsx43("ul", { className: "le-panel", children: found.dismissed.map((card) => /* @__PURE__ */ jsx43(DismissedRow, { card }, card.id)) }) }),
    found.withheld_chats > 0 && /* @__PURE__ */ jsxs39("p", { className: "le-muted", children: [
      "Your exclusions hide ",
      count(found.withheld_chats, "recent chat"),
      ".",
      " ",
      /* @__PURE__ */ jsx43(Button, { look: "link", onClick: onPreview, children: "See which" })
    ] })
  ] });
}
function ResumeCards({ cards }) {
  if (cards.length === 0) return null;
  return /* @__PURE__ */ jsx43("div", { className: "le-resume-cards", children: cards.map((card) => /* @__PURE__ */ jsx43(ResumeCard, { card }, card.id)) });
}
function Fold({
  name,
  title,
  size: size2,
  children
}) {
  const [isOpen, setOpen] = useSwitch(`pickup.${name}.open`);
  const isAskedFor = place.use().subject === name;
  if (size2 === 0) return null;
  return /* @__PURE__ */ jsxs39(
    "details",
    {
      className: "le-fold",
      open: isOpen || isAskedFor,
      onToggle: (event) => setOpen(event.currentTarget.open),
      children: [
        /* @__PURE__ */ jsxs39("summary", { children: [
          title,
          " ",
          /* @__PURE__ */ jsx43("span", { className: "le-count", children: size2 })
        ] }),
        children
      ]
    }
  );
}

// src/pickup/PickupView.tsx
import { Fragment as Fragment25, jsx as jsx44, jsxs as jsxs40 } from "react/jsx-runtime";
function PickupView() {
  const host13 = useHost();
  const active = useRead("/about").data?.owner;
  const [owner, setOwner] = useState20(null);
  const scoped = useMemo2(() => owner ? withOwner(host13, owner) : host13, [host13, owner]);
  return /* @__PURE__ */ jsx44(HostContext, { value: scoped, children: /* @__PURE__ */ jsx44(
    ProfileResumeCards,
    {
      whose: active && /* @__PURE__ */ jsx44(OtherProfiles, { active, onChoose: setOwner })
    },
    owner
  ) });
}
function withOwner(host13, owner) {
  return {
    ...host13,
    useScope() {
      return { ...host13.useScope(), owner };
    }
  };
}
function ProfileResumeCards({ whose }) {
  const [project, setProject] = useState20("");
  const [open3, setOpen] = useState20(null);
  const status = useRead("/pickup/status", { pollMs: (now) => now?.refreshing ? 2e3 : POLL_MS });
  const whole = useRead("/pickup");
  const resumeCards = useRead("/pickup", { parameters: { project }, keepPrevious: true });
  const refresh = useChange((send) => runJob(send, "/pickup/refresh"));
  const close = () => setOpen(null);
  const projects = projectsIn(whole.data, project);
  const isRefreshing = refresh.isPending || status.data?.refreshing === true;
  const failure = refresh.error?.message ?? status.data?.last_error;
  return /* @__PURE__ */ jsxs40(Fragment25, { children: [
    /* @__PURE__ */ jsxs40("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx44("div", { className: "le-actions le-project-filter", children: projects.length > 0 && /* @__PURE__ */ jsx44(
        Select,
        {
          label: "Project",
          all: "All projects",
          options: projects,
          value: project,
          onChange: setProject
        }
      ) }),
      /* @__PURE__ */ jsxs40("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx44(Button, { look: "quiet", onClick: () => setOpen("preview"), children: "What is sent" }),
        /* @__PURE__ */ jsx44(Button, { look: "quiet", onClick: () => setOpen("settings"), children: "Settings" }),
        status.data?.consent.given === false && /* @__PURE__ */ jsx44(Button, { onClick: () => setOpen("consent"), children: "Let your model write cards…" }),
        status.data?.consent.given && /* @__PURE__ */ jsx44(Button, { busy: isRefreshing, onClick: () => refresh.mutate(), children: isRefreshing ? "Writing cards…" : "Refresh with your model" })
      ] })
    ] }),
    whose,
    failure && !isRefreshing && /* @__PURE__ */ jsx44(Notice, { action: /* @__PURE__ */ jsx44(Button, { onClick: () => refresh.mutate(), children: "Try again" }), children: failure }),
    /* @__PURE__ */ jsx44(Loaded, { query: resumeCards, children: (found) => /* @__PURE__ */ jsx44(ResumeCardList, { found, isFiltered: project !== "", onPreview: () => setOpen("preview") }) }),
    status.data && /* @__PURE__ */ jsx44(ModelLine, { status: status.data }),
    open3 === "consent" && /* @__PURE__ */ jsx44(ConsentDialog, { onClose: close, onGiven: () => refresh.mutate() }),
    open3 === "preview" && /* @__PURE__ */ jsx44(PreviewDialog, { onClose: close }),
    open3 === "settings" && /* @__PURE__ */ jsx44(SettingsDialog, { onClose: close })
  ] });
}
function ModelLine({ status }) {
  const owner = useRead("/about").data?.owner;
  const { complain } = useFeedback();
  const revoke = useChange((send) => send("/pickup/consent", { method: "DELETE" }));
  const askToRevoke = async () => {
    const text = "Nothing more goes to this profile's model, and the cards that it wrote are deleted for good. Instant cards take their place.";
    if (await ask({ title: "Revoke consent?", text, choices: ["Revoke and delete"] }))
      await revoke.mutateAsync().catch(complain);
  };
  if (!status.consent.given) return /* @__PURE__ */ jsx44("p", { className: "le-muted", children: "These cards were made here, without a model." });
  return /* @__PURE__ */ jsxs40("p", { className: "le-muted", children: [
    "The model of the profile ",
    owner,
    " is asked only when you refresh",
    status.last_run !== null && /* @__PURE__ */ jsxs40(Fragment25, { children: [
      ", last ",
      /* @__PURE__ */ jsx44(Age, { since: status.last_run, suffix: " ago" })
    ] }),
    ".",
    status.last_run !== null && status.cards_written === 0 && " It found nothing unfinished.",
    " ",
    /* @__PURE__ */ jsx44(Button, { look: "link", busy: revoke.isPending, onClick: askToRevoke, children: "Revoke consent…" })
  ] });
}
function projectsIn(found, chosen2) {
  const cards = found ? [...found.cards, ...found.more, ...found.dismissed] : [];
  const cited = cards.flatMap((card) => card.items).filter((item) => item.kind === "project");
  const isAmbiguous = ({ ref, label }) => cited.some((other) => other.label === label && other.ref !== ref);
  const labels = new Map(chosen2 ? [[chosen2, chosen2]] : []);
  for (const item of cited) labels.set(item.ref, isAmbiguous(item) ? item.ref : item.label);
  return [...labels].sort((one, other) => one[1].localeCompare(other[1]));
}

// src/projects/ProjectList.tsx
import { useDeferredValue as useDeferredValue3, useEffect as useEffect13, useState as useState24 } from "react";

// src/projects/IgnoredDialog.tsx
import { Fragment as Fragment26, jsx as jsx45, jsxs as jsxs41 } from "react/jsx-runtime";
var useIgnoredRisks = () => useRead("/projects/risks/ignored");
function IgnoredDialog({ onClose }) {
  const restore = useChange(
    (send, { project_id: id, kind }) => send(`/projects/${id}/ignored/${kind}`, { method: "DELETE" })
  );
  return /* @__PURE__ */ jsx45(Dialog, { title: "Ignored risks", onClose, error: restore.error, children: /* @__PURE__ */ jsx45(Loaded, { query: useIgnoredRisks(), children: ({ ignored }) => /* @__PURE__ */ jsxs41(Fragment26, { children: [
    /* @__PURE__ */ jsxs41("p", { className: "le-muted", children: [
      "An ignored risk stays off Today until it grows. ",
      ignored.length === 0 && "There is none now."
    ] }),
    ignored.length > 0 && /* @__PURE__ */ jsx45("ul", { className: "le-panel le-lines", children: ignored.map((each) => /* @__PURE__ */ jsxs41("li", { "aria-label": each.project, children: [
      /* @__PURE__ */ jsxs41("div", { children: [
        /* @__PURE__ */ jsx45("strong", { title: each.path, children: each.project }),
        /* @__PURE__ */ jsxs41("p", { className: "le-muted", children: [
          each.text,
          " · ignored ",
          /* @__PURE__ */ jsx45(Age, { since: each.ignored_at, suffix: " ago" })
        ] })
      ] }),
      /* @__PURE__ */ jsx45(Button, { busy: restore.isPending, onClick: () => restore.mutate(each), children: "Stop ignoring" })
    ] }, `${each.project_id}/${each.kind}`)) })
  ] }) }) });
}

// src/projects/words.ts
function detachedAt(hash) {
  return `detached at ${hash?.slice(0, 7)}`;
}
function pushTitle({ branch, destination: to }) {
  return to ? `Sends ${branch} to ${nameOf2(to)} at ${to.address}` : void 0;
}
function unusualTarget({ branch, destination: to }) {
  return !to || to.remote === "origin" && (to.branch ?? branch) === branch ? "" : ` to ${nameOf2(to)}`;
}
function nameOf2({ remote, branch }) {
  return branch ? `${remote}/${branch}` : remote;
}
function unpushedBranches({ unpushed_tips: tips = [] }) {
  return tips.flatMap(({ branch }) => branch ?? []);
}

// src/projects/controls.tsx
import { jsx as jsx46 } from "react/jsx-runtime";
function SyncButtons(props) {
  const {
    git,
    tip,
    ahead,
    behind,
    onlyNeeded = false,
    canPull = true,
    canPush = true,
    pushLabel = "Push"
  } = props;
  const isNew = useJustChanged(tip.hash ?? "", git.where.worktree ?? "");
  const actions = [
    { route: "git/fetch", label: "Fetch", isShown: !onlyNeeded || !ahead && !behind },
    {
      route: "git-pull",
      label: behind ? `Pull ${behind}` : "Pull",
      isShown: onlyNeeded ? behind > 0 : canPull
    },
    {
      route: "git-push",
      label: (ahead ? `Push ${ahead}` : pushLabel) + unusualTarget(tip),
      isShown: onlyNeeded ? ahead > 0 : canPush
    }
  ];
  return actions.filter(({ isShown }) => isShown).map(({ route, label }) => /* @__PURE__ */ jsx46(
    Button,
    {
      look: onlyNeeded && route === "git/fetch" ? "quiet" : "plain",
      title: route === "git-push" ? pushTitle(tip) : void 0,
      busy: git.isRunning(route) || isNew && route === "git-push",
      onClick: () => route === "git-push" ? git.push(tip) : git.run(route, route === "git-pull" ? { onBranch: tip.branch } : {}),
      children: label
    },
    route
  ));
}
function ChatButton({ folder }) {
  const host13 = useHost();
  const { owner } = host13.useScope();
  const { complain } = useFeedback();
  const start = () => host13.openChat({ owner, sessionId: null, draft: null, folder }).catch(complain);
  return /* @__PURE__ */ jsx46(Button, { look: "quiet", title: "Start a chat in this folder", onClick: start, children: "Chat" });
}
function Link({
  url,
  look,
  children
}) {
  const host13 = useHost();
  if (!url || !/^https?:\/\//.test(url)) return null;
  return /* @__PURE__ */ jsx46(Button, { look, title: url, onClick: () => host13.openLink(url), children });
}

// src/projects/useGit.ts
import { useEffect as useEffect11, useRef as useRef9 } from "react";

// src/projects/questions.ts
function askAboutMarkers(verb) {
  return async (text) => await ask({ title: "A conflict looks unresolved", text, choices: [`${verb} anyway`] }) ? { despite_markers: true } : null;
}
async function askWhereToPush(text, answer) {
  const { remote, choices = [] } = answer;
  const byLabel = new Map([...choices].reverse().map((to) => [`Push to ${remote}/${to}`, to]));
  const choice = await ask({ title: "Push to which branch?", text, choices: [...byLabel.keys()] });
  return choice ? { to: byLabel.get(choice) } : null;
}

// src/projects/useGit.ts
var UNCLEAR_TARGET = "PUSH_TARGET_UNCLEAR";
var GitRefusal = class extends Error {
  words;
  constructor({ message, stderr }) {
    super(message);
    this.words = stderr;
  }
};
function useGit(title, where, { show: show3 } = {}) {
  const { send } = useClient();
  const { perform } = useRunner();
  const { toast } = useFeedback();
  const isOnShow2 = useRef9(true);
  useEffect11(() => {
    isOnShow2.current = true;
    return () => {
      isOnShow2.current = false;
    };
  }, []);
  const checkout = `git:${where.name}/${where.worktree ?? ""}/`;
  const running2 = useBusyKeys().filter((key) => key.startsWith(checkout));
  async function attempt(route, options, despiteWorker = false) {
    const { method = "POST", body, isQuick, labels = {}, onRefusal } = options;
    const path = withParameters(`/projects/{name}/${route}`, {
      ...where,
      worktree: options.worktree ?? where.worktree,
      revision: options.revision ?? null,
      on_branch: options.onBranch ?? null,
      despite_worker: despiteWorker ? "true" : null
    });
    const askAndRetry = async (code, message, answer) => {
      const { [code]: resolve, ...others } = onRefusal ?? {};
      const more = await resolve?.(message, answer);
      const again = { ...options, body: { ...body, ...more }, onRefusal: others };
      return more ? attempt(route, again, despiteWorker) : null;
    };
    try {
      const result = await (isQuick ? send(path, { method, body }) : runJob(send, path, { method, body })).catch(withLabels(labels));
      const { success, code, message = "" } = result;
      return success === false && code && onRefusal?.[code] ? askAndRetry(code, message, result) : result;
    } catch (error) {
      if (!(error instanceof ApiFailure)) throw error;
      if (error.code === "WORKER_RUNNING") {
        const goesOn = await ask({
          title: "A worker is using this folder",
          text: error.message,
          choices: ["Go on anyway"]
        });
        return goesOn ? attempt(route, options, true) : null;
      }
      if (!onRefusal?.[error.code]) throw error;
      return askAndRetry(error.code, error.message, {});
    }
  }
  const undoOf = (undoId) => async () => {
    const answer = await attempt("git/undo", { body: { undo_id: undoId } });
    if (answer?.success === false) throw new GitRefusal(answer);
    return answer === null ? null : answer.message;
  };
  function report(problem) {
    if (show3 && isOnShow2.current) show3(problem);
    else toast("error", aboutTitle(title, problem.message));
  }
  function outcomeOf(answer, said) {
    const { success, push, undo_id: undoId, why_final: whyFinal } = answer;
    if (success === false && !undoId) throw new GitRefusal(answer);
    const isNotPushed = push?.success === false && push.code !== UNCLEAR_TARGET;
    const notPushed = isNotPushed && `Committed, but not pushed. ${push.message} ${answer.message}`;
    const isInView = show3 && isOnShow2.current;
    if (notPushed && isInView) show3({ message: notPushed, words: push.stderr });
    else if (notPushed) return { message: notPushed, whyFinal, isProblem: true };
    const message = said ?? [answer.message, push?.success && push.message].filter(Boolean).join(" ");
    return { message, undo: undoId ? undoOf(undoId) : null, whyFinal, isProblem: success === false };
  }
  async function run(route, options = {}) {
    let done = null;
    const change = async () => {
      show3?.(null);
      const result = await attempt(route, options);
      if (!result) return null;
      const { say } = options;
      const outcome2 = outcomeOf(result, typeof say === "function" ? say(result) : say);
      if (result.success !== false) done = result;
      return outcome2;
    };
    const onRefused = (error) => report({ message: messageOf(error), words: error instanceof GitRefusal ? error.words : void 0 });
    const busyKey = `${checkout}${route} ${JSON.stringify(options.body)}`;
    await perform(title, change, { busyKey, onRefused: show3 && onRefused });
    return done;
  }
  return {
    where,
    run,
    push: ({ branch, hash, destination }) => run("git-push", {
      body: { branch, hash, remote: destination?.remote, destination: destination?.checksum },
      onRefusal: { [UNCLEAR_TARGET]: askWhereToPush }
    }),
    isRunning: (route) => running2.some((key) => !route || key.startsWith(`${checkout}${route} `))
  };
}

// src/projects/ProjectTile.tsx
import { Fragment as Fragment27, jsx as jsx47, jsxs as jsxs42 } from "react/jsx-runtime";
function ProjectTile({ project, group }) {
  const git = useGit(project.name, { name: project.id, worktree: null });
  const { name, is_favourite: isFavourite, risks = [], ignored_risks: ignored = [] } = project;
  const { current_branch: branch = "", last_commit_hash: hash } = project;
  const tip = { branch, hash, destination: project.destinations?.[branch] };
  const hasDiverged = Boolean(project.divergences?.[branch]);
  const showsDocker = project.docker_available && project.has_docker;
  const star = () => git.run("favourite", { method: isFavourite ? "DELETE" : "PUT", isQuick: true, say: "" });
  return /* @__PURE__ */ jsxs42("li", { className: "le-panel le-project", "aria-label": name, "data-id": project.id, children: [
    /* @__PURE__ */ jsxs42("header", { children: [
      /* @__PURE__ */ jsx47("h3", { className: "le-clipped", children: /* @__PURE__ */ jsx47(Button, { look: "link", title: project.path, onClick: () => showTab("projects", null, project.id), children: name }) }),
      /* @__PURE__ */ jsx47("span", { className: "le-muted le-clipped", title: group, children: group }),
      /* @__PURE__ */ jsx47(Button, { look: "quiet", "aria-label": "Favourite", "aria-pressed": isFavourite, onClick: star, children: isFavourite ? "★" : "☆" })
    ] }),
    project.scanned_at ? /* @__PURE__ */ jsx47(Branch, { project }) : !project.error && /* @__PURE__ */ jsx47("p", { className: "le-muted", children: "Scanning…" }),
    project.error && /* @__PURE__ */ jsx47("p", { className: "le-trouble", children: project.error }),
    (risks.length + ignored.length > 0 || showsDocker) && /* @__PURE__ */ jsxs42("p", { className: "le-risks", children: [
      risks.map((risk) => /* @__PURE__ */ jsxs42("span", { "data-kind": risk.kind, title: risk.where || void 0, children: [
        risk.text,
        risk.kind === "unpushed" && otherBranches(project)
      ] }, risk.kind)),
      ignored.map((risk) => /* @__PURE__ */ jsxs42("span", { "data-kind": "ignored", title: risk.where || void 0, children: [
        risk.text,
        ", ignored"
      ] }, risk.kind)),
      showsDocker && /* @__PURE__ */ jsx47(Docker, { project })
    ] }),
    /* @__PURE__ */ jsx47("p", { className: "le-muted le-last-commit", children: project.last_commit_date ? /* @__PURE__ */ jsxs42(Fragment27, { children: [
      /* @__PURE__ */ jsx47("bdi", { className: "le-clipped", children: project.last_commit_message }),
      /* @__PURE__ */ jsx47(Age, { since: project.last_commit_date, suffix: " ago" })
    ] }) : !project.has_commits && "No commits yet" }),
    /* @__PURE__ */ jsxs42("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx47(Button, { onClick: () => showTab("projects", null, project.id), children: hasDiverged ? "Merge or rebase…" : project.is_dirty ? "Changes" : "Open" }),
      project.remote_url && !project.error && !hasDiverged && /* @__PURE__ */ jsx47(SyncButtons, { git, tip, ahead: project.ahead, behind: project.behind, onlyNeeded: true }),
      /* @__PURE__ */ jsx47(ChatButton, { folder: project.path }),
      /* @__PURE__ */ jsx47(Link, { url: project.web_url, look: "quiet", children: "Remote ↗" })
    ] })
  ] });
}
function otherBranches(project) {
  const names = unpushedBranches(project);
  if (names.length > 1) return `: ${project.unpushed_branch_count || names.length} branches`;
  return names[0] && names[0] !== project.current_branch ? `: ${names[0]}` : "";
}
function Branch({ project }) {
  const { ahead, behind, current_branch: branch } = project;
  const facts = [
    ahead && `↑${ahead}`,
    behind && `↓${behind}`,
    project.upstream_gone && "upstream gone",
    project.worktree_of && "linked worktree"
  ].filter(Boolean);
  return /* @__PURE__ */ jsxs42("p", { className: "le-branch", children: [
    /* @__PURE__ */ jsx47("code", { className: "le-clipped", children: project.branch_url ? /* @__PURE__ */ jsx47(Link, { url: project.branch_url, look: "link", children: branch }) : project.detached ? detachedAt(project.last_commit_hash) : branch }),
    /* @__PURE__ */ jsx47(
      "span",
      {
        className: "le-muted",
        title: project.worktree_of ? `Of ${project.worktree_of}` : `${ahead} ahead, ${behind} behind, as of the last fetch`,
        children: facts.join(" ")
      }
    )
  ] });
}
function Docker({ project }) {
  const ports = project.docker_ports?.map((port) => `:${port}`).join(" ");
  return /* @__PURE__ */ jsxs42("span", { "data-kind": "docker", "data-running": project.docker_running, children: [
    "Docker ",
    project.docker_running ? ports || "running" : "stopped"
  ] });
}

// src/projects/SyncAll.tsx
import { Fragment as Fragment28, jsx as jsx48, jsxs as jsxs43 } from "react/jsx-runtime";
var RUNNING_POLL_MS = 1e3;
var MOST_NAMED = 3;
var JOBS = {
  refresh: { label: "Refresh", doing: "Scanning" },
  "fetch-all": { label: "Fetch all", doing: "Fetching" },
  "pull-all": { label: "Pull all", doing: "Pulling" }
};
var ENDINGS = {
  diverged: "diverged",
  failed: "failed",
  timeout: "timed out",
  cancelled: "cancelled",
  dirty: "skipped",
  skipped: "skipped",
  pulled: "pulled",
  fetched: "fetched",
  already_up_to_date: "up to date",
  no_remote: "without a remote"
};
var progress = createStore(null);
var outcome = createStore(null);
function SyncAll({ scannedAt, isSweeping, children }) {
  const { send, reload } = useClient();
  const { complain } = useFeedback();
  const now = progress.use();
  const synced = outcome.use();
  const start = async (job) => {
    const onProgress = (done, total) => progress.set({ job, done, total });
    onProgress(0, 0);
    outcome.set(null);
    if (job !== "refresh") rememberFinalChange();
    const result = await runJob(send, `/projects/${job}`, { onProgress }).catch(complain);
    await reload();
    if (result && job !== "refresh") outcome.set(result);
    progress.set(null);
  };
  return /* @__PURE__ */ jsxs43(Fragment28, { children: [
    /* @__PURE__ */ jsxs43("div", { className: "le-toolbar le-project-tools", children: [
      /* @__PURE__ */ jsx48("div", { className: "le-actions", children }),
      /* @__PURE__ */ jsxs43("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx48("span", { className: "le-muted", role: "status", children: now ? `${JOBS[now.job].doing}${now.total ? ` ${now.done} of ${now.total}` : ""}…` : /* @__PURE__ */ jsxs43(Fragment28, { children: [
          scannedAt && /* @__PURE__ */ jsxs43(Fragment28, { children: [
            "Scanned ",
            /* @__PURE__ */ jsx48(Age, { since: scannedAt, suffix: " ago" })
          ] }),
          isSweeping && (scannedAt ? ", refreshing…" : "Scanning…")
        ] }) }),
        Object.keys(JOBS).map((job) => /* @__PURE__ */ jsx48(Button, { busy: now !== null, onClick: () => start(job), children: JOBS[job].label }, job))
      ] })
    ] }),
    now && now.job !== "refresh" && /* @__PURE__ */ jsx48(Waiting, {}),
    synced && /* @__PURE__ */ jsx48(Results, { synced })
  ] });
}
function Waiting() {
  const running2 = useRead("/projects/sync/running", { pollMs: RUNNING_POLL_MS, cached: false });
  const cancel = useChange((send) => send("/projects/sync/running", { method: "DELETE" }));
  const slow = running2.data?.waiting_for ?? [];
  if (slow.length === 0) return null;
  const others = slow.length > MOST_NAMED ? ` and ${slow.length - MOST_NAMED} more` : "";
  const action = /* @__PURE__ */ jsx48(Button, { busy: cancel.isPending, onClick: () => cancel.mutate(), children: "Cancel" });
  return /* @__PURE__ */ jsxs43(Notice, { tone: "warning", action, children: [
    "Waiting for ",
    slow.slice(0, MOST_NAMED).join(", "),
    others,
    ". What is done stays if you cancel."
  ] });
}
function Results({ synced }) {
  const groups = [...new Set(Object.values(ENDINGS))].map((words) => ({ words, results: synced.results.filter((each) => ENDINGS[each.status] === words) })).filter(({ results }) => results.length > 0);
  return /* @__PURE__ */ jsxs43("section", { className: "le-panel le-sync", "aria-label": "Results", children: [
    /* @__PURE__ */ jsxs43("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx48("h2", { children: groups.map(({ words, results }) => `${results.length} ${words}`).join(" · ") || "There is no repository to sync" }),
      /* @__PURE__ */ jsx48(Button, { look: "quiet", onClick: () => outcome.set(null), children: "Close" })
    ] }),
    /* @__PURE__ */ jsx48("ul", { children: groups.flatMap(
      ({ words, results }) => results.map((each) => /* @__PURE__ */ jsxs43("li", { children: [
        /* @__PURE__ */ jsx48(Button, { look: "link", onClick: () => showTab("projects", null, each.project_id), children: each.project }),
        /* @__PURE__ */ jsx48(
          "span",
          {
            className: each.success || ["no_remote", "cancelled"].includes(each.status) ? void 0 : "le-trouble",
            children: words
          }
        ),
        /* @__PURE__ */ jsx48("span", { className: "le-muted", children: each.message })
      ] }, each.project_id))
    ) })
  ] });
}

// src/projects/TidyDialog.tsx
import { useEffect as useEffect12, useRef as useRef10, useState as useState21 } from "react";

// src/projects/leftovers.ts
function chosenOf(leftovers, unticked) {
  return leftovers.filter(({ id, after }) => !unticked.includes(id) && !unticked.includes(after ?? ""));
}
function byProject(leftovers) {
  const groups = /* @__PURE__ */ new Map();
  for (const each of leftovers) {
    const group = groups.get(each.project_id);
    if (group) group.push(each);
    else groups.set(each.project_id, [each]);
  }
  return [...groups.values()];
}
function summedUp(leftovers) {
  const branches = leftovers.filter(({ kind }) => kind === "branch").length;
  const worktrees = leftovers.length - branches;
  return [branches && count(branches, "branch", "branches"), worktrees && count(worktrees, "worktree")].filter(Boolean).join(" and ");
}

// src/projects/TidyDialog.tsx
import { Fragment as Fragment29, jsx as jsx49, jsxs as jsxs44 } from "react/jsx-runtime";
var BUSY_KEY = "tidy";
function TidyDialog({ onClose }) {
  const { send } = useClient();
  const { perform } = useRunner();
  const { complain } = useFeedback();
  const isOpen = useRef10(true);
  useEffect12(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);
  const [plan, setPlan] = useState21(null);
  const [unticked, setUnticked] = useState21([]);
  const [progress2, setProgress] = useState21("");
  const onProgress = (done, total) => setProgress(total ? ` ${done} of ${total}` : "");
  const chosen2 = chosenOf(plan?.leftovers ?? [], unticked);
  const look = useRequest(
    async () => setPlan(await runJob(send, "/projects/tidy/plan", { onProgress }))
  );
  useEffect12(() => look.mutate(), []);
  const isRemoving = useBusyKeys().includes(BUSY_KEY);
  const [isDone, setIsDone] = useState21(false);
  const [refusal, setRefusal] = useState21(null);
  const tidy = async () => {
    setProgress("");
    setRefusal(null);
    const body = { ids: chosen2.map(({ id }) => id) };
    const done = await runJob(send, "/projects/tidy", { body, onProgress });
    const undo = async () => (await runJob(send, "/projects/tidy/undo", { body: { undo_id: done.undo_id } })).message;
    setIsDone(true);
    if (done.kept.length > 0) setPlan({ leftovers: [], skipped: done.kept, warnings: [] });
    else if (isOpen.current) onClose();
    return { message: done.message, undo: done.undo_id ? undo : null };
  };
  const onRefused = (error) => isOpen.current && error instanceof Error ? setRefusal(error) : complain(error);
  const remove = () => perform("Tidy up", tidy, { busyKey: BUSY_KEY, onRefused });
  const toggle = (id) => setUnticked(unticked.includes(id) ? unticked.filter((each) => each !== id) : [...unticked, id]);
  const footer = /* @__PURE__ */ jsxs44(Fragment29, { children: [
    /* @__PURE__ */ jsx49(Button, { onClick: onClose, children: plan?.leftovers.length ? "Cancel" : "Close" }),
    chosen2.length > 0 && /* @__PURE__ */ jsx49(Button, { look: "primary", busy: isRemoving, onClick: () => remove(), children: isRemoving ? `Removing${progress2}…` : `Remove ${summedUp(chosen2)}` })
  ] });
  return /* @__PURE__ */ jsxs44(Dialog, { title: "Tidy up", onClose, footer, error: look.error ?? refusal, children: [
    !look.error && /* @__PURE__ */ jsx49("p", { className: "le-muted", role: "status", children: plan ? introduction(plan, isDone) : `Looking${progress2}…` }),
    plan?.warnings.map((warning) => /* @__PURE__ */ jsx49(Notice, { tone: "warning", children: warning }, warning)),
    byProject(plan?.leftovers ?? []).map(([first, ...rest]) => /* @__PURE__ */ jsxs44("fieldset", { className: "le-leftovers", children: [
      /* @__PURE__ */ jsx49("legend", { children: first.project }),
      [first, ...rest].map((each) => /* @__PURE__ */ jsxs44("label", { className: "le-checkbox", children: [
        /* @__PURE__ */ jsx49(
          "input",
          {
            type: "checkbox",
            checked: chosen2.includes(each),
            disabled: isRemoving || unticked.includes(each.after ?? ""),
            onChange: () => toggle(each.id)
          }
        ),
        /* @__PURE__ */ jsx49(Described, { leftover: each })
      ] }, each.id))
    ] }, first.project_id)),
    plan && plan.skipped.length > 0 && /* @__PURE__ */ jsxs44("fieldset", { className: "le-leftovers", children: [
      /* @__PURE__ */ jsx49("legend", { children: "Left alone" }),
      plan.skipped.map((each) => /* @__PURE__ */ jsx49("p", { children: /* @__PURE__ */ jsx49(Described, { leftover: each, namesProject: true }) }, each.id))
    ] })
  ] });
}
function introduction({ leftovers }, isDone) {
  if (isDone) return "These could not be removed.";
  return leftovers.length > 0 ? "A copy of each is saved first, so this can be undone. Nothing changes on a remote." : "There is nothing to tidy up. Merged branches and finished worktrees would show here.";
}
function Described({ leftover, namesProject }) {
  const kind = leftover.kind === "branch" ? "branch" : "worktree";
  return /* @__PURE__ */ jsxs44("span", { children: [
    /* @__PURE__ */ jsx49("code", { children: leftover.label }),
    " ",
    /* @__PURE__ */ jsxs44("span", { className: "le-muted", children: [
      namesProject ? `${kind} of ${leftover.project}` : kind,
      " · ",
      leftover.reason
    ] })
  ] });
}

// src/projects/UndoHistory.tsx
import { useState as useState22 } from "react";
import { Fragment as Fragment30, jsx as jsx50, jsxs as jsxs45 } from "react/jsx-runtime";
var PAGE = 50;
function UndoHistory({ projectId, onClose }) {
  const [most, setMost] = useState22(PAGE);
  return /* @__PURE__ */ jsx50(Dialog, { title: "Undo history", onClose, isDocument: true, children: /* @__PURE__ */ jsx50(Loaded, { query: useRead("/projects/undo/copies"), children: ({ copies, others, kept_days: days }) => {
    const entries2 = [...copies, ...others].filter((each) => !projectId || each.project_ids.includes(projectId)).sort((first, second) => second.saved_at - first.saved_at);
    return /* @__PURE__ */ jsxs45(Fragment30, { children: [
      /* @__PURE__ */ jsxs45("p", { className: "le-muted", children: [
        "What Loose Ends did to ",
        projectId ? "this repository" : "your repositories",
        " in the last",
        " ",
        days,
        " days. Whatever it destroys is first saved in a copy that only you can read.",
        " ",
        entries2.length === 0 && "There is nothing yet."
      ] }),
      entries2.length > 0 && /* @__PURE__ */ jsx50("ul", { className: "le-panel le-lines", children: entries2.slice(0, most).map((entry) => /* @__PURE__ */ jsx50(Line, { entry }, entry.undo_id)) }),
      entries2.length > most && /* @__PURE__ */ jsx50("div", { children: /* @__PURE__ */ jsx50(Button, { onClick: () => setMost(most + PAGE), children: "Show older" }) })
    ] });
  } }) });
}
function Line({ entry }) {
  const [problem, setProblem] = useState22(null);
  const git = useGit(entry.project, { name: entry.project_id, worktree: null }, { show: setProblem });
  const erase = useChange((send) => send(`/projects/undo/copies/${entry.undo_id}`, { method: "DELETE" }));
  const askToErase = async () => {
    const text = `The saved copy of ${entry.label} goes, and this can no longer be undone.`;
    if (await ask({ title: "Erase for good?", text, choices: ["Erase"] })) erase.mutate();
  };
  const facts = [entry.project, entry.files && count(entry.files, "file"), entry.files && size(entry.bytes)];
  const trouble = problem?.message ?? erase.error?.message;
  return /* @__PURE__ */ jsxs45("li", { "aria-label": entry.summary, children: [
    /* @__PURE__ */ jsxs45("div", { children: [
      /* @__PURE__ */ jsx50("p", { className: entry.kind ? void 0 : "le-muted", children: /* @__PURE__ */ jsx50("bdi", { children: entry.summary }) }),
      /* @__PURE__ */ jsxs45("p", { className: "le-muted", children: [
        facts.filter(Boolean).join(" · "),
        " · ",
        /* @__PURE__ */ jsx50(Age, { since: entry.saved_at, suffix: " ago" }),
        !entry.is_undone && entry.why_final && ` · ${entry.why_final}`
      ] })
    ] }),
    entry.is_undone && /* @__PURE__ */ jsx50("span", { className: "le-chip", children: "Undone" }),
    entry.kind && /* @__PURE__ */ jsxs45("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx50(
        Button,
        {
          busy: git.isRunning(),
          onClick: () => git.run("git/undo", { body: { undo_id: entry.undo_id } }),
          children: entry.kind === "files" ? `Restore ${entry.files === 1 ? "the file" : "the files"}` : "Undo"
        }
      ),
      /* @__PURE__ */ jsx50(Button, { look: "quiet", onClick: askToErase, children: "Erase" })
    ] }),
    trouble && /* @__PURE__ */ jsx50(Notice, { children: trouble })
  ] });
}

// src/projects/WatchDialog.tsx
import { useDeferredValue as useDeferredValue2, useId as useId5, useState as useState23 } from "react";

// src/projects/WatchOffers.tsx
import { Fragment as Fragment31, jsx as jsx51, jsxs as jsxs46 } from "react/jsx-runtime";
var ORIGINS2 = { projects: "from Hermes's projects", chats: "from a recent chat" };
function WatchOffers() {
  const offers = useRead("/watch-paths/offers", { pollMs: false }).data?.offers ?? [];
  const watch = useChange(
    (send, { path, type }) => runJob(send, "/watch-paths", { body: { path, type } })
  );
  if (offers.length === 0) return null;
  return /* @__PURE__ */ jsxs46(Fragment31, { children: [
    /* @__PURE__ */ jsx51("ul", { className: "le-panel le-lines le-offers", "aria-label": "Folders that Hermes has worked in", children: offers.map((offer) => /* @__PURE__ */ jsxs46("li", { "aria-label": offer.label, children: [
      /* @__PURE__ */ jsxs46("div", { children: [
        /* @__PURE__ */ jsx51("code", { children: offer.label }),
        " ",
        /* @__PURE__ */ jsxs46("span", { className: "le-muted", children: [
          count(offer.repositories, "repository", "repositories"),
          " · ",
          ORIGINS2[offer.origin]
        ] })
      ] }),
      /* @__PURE__ */ jsx51(
        Button,
        {
          "aria-label": `Add ${offer.label}`,
          busy: watch.isPending,
          onClick: () => watch.mutate(offer),
          children: watch.isPending && watch.variables.path === offer.path ? "Scanning…" : "Add"
        }
      )
    ] }, offer.path)) }),
    watch.error && /* @__PURE__ */ jsx51(Notice, { children: watch.error.message })
  ] });
}

// src/projects/WatchDialog.tsx
import { Fragment as Fragment32, jsx as jsx52, jsxs as jsxs47 } from "react/jsx-runtime";
var TYPES = [
  ["scan_root", "The repositories in it"],
  ["single_repo", "Just this repository"]
];
var NOTHING_TYPED = { path: "", type: "" };
var typed = createStore(NOTHING_TYPED);
var useWatchPaths = () => useRead("/watch-paths", { parameters: { include_disabled: "true" } });
function WatchDialog({ onClose }) {
  return /* @__PURE__ */ jsx52(Dialog, { title: "Watched folders", onClose, children: /* @__PURE__ */ jsx52(WatchPaths, {}) });
}
function WatchPaths() {
  return /* @__PURE__ */ jsxs47(Fragment32, { children: [
    /* @__PURE__ */ jsx52(AddWatchPath, {}),
    /* @__PURE__ */ jsx52(WatchOffers, {}),
    /* @__PURE__ */ jsx52(Loaded, { query: useWatchPaths(), children: ({ watch_paths: all }) => all.length > 0 && /* @__PURE__ */ jsx52("ul", { className: "le-panel le-lines", children: all.map((each) => /* @__PURE__ */ jsx52(Folder, { folder: each, order: all.map(({ id }) => id) }, each.id)) }) })
  ] });
}
var inFormsWords = withLabels({ path: "Folder", label: "Label" });
function Folder({ folder, order }) {
  const { id, path, label, enabled, error } = folder;
  const change = useChange((send, work) => work(send));
  const request2 = (route, options) => change.mutate((send) => send(`/watch-paths/${route}`, options).catch(inFormsWords));
  const at = order.indexOf(id);
  const moveTo = (place3) => {
    const ids = order.filter((each) => each !== id);
    ids.splice(place3, 0, id);
    request2("reorder", { method: "POST", body: { ids } });
  };
  const rename = (wanted) => wanted !== label && request2(id, { method: "PATCH", body: { label: wanted } });
  const switchOn = () => change.mutate((send) => runJob(send, "/watch-paths", { body: { path } }));
  return /* @__PURE__ */ jsxs47("li", { "aria-label": path, children: [
    /* @__PURE__ */ jsxs47("div", { children: [
      /* @__PURE__ */ jsx52("code", { children: path }),
      /* @__PURE__ */ jsx52("p", { className: error ? "le-trouble" : "le-muted", children: enabled ? error ?? count(folder.project_count, "repository", "repositories") : "Switched off" })
    ] }),
    /* @__PURE__ */ jsxs47("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx52(
        "input",
        {
          className: "le-input",
          "aria-label": "Label",
          placeholder: "Label",
          size: 10,
          maxLength: 100,
          defaultValue: label ?? "",
          onKeyDown: (event) => event.key === "Enter" && rename(event.currentTarget.value.trim() || null),
          onBlur: (event) => rename(event.target.value.trim() || null)
        }
      ),
      /* @__PURE__ */ jsxs47("span", { className: "le-order", children: [
        /* @__PURE__ */ jsx52(Button, { look: "quiet", "aria-label": "Move up", busy: at === 0, onClick: () => moveTo(at - 1), children: "↑" }),
        /* @__PURE__ */ jsx52(
          Button,
          {
            look: "quiet",
            "aria-label": "Move down",
            busy: at === order.length - 1,
            onClick: () => moveTo(at + 1),
            children: "↓"
          }
        )
      ] }),
      !enabled && /* @__PURE__ */ jsx52(Button, { busy: change.isPending, onClick: switchOn, children: "Switch on" }),
      /* @__PURE__ */ jsx52(
        Button,
        {
          look: "quiet",
          title: "Nothing in the folder changes",
          onClick: () => request2(id, { method: "DELETE" }),
          children: enabled ? "Stop watching" : "Remove"
        }
      )
    ] }),
    change.error && /* @__PURE__ */ jsx52(Notice, { children: change.error.message })
  ] });
}
function AddWatchPath() {
  const { path, type } = typed.use();
  const [scanned, setScanned] = useState23("");
  const listId = useId5();
  const prefix = useDeferredValue2(path);
  const suggested = useRead("/watch-paths/suggest", {
    parameters: { prefix },
    enabled: prefix.trim().length > 1,
    pollMs: false,
    keepPrevious: true,
    cached: false
  });
  const add = useChange(async (send) => {
    setScanned("");
    const onProgress = (done, total) => setScanned(total ? ` ${done} of ${total}` : "");
    await runJob(send, "/watch-paths", { body: { path, type: type || null }, onProgress }).catch(
      inFormsWords
    );
    typed.set(NOTHING_TYPED);
  });
  const set = (change) => typed.set({ ...typed.get(), ...change });
  const submit2 = (event) => {
    event.preventDefault();
    if (!add.isPending) add.mutate();
  };
  return /* @__PURE__ */ jsxs47("form", { className: "le-stack", onSubmit: submit2, children: [
    /* @__PURE__ */ jsxs47("div", { className: "le-actions le-inline-form", children: [
      /* @__PURE__ */ jsx52(
        "input",
        {
          className: "le-input",
          "aria-label": "Folder",
          placeholder: "~/code",
          required: true,
          spellCheck: false,
          autoComplete: "off",
          list: listId,
          value: path,
          onChange: (event) => set({ path: event.target.value })
        }
      ),
      /* @__PURE__ */ jsx52("datalist", { id: listId, children: suggested.data?.suggestions.map((each) => /* @__PURE__ */ jsx52("option", { value: each }, each)) }),
      /* @__PURE__ */ jsx52(
        Select,
        {
          label: "What to watch",
          all: "Detect the kind",
          options: TYPES,
          value: type,
          onChange: (value) => set({ type: value })
        }
      ),
      /* @__PURE__ */ jsx52(Button, { type: "submit", look: "primary", busy: add.isPending, children: add.isPending ? `Scanning${scanned}…` : "Watch" })
    ] }),
    add.error && /* @__PURE__ */ jsx52(Notice, { children: add.error.message })
  ] });
}

// src/projects/ProjectList.tsx
import { Fragment as Fragment33, jsx as jsx53, jsxs as jsxs48 } from "react/jsx-runtime";
var PAGE_SIZES = [9, 21, 27];
var WHILE_SWEEPING_MS = 700;
var FILTERS = {
  all: "All",
  any: "Could be lost",
  uncommitted: "Uncommitted",
  unpushed: "Unpushed",
  operation: "Half-done",
  stashes: "Stashes",
  worktrees: "Dirty worktrees",
  no_remote: "No remote"
};
var narrowing = createStore({ search: "", risk: "all", page: 1 });
var narrow = (change) => narrowing.set({ ...narrowing.get(), page: 1, ...change });
var cameFrom = null;
function backToList(projectId) {
  cameFrom = projectId;
  showTab("projects");
}
function returnToTile(tiles) {
  if (!tiles || !cameFrom) return;
  const name = tiles.querySelector(`[data-id="${cameFrom}"] button`);
  (name ?? tiles.closest(".le-view"))?.focus();
  cameFrom = null;
}
function ProjectList({ wantedRisk }) {
  const watched = useWatchPaths().data?.watch_paths.filter((each) => each.enabled);
  useEffect13(() => void (wantedRisk && narrow({ search: "", risk: wantedRisk })), [wantedRisk]);
  if (watched?.length !== 0) return /* @__PURE__ */ jsx53(Tiles, { watched: watched ?? [] });
  return /* @__PURE__ */ jsxs48("div", { className: "le-first-folder le-stack", children: [
    /* @__PURE__ */ jsx53(Empty, { title: "Watch a folder of repositories", children: "Projects shows the state of each, and the work that you could lose. Nothing is scanned until you add a folder." }),
    /* @__PURE__ */ jsx53(WatchPaths, {})
  ] });
}
function Tiles({ watched }) {
  const { search, risk, page } = narrowing.use();
  const [size2, setSize] = usePreference(
    "projects.pageSize",
    (stored) => PAGE_SIZES.find((each) => each === stored) ?? 21
  );
  const [open3, setOpen] = useState24(null);
  const ignoredCount = useIgnoredRisks().data?.ignored.length;
  const list = useRead("/projects", {
    parameters: {
      q: useDeferredValue3(search).trim(),
      risk: risk === "all" ? null : risk,
      page: `${page}`,
      page_size: `${size2}`
    },
    pollMs: (answer) => answer?.refreshing ? WHILE_SWEEPING_MS : POLL_MS,
    keepPrevious: true
  });
  const groups = new Map(
    watched.map(({ id, label, path, type }) => [
      id,
      label ?? path.split(/[\\/]/).at(type === "scan_root" ? -1 : -2)
    ])
  );
  const lastPage = list.data?.page_count ?? page;
  useEffect13(() => void (page > lastPage && narrow({ page: lastPage })), [page, lastPage]);
  const resize = (wanted) => {
    setSize(wanted);
    narrow({});
  };
  return /* @__PURE__ */ jsxs48(Fragment33, { children: [
    /* @__PURE__ */ jsxs48(SyncAll, { scannedAt: list.data?.scanned_at ?? null, isSweeping: list.data?.refreshing ?? false, children: [
      /* @__PURE__ */ jsx53(Search, { label: "Search projects", value: search, onChange: (search2) => narrow({ search: search2 }) }),
      /* @__PURE__ */ jsx53(Button, { look: "quiet", onClick: () => setOpen("folders"), children: "Folders" }),
      /* @__PURE__ */ jsx53(Button, { look: "quiet", onClick: () => setOpen("undo"), children: "Undo history" }),
      /* @__PURE__ */ jsx53(Button, { look: "quiet", onClick: () => setOpen("tidy"), children: "Tidy up" }),
      Boolean(ignoredCount) && /* @__PURE__ */ jsxs48(Button, { look: "quiet", onClick: () => setOpen("ignored"), children: [
        "Ignored (",
        ignoredCount,
        ")"
      ] })
    ] }),
    /* @__PURE__ */ jsx53(Loaded, { query: list, children: (shown) => /* @__PURE__ */ jsxs48(Fragment33, { children: [
      /* @__PURE__ */ jsx53(
        Segments,
        {
          label: "Work that you could lose",
          value: risk,
          onChange: (id) => narrow({ risk: id }),
          options: Object.entries(FILTERS).map(([id, label]) => ({ id, label, count: shown.risk_counts[id] })).filter(({ id, count: count2 }) => count2 || id === "all" || id === risk)
        }
      ),
      shown.watch_errors.map((error) => /* @__PURE__ */ jsx53(Notice, { children: error }, error)),
      /* @__PURE__ */ jsx53("ul", { ref: returnToTile, className: "le-projects", children: shown.projects.map((project) => /* @__PURE__ */ jsx53(
        ProjectTile,
        {
          project,
          group: watched.length > 1 ? groups.get(project.watch_path_id) : void 0
        },
        project.id
      )) }),
      shown.total === 0 && (search || risk !== "all" ? /* @__PURE__ */ jsx53(Empty, { title: "No repository matches", children: "Change the search or the filter." }) : /* @__PURE__ */ jsx53(Empty, { title: "No repositories found", children: "Only the folders directly inside a watched one are looked at. Add another under Folders." })),
      shown.total > Math.min(...PAGE_SIZES) && /* @__PURE__ */ jsx53(Pages, { shown, onResize: resize })
    ] }) }),
    open3 === "folders" && /* @__PURE__ */ jsx53(WatchDialog, { onClose: () => setOpen(null) }),
    open3 === "ignored" && /* @__PURE__ */ jsx53(IgnoredDialog, { onClose: () => setOpen(null) }),
    open3 === "tidy" && /* @__PURE__ */ jsx53(TidyDialog, { onClose: () => setOpen(null) }),
    open3 === "undo" && /* @__PURE__ */ jsx53(UndoHistory, { onClose: () => setOpen(null) })
  ] });
}
function Pages({ shown, onResize }) {
  const { page, page_count: pages } = shown;
  const turnBy = (step) => (event) => {
    const view = event.currentTarget.closest(".le-view");
    view?.focus({ preventScroll: true });
    view?.firstElementChild?.scrollIntoView({ block: "nearest" });
    narrow({ page: page + step });
  };
  return /* @__PURE__ */ jsxs48("nav", { className: "le-toolbar", "aria-label": "Pages", children: [
    /* @__PURE__ */ jsxs48("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx53(Button, { disabled: page <= 1, onClick: turnBy(-1), children: "Previous" }),
      /* @__PURE__ */ jsxs48("span", { className: "le-muted", children: [
        "Page ",
        page,
        " of ",
        pages
      ] }),
      /* @__PURE__ */ jsx53(Button, { disabled: page >= pages, onClick: turnBy(1), children: "Next" })
    ] }),
    /* @__PURE__ */ jsx53(
      Select,
      {
        label: "Page size",
        options: PAGE_SIZES.map((each) => [`${each}`, `${each} on a page`]),
        value: `${shown.page_size}`,
        onChange: (size2) => onResize(Number(size2))
      }
    )
  ] });
}

// src/projects/Workbench.tsx
import { useEffect as useEffect17, useRef as useRef12, useState as useState33 } from "react";

// src/projects/Branches.tsx
import { useState as useState26 } from "react";

// src/projects/PatchDialog.tsx
import { useState as useState25 } from "react";

// src/kit/Patch.tsx
import { memo as memo2, useRef as useRef11 } from "react";
import { Fragment as Fragment34, jsx as jsx54, jsxs as jsxs49 } from "react/jsx-runtime";
var FILES_IN_SIGHT = 6;
var FILES_LISTED_AT_ONCE = 12;
function Patch({ files }) {
  const root = useRef11(null);
  const names = files.map(({ heading }) => heading);
  const keys = names.map((name, index) => `${name}/${names.indexOf(name) === index ? "" : index}`);
  return /* @__PURE__ */ jsxs49("div", { ref: root, className: "le-patch", children: [
    files.length > 1 && /* @__PURE__ */ jsxs49("details", { className: "le-file-list", open: files.length <= FILES_LISTED_AT_ONCE, children: [
      /* @__PURE__ */ jsxs49("summary", { className: "le-label", children: [
        count(new Set(files.map(({ heading }) => heading)).size, "file"),
        " ",
        /* @__PURE__ */ jsx54(Tally, { diffs: files.map(({ diff }) => diff) })
      ] }),
      /* @__PURE__ */ jsx54("ul", { "aria-label": "Files", children: files.map(({ heading, diff }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one file can be listed twice
        /* @__PURE__ */ jsx54("li", { children: /* @__PURE__ */ jsxs49("button", { type: "button", onClick: () => show(titlesIn(root.current)[index]), children: [
          /* @__PURE__ */ jsx54("bdi", { className: "le-path", children: showControlsInName(heading ?? "Changes") }),
          diff && /* @__PURE__ */ jsx54(Tally, { diffs: [diff] })
        ] }) }, index)
      )) })
    ] }),
    files.map((file, index) => /* @__PURE__ */ jsx54(OneFile, { file, isFarDown: index >= FILES_IN_SIGHT }, keys[index]))
  ] });
}
function stepThroughFiles(inside, step) {
  const titles = titlesIn(inside);
  const focused = titles.findIndex((each) => each.parentElement?.contains(document.activeElement));
  const top = Math.max(inside?.getBoundingClientRect().top ?? 0, 0);
  const passed = titles.filter((each) => each.getBoundingClientRect().top < top).length - 1;
  show(titles[Math.max((focused < 0 ? passed : focused) + step, 0)]);
}
function titlesIn(element) {
  return [...element?.querySelectorAll(".le-patch-title") ?? []];
}
function show(title) {
  title?.focus({ preventScroll: true });
  title?.scrollIntoView({ block: "start" });
}
var OneFile = memo2(function OneFile2({ file, isFarDown }) {
  const { heading, diff, marks = [] } = file;
  const title = /* @__PURE__ */ jsxs49(Fragment34, { children: [
    /* @__PURE__ */ jsx54("bdi", { className: "le-path", children: showControlsInName(heading ?? "Changes") }),
    marks.map((mark) => /* @__PURE__ */ jsx54("span", { className: "le-chip", "data-mark": mark, children: mark }, mark))
  ] });
  if (!diff)
    return /* @__PURE__ */ jsx54("div", { children: /* @__PURE__ */ jsx54("p", { className: "le-patch-title", tabIndex: -1, children: title }) });
  return /* @__PURE__ */ jsxs49("details", { open: !file.is_folded, children: [
    /* @__PURE__ */ jsxs49("summary", { className: "le-patch-title", children: [
      title,
      /* @__PURE__ */ jsx54(Tally, { diffs: [diff] })
    ] }),
    /* @__PURE__ */ jsx54(Diff2, { text: diff, label: heading ?? "Changes", isFarDown: isFarDown || file.is_folded })
  ] });
});
function Tally({ diffs }) {
  const lines2 = (start) => diffs.reduce((sum, diff) => sum + (diff.match(start)?.length ?? 0), 0);
  return /* @__PURE__ */ jsxs49("span", { className: "le-tally", children: [
    "+",
    lines2(/\n\+/g).toLocaleString("en"),
    " −",
    lines2(/\n-/g).toLocaleString("en")
  ] });
}

// src/projects/PatchDialog.tsx
import { Fragment as Fragment35, jsx as jsx55, jsxs as jsxs50 } from "react/jsx-runtime";
function ViewPatch(props) {
  const [isOpen, setOpen] = useState25(false);
  return /* @__PURE__ */ jsxs50(Fragment35, { children: [
    /* @__PURE__ */ jsx55(Button, { look: "quiet", "aria-haspopup": "dialog", onClick: () => setOpen(true), children: "View diff" }),
    isOpen && /* @__PURE__ */ jsx55(PatchDialog, { ...props, onClose: () => setOpen(false) })
  ] });
}
function PatchDialog({ git, of, title, onClose }) {
  const patch = useRead("/projects/{name}/git/patch", {
    parameters: { ...git.where, ...of },
    pollMs: false,
    cached: false
  });
  return /* @__PURE__ */ jsx55(Dialog, { title, onClose, isDocument: true, children: /* @__PURE__ */ jsx55(Loaded, { query: patch, children: (shown) => /* @__PURE__ */ jsxs50(Fragment35, { children: [
    "branch" in of && /* @__PURE__ */ jsx55("p", { className: "le-muted", children: comparison(shown) }),
    !("branch" in of) && shown.files.length === 0 && /* @__PURE__ */ jsx55("p", { className: "le-muted", children: "It changes no file." }),
    shown.truncated && /* @__PURE__ */ jsx55(Notice, { tone: "warning", children: "Only the first files are listed. Use git to see the rest." }),
    /* @__PURE__ */ jsx55(Patch, { files: shown.files })
  ] }) }) });
}
function comparison({ base, files }) {
  if (!base) return "This is the base branch, and it has no upstream to compare it with.";
  return `${files.length ? "What it has changed" : "It has changed nothing"} since it parted from ${base}.`;
}

// src/projects/Branches.tsx
import { Fragment as Fragment36, jsx as jsx56, jsxs as jsxs51 } from "react/jsx-runtime";
var MOST_SHOWN = 100;
var [TAKE_ALONG, STASH] = ["Take them along", "Stash them"];
function Branches({
  git,
  tree,
  unpushed,
  canPush
}) {
  const [typed2, setTyped] = useState26("");
  const worktree = tree.worktree_id;
  const listed = useRead("/projects/{name}/worktrees/branches", { parameters: { ...git.where, worktree } });
  const wanted = typed2.trim();
  const switchTo = async (branch, create) => {
    const chooseForChanges = async () => {
      const text = `There ${tree.changed_count === 1 ? "is" : "are"} ${count(tree.changed_count, "uncommitted change")}. A stash keeps them until you pop it. Nothing is discarded either way.`;
      const choice = await ask({ title: `Switch to ${branch}`, text, choices: [TAKE_ALONG, STASH] });
      return choice ? { [choice === STASH ? "stash" : "force"]: true } : null;
    };
    const done = await git.run("worktrees/checkout", {
      body: { branch, create, leave_detached: true },
      worktree,
      revision: tree.revisions.folder,
      labels: { branch: "Find or name a branch" },
      onRefusal: { WORKTREE_DIRTY: chooseForChanges },
      say: (now) => [`Switched to ${now.branch}.`, now.stashed && "Your changes are under Stashes.", now.note].filter(Boolean).join(" ")
    });
    if (done) setTyped("");
  };
  const remove = ({ name, last_commit_hash: hash }) => git.run("git/branches/delete", { body: { branch: name, hash } });
  return /* @__PURE__ */ jsx56(Loaded, { query: listed, children: ({ branches }) => {
    const all = withoutTwins(branches);
    const matching = all.filter((each) => each.name.toLowerCase().includes(wanted.toLowerCase()));
    const named = all.find((each) => each.name === wanted);
    const submit2 = (event) => {
      event.preventDefault();
      if (wanted && !git.isRunning()) void switchTo(wanted, !named || named.is_remote);
    };
    return /* @__PURE__ */ jsxs51(Fragment36, { children: [
      /* @__PURE__ */ jsxs51("form", { className: "le-actions le-inline-form", onSubmit: submit2, children: [
        /* @__PURE__ */ jsx56(
          "input",
          {
            className: "le-input",
            "aria-label": "Find or name a branch",
            placeholder: "Find a branch, or name a new one",
            spellCheck: false,
            value: typed2,
            onChange: (event) => setTyped(event.target.value)
          }
        ),
        /* @__PURE__ */ jsx56(Button, { type: "submit", disabled: !wanted, busy: git.isRunning(), children: named ? "Switch to it" : "Create and switch" })
      ] }),
      matching.length > 0 && /* @__PURE__ */ jsx56("ul", { className: "le-panel le-lines", children: matching.slice(0, MOST_SHOWN).map((branch) => /* @__PURE__ */ jsxs51(
        "li",
        {
          ref: keepFocusInView,
          "aria-label": branch.name,
          children: [
            /* @__PURE__ */ jsxs51("div", { children: [
              /* @__PURE__ */ jsxs51("p", { className: "le-risks", children: [
                /* @__PURE__ */ jsx56("code", { children: branch.name }),
                unpushed.includes(branch.name) && /* @__PURE__ */ jsx56("span", { children: "commits on no remote" }),
                branch.upstream_gone && /* @__PURE__ */ jsx56("span", { children: "upstream gone" })
              ] }),
              /* @__PURE__ */ jsxs51("p", { className: "le-muted", children: [
                /* @__PURE__ */ jsx56("bdi", { children: branch.last_commit_message }),
                " ·",
                " ",
                /* @__PURE__ */ jsx56(Age, { since: branch.last_commit_date, suffix: " ago" })
              ] })
            ] }),
            /* @__PURE__ */ jsxs51("div", { className: "le-actions", children: [
              !branch.is_remote && !branch.is_current && /* @__PURE__ */ jsx56(
                Button,
                {
                  look: "quiet",
                  title: "Its commits are saved first; you can undo it",
                  busy: git.isRunning(),
                  onClick: () => remove(branch),
                  children: "Delete"
                }
              ),
              /* @__PURE__ */ jsx56(ViewPatch, { git, of: { branch: branch.name }, title: branch.name }),
              canPush && !branch.is_remote && unpushed.includes(branch.name) && /* @__PURE__ */ jsx56(Push, { git, tip: tipOf(branch) }),
              branch.is_current ? /* @__PURE__ */ jsx56("span", { className: "le-chip", children: "Checked out" }) : /* @__PURE__ */ jsx56(
                Button,
                {
                  busy: git.isRunning(),
                  onClick: () => switchTo(branch.name, branch.is_remote),
                  children: "Switch"
                }
              )
            ] })
          ]
        },
        `${branch.is_remote}/${branch.name}`
      )) }),
      matching.length > MOST_SHOWN && /* @__PURE__ */ jsxs51("p", { className: "le-muted", children: [
        "Type to find the other ",
        matching.length - MOST_SHOWN,
        "."
      ] })
    ] });
  } });
}
function Push({ git, tip }) {
  const isNew = useJustChanged(tip.hash ?? "");
  return /* @__PURE__ */ jsxs51(Button, { title: pushTitle(tip), busy: git.isRunning() || isNew, onClick: () => git.push(tip), children: [
    "Push",
    unusualTarget(tip)
  ] });
}
function tipOf({ name, last_commit_hash: hash, destination }) {
  return { branch: name, hash, destination };
}
function withoutTwins(branches) {
  const local = new Set(branches.filter((each) => !each.is_remote).map((each) => each.name));
  const rank = (each) => each.is_current ? 0 : each.is_remote ? 2 : 1;
  return branches.filter((each) => !each.is_remote || !local.has(each.name.replace(/^[^/]*\//, ""))).sort(
    (one, other) => rank(one) - rank(other) || Date.parse(other.last_commit_date) - Date.parse(one.last_commit_date)
  );
}

// src/projects/Changes.tsx
import { useState as useState28 } from "react";

// src/projects/CommitForm.tsx
import { useEffect as useEffect14, useState as useState27 } from "react";

// src/projects/changedRows.ts
function rowsOf(tree) {
  const tracked = tree.modified_files.map(
    ({ path, index_status: staged, worktree_status: unstaged, ...file }) => ({
      path,
      isApart: file.is_conflict || file.is_submodule,
      letter: file.is_conflict ? "!" : staged.trim() || unstaged,
      staging: file.is_conflict || staged === " " ? "none" : unstaged === " " ? "all" : "part",
      discarding: [staged, unstaged].includes("A") ? "Takes it out of the commit; the file stays" : "Puts back the committed version; you can undo it",
      hasMarkers: file.has_markers
    })
  );
  const known = new Set(tracked.map((row) => row.path));
  const folders = new Map(tree.new_folders.map((folder) => [folder.path, folder]));
  const untracked = tree.untracked_files.filter(({ path }) => !known.has(path)).map(({ path, is_repository }) => {
    const folder = folders.get(path);
    const inside = folder?.files.map((file) => newRow(file, file.endsWith("/")));
    return { ...newRow(path, is_repository), inside, isCut: folder?.all_listed === false };
  });
  return [...tracked, ...untracked].sort((one, other) => one.path < other.path ? -1 : 1);
}
function shownPaths(tree) {
  if (tree.truncated) return null;
  const tracked = tree.modified_files.filter((file) => !tree.staged_count || file.index_status !== " ").flatMap((file) => file.renamed_from ? [file.path, file.renamed_from] : [file.path]);
  if (tree.staged_count) return tracked;
  const listed = new Map(
    tree.new_folders.filter((each) => each.all_listed).map((each) => [each.path, each.files])
  );
  return [...tracked, ...tree.untracked_files.flatMap(({ path }) => listed.get(path) ?? [path])];
}
function newRow(path, isRepository) {
  return {
    path,
    isApart: isRepository,
    letter: "?",
    staging: "none",
    discarding: "Deletes it; you can undo it"
  };
}

// src/projects/readFiles.ts
var byWorktree = createStore({});
function noteRead(worktree, marks) {
  const all = byWorktree.get();
  byWorktree.set({ ...all, [worktree]: { ...all[worktree], ...marks } });
}
function keepListed(worktree, listed) {
  const all = byWorktree.get();
  const kept = Object.entries(all[worktree] ?? {}).filter(([path]) => Object.hasOwn(listed, path));
  byWorktree.set({ ...all, [worktree]: { ...listed, ...Object.fromEntries(kept) } });
}
function useRewritten(worktree, listed) {
  const read = Object.entries(byWorktree.use()[worktree] ?? {});
  return read.filter(([path, mark]) => Object.hasOwn(listed, path) && listed[path] !== mark).map(([path]) => path);
}

// src/projects/revisions.ts
function revisionOf({ list, diff }, scope) {
  return both(list[scope], diff?.[scope]);
}
function revisionOfFile(shown, path) {
  const own = ({ files }) => Object.hasOwn(files, path) ? files[path] : void 0;
  const listed = own(shown.list);
  return listed ? both(listed, shown.diff ? own(shown.diff) : void 0) : revisionOf(shown, "folder");
}
function both(listed, ofDiff = listed) {
  return listed === ofDiff ? listed : `${listed},${ofDiff}`;
}

// src/projects/CommitForm.tsx
import { jsx as jsx57, jsxs as jsxs52 } from "react/jsx-runtime";
var LABELS3 = { message: "Summary", description: "Description" };
function CommitForm({
  git,
  tree,
  shown,
  isNew,
  canPush
}) {
  const draft = useDraft(`commit:${tree.worktree_id}`);
  const { message = "", description = "" } = draft.get();
  const tip = { branch: tree.branch, destination: tree.destination };
  const scope = tree.staged_count ? "staged" : "folder";
  const present = tree.revisions[scope];
  const [seen, setSeen] = useState27(null);
  const isOwnDoing = useJustChanged(String(git.isRunning())) || git.isRunning();
  const isWatching = Boolean(message || description) && !isOwnDoing;
  useEffect14(() => setSeen((before) => isWatching ? before ?? present : null), [isWatching, present]);
  const rewritten = useRewrittenFiles(tree, shown);
  const isUnread = isWatching && seen !== null && seen !== present || rewritten.length > 0;
  const acknowledge = () => {
    setSeen(present);
    noteRead(tree.worktree_id, tree.revisions.contents);
  };
  const isBusy = isNew || isUnread || git.isRunning();
  const submit2 = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    const andPush = event.nativeEvent.submitter?.getAttribute("name") === "push";
    const sent = JSON.stringify(draft.get());
    const done = await git.run("git-commit", {
      body: {
        message,
        description,
        commit_and_push: andPush,
        staged_only: tree.staged_count > 0,
        shown: shownPaths(tree)
      },
      revision: revisionOf(shown, scope),
      labels: LABELS3,
      onRefusal: { CONFLICT_MARKERS: askAboutMarkers("Commit") }
    });
    if (done && JSON.stringify(draft.get()) === sent) draft.clear();
    if (done?.push?.code === UNCLEAR_TARGET) await git.push({ ...tip, hash: done.hash });
  };
  const what = tree.staged_count ? count(tree.staged_count, "staged file") : tree.changed_count === 1 ? "the 1 change" : `all ${count(tree.changed_count, "change")}`;
  return /* @__PURE__ */ jsxs52("form", { ref: submitOnModEnter, className: "le-commit", "aria-label": "Commit", onSubmit: submit2, children: [
    /* @__PURE__ */ jsx57(
      "input",
      {
        className: "le-input",
        "aria-label": "Summary",
        placeholder: "Summary",
        required: true,
        maxLength: 500,
        value: message,
        onChange: (event) => draft.change({ message: event.target.value })
      }
    ),
    /* @__PURE__ */ jsx57(
      "textarea",
      {
        className: "le-input",
        "aria-label": "Description",
        placeholder: "Description",
        rows: 2,
        maxLength: 2e4,
        value: description,
        onChange: (event) => draft.change({ description: event.target.value })
      }
    ),
    isUnread && /* @__PURE__ */ jsxs52(Notice, { tone: "warning", action: /* @__PURE__ */ jsx57(Button, { onClick: acknowledge, children: "I have read it" }), children: [
      rewritten.length > 0 ? `Changed since you looked: ${rewritten.slice(0, 3).join(", ")}${rewritten.length > 3 ? " and more" : ""}.` : "The files have changed since you began this summary.",
      " ",
      "Look again before you commit."
    ] }),
    /* @__PURE__ */ jsxs52("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsxs52(Button, { type: "submit", look: "primary", busy: isBusy, children: [
        "Commit ",
        tree.changed_count ? what : "the merge"
      ] }),
      canPush && /* @__PURE__ */ jsxs52(Button, { type: "submit", name: "push", title: pushTitle(tip), busy: isBusy, children: [
        "Commit and push",
        unusualTarget(tip)
      ] })
    ] })
  ] });
}
function useRewrittenFiles(tree, { diff }) {
  const { worktree_id: worktree, revisions } = tree;
  const listed = revisions.contents;
  useEffect14(() => keepListed(worktree, listed), [worktree, listed]);
  useEffect14(() => noteRead(worktree, diff?.contents ?? {}), [worktree, diff]);
  const staged = rowsOf(tree).filter((row) => row.staging !== "none");
  return useRewritten(worktree, listed).filter(
    (path) => !Object.hasOwn(diff?.contents ?? {}, path) && (!tree.staged_count || staged.some((row) => row.path === path))
  );
}

// src/projects/FileDiff.tsx
import { useEffect as useEffect15, useLayoutEffect as useLayoutEffect5 } from "react";
import { Fragment as Fragment37, jsx as jsx58, jsxs as jsxs53 } from "react/jsx-runtime";
var POLL_MS2 = 1e4;
function FileDiff({ git, path, isConflict, listed, onShown }) {
  const diff = useRead("/projects/{name}/git/diff", {
    parameters: { ...git.where, file: path },
    pollMs: POLL_MS2,
    cached: false
  });
  const revisions = diff.data?.revisions ?? null;
  useLayoutEffect5(() => {
    onShown(revisions);
    return () => onShown(null);
  }, [revisions, onShown]);
  useEffect15(() => {
    if (revisions && revisions.folder !== listed) void diff.refetch({ cancelRefetch: false });
  }, [listed]);
  return /* @__PURE__ */ jsxs53("section", { className: "le-file-diff", "aria-label": "Diff", children: [
    /* @__PURE__ */ jsx58("h3", { children: /* @__PURE__ */ jsx58("code", { children: showControlsInName(path) }) }),
    /* @__PURE__ */ jsx58(Loaded, { query: diff, children: (shown) => /* @__PURE__ */ jsx58(Halves, { shown, isConflict }) })
  ] });
}
function Halves({ shown, isConflict }) {
  const { files = [], staged_diff: staged, worktree_diff: unstaged } = shown;
  if (!shown.success) return /* @__PURE__ */ jsx58(Notice, { children: shown.message });
  const halves = Object.entries({ Staged: staged, "Not staged": unstaged }).filter(
    ([, text]) => /^(@@|old mode|rename )/m.test(text)
  );
  return /* @__PURE__ */ jsxs53(Fragment37, { children: [
    shown.truncated && /* @__PURE__ */ jsx58(Notice, { tone: "warning", children: files.length ? "Only the first files are listed." : `${shown.message} This is not all of it.` }),
    halves.map(([label, text]) => /* @__PURE__ */ jsxs53("div", { children: [
      /* @__PURE__ */ jsx58("p", { className: "le-muted", children: label }),
      /* @__PURE__ */ jsx58(Diff2, { label, text })
    ] }, label)),
    halves.length === 0 && /* @__PURE__ */ jsx58("p", { className: "le-muted", children: (staged || unstaged) && !isConflict ? "The file is empty." : shown.message }),
    files.length > 0 && /* @__PURE__ */ jsx58("ul", { className: "le-panel le-lines", children: files.map((file) => /* @__PURE__ */ jsx58("li", { children: /* @__PURE__ */ jsx58("code", { children: file }) }, file)) })
  ] });
}

// src/projects/Changes.tsx
import { jsx as jsx59, jsxs as jsxs54 } from "react/jsx-runtime";
var SHOWN_AT_FIRST = 200;
var OPEN_UP_TO = 20;
var KINDS2 = {
  M: "Modified",
  T: "Type changed",
  A: "Added",
  D: "Deleted",
  R: "Renamed",
  C: "Copied",
  "?": "Untracked",
  "!": "Conflict"
};
function Changes({ git, tree, project, shown, onDiffShown }) {
  const [wanted, setWanted] = useState28(null);
  const [limit, setLimit] = useState28(SHOWN_AT_FIRST);
  const rows = rowsOf(tree);
  const isNew = useJustChanged(
    rows.flatMap((row) => row.inside ?? [row]).map((row) => row.path).sort().join("\0")
  );
  const [opened, setOpened] = useState28({});
  const isOpen = (row) => opened[row.path] ?? (row.inside?.length ?? 0) <= OPEN_UP_TO;
  const lines2 = rows.flatMap((row) => [
    { row, parent: "" },
    ...(isOpen(row) && row.inside || []).map((file) => ({ row: file, parent: row.path }))
  ]);
  const chosen2 = lines2.find(({ row }) => row.path === wanted)?.row ?? rows[0];
  const marked = rows.filter((row) => row.hasMarkers).map((row) => row.path);
  const stage = (filepath, staged) => {
    const ofFolder = filepath.endsWith("/") ? revisionOfFile(shown, filepath) : void 0;
    const held2 = filepath === "." ? revisionOf(shown, "folder") : ofFolder;
    const options = { body: { filepath }, isQuick: true, say: "" };
    return staged ? git.run("git/stage", { ...options, revision: held2 }) : git.run("git/unstage", options);
  };
  const hasMoreToStage = !tree.staged_count || rows.some((row) => row.staging !== "all" && !row.isApart);
  if (!chosen2 && tree.operation !== "merge")
    return /* @__PURE__ */ jsx59(Empty, { title: "No uncommitted changes", children: project.risks?.length && !git.where.worktree ? `Still at risk: ${project.risks.map((risk) => risk.text).join(", ")}.` : "Files that you change show here." });
  return /* @__PURE__ */ jsxs54("div", { className: "le-changes", children: [
    /* @__PURE__ */ jsxs54("div", { className: "le-stack", children: [
      /* @__PURE__ */ jsxs54("section", { className: "le-panel", "aria-label": "Changed files", children: [
        /* @__PURE__ */ jsxs54("div", { className: "le-file", children: [
          /* @__PURE__ */ jsx59(
            Staging,
            {
              label: "Stage everything",
              staging: rows.every((row) => row.staging === "all") ? "all" : tree.staged_count ? "part" : "none",
              onChange: () => stage(".", hasMoreToStage)
            }
          ),
          /* @__PURE__ */ jsx59("strong", { children: count(tree.changed_count, "change") }),
          /* @__PURE__ */ jsx59(
            Button,
            {
              look: "quiet",
              busy: isNew || git.isRunning("git-stash"),
              onClick: () => git.run("git-stash", { revision: revisionOf(shown, "folder") }),
              children: "Stash all"
            }
          )
        ] }),
        /* @__PURE__ */ jsxs54("ul", { className: "le-files", onKeyDown: moveByArrows, children: [
          lines2.slice(0, limit).map(({ row, parent }) => /* @__PURE__ */ jsxs54(
            "li",
            {
              ref: keepFocusInView,
              className: "le-file",
              "aria-label": row.path,
              "data-chosen": row === chosen2,
              "data-inside": Boolean(parent),
              children: [
                /* @__PURE__ */ jsx59(
                  Staging,
                  {
                    label: `Stage ${row.path}`,
                    staging: row.staging,
                    onChange: (staged) => stage(row.path, staged)
                  }
                ),
                /* @__PURE__ */ jsx59(
                  "button",
                  {
                    type: "button",
                    className: "le-clipped le-file-name",
                    title: row.path,
                    "aria-current": row === chosen2,
                    onClick: () => setWanted(row.path),
                    children: /* @__PURE__ */ jsx59("bdi", { dir: "ltr", children: row.path.slice(parent.length) })
                  }
                ),
                row.inside && /* @__PURE__ */ jsxs54(
                  Button,
                  {
                    look: "quiet",
                    "aria-expanded": isOpen(row),
                    onClick: () => setOpened({ ...opened, [row.path]: !isOpen(row) }),
                    children: [
                      row.isCut && "Over ",
                      count(row.inside.length, "file"),
                      " ",
                      /* @__PURE__ */ jsx59("span", { "aria-hidden": "true", children: isOpen(row) ? "▾" : "▸" })
                    ]
                  }
                ),
                /* @__PURE__ */ jsx59("abbr", { title: KINDS2[row.letter], "data-letter": row.letter, children: row.letter }),
                /* @__PURE__ */ jsx59(
                  Button,
                  {
                    look: "quiet",
                    title: row.isApart ? "Use git itself for this one" : row.discarding,
                    disabled: row.isApart,
                    busy: isNew || git.isRunning("git/discard"),
                    onClick: () => git.run("git/discard", {
                      body: { filepath: row.path },
                      revision: revisionOfFile(shown, row.path)
                    }),
                    children: "Discard"
                  }
                )
              ]
            },
            row.path
          )),
          lines2.length > limit && /* @__PURE__ */ jsx59("li", { className: "le-file", children: /* @__PURE__ */ jsxs54(Button, { look: "quiet", onClick: () => setLimit(Infinity), children: [
            "Show ",
            count(lines2.length - limit, "more file")
          ] }) })
        ] })
      ] }),
      marked.length > 0 && /* @__PURE__ */ jsxs54(Notice, { tone: "warning", children: [
        "Conflict markers are still in ",
        marked.join(", "),
        ". Edit them out and tick again, or untick to reopen the conflict."
      ] }),
      tree.truncated && /* @__PURE__ */ jsxs54(Notice, { tone: "warning", children: [
        "Only ",
        figure(rows.length),
        " of ",
        count(tree.changed_count, "change"),
        " are listed. A commit takes the others too."
      ] }),
      /* @__PURE__ */ jsx59(
        CommitForm,
        {
          git,
          tree,
          shown,
          isNew,
          canPush: Boolean(project.remote_url) && !tree.detached
        }
      )
    ] }),
    chosen2 && /* @__PURE__ */ jsx59(
      FileDiff,
      {
        git,
        path: chosen2.path,
        isConflict: chosen2.letter === "!",
        listed: tree.revision,
        onShown: onDiffShown
      },
      chosen2.path
    )
  ] });
}
function Staging({
  label,
  staging,
  onChange
}) {
  const markPart = (box) => {
    if (box) box.indeterminate = staging === "part";
  };
  return /* @__PURE__ */ jsx59(
    "input",
    {
      ref: markPart,
      type: "checkbox",
      "aria-label": label,
      title: staging === "part" ? "Partly staged" : void 0,
      checked: staging === "all",
      onChange: () => onChange(staging !== "all")
    }
  );
}
function moveByArrows(event) {
  const row = event.target.closest("li");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  const name = next?.querySelector(".le-file-name");
  if (!name) return;
  event.preventDefault();
  name.focus();
  name.click();
}

// src/projects/Diverged.tsx
import { useState as useState29 } from "react";
import { jsx as jsx60, jsxs as jsxs55 } from "react/jsx-runtime";
var MOST_NAMED2 = 5;
function Diverged({ git, tree }) {
  const [otherName, setOtherName] = useState29(null);
  const runOnScreen = useScreenAction();
  if (!tree.divergence || tree.steps.length > 0) return null;
  const { branch, hash, theirs, their_hash: theirHash, ahead, behind, conflicts = [] } = tree.divergence;
  const { caution, cause, blocks_push: blocksPush } = tree.divergence;
  const join2 = async (way) => {
    if (caution && !await ask({ title: `${way} all the same?`, text: caution, choices: [way] })) return;
    await git.run(`git/${way.toLowerCase()}`, { body: { branch, hash, theirs: theirHash } });
  };
  const pushAs = async (event) => {
    event.preventDefault();
    const body = { branch, hash, to: otherName, destination: tree.destination?.checksum };
    if (!git.isRunning() && await git.run("git/push-as", { body })) setOtherName(null);
  };
  const resolve = () => runOnScreen({ kind: "new_chat", text: tree.resolving_task, folder: tree.path });
  const ways = /* @__PURE__ */ jsxs55("div", { className: "le-actions", children: [
    conflicts.length > 0 && /* @__PURE__ */ jsx60(Button, { look: "primary", onClick: resolve, children: "Resolve in a chat" }),
    /* @__PURE__ */ jsx60(
      Button,
      {
        title: `Merges ${theirs} into ${branch}, whole or not at all. You can undo it`,
        busy: git.isRunning(),
        disabled: cause === "shallow" || !behind,
        onClick: () => join2("Merge"),
        children: "Merge"
      }
    ),
    /* @__PURE__ */ jsx60(
      Button,
      {
        title: `Makes your commits again on top of ${theirs}, whole or not at all. You can undo it`,
        busy: git.isRunning(),
        disabled: cause === "shallow",
        onClick: () => join2("Rebase"),
        children: "Rebase"
      }
    ),
    blocksPush && /* @__PURE__ */ jsx60(
      Button,
      {
        "aria-expanded": otherName !== null,
        onClick: () => setOtherName(otherName === null ? "" : null),
        children: "Push under another name…"
      }
    )
  ] });
  const more = conflicts.length > MOST_NAMED2 ? " and more" : "";
  return /* @__PURE__ */ jsxs55("div", { className: "le-operation", children: [
    /* @__PURE__ */ jsxs55(Notice, { tone: "warning", action: ways, children: [
      `${branch} has diverged from ${theirs}: ${count(ahead, "commit")} only here, and ${behind} only there. `,
      conflicts.length > 0 && `They conflict in ${conflicts.slice(0, MOST_NAMED2).join(", ")}${more}. `,
      caution
    ] }),
    otherName !== null && /* @__PURE__ */ jsxs55("form", { className: "le-actions le-inline-form", onSubmit: pushAs, children: [
      /* @__PURE__ */ jsx60(
        "input",
        {
          className: "le-input",
          "aria-label": "Name on the remote",
          placeholder: "A name that the remote does not have",
          autoFocus: true,
          spellCheck: false,
          required: true,
          value: otherName,
          onChange: (event) => setOtherName(event.target.value)
        }
      ),
      /* @__PURE__ */ jsxs55(Button, { type: "submit", look: "primary", title: "A push cannot be undone", busy: git.isRunning(), children: [
        "Push to ",
        tree.destination?.remote
      ] })
    ] })
  ] });
}

// src/projects/History.tsx
import { useEffect as useEffect16, useState as useState30 } from "react";
import { Fragment as Fragment38, jsx as jsx61, jsxs as jsxs56 } from "react/jsx-runtime";
var STEP = 50;
var MOST2 = 500;
function History({ git, onTopShown }) {
  const [limit, setLimit] = useState30(STEP);
  const history2 = useRead("/projects/{name}/commits", {
    parameters: { ...git.where, limit: `${limit}` },
    keepPrevious: true
  });
  const top = history2.data?.commits[0]?.hash ?? null;
  useEffect16(() => {
    onTopShown(top);
    return () => onTopShown(null);
  }, [top, onTopShown]);
  return /* @__PURE__ */ jsx61(Loaded, { query: history2, children: ({ commits }) => commits.length === 0 ? /* @__PURE__ */ jsx61(Empty, { title: "No commits yet", children: "Make the first one under Changes." }) : /* @__PURE__ */ jsxs56(Fragment38, { children: [
    /* @__PURE__ */ jsx61("ul", { className: "le-panel le-lines", children: commits.map((commit) => /* @__PURE__ */ jsxs56(Line2, { commit, children: [
      /* @__PURE__ */ jsx61("code", { className: "le-muted", children: commit.hash.slice(0, 7) }),
      /* @__PURE__ */ jsx61(ViewPatch, { git, of: { commit: commit.hash }, title: commit.message })
    ] }, commit.hash)) }),
    commits.length === limit && limit < MOST2 && /* @__PURE__ */ jsx61("div", { children: /* @__PURE__ */ jsx61(Button, { onClick: () => setLimit(limit + STEP), children: "Show older ones" }) })
  ] }) });
}
function Stashes({ git, branch }) {
  return /* @__PURE__ */ jsx61(Loaded, { query: useRead("/projects/{name}/git/stashes", { parameters: git.where }), children: ({ stashes }) => stashes.length === 0 ? /* @__PURE__ */ jsx61(Empty, { title: "No stashes", children: "“Stash all”, under Changes, sets your changes aside here." }) : /* @__PURE__ */ jsx61("ul", { className: "le-panel le-lines", children: stashes.map((stash) => /* @__PURE__ */ jsxs56(Line2, { commit: stash, children: [
    /* @__PURE__ */ jsx61(
      Button,
      {
        look: "quiet",
        title: "You can undo it",
        busy: git.isRunning(),
        onClick: () => git.run("git/stashes/drop", { body: { hash: stash.hash } }),
        children: "Drop"
      }
    ),
    /* @__PURE__ */ jsx61(ViewPatch, { git, of: { stash: stash.hash }, title: stash.message }),
    /* @__PURE__ */ jsx61(
      Button,
      {
        title: "Brings the changes back, and drops the stash",
        busy: git.isRunning(),
        onClick: () => git.run("git/stashes/pop", { body: { hash: stash.hash }, onBranch: branch }),
        children: "Pop"
      }
    )
  ] }, stash.hash)) }) });
}
function Line2({ commit, children }) {
  return /* @__PURE__ */ jsxs56("li", { children: [
    /* @__PURE__ */ jsxs56("div", { children: [
      /* @__PURE__ */ jsx61("p", { dir: "auto", children: commit.message }),
      /* @__PURE__ */ jsxs56("p", { className: "le-muted", children: [
        /* @__PURE__ */ jsx61("bdi", { children: commit.author }),
        " · ",
        /* @__PURE__ */ jsx61(Age, { since: commit.date, suffix: " ago" })
      ] })
    ] }),
    children
  ] });
}

// src/projects/Operation.tsx
import { jsx as jsx62, jsxs as jsxs57 } from "react/jsx-runtime";
var STEPS2 = {
  continue: { label: "Continue", title: "Goes on with what is staged" },
  skip: { label: "Skip this commit", title: "Leaves this commit out; you can undo it" },
  abort: { label: "Abort", title: "Goes back to before it began. Your edits are saved, and you can undo it" }
};
function Operation2({ git, tree, shown }) {
  if (tree.steps.length === 0) return null;
  const conflicts = tree.modified_files.filter((file) => file.is_conflict).length;
  const what = tree.operation ? `A ${tree.operation === "am" ? "git am" : tree.operation} is in progress.` : "A stash or a squash did not apply cleanly.";
  const take = (step) => git.run("git/operation", {
    body: { step },
    revision: revisionOf(shown, step === "continue" ? "staged" : "tracked"),
    onRefusal: { CONFLICT_MARKERS: askAboutMarkers("Continue") }
  });
  const steps = tree.steps.map((step) => /* @__PURE__ */ jsx62(
    Button,
    {
      title: STEPS2[step].title,
      disabled: step === "continue" && conflicts > 0,
      busy: git.isRunning(),
      onClick: () => take(step),
      children: STEPS2[step].label
    },
    step
  ));
  return /* @__PURE__ */ jsx62("div", { className: "le-operation", children: /* @__PURE__ */ jsxs57(Notice, { tone: "warning", action: /* @__PURE__ */ jsx62("div", { className: "le-actions", children: steps }), children: [
    what,
    " ",
    conflicts > 0 && `Resolve ${count(conflicts, "conflict")} in your editor, and tick ${conflicts === 1 ? "the file" : "each file"}.`
  ] }) });
}

// src/projects/RemotesDialog.tsx
import { useState as useState31 } from "react";
import { Fragment as Fragment39, jsx as jsx63, jsxs as jsxs58 } from "react/jsx-runtime";
var EXAMPLE = "git@example.com:me/app.git";
function RemotesDialog({ project, onClose }) {
  const [problem, setProblem] = useState31(null);
  const git = useGit(project.name, { name: project.id, worktree: null }, { show: setProblem });
  return /* @__PURE__ */ jsxs58(Dialog, { title: "Remotes", onClose, children: [
    /* @__PURE__ */ jsx63(Loaded, { query: useRead("/projects/{name}/git/remotes", { parameters: git.where }), children: ({ remotes }) => /* @__PURE__ */ jsxs58(Fragment39, { children: [
      remotes.length > 0 && /* @__PURE__ */ jsx63("ul", { className: "le-panel le-lines", children: remotes.map((remote) => /* @__PURE__ */ jsx63(Remote, { git, remote, onDone: onClose }, remote.name)) }),
      /* @__PURE__ */ jsx63(NewRemote, { git, usualName: remotes.length > 0 ? "backup" : "origin", onDone: onClose })
    ] }) }),
    problem && /* @__PURE__ */ jsx63(Notice, { children: problem.message })
  ] });
}
function Remote({ git, remote, onDone }) {
  const [url, setUrl] = useState31(null);
  const run = async (route, body) => {
    if (!git.isRunning() && await git.run(route, { body: { name: remote.name, ...body }, isQuick: true }))
      onDone();
  };
  const submit2 = (event) => {
    event.preventDefault();
    void run("git/remotes/change", { url });
  };
  return /* @__PURE__ */ jsxs58("li", { ref: keepFocusInView, "aria-label": remote.name, children: [
    /* @__PURE__ */ jsxs58("div", { children: [
      /* @__PURE__ */ jsxs58("p", { className: "le-risks", children: [
        /* @__PURE__ */ jsx63("code", { children: remote.name }),
        remote.is_gone && /* @__PURE__ */ jsx63("span", { children: "it is gone" })
      ] }),
      /* @__PURE__ */ jsx63("p", { className: "le-muted", children: remote.address })
    ] }),
    url === null ? /* @__PURE__ */ jsxs58("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx63(Button, { onClick: () => setUrl(""), children: "Change…" }),
      /* @__PURE__ */ jsx63(
        Button,
        {
          look: "quiet",
          title: "Nothing changes there, and you can undo it",
          busy: git.isRunning(),
          onClick: () => run("git/remotes/remove", {}),
          children: "Remove"
        }
      )
    ] }) : /* @__PURE__ */ jsxs58("form", { className: "le-actions le-inline-form le-whole-line", onSubmit: submit2, children: [
      /* @__PURE__ */ jsx63(
        "input",
        {
          className: "le-input",
          "aria-label": "New address",
          placeholder: EXAMPLE,
          autoFocus: true,
          spellCheck: false,
          required: true,
          value: url,
          onChange: (event) => setUrl(event.target.value)
        }
      ),
      /* @__PURE__ */ jsx63(Button, { type: "submit", look: "primary", busy: git.isRunning(), children: "Change" })
    ] })
  ] });
}
function NewRemote({ git, usualName, onDone }) {
  const [url, setUrl] = useState31("");
  const [name, setName] = useState31(usualName);
  const submit2 = async (event) => {
    event.preventDefault();
    if (git.isRunning()) return;
    if (await git.run("git/remotes", { body: { url, name: name.trim() }, isQuick: true })) onDone();
  };
  return /* @__PURE__ */ jsxs58(Fragment39, { children: [
    /* @__PURE__ */ jsx63("p", { className: "le-muted", children: "To add one, make an empty repository on your git host, and paste its address. Nothing is sent until you push." }),
    /* @__PURE__ */ jsxs58("form", { className: "le-actions le-inline-form le-remote-form", onSubmit: submit2, children: [
      /* @__PURE__ */ jsx63(
        "input",
        {
          className: "le-input",
          "aria-label": "Address",
          placeholder: EXAMPLE,
          spellCheck: false,
          required: true,
          value: url,
          onChange: (event) => setUrl(event.target.value)
        }
      ),
      /* @__PURE__ */ jsx63(
        "input",
        {
          className: "le-input",
          "aria-label": "Name",
          title: "The remote's name",
          spellCheck: false,
          required: true,
          value: name,
          onChange: (event) => setName(event.target.value)
        }
      ),
      /* @__PURE__ */ jsx63(Button, { type: "submit", busy: git.isRunning(), children: "Add" })
    ] })
  ] });
}

// src/projects/Worktrees.tsx
import { useState as useState32 } from "react";
import { Fragment as Fragment40, jsx as jsx64, jsxs as jsxs59 } from "react/jsx-runtime";
var SAVED_FIRST = "A copy is saved first, so you can undo this for 14 days.";
var [ALL, ONLY_CLEAN] = ["All of them", "Only those with nothing to lose"];
function Worktrees({ git, shownId, onWorkIn }) {
  const listed = useRead("/projects/{name}/worktrees", { parameters: { name: git.where.name } });
  const [left, setLeft] = useState32([]);
  const { send } = useClient();
  const remove = async ({ id, path, branch }) => {
    const confirm = async (held2) => await ask({
      title: "Remove this worktree?",
      text: `${held2} ${SAVED_FIRST}`,
      choices: ["Save and remove"]
    }) ? { force: true } : null;
    const status = withParameters("/projects/{name}/git-status", { name: git.where.name, worktree: id });
    const tree = await send(status).catch(() => null);
    const done = await git.run(`worktrees/${id}`, {
      method: "DELETE",
      onBranch: branch || "DETACHED",
      revision: tree?.revisions.folder,
      body: {},
      onRefusal: { WORKTREE_DIRTY: confirm },
      say: ({ note = "" }) => `Removed ${path}. ${note}`.trim()
    });
    if (done && id === shownId) onWorkIn(null);
  };
  const removeAll = async (ids) => {
    const text = `Some may hold uncommitted changes or ignored files. Their branches stay. ${SAVED_FIRST}`;
    const choice = await ask({
      title: `Remove ${count(ids.length, "worktree")}?`,
      text,
      choices: [ALL, ONLY_CLEAN]
    });
    const done = choice && await git.run("worktrees", {
      method: "DELETE",
      body: { force: choice === ALL, ids },
      say: ({ removed_ids: removed, note = "" }) => `Removed ${count(removed.length, "worktree")}. ${note}`.trim()
    });
    if (!done) return;
    setLeft([
      ...done.skipped.filter((each) => each.reason === "WORKTREE_DIRTY").map((each) => each.message),
      ...done.errors.map((each) => each.stderr)
    ]);
    if (done.removed_ids.includes(shownId)) onWorkIn(null);
  };
  return /* @__PURE__ */ jsxs59(Fragment40, { children: [
    /* @__PURE__ */ jsx64(NewWorktree, { git }),
    left.map((reason) => /* @__PURE__ */ jsxs59(Notice, { tone: "warning", children: [
      "Not removed: ",
      reason
    ] }, reason)),
    /* @__PURE__ */ jsx64(Loaded, { query: listed, children: ({ worktrees, gone }) => {
      const removable = worktrees.filter((each) => !each.is_protected && !each.is_locked);
      return /* @__PURE__ */ jsxs59(Fragment40, { children: [
        /* @__PURE__ */ jsxs59("ul", { className: "le-panel le-lines", children: [
          worktrees.map((each) => /* @__PURE__ */ jsxs59("li", { ref: keepFocusInView, "aria-label": each.branch || each.path, children: [
            /* @__PURE__ */ jsxs59("div", { children: [
              /* @__PURE__ */ jsxs59("p", { className: "le-risks", children: [
                /* @__PURE__ */ jsx64("code", { children: each.branch || detachedAt(each.head) }),
                each.is_dirty && /* @__PURE__ */ jsx64("span", { children: "uncommitted changes" })
              ] }),
              /* @__PURE__ */ jsx64("p", { className: "le-muted", children: [each.path, standing(each)].filter(Boolean).join(" · ") }),
              each.card && /* @__PURE__ */ jsxs59("p", { title: `Kanban card ${each.card.board}/${each.card.id}`, children: [
                /* @__PURE__ */ jsx64("bdi", { children: each.card.title }),
                " ",
                /* @__PURE__ */ jsx64("span", { className: "le-chip", children: each.card.status })
              ] })
            ] }),
            /* @__PURE__ */ jsxs59("div", { className: "le-actions", children: [
              removable.includes(each) && /* @__PURE__ */ jsx64(Button, { look: "quiet", busy: git.isRunning(), onClick: () => remove(each), children: "Remove" }),
              each.id === shownId ? /* @__PURE__ */ jsx64("span", { className: "le-chip", children: "Selected" }) : /* @__PURE__ */ jsx64(Button, { onClick: () => onWorkIn(each.is_current ? null : each.id), children: "Select" })
            ] })
          ] }, each.id)),
          gone.map((each) => /* @__PURE__ */ jsx64(Gone, { git, worktree: each }, each.id))
        ] }),
        removable.length > 1 && /* @__PURE__ */ jsx64("div", { children: /* @__PURE__ */ jsx64(Button, { busy: git.isRunning(), onClick: () => removeAll(removable.map((each) => each.id)), children: "Remove all…" }) })
      ] });
    } })
  ] });
}
function Gone({ git, worktree }) {
  const movedTo = worktree.moved_to;
  return /* @__PURE__ */ jsxs59("li", { ref: keepFocusInView, "aria-label": worktree.branch || worktree.path, children: [
    /* @__PURE__ */ jsxs59("div", { children: [
      /* @__PURE__ */ jsxs59("p", { className: "le-risks", children: [
        /* @__PURE__ */ jsx64("code", { children: worktree.branch || "no branch" }),
        /* @__PURE__ */ jsx64("span", { children: movedTo ? "it has moved, and git has lost it" : "its folder is gone" })
      ] }),
      /* @__PURE__ */ jsx64("p", { className: "le-muted", children: movedTo ?? worktree.path })
    ] }),
    /* @__PURE__ */ jsx64(
      Button,
      {
        title: movedTo ? "Links it to the repository again. No file changes" : "Makes git forget it. Its branch stays, and you can undo it",
        busy: git.isRunning(),
        onClick: () => movedTo ? git.run("worktrees/repair", { isQuick: true }) : git.run(`worktrees/${worktree.id}/prune`),
        children: movedTo ? "Repair" : "Prune"
      }
    )
  ] });
}
function standing({ is_current, is_locked, is_protected, lock_reason }) {
  if (is_current) return "the project's folder";
  return is_locked ? `locked${lock_reason ? `: ${lock_reason}` : ""}` : is_protected && "protected";
}
var FIELDS = { branch: "Branch, new or existing", base: "Starts at (optional)", path: "Folder (optional)" };
function NewWorktree({ git }) {
  const [typed2, setTyped] = useState32({});
  const submit2 = async (event) => {
    event.preventDefault();
    const body = Object.fromEntries(Object.entries(typed2).map(([name, text]) => [name, text.trim()]));
    if (!git.isRunning() && await git.run("worktrees", {
      body,
      labels: FIELDS,
      say: ({ worktree }) => `Made ${worktree.path}.`
    }))
      setTyped({});
  };
  return /* @__PURE__ */ jsxs59("form", { className: "le-actions le-inline-form", "aria-label": "New worktree", onSubmit: submit2, children: [
    Object.entries(FIELDS).map(([name, label]) => /* @__PURE__ */ jsx64(
      "input",
      {
        className: "le-input",
        "aria-label": label,
        placeholder: label,
        spellCheck: false,
        required: name === "branch",
        value: typed2[name] ?? "",
        onChange: (event) => setTyped({ ...typed2, [name]: event.target.value })
      },
      name
    )),
    /* @__PURE__ */ jsx64(Button, { type: "submit", busy: git.isRunning(), children: "Create worktree" })
  ] });
}

// src/projects/Workbench.tsx
import { Fragment as Fragment41, jsx as jsx65, jsxs as jsxs60 } from "react/jsx-runtime";
var STATUS_POLL_MS = 4e3;
var PARTS = ["changes", "history", "branches", "stashes", "worktrees"];
function Workbench({ projectId }) {
  const back = useRef12(null);
  useEffect17(() => back.current?.focus(), []);
  return /* @__PURE__ */ jsxs60(Fragment41, { children: [
    /* @__PURE__ */ jsx65("div", { children: /* @__PURE__ */ jsx65(Button, { ref: back, look: "quiet", onClick: () => backToList(projectId), children: "← All projects" }) }),
    /* @__PURE__ */ jsx65(Loaded, { query: useRead("/projects/{name}", { parameters: { name: projectId } }), children: (project) => /* @__PURE__ */ jsx65(Bench, { project }) })
  ] });
}
function Bench({ project }) {
  const { worktree, section } = place.use();
  const part = PARTS.find((each) => each === section) ?? "changes";
  const [problem, setProblem] = useState33(null);
  const [dialog, setDialog] = useState33(null);
  const [diff, setDiff] = useState33(null);
  const where = { name: project.id, worktree };
  const status = useRead("/projects/{name}/git-status", { parameters: where, pollMs: STATUS_POLL_MS });
  const tree = status.data;
  const git = useGit(project.name, where, { show: setProblem });
  const [topOfHistory, setTopOfHistory] = useState33(null);
  useReloadOnMove(tree && `${tree.branch} ${tree.last_commit_hash}`);
  const workIn = (id) => moveWithinTab({ worktree: id, section: null });
  return /* @__PURE__ */ jsxs60(Fragment41, { children: [
    /* @__PURE__ */ jsxs60("header", { className: "le-toolbar le-bench-head", children: [
      /* @__PURE__ */ jsxs60("div", { children: [
        /* @__PURE__ */ jsxs60("h2", { children: [
          project.name,
          " ",
          tree && /* @__PURE__ */ jsx65("code", { className: "le-chip", children: tree.detached ? detachedAt(tree.last_commit_hash) : tree.branch })
        ] }),
        /* @__PURE__ */ jsxs60("p", { className: "le-muted", children: [
          worktree && "Worktree ",
          tree?.path ?? project.path,
          " ",
          worktree && /* @__PURE__ */ jsx65(Button, { look: "link", onClick: () => workIn(null), children: "Back to the project's folder" })
        ] }),
        tree?.last_commit_hash && /* @__PURE__ */ jsxs60("p", { className: "le-muted le-clipped", title: "The last commit", children: [
          /* @__PURE__ */ jsx65("code", { children: tree.last_commit_hash.slice(0, 7) }),
          " ",
          /* @__PURE__ */ jsx65("bdi", { children: tree.last_commit_message })
        ] })
      ] }),
      tree && /* @__PURE__ */ jsxs60("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx65(Link, { url: project.web_url, look: "quiet", children: "Remote ↗" }),
        /* @__PURE__ */ jsx65(ChatButton, { folder: tree.path }),
        (!project.remote_url || Boolean(project.gone_remotes?.length)) && /* @__PURE__ */ jsx65(Button, { onClick: () => setDialog("remotes"), children: "Add a remote…" }),
        project.remote_url && /* @__PURE__ */ jsx65(
          SyncButtons,
          {
            git,
            tip: {
              branch: tree.branch,
              hash: topOfHistory ?? tree.last_commit_hash,
              destination: tree.destination
            },
            ahead: tree.ahead,
            behind: tree.behind,
            canPull: !tree.detached && !tree.divergence,
            canPush: !tree.detached && !tree.divergence?.blocks_push && tree.last_commit_hash !== null,
            pushLabel: tree.has_upstream ? "Push" : "Publish branch"
          }
        )
      ] })
    ] }),
    tree && /* @__PURE__ */ jsx65(Warnings2, { tree }),
    tree && /* @__PURE__ */ jsx65(Operation2, { git, tree, shown: { list: tree.revisions, diff } }),
    tree && /* @__PURE__ */ jsx65(Diverged, { git, tree }, tree.branch),
    problem && /* @__PURE__ */ jsx65(Refusal, { problem, onClose: () => setProblem(null) }),
    /* @__PURE__ */ jsxs60("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx65(
        Segments,
        {
          label: "Part",
          value: part,
          onChange: (section2) => moveWithinTab({ section: section2 }),
          options: [
            { id: "changes", label: "Changes", count: tree?.changed_count || void 0 },
            { id: "history", label: "History" },
            { id: "branches", label: "Branches" },
            { id: "stashes", label: "Stashes", count: project.stash_count || void 0 },
            { id: "worktrees", label: "Worktrees", count: project.worktree_count || void 0 }
          ]
        }
      ),
      /* @__PURE__ */ jsxs60("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx65(Button, { look: "quiet", onClick: () => setDialog("remotes"), children: "Remotes" }),
        /* @__PURE__ */ jsx65(Button, { look: "quiet", onClick: () => setDialog("undo"), children: "Undo history" })
      ] })
    ] }),
    /* @__PURE__ */ jsx65(Loaded, { query: status, children: (shown) => /* @__PURE__ */ jsxs60(Fragment41, { children: [
      part === "changes" && /* @__PURE__ */ jsx65(
        Changes,
        {
          git,
          tree: shown,
          project,
          shown: { list: shown.revisions, diff },
          onDiffShown: setDiff
        },
        shown.worktree_id
      ),
      part === "history" && /* @__PURE__ */ jsx65(History, { git, onTopShown: setTopOfHistory }),
      part === "branches" && /* @__PURE__ */ jsx65(
        Branches,
        {
          git,
          tree: shown,
          unpushed: unpushedBranches(project),
          canPush: Boolean(project.remote_url)
        }
      ),
      part === "stashes" && /* @__PURE__ */ jsx65(Stashes, { git, branch: shown.branch }),
      part === "worktrees" && /* @__PURE__ */ jsx65(Worktrees, { git, shownId: shown.worktree_id, onWorkIn: workIn })
    ] }) }),
    dialog === "remotes" && /* @__PURE__ */ jsx65(RemotesDialog, { project, onClose: () => setDialog(null) }),
    dialog === "undo" && /* @__PURE__ */ jsx65(UndoHistory, { projectId: project.id, onClose: () => setDialog(null) })
  ] });
}
function useReloadOnMove(position) {
  const { reload } = useClient();
  const before = useRef12(position);
  useEffect17(() => {
    if (before.current && position && before.current !== position) void reload();
    before.current = position;
  });
}
function Warnings2({ tree }) {
  return /* @__PURE__ */ jsx65(Fragment41, { children: tree.workers.map((worker) => /* @__PURE__ */ jsxs60(Notice, { tone: "warning", children: [
    "A kanban worker is running in this folder, on “",
    worker.title,
    "”. You will be asked before any change."
  ] }, worker.card)) });
}
function Refusal({ problem, onClose }) {
  return /* @__PURE__ */ jsxs60("div", { className: "le-refusal", children: [
    /* @__PURE__ */ jsx65(
      Notice,
      {
        action: /* @__PURE__ */ jsx65(Button, { look: "quiet", onClick: onClose, children: "Close" }),
        children: problem.message
      }
    ),
    problem.words?.includes("\n") && /* @__PURE__ */ jsx65("pre", { children: showControlsInLog(problem.words) })
  ] });
}

// src/projects/ProjectsView.tsx
import { jsx as jsx66 } from "react/jsx-runtime";
function ProjectsView() {
  const { subject } = place.use();
  const risk = subject?.match(/^risk:(\w+)$/)?.[1];
  return subject && !risk ? /* @__PURE__ */ jsx66(Workbench, { projectId: subject }, subject) : /* @__PURE__ */ jsx66(ProjectList, { wantedRisk: risk });
}

// src/study/StudyView.tsx
import { useDeferredValue as useDeferredValue4, useState as useState38 } from "react";

// src/study/nodes.ts
var POLL_MS3 = 15e3;
var STATUS_WORDS = {
  root: "main chat",
  suggested: "suggested",
  open: "open",
  resolved: "resolved",
  dropped: "dropped"
};
function routeOf(node, action) {
  return `/study/nodes/${node.id}/${action}?owner=${node.owner}`;
}
var MOST_INDENTS = 6;
function place2(nodes) {
  const lastChild = new Map(nodes.map((node) => [node.parent_id, node.id]));
  const railsOf = /* @__PURE__ */ new Map();
  const allRails = nodes.map((node) => {
    const above = railsOf.get(node.parent_id);
    const rails = above === void 0 ? "" : above + (lastChild.get(node.parent_id) === node.id ? " " : "|");
    railsOf.set(node.id, rails);
    return rails;
  });
  return nodes.map((node, index) => {
    const [own = "", next = ""] = allRails.slice(index, index + 2);
    const rails = own.slice(0, MOST_INDENTS);
    return { node, depth: own.length, rails, leadsOn: next.length > rails.length };
  });
}

// src/study/ThreadWords.tsx
import { Fragment as Fragment42, jsx as jsx67, jsxs as jsxs61 } from "react/jsx-runtime";
function ThreadWords({ node }) {
  if (node.status === "root" || node.status === "dropped") return null;
  if (node.status !== "resolved") {
    return /* @__PURE__ */ jsx67("p", { className: "le-thread-words le-muted", dir: "auto", children: /* @__PURE__ */ jsx67(Folded, { text: node.question }) });
  }
  return /* @__PURE__ */ jsxs61(Fragment42, { children: [
    /* @__PURE__ */ jsx67("p", { className: "le-thread-words", dir: "auto", children: /* @__PURE__ */ jsx67(Folded, { text: node.takeaway ?? "" }) }),
    node.answer && /* @__PURE__ */ jsxs61("p", { className: "le-thread-words le-muted", children: [
      "In your words:",
      " ",
      /* @__PURE__ */ jsx67("q", { dir: "auto", children: /* @__PURE__ */ jsx67(Folded, { text: node.answer }) })
    ] })
  ] });
}

// src/kit/download.ts
function download(filename, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 6e4);
}

// src/study/Exports.tsx
import { Fragment as Fragment43, jsx as jsx68, jsxs as jsxs62 } from "react/jsx-runtime";
function Exports({ nodes }) {
  const host13 = useHost();
  const { send } = useClient();
  const { complain, tell } = useFeedback();
  const resolved = nodes.find(({ status }) => status === "resolved");
  if (!resolved) return null;
  const query = `?node=${resolved.id}&owner=${resolved.owner}`;
  const copyGlossary = async () => {
    const glossary = await send(`/study/glossary${query}`);
    if (await host13.copy(glossary.markdown))
      return tell(`Copied ${count(glossary.count, "takeaway")} as Markdown.`);
    download("glossary.md", glossary.markdown);
    tell("The clipboard refused, so the glossary comes as a file.");
  };
  const saveAnkiCards = async () => {
    const file = await send(`/study/anki${query}`);
    download(file.filename, file.text);
    tell(`${count(file.count, "card")} in ${file.filename}. In Anki, choose File → Import.`);
  };
  return /* @__PURE__ */ jsxs62(Fragment43, { children: [
    /* @__PURE__ */ jsx68(Button, { onClick: () => copyGlossary().catch(complain), children: "Export glossary" }),
    /* @__PURE__ */ jsx68(Button, { onClick: () => saveAnkiCards().catch(complain), children: "Export for Anki" })
  ] });
}

// src/study/TreeDrawing.tsx
import { memo as memo3, useState as useState37 } from "react";

// src/study/attention.ts
var PATIENCE_MS = 3e4;
var MODIFIERS = ["Alt", "Control", "Meta", "Shift"];
function watchAttention(until) {
  const deadline = Date.now() + PATIENCE_MS;
  let hasMovedOn = false;
  const note = (event) => {
    hasMovedOn ||= isMovingOn(event);
  };
  for (const type of ["click", "keydown", "popstate"])
    window.addEventListener(type, note, { capture: true, signal: until });
  return () => !hasMovedOn && Date.now() < deadline;
}
function isMovingOn(event) {
  const isOnBusyButton = Boolean(event.target.closest?.("[aria-disabled]"));
  if (event.type === "click") return event.detail < 2 && !isOnBusyButton;
  if (event.type !== "keydown") return true;
  const { key, repeat } = event;
  return !repeat && !MODIFIERS.includes(key) && !(isOnBusyButton && (key === "Enter" || key === " "));
}

// src/study/opening.ts
var RENEW_MS = 2e4;
var LONGEST_CANCEL_MS = 15e3;
var PROGRESS = "study.opening";
var opener = Math.random().toString(36).slice(2);
var failed = /* @__PURE__ */ new Set();
var opening = createStore({});
function useOpen() {
  const host13 = useHost();
  const { send, reload } = useClient();
  return async function openAndReport(node, draft) {
    if (node.id in opening.get()) return;
    const cancel = new AbortController();
    opening.set({ ...opening.get(), [node.id]: cancel });
    const done = new AbortController();
    const isAwaited = watchAttention(done.signal);
    const wait = { signal: cancel.signal, mayShow: () => isAwaited() && !cancel.signal.aborted };
    const toastId = `study.open.${node.id}`;
    if (failed.delete(node.id))
      host13.notify({ id: toastId, kind: "info", message: `Trying “${node.topic}” again.` });
    let ending;
    const tell = (kind, message, label) => {
      if (kind === "error") failed.add(node.id);
      const action = { label, onClick: () => void openAndReport(node, draft) };
      ending = { id: toastId, kind, message: `“${node.topic}” ${message}`, action };
    };
    try {
      const givenUp = whenAborted(cancel.signal).then(() => sleep(LONGEST_CANCEL_MS));
      const start = await Promise.race([open2(host13, send, node, draft ?? null, wait), givenUp]);
      cancel.signal.throwIfAborted();
      if (start === "ready") tell("success", "is ready.", "Go to chat");
    } catch (error) {
      if (cancel.signal.aborted) tell("info", "was not opened.", "Try again");
      else tell("error", `did not open: ${messageOf(error)}`, "Try again");
    }
    done.abort();
    await reload();
    const { [node.id]: _, ...others } = opening.get();
    opening.set(others);
    if (ending) host13.notify(ending);
  };
}
async function open2(host13, send, node, draft, wait) {
  const post = (action, body) => send(routeOf(node, action), { method: "POST", body });
  const notes = () => host13.storage.get(PROGRESS) ?? {};
  const note = (progress2) => host13.storage.set(PROGRESS, { ...notes(), [node.id]: progress2 });
  const tie = async (sessionId2) => {
    note({ sessionId: sessionId2 });
    await post("open", { session_id: sessionId2 }).catch((error) => {
      if (error instanceof ApiFailure && error.code === "ALREADY_OPEN") note();
      throw error;
    });
    note();
  };
  const release = (asked) => post("release", { opener, asked }).then(() => asked && note());
  const askAgain = () => post("release", { opener, unanswered: true }).then(() => note());
  const claim = () => post("claim", { opener });
  const earlier = notes()[node.id];
  if (earlier?.sessionId) await tie(earlier.sessionId);
  if (earlier?.asked) await release(true);
  if (earlier?.unanswered) await askAgain();
  const { session_id: sessionId, parent_session_id: parentId, folder, title, prompt } = await claim();
  if (prompt === null) {
    if (!wait.mayShow()) return "ready";
    await host13.openChat({ owner: node.owner, sessionId, draft, beside: true });
    return "shown";
  }
  let lacksHistory = parentId === null;
  const renewal = setInterval(() => claim().catch(() => null), RENEW_MS);
  try {
    const start = await host13.startThread({
      ...{ owner: node.owner, parentId, folder, sessionId, title, prompt, ...wait },
      async onBranched(branchId, hasHistory) {
        lacksHistory = !hasHistory;
        await tie(branchId);
      },
      async onSent() {
        note({ asked: true });
        await release(true).catch(() => null);
      },
      async onUnanswered() {
        note({ unanswered: true });
        await askAgain().catch(() => null);
      }
    });
    if (start === "ready") await release(false).catch(() => null);
    const cause = parentId ? "Hermes could not branch that chat" : "The chat that it came from has been deleted";
    if (lacksHistory)
      host13.notify({ kind: "info", message: `${cause}, so the thread starts without its history.` });
    return start;
  } catch (error) {
    await release(false).catch(() => null);
    throw error;
  } finally {
    clearInterval(renewal);
  }
}

// src/study/ThreadActions.tsx
import { useState as useState35 } from "react";

// src/study/QuestionDialog.tsx
import { useId as useId6 } from "react";
import { Fragment as Fragment44, jsx as jsx69, jsxs as jsxs63 } from "react/jsx-runtime";
var BLANK2 = { question: "", topic: "" };
var DRAFT = "side-question";
function prefill(storage, question) {
  const draft = draftAt(storage, DRAFT);
  const typed2 = draft.get();
  if (question === typed2.prefilled && typed2.question) return;
  if (typed2.question && typed2.question !== typed2.prefilled) setDraftAside(storage, DRAFT);
  draft.change({ ...BLANK2, question, prefilled: question });
}
function QuestionDialog({ owner, sessionId, onClose }) {
  const draft = useDraft(DRAFT);
  const { prefilled: _, ...form } = { ...BLANK2, ...draft.get() };
  const formId = useId6();
  const open3 = useOpen();
  const park = useChange(async (send, opensNow) => {
    const body = { ...form, session_id: sessionId };
    const node = await send(`/study/nodes?owner=${owner}`, { method: "POST", body }).catch(
      withLabels({ question: "Question", topic: "Topic" })
    );
    draft.clear();
    onClose();
    if (opensNow) void open3(node);
  });
  const bind = (name) => ({
    value: form[name],
    onChange: (value) => draft.change({ [name]: value })
  });
  const footer = /* @__PURE__ */ jsxs63(Fragment44, { children: [
    /* @__PURE__ */ jsx69(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
    /* @__PURE__ */ jsx69(Button, { busy: park.isPending, onClick: () => park.mutate(false), children: "Park it" }),
    /* @__PURE__ */ jsx69(Button, { look: "primary", type: "submit", form: formId, busy: park.isPending, children: "Open now" })
  ] });
  return /* @__PURE__ */ jsx69(Dialog, { title: "Side question", onClose, footer, error: park.error, children: /* @__PURE__ */ jsxs63(
    "form",
    {
      id: formId,
      className: "le-stack",
      ref: submitOnModEnter,
      onSubmit: (event) => {
        event.preventDefault();
        if (!park.isPending) park.mutate(true);
      },
      children: [
        /* @__PURE__ */ jsx69(
          Field,
          {
            label: "Question",
            hint: "It gets a chat of its own, branched from this one.",
            rows: 3,
            ...bind("question")
          }
        ),
        /* @__PURE__ */ jsx69(Field, { label: "Topic", hint: "Optional. It names the thread.", ...bind("topic") })
      ]
    }
  ) });
}

// src/study/TakeawayDialog.tsx
import { useState as useState34 } from "react";
import { Fragment as Fragment45, jsx as jsx70, jsxs as jsxs64 } from "react/jsx-runtime";
function TakeawayDialog({ node, onClose }) {
  const draft = useDraft(`takeaway:${node.id}`);
  const { takeaway = node.takeaway ?? "" } = draft.get();
  const finish = () => {
    draft.clear();
    onClose();
  };
  const save = useChange(
    (send) => send(routeOf(node, "takeaway"), { method: "PUT", body: { takeaway } }).then(
      finish,
      withLabels({ takeaway: "Takeaway" })
    )
  );
  const [atFirst] = useState34(node.takeaway);
  const other = node.takeaway !== atFirst && node.takeaway !== takeaway && node.takeaway;
  const isNew = useJustChanged(node.takeaway ?? "");
  const isEdit = node.status === "resolved";
  const hint = isEdit && !node.unheard ? "The parent chat has had it already, and is not told of the change." : "It reaches the parent chat on its next turn.";
  const footer = /* @__PURE__ */ jsxs64(Fragment45, { children: [
    /* @__PURE__ */ jsx70(Button, { look: "quiet", onClick: finish, children: "Cancel" }),
    /* @__PURE__ */ jsx70(Button, { look: "primary", busy: isNew || save.isPending, onClick: () => save.mutate(), children: other ? "Replace it" : isEdit ? "Save" : "Resolve" })
  ] });
  return /* @__PURE__ */ jsxs64(Dialog, { title: node.topic, onClose, footer, error: save.error, children: [
    other && /* @__PURE__ */ jsxs64(Notice, { tone: "warning", children: [
      "It has been given another takeaway meanwhile: ",
      other
    ] }),
    /* @__PURE__ */ jsx70(
      Field,
      {
        label: "Takeaway",
        hint,
        rows: 4,
        value: takeaway,
        onChange: (takeaway2) => draft.change({ takeaway: takeaway2 })
      }
    )
  ] });
}

// src/study/ThreadActions.tsx
import { Fragment as Fragment46, jsx as jsx71, jsxs as jsxs65 } from "react/jsx-runtime";
var CHANGES = { later: "Later", drop: "Drop", restore: "Restore", reopen: "Reopen" };
var DIALOGS = { ask: "Side question…", resolve: "Resolve…", edit: "Edit…" };
function ThreadActions({ node, offers }) {
  const open3 = useOpen();
  const attempt = opening.use()[node.id];
  const { post, isBusy } = useItemActions(node.owner);
  const [dialog, setDialog] = useState35(null);
  const subject = { id: `study:${node.id}`, title: node.topic };
  const control = (offer) => {
    if (offer === "open") {
      const label = node.status === "suggested" || !node.asked ? "Open" : "Go to chat";
      const look = label === "Open" ? "primary" : "quiet";
      return { look, children: attempt ? "Opening…" : label, onClick: () => open3(node) };
    }
    if (offer in DIALOGS)
      return { children: DIALOGS[offer], onClick: () => setDialog(offer) };
    const onClick = () => post(subject, offer);
    return { children: CHANGES[offer], onClick };
  };
  const close = () => setDialog(null);
  const shown = attempt ? ["open"] : offers;
  if (shown.length === 0) return null;
  return /* @__PURE__ */ jsxs65(Fragment46, { children: [
    /* @__PURE__ */ jsxs65("fieldset", { ref: keepFocusInView, className: "le-actions", "aria-label": node.topic, children: [
      shown.map((offer) => /* @__PURE__ */ jsx71(
        Button,
        {
          look: "quiet",
          busy: Boolean(attempt) || isBusy(subject.id),
          ...control(offer)
        },
        offer
      )),
      attempt && /* @__PURE__ */ jsx71(CancelButton, { attempt })
    ] }, node.status),
    dialog === "ask" && node.session_id && /* @__PURE__ */ jsx71(QuestionDialog, { owner: node.owner, sessionId: node.session_id, onClose: close }),
    (dialog === "edit" || dialog === "resolve") && /* @__PURE__ */ jsx71(TakeawayDialog, { node, onClose: close })
  ] });
}
function CancelButton({ attempt }) {
  const [isCancelled, setCancelled] = useState35(attempt.signal.aborted);
  const cancel = () => {
    attempt.abort();
    setCancelled(true);
  };
  return /* @__PURE__ */ jsx71(Button, { look: "quiet", busy: isCancelled, onClick: cancel, children: isCancelled ? "Cancelling…" : "Cancel" });
}

// src/study/WidgetView.tsx
import { useCallback, useState as useState36 } from "react";
import { jsx as jsx72, jsxs as jsxs66 } from "react/jsx-runtime";
var THEME = {
  foreground: "text",
  "muted-foreground": "muted",
  accent: "accent",
  border: "control-line",
  card: "surface"
};
var FENCE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="frame-src 'none'">`;
var MOST_HEIGHT = 1200;
function WidgetView({ widget, node, isViewOnly }) {
  const [isShown, setShown] = useState36(false);
  return /* @__PURE__ */ jsxs66("details", { className: "le-widget", onToggle: (event) => setShown(event.currentTarget.open), children: [
    /* @__PURE__ */ jsxs66("summary", { dir: "auto", children: [
      widget.question ? "Quiz" : "Widget",
      ": ",
      widget.title
    ] }),
    isShown && /* @__PURE__ */ jsx72(Page, { widget, owner: node.owner }),
    isShown && /* @__PURE__ */ jsx72(Buttons, { widget, node, isViewOnly })
  ] });
}
function Buttons({ widget, node, isViewOnly }) {
  const open3 = useOpen();
  return /* @__PURE__ */ jsx72("div", { className: "le-widget-buttons", children: widget.buttons.map(({ label, prompt, kind }) => {
    const words = kind === "follow_up" ? `↪ ${label}` : label;
    return isViewOnly ? /* @__PURE__ */ jsxs66("p", { className: "le-muted", dir: "auto", children: [
      kind === "option" && "○ ",
      words
    ] }, prompt) : /* @__PURE__ */ jsx72(
      Button,
      {
        dir: "auto",
        "aria-label": label,
        title: `Drafts, without sending: ${prompt}`,
        onClick: () => open3(node, prompt),
        children: words
      },
      prompt
    );
  }) });
}
function Page({ widget, owner }) {
  const parameters = { widget_id: widget.id, owner };
  const page = useRead("/study/widgets/{widget_id}", { parameters, pollMs: false, cached: false });
  return /* @__PURE__ */ jsx72(Loaded, { query: page, children: ({ html }) => /* @__PURE__ */ jsx72(Frame, { title: widget.title, html }) });
}
function Frame({ title, html }) {
  const [height, setHeight] = useState36(120);
  const load = useCallback(
    (frame) => {
      const paint = () => {
        const page = fenced(html, getComputedStyle(frame));
        if (frame.srcdoc !== page) frame.srcdoc = page;
      };
      paint();
      const theme = new MutationObserver(paint);
      theme.observe(document.documentElement, { attributes: true });
      const resize = ({ source, data }) => {
        const wanted = Number(data?.looseEndsHeight);
        if (wanted > 0 && source === frame.contentWindow?.[0]) setHeight(Math.min(wanted, MOST_HEIGHT));
      };
      addEventListener("message", resize);
      return () => {
        theme.disconnect();
        removeEventListener("message", resize);
      };
    },
    [html]
  );
  return /* @__PURE__ */ jsx72("iframe", { ref: load, title, sandbox: "allow-scripts", style: { height } });
}
function fenced(html, ours) {
  const colours = Object.entries(THEME).map(
    ([name, own]) => `--${name}:${ours.getPropertyValue(`--le-${own}`)}`
  );
  const plain = `:root{color-scheme:${ours.colorScheme}}body{margin:0}`;
  const theme = `:root{${colours.join(";")};font:${ours.fontSize} ${ours.fontFamily}}`;
  const inner = document.createElement("iframe");
  inner.title = "Widget";
  inner.sandbox.add("allow-scripts");
  inner.srcdoc = `${html}<style>${plain}${theme}</style>`;
  return `${FENCE}<style>${plain}iframe{display:block;width:100%;height:100vh;border:0}</style>${inner.outerHTML}`;
}

// src/study/TreeDrawing.tsx
import { Fragment as Fragment47, jsx as jsx73, jsxs as jsxs67 } from "react/jsx-runtime";
var PAGE_SIZE2 = 200;
var OFFERS = {
  root: ["open", "ask"],
  suggested: ["open", "drop"],
  open: ["open", "ask", "resolve", "drop"],
  resolved: ["open", "edit", "reopen"],
  dropped: ["restore"]
};
var CHAT_GONE = {
  root: "This chat has been deleted. New threads start without its history, and takeaways stay here.",
  open: "Its chat has been deleted. Opening it starts afresh.",
  resolved: "Its chat has been deleted."
};
function TreeDrawing({ tree, inPane = false }) {
  const widgets = /* @__PURE__ */ new Map();
  for (const each of tree.widgets) widgets.set(each.node_id, [...widgets.get(each.node_id) ?? [], each]);
  const withoutChat = new Set(tree.without_chat);
  const [asked, setAsked] = useState37(PAGE_SIZE2);
  const limit = Math.max(asked, tree.nodes.findIndex(({ id }) => id === tree.current_id) + 1);
  const rest = tree.nodes.length - limit;
  return /* @__PURE__ */ jsxs67(Fragment47, { children: [
    /* @__PURE__ */ jsx73("ul", { className: "le-tree", "aria-label": "Threads", children: place2(tree.nodes).slice(0, limit).map((placed) => /* @__PURE__ */ jsx73(
      Thread,
      {
        ...placed,
        widgets: widgets.get(placed.node.id),
        isCurrent: placed.node.id === tree.current_id && (inPane || placed.node.status !== "root"),
        isChatGone: withoutChat.has(placed.node.id),
        inPane
      },
      placed.node.id
    )) }),
    rest > 0 && /* @__PURE__ */ jsxs67(Button, { look: "quiet", onClick: () => setAsked(limit + PAGE_SIZE2), children: [
      "Show more (",
      count(rest, "thread"),
      " left)"
    ] })
  ] });
}
function reveal(row) {
  row?.scrollIntoView({ block: "nearest" });
}
var Thread = memo3(function Thread2(props) {
  const { node, depth, rails, leadsOn, widgets, isCurrent, isChatGone, inPane } = props;
  const open3 = useOpen();
  const isDeep = depth > MOST_INDENTS;
  const isSpare = (offer) => inPane && (offer === "ask" || offer === "open" && node.asked);
  const isDeadEnd = (offer) => isChatGone && offer === "open" && node.status !== "open";
  const offers = OFFERS[node.status].filter((offer) => !isSpare(offer) && !isDeadEnd(offer));
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: ARIA gives a list item a level.
    /* @__PURE__ */ jsxs67(
      "li",
      {
        ref: isCurrent ? reveal : void 0,
        className: "le-thread",
        "data-status": node.status,
        "aria-level": depth + 1,
        "aria-current": isCurrent || void 0,
        children: [
          [...rails].map((rail, level) => /* @__PURE__ */ jsx73(
            "span",
            {
              className: "le-rail",
              "data-on": rail === "|",
              "data-turns": level === depth - 1
            },
            level
          )),
          /* @__PURE__ */ jsx73("span", { className: "le-knot", "data-on": leadsOn, "data-hangs": isDeep, children: /* @__PURE__ */ jsx73("span", { className: "le-dot" }) }),
          /* @__PURE__ */ jsxs67("div", { className: "le-thread-body le-soft", children: [
            /* @__PURE__ */ jsxs67("header", { children: [
              node.status === "dropped" ? /* @__PURE__ */ jsx73("s", { dir: "auto", children: node.topic }) : /* @__PURE__ */ jsx73("button", { type: "button", className: "le-bare le-topic", dir: "auto", onClick: () => open3(node), children: node.topic }),
              /* @__PURE__ */ jsxs67("span", { className: "le-facts", children: [
                STATUS_WORDS[node.status],
                isDeep && ` · level ${depth}`
              ] })
            ] }),
            isChatGone && CHAT_GONE[node.status] && /* @__PURE__ */ jsx73("p", { className: "le-muted", children: CHAT_GONE[node.status] }),
            /* @__PURE__ */ jsx73(ThreadWords, { node }),
            widgets?.map((widget) => /* @__PURE__ */ jsx73(WidgetView, { widget, node, isViewOnly: inPane }, widget.id)),
            /* @__PURE__ */ jsx73(ThreadActions, { node, offers })
          ] })
        ]
      }
    )
  );
});

// src/study/TreePanel.tsx
import { jsx as jsx74, jsxs as jsxs68 } from "react/jsx-runtime";
function TreePanel({ tree }) {
  const { complain } = useFeedback();
  const remove = useChange(async (send, { id, owner }) => {
    await send(`/study/trees/${id}?owner=${owner}`, { method: "DELETE" });
    showTab("study");
  });
  const [root] = tree.nodes;
  if (!root) return null;
  const askToDelete = async () => {
    const [threads, widgets] = [
      count(tree.nodes.length - 1, "side thread"),
      count(tree.widgets.length, "widget")
    ];
    const text = `This deletes ${threads} with their takeaways, and ${widgets}. It cannot be undone. The chats themselves stay in Hermes.`;
    if (await ask({ title: `Delete “${root.topic}”?`, text, choices: ["Delete for good"] }))
      await remove.mutateAsync(root).catch(complain);
  };
  return /* @__PURE__ */ jsxs68("section", { className: "le-panel le-tree-panel", "aria-label": root.topic, children: [
    /* @__PURE__ */ jsx74(TreeDrawing, { tree }),
    /* @__PURE__ */ jsxs68("footer", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx74("div", { className: "le-actions", children: /* @__PURE__ */ jsx74(Exports, { nodes: tree.nodes }) }),
      /* @__PURE__ */ jsx74(Button, { look: "quiet", busy: remove.isPending, onClick: askToDelete, children: "Delete tree…" })
    ] })
  ] });
}

// src/study/StudyView.tsx
import { Fragment as Fragment48, jsx as jsx75, jsxs as jsxs69 } from "react/jsx-runtime";
var PAGE_SIZE3 = 50;
var MOST_FOUND = 200;
var EVERYONE = { all_profiles: "true" };
function StudyView() {
  const [search, setSearch] = useState38("");
  const [limit, setLimit] = useState38(PAGE_SIZE3);
  const q = useDeferredValue4(search).trim();
  const parameters = { ...EVERYONE, limit: String(limit) };
  const list = useRead("/study/trees", { parameters, pollMs: POLL_MS3, keepPrevious: true });
  return /* @__PURE__ */ jsx75(Loaded, { query: list, children: ({ trees, total, errors }) => /* @__PURE__ */ jsxs69(Fragment48, { children: [
    /* @__PURE__ */ jsx75(SourceErrors, { errors }),
    trees[0] ? /* @__PURE__ */ jsxs69(Fragment48, { children: [
      /* @__PURE__ */ jsxs69("div", { className: "le-toolbar", children: [
        /* @__PURE__ */ jsxs69("p", { className: "le-muted", children: [
          count(total, "tree"),
          " of side questions"
        ] }),
        /* @__PURE__ */ jsx75(
          Search,
          {
            label: "Search takeaways",
            placeholder: "Search takeaways",
            value: search,
            onChange: setSearch
          }
        )
      ] }),
      q ? /* @__PURE__ */ jsx75(Found, { q, onChosen: () => setSearch("") }) : /* @__PURE__ */ jsx75(
        Forest,
        {
          trees,
          latest: trees[0],
          onMore: total > trees.length ? () => setLimit(limit + PAGE_SIZE3) : void 0
        }
      )
    ] }) : errors.length === 0 && /* @__PURE__ */ jsx75(Empty, { title: "No side questions yet", children: "In a chat, ask something off the topic. The agent finishes its answer and parks your question here, to open as a thread of its own." })
  ] }) });
}
function Forest({ trees, latest, onMore }) {
  const { owner, subject } = place.use();
  const [first, setFirst] = useState38(latest);
  if (!trees.some(({ id }) => id === first.id)) setFirst(latest);
  const parameters = subject ? { owner, node: subject } : { owner: first.owner, node: first.id };
  const tree = useRead("/study/tree", { parameters, pollMs: POLL_MS3 });
  return /* @__PURE__ */ jsxs69("div", { className: "le-forest", children: [
    /* @__PURE__ */ jsxs69("nav", { className: "le-panel", "aria-label": "Trees", children: [
      trees.map((each) => /* @__PURE__ */ jsxs69(
        "button",
        {
          type: "button",
          className: "le-bare",
          "aria-current": each.id === (tree.data?.nodes[0]?.id ?? parameters.node),
          onClick: () => showTab("study", each.owner, each.id),
          children: [
            /* @__PURE__ */ jsx75("strong", { dir: "auto", children: each.title }),
            /* @__PURE__ */ jsxs69("span", { className: "le-facts", children: [
              /* @__PURE__ */ jsx75("span", { className: "le-chip", children: each.owner }),
              tally(each)
            ] })
          ]
        },
        each.id
      )),
      onMore && /* @__PURE__ */ jsx75(Button, { look: "quiet", onClick: onMore, children: "Show more" })
    ] }),
    /* @__PURE__ */ jsx75("div", { className: "le-stack", children: /* @__PURE__ */ jsx75(Loaded, { query: tree, children: (data) => /* @__PURE__ */ jsx75(TreePanel, { tree: data }, data.nodes[0]?.id) }) })
  ] });
}
function tally({ suggested, open: open3, resolved, widgets }) {
  const threads = Object.entries({ open: open3, suggested, resolved }).filter(([, number]) => number > 0);
  const told = threads.map(([status, number]) => `${number} ${status}`).join(" · ");
  return told || (widgets ? count(widgets, "widget") : "all dropped");
}
function Found({ q, onChosen }) {
  const found = useRead("/study/takeaways", { parameters: { ...EVERYONE, q }, keepPrevious: true });
  return /* @__PURE__ */ jsx75(Loaded, { query: found, children: (results) => results.length === 0 ? /* @__PURE__ */ jsx75(Empty, { title: "No takeaway matches", children: "Try fewer words. Only resolved threads are searched." }) : /* @__PURE__ */ jsxs69(Fragment48, { children: [
    results.length === MOST_FOUND && /* @__PURE__ */ jsxs69("p", { className: "le-muted", children: [
      "These are the newest ",
      MOST_FOUND,
      ". Add a word to find older ones."
    ] }),
    /* @__PURE__ */ jsx75("ul", { className: "le-panel", "aria-label": "Takeaways", children: results.map(({ node, tree_title }) => /* @__PURE__ */ jsxs69("li", { className: "le-row", children: [
      /* @__PURE__ */ jsxs69("header", { children: [
        /* @__PURE__ */ jsx75(
          "button",
          {
            type: "button",
            className: "le-bare le-topic",
            dir: "auto",
            onClick: () => {
              showTab("study", node.owner, node.id);
              onChosen();
            },
            children: node.topic
          }
        ),
        /* @__PURE__ */ jsxs69("span", { className: "le-facts", children: [
          /* @__PURE__ */ jsx75("span", { className: "le-chip", children: node.owner }),
          tree_title
        ] })
      ] }),
      /* @__PURE__ */ jsx75(ThreadWords, { node })
    ] }, node.id)) })
  ] }) });
}

// src/install/FirstRun.tsx
import { useEffect as useEffect18, useState as useState40 } from "react";

// src/install/ImportStep.tsx
import { useState as useState39 } from "react";
import { Fragment as Fragment49, jsx as jsx76, jsxs as jsxs70 } from "react/jsx-runtime";
function ImportStep() {
  const [outcome2, setOutcome] = useState39(null);
  const preview = useRead("/imports/preview", { pollMs: false, enabled: outcome2 === null });
  const run = useChange(async (send) => setOutcome(await runJob(send, "/imports")));
  const hasFailures = outcome2?.parts.some((part) => part.failures.length > 0);
  return /* @__PURE__ */ jsxs70(Fragment49, { children: [
    outcome2 ? /* @__PURE__ */ jsx76(Parts, { report: outcome2 }) : /* @__PURE__ */ jsx76(Loaded, { query: preview, children: (all) => /* @__PURE__ */ jsx76(Parts, { report: all }) }),
    run.error && /* @__PURE__ */ jsx76(Notice, { children: run.error.message }),
    (!outcome2 || hasFailures) && /* @__PURE__ */ jsxs70("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx76(Button, { look: outcome2 ? "plain" : "primary", busy: run.isPending, onClick: () => run.mutate(), children: run.isPending ? "Importing…" : outcome2 ? "Import again" : "Import" }),
      /* @__PURE__ */ jsx76("span", { className: "le-muted", children: "The old files are only read." })
    ] })
  ] });
}
function Parts({ report }) {
  return /* @__PURE__ */ jsx76("ul", { "aria-live": "polite", children: report.parts.map(({ plugin, summary: summary2, notes, failures }) => /* @__PURE__ */ jsxs70("li", { children: [
    /* @__PURE__ */ jsxs70("p", { children: [
      /* @__PURE__ */ jsxs70("strong", { children: [
        plugin,
        ":"
      ] }),
      " ",
      summary2
    ] }),
    failures.map((line) => /* @__PURE__ */ jsx76("p", { className: "le-trouble le-first-run-note", children: line }, line)),
    !report.dry_run && notes.map((line) => /* @__PURE__ */ jsx76("p", { className: "le-muted le-first-run-note", children: line }, line))
  ] }, plugin)) });
}

// src/install/FirstRun.tsx
import { Fragment as Fragment50, jsx as jsx77, jsxs as jsxs71 } from "react/jsx-runtime";
function FirstRun() {
  const state = useRead("/first-run", { pollMs: false }).data;
  const [begun, setBegun] = useState40(null);
  const { send } = useClient();
  const { complain } = useFeedback();
  const { perform } = useRunner();
  if (!begun && state && state.steps.length > 0) setBegun(state);
  const isComplete = state?.steps.length === 0;
  const needsFinishing = begun !== null && isComplete && !state.finished;
  useEffect18(() => {
    if (needsFinishing) send("/first-run/finish", { method: "POST" }).catch(complain);
  }, [needsFinishing]);
  if (!begun || !state) return null;
  const close = async () => {
    const later = state.steps.includes("import") ? "To import later, run hermes loose-ends import." : "The Projects and Pickup tabs offer the same.";
    const undo = () => send("/first-run/restore", { method: "POST" }).then(() => void 0);
    const isClosed = await perform("Get started", async () => {
      await send("/first-run/finish", { method: "POST" });
      return isComplete ? { message: "" } : { message: `Skipped. ${later}`, undo };
    });
    if (isClosed) setBegun(null);
  };
  const shows = (step) => begun.steps.includes(step);
  const isDone = (step) => !state.steps.includes(step);
  return /* @__PURE__ */ jsxs71("section", { className: "le-panel le-first-run", "aria-label": "Get started", children: [
    /* @__PURE__ */ jsxs71("header", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsxs71("div", { children: [
        /* @__PURE__ */ jsx77("h2", { children: "Get started" }),
        /* @__PURE__ */ jsx77("p", { className: "le-muted", children: "Today works already. Each of these is optional, and adds to it." })
      ] }),
      /* @__PURE__ */ jsx77(Button, { look: isComplete ? "primary" : "quiet", onClick: close, children: isComplete ? "Done" : "Skip" })
    ] }),
    /* @__PURE__ */ jsxs71("ol", { children: [
      shows("import") && /* @__PURE__ */ jsx77(Step, { title: "Bring over your old plugins' data", isDone: isDone("import"), children: /* @__PURE__ */ jsx77(ImportStep, {}) }),
      shows("watch") && /* @__PURE__ */ jsx77(Step, { title: "Watch the folder that holds your repositories", isDone: isDone("watch"), children: /* @__PURE__ */ jsx77(WatchStep, { isDone: isDone("watch") }) }),
      shows("consent") && /* @__PURE__ */ jsx77(Step, { title: "Let your model sum up unfinished work", isDone: isDone("consent"), children: /* @__PURE__ */ jsx77(ConsentStep, { isDone: isDone("consent") }) })
    ] }),
    begun.replaced.map(({ plugin, detail, command }) => /* @__PURE__ */ jsxs71("footer", { children: [
      /* @__PURE__ */ jsxs71("p", { children: [
        detail,
        " After the import, run this and restart Hermes:"
      ] }),
      /* @__PURE__ */ jsx77(Command, { text: command })
    ] }, plugin))
  ] });
}
function Step({ title, isDone, children }) {
  return /* @__PURE__ */ jsx77("li", { "aria-label": title, "data-done": isDone, children: /* @__PURE__ */ jsxs71("div", { children: [
    /* @__PURE__ */ jsx77("h3", { children: title }),
    children
  ] }) });
}
function WatchStep({ isDone }) {
  const watched = useRead("/watch-paths", { pollMs: false, enabled: isDone }).data?.total;
  return /* @__PURE__ */ jsxs71(Fragment50, { children: [
    /* @__PURE__ */ jsx77("p", { className: "le-muted", role: "status", children: isDone && watched ? `Watching ${count(watched, "folder")}. You can add more here, or under Projects.` : "Today then warns of uncommitted and unpushed work. Nothing in the folder is changed." }),
    /* @__PURE__ */ jsx77(WatchOffers, {}),
    /* @__PURE__ */ jsx77(AddWatchPath, {})
  ] });
}
function ConsentStep({ isDone }) {
  const [isAsking2, setAsking] = useState40(false);
  const refresh = useChange((send) => runJob(send, "/pickup/refresh"));
  const given = refresh.isPending ? "Your model is writing cards…" : "Allowed. You can revoke that under Pickup.";
  return /* @__PURE__ */ jsxs71(Fragment50, { children: [
    /* @__PURE__ */ jsx77("p", { className: "le-muted", role: "status", children: isDone ? given : "Pickup makes plain cards by itself. Nothing goes to a model until you allow it." }),
    !isDone && /* @__PURE__ */ jsx77("div", { children: /* @__PURE__ */ jsx77(Button, { onClick: () => setAsking(true), children: "Review and allow…" }) }),
    refresh.error && /* @__PURE__ */ jsx77(Notice, { children: refresh.error.message }),
    isAsking2 && /* @__PURE__ */ jsx77(ConsentDialog, { onClose: () => setAsking(false), onGiven: () => refresh.mutate() })
  ] });
}

// src/today/Triage.tsx
import { useLayoutEffect as useLayoutEffect8, useRef as useRef15, useState as useState47 } from "react";

// src/kit/useIsNarrow.ts
import { useLayoutEffect as useLayoutEffect6, useState as useState41 } from "react";
function useIsNarrow(element, pixels) {
  const [isNarrow, setNarrow] = useState41(false);
  useLayoutEffect6(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = () => setNarrow(measured.offsetWidth < pixels);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    return () => observer.disconnect();
  }, [element, pixels]);
  return isNarrow;
}

// src/shell/unsent.ts
var KINDS3 = {
  answer: { texts: ["answer", "note"], title: "An answer" },
  commit: { texts: ["message", "description"], title: "A commit message" },
  handoff: { texts: ["edited"], title: "A brief" },
  stray: { texts: ["text"], title: "Typed with no text box open" },
  takeaway: { texts: ["takeaway"], title: "A takeaway" },
  "new-pin": {
    texts: ["title", "choices", "detail", "link", "unblocks", "waiting_on"],
    title: "A new pin",
    hasLastingForm: true
  },
  "side-question": { texts: ["question", "topic"], title: "A side question", hasLastingForm: true }
};
var TOAST_ID2 = "loose-ends.typing";
var NO_BOX = "No text box is open, so your typing is kept under “Unsent text”. Press Esc to use keys again.";
function unsentTexts(storage) {
  return Object.entries(storedDrafts(storage)).flatMap(([key, draft]) => {
    const fields = draft.fields;
    const kind = KINDS3[key.split(":")[0] ?? ""];
    if (!kind || kind.hasLastingForm && !isOverwritten(key)) return [];
    const comments = inWords(draft.fields.lines);
    const text = [...kind.texts.map((name) => fields[name]), comments].filter(Boolean).join("\n");
    const isUnsent = text.trim() && !fields.isInChat;
    return isUnsent ? [{ key, title: fields.title || kind.title, text, at: draft.at / 1e3 }] : [];
  }).sort((one, other) => other.at - one.at);
}
function keepStrayTyping(host13) {
  let key = "";
  return catchStrayTyping((pressed, opening2) => {
    if (opening2 !== null) {
      key = `stray:${Date.now()}`;
      host13.notify({ id: TOAST_ID2, kind: "info", message: NO_BOX });
    }
    const draft = draftAt(host13.storage, key);
    draft.change({ text: withKey(draft.get().text ?? opening2 ?? "", pressed) });
  });
}
function refuseWriting(host13, why) {
  expectTyping();
  host13.notify({ id: TOAST_ID2, kind: "info", message: `${why} Press Esc to use keys again.` });
}
function withKey(text, key) {
  if (key === "Backspace") return text.slice(0, -1);
  if (key === "Enter") return `${text}
`;
  return key.length === 1 ? text + key : text;
}

// src/today/Item.tsx
import { useState as useState42 } from "react";

// src/today/Blocks.tsx
import { Fragment as Fragment51, jsx as jsx78, jsxs as jsxs72 } from "react/jsx-runtime";
function Blocks({ blocks }) {
  const grouped = withFilesTogether(blocks);
  const kinds = grouped.map((block) => Array.isArray(block) ? "files" : `${block.type}/${block.heading}`);
  const keyAt = (index) => `${kinds[index]}/${kinds.slice(index).filter((each) => each === kinds[index]).length}`;
  return grouped.map((block, index) => /* @__PURE__ */ jsx78("div", { className: "le-block", children: Array.isArray(block) ? /* @__PURE__ */ jsx78(Patch, { files: block }) : /* @__PURE__ */ jsxs72(Fragment51, { children: [
    block.heading && /* @__PURE__ */ jsx78("h3", { className: "le-label", children: block.heading }),
    /* @__PURE__ */ jsx78(Content, { block })
  ] }) }, keyAt(index)));
}
function withFilesTogether(blocks) {
  const grouped = [];
  for (const block of blocks) {
    const last = grouped.at(-1);
    if (block.type !== "diff") grouped.push(block);
    else if (Array.isArray(last)) last.push(block);
    else grouped.push([block]);
  }
  return grouped;
}
function Content({ block }) {
  switch (block.type) {
    case "text":
      if (block.style === "warning") return /* @__PURE__ */ jsx78(Notice, { tone: "warning", children: block.text });
      return block.text && /* @__PURE__ */ jsx78(Prose, { text: block.text, isMarkdown: block.style === "markdown" });
    case "facts":
      return /* @__PURE__ */ jsx78("dl", { className: "le-fact-list", children: block.facts.map(({ label, value, is_link }) => /* @__PURE__ */ jsxs72("div", { children: [
        /* @__PURE__ */ jsx78("dt", { children: label }),
        /* @__PURE__ */ jsx78("dd", { children: /* @__PURE__ */ jsx78("bdi", { children: is_link ? /* @__PURE__ */ jsx78(RichText, { text: value }) : value }) })
      ] }, label)) });
    case "comments":
      return /* @__PURE__ */ jsx78("ul", { className: "le-comments", children: block.comments.map(({ author, at, text }) => /* @__PURE__ */ jsxs72("li", { children: [
        /* @__PURE__ */ jsxs72("p", { className: "le-facts", children: [
          /* @__PURE__ */ jsx78("strong", { children: author }),
          " ",
          /* @__PURE__ */ jsx78(Age, { since: at, suffix: " ago" })
        ] }),
        /* @__PURE__ */ jsx78(Prose, { text, isMarkdown: true })
      ] }, `${at}/${author}/${text}`)) });
    case "log":
      return /* @__PURE__ */ jsx78("pre", { ref: block.is_live ? bringIntoView : void 0, className: "le-fenced", children: showControlsInLog(block.text) });
  }
}
function bringIntoView(element) {
  if (!isTextBox(document.activeElement)) element?.scrollIntoView({ block: "center" });
}
function Prose({ text, isMarkdown }) {
  return /* @__PURE__ */ jsx78("p", { className: "le-prose", dir: "auto", children: isMarkdown ? /* @__PURE__ */ jsx78(RichText, { text }) : text });
}

// src/today/Item.tsx
import { Fragment as Fragment52, jsx as jsx79, jsxs as jsxs73 } from "react/jsx-runtime";
function Item({ item, isGone, isLoaded, answerRef, onAct, children, ...shared }) {
  const { storage } = useHost();
  useDraftChanges();
  const [openedBox, setOpenedBox] = useState42(null);
  const draftOf = (box) => draftAt(storage, draftKeyOf({ id: item.id, actions: [box] }));
  const isClosedBox = (action) => action.kind === "write_answer" && action.is_extra && action.id !== openedBox && !hasText(draftOf(action).get());
  const send = async (action) => {
    await onAct(action);
    if (action.id === openedBox) setOpenedBox(null);
  };
  const taker = item.actions.find((action) => action.takes_line_comments && action.kind === "write_answer");
  const comments = taker && !isGone ? {
    all: draftOf(taker).get().lines ?? [],
    put(place3, text) {
      const others = (draftOf(taker).get().lines ?? []).filter((each) => !isAt(each, place3));
      typeInto(draftOf(taker), item, {
        lines: text === null ? others : [...others, { ...place3, text }]
      });
    }
  } : null;
  return /* @__PURE__ */ jsxs73(Fragment52, { children: [
    /* @__PURE__ */ jsx79(Comments.Provider, { value: comments, children: /* @__PURE__ */ jsx79(Blocks, { blocks: item.blocks }) }),
    /* @__PURE__ */ jsxs73("div", { className: "le-controls", children: [
      /* @__PURE__ */ jsx79(
        Answer,
        {
          ref: answerRef,
          asked: { ...item, actions: item.actions.filter((action) => !isClosedBox(action)) },
          isGone,
          resumesDraft: true,
          onAnswer: send,
          ...shared
        }
      ),
      !isGone && /* @__PURE__ */ jsx79(
        Actions,
        {
          actions: item.actions.filter(
            (action) => action.kind !== "write_answer" || !action.is_extra || isClosedBox(action)
          ),
          subject: item.title,
          isBesideDetail: isLoaded,
          onRun: onAct,
          onOpenBox: (action) => setOpenedBox(action.id),
          ...shared,
          children
        }
      )
    ] })
  ] });
}

// src/today/keys.ts
var withVerb = (actions, verb) => actions.find((action) => action.verb === verb);
var KEYS = {
  next: { keys: ["j", "ArrowDown"], help: "Next row", repeats: true },
  previous: { keys: ["k", "ArrowUp"], help: "Previous row", repeats: true },
  along: { keys: ["ArrowRight", "ArrowLeft"], help: "Next and previous button of the row", repeats: true },
  file: { keys: ["]", "["], help: "Next and previous file of a diff", repeats: true },
  write: { keys: ["a"], help: "Write an answer, or a note for an option" },
  option: {
    keys: ["1", "2", "3", "4"],
    help: "Answer with that option",
    pick: (actions, index) => actions.filter((action) => action.kind === "answer")[index],
    lacking: "It has no such option."
  },
  done: {
    keys: ["e"],
    help: "Done or approve, or else dismiss",
    pick: (actions) => withVerb(actions, "done") ?? withVerb(actions, "dismiss"),
    lacking: "It goes once its work is done. To put it aside, press s."
  },
  dismiss: {
    keys: ["x"],
    help: "Dismiss or reject",
    pick: (actions) => withVerb(actions, "dismiss"),
    lacking: "It cannot be dismissed. To put it aside, press s."
  },
  open: {
    keys: ["o", "Enter"],
    help: "Open it. On a button, Enter presses that",
    pick: (actions) => withVerb(actions, "open"),
    lacking: "It opens nothing."
  },
  snooze: { keys: ["s"], help: "Snooze, or wake" },
  undo: { keys: [UNDO_KEY], help: "Undo the last action, in any tab" },
  search: { keys: ["/"], help: "Search" },
  toList: { keys: ["Escape"], help: "Back to the list" },
  help: { keys: ["?"], help: "This help" }
};
var BINDINGS = Object.entries(KEYS);
var NAMES2 = {
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowLeft: "←",
  Escape: "Esc"
};
function nameOf3(key) {
  return NAMES2[key] ?? key;
}
function pressOf(key) {
  const found = BINDINGS.find(([, { keys }]) => keys.includes(key));
  return found && { ...found[1], command: found[0], index: found[1].keys.indexOf(key) };
}
function keyFor(action, actions) {
  return BINDINGS.flatMap(
    ([, { keys, pick }]) => keys.filter((_, index) => pick?.(actions, index) === action)
  )[0];
}

// src/today/Detail.tsx
import { Fragment as Fragment53, jsx as jsx80, jsxs as jsxs74 } from "react/jsx-runtime";
var AGES = {
  needs_you: ["waiting ", ""],
  waiting: ["waiting ", ""],
  finished: ["finished ", " ago"],
  at_risk: ["touched ", " ago"],
  pick_up: ["", " ago"]
};
function Detail({ row, detail, isBusy, isGone, ref, answerRef, ...on }) {
  const [lead, ...parts] = detail.items;
  if (!lead) return null;
  const [before, after] = AGES[row.section];
  const age = /* @__PURE__ */ jsxs74(Fragment53, { children: [
    before,
    /* @__PURE__ */ jsx80(Age, { since: row.since, suffix: after }),
    row.snoozed_until && ` · snoozed until ${moment(row.snoozed_until)}`
  ] });
  const shared = { isBusy, isGone, isLoaded: detail.isLoaded };
  return /* @__PURE__ */ jsxs74(
    "section",
    {
      ref,
      className: "le-detail",
      "aria-label": "Selected row",
      "aria-busy": isBusy || !(detail.isLoaded || detail.error || isGone),
      tabIndex: -1,
      onInput: on.onType,
      children: [
        /* @__PURE__ */ jsxs74("div", { ref: keepFocusInView, className: "le-item", children: [
          /* @__PURE__ */ jsxs74("header", { children: [
            /* @__PURE__ */ jsx80("h2", { dir: "auto", children: lead.title }),
            row.number && /* @__PURE__ */ jsxs74("span", { className: "le-facts", title: "Its number in a terminal", children: [
              "#",
              row.number
            ] }),
            /* @__PURE__ */ jsx80(Facts, { owner: row.owner, age, reasons: row.reasons })
          ] }),
          detail.error && !isGone && /* @__PURE__ */ jsx80(Notice, { children: detail.error.message }),
          /* @__PURE__ */ jsx80(
            Item,
            {
              item: lead,
              answerRef,
              keyOf: (action) => keyFor(action, lead.actions),
              onAct: (action) => on.onAct(lead, action),
              ...shared,
              children: /* @__PURE__ */ jsx80(Button, { look: "quiet", busy: isBusy, "aria-keyshortcuts": KEYS.snooze.keys[0], onClick: on.onSnooze, children: row.snoozed_until ? "Wake" : "Snooze" })
            }
          ),
          isGone && /* @__PURE__ */ jsxs74("p", { className: "le-muted", role: "status", children: [
            "This row has left Today. Keys do nothing until you",
            " ",
            /* @__PURE__ */ jsx80(Button, { look: "link", onClick: on.onLeave, children: "go to another row" }),
            "."
          ] })
        ] }),
        parts.map((part) => /* @__PURE__ */ jsxs74("div", { ref: keepFocusInView, className: "le-item le-soft", children: [
          /* @__PURE__ */ jsxs74("header", { children: [
            /* @__PURE__ */ jsx80("p", { className: "le-label", children: "The same work" }),
            /* @__PURE__ */ jsx80("h2", { dir: "auto", children: part.title })
          ] }),
          /* @__PURE__ */ jsx80(Item, { item: part, onAct: (action) => on.onAct(part, action), ...shared })
        ] }, part.id))
      ]
    }
  );
}

// src/today/rows.ts
var NO_FILTER = { feature: "", owner: "", search: "", showsSnoozed: false };
var SECTION_TITLES = {
  needs_you: "Needs you",
  finished: "Finished",
  at_risk: "At risk",
  pick_up: "Pick up",
  waiting: "Waiting on others",
  snoozed: "Snoozed"
};
function sectionOf(row) {
  return row.snoozed_until ? "snoozed" : row.section;
}
function itemsOf(row) {
  return [row, ...row.parts ?? []];
}
function listedRows(today, filter) {
  const snoozed = filter.showsSnoozed || filter.search.trim() ? today.snoozed : [];
  return [...today.items, ...snoozed].filter((row) => matches(row, filter));
}
function neighbourOf(rows, id) {
  const index = rows.findIndex((row) => row.id === id);
  return rows[index + 1] ?? rows[index - 1];
}
function matches(row, { feature, owner, search }) {
  const items = itemsOf(row);
  const text = items.flatMap((item) => [item.title, item.detail, item.owner, ...item.reasons ?? []]).join("\n").toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return (!feature || items.some((item) => item.feature === feature)) && (!owner || items.some((item) => item.owner === owner)) && words.every((word) => text.includes(word) || word === `#${row.number}`);
}

// src/today/Filters.tsx
import { jsx as jsx81, jsxs as jsxs75 } from "react/jsx-runtime";
function Filters({ rows, filter, searchRef, onChange, onHelp }) {
  const choices = (field) => [.../* @__PURE__ */ new Set([...rows.flatMap(itemsOf).map((item) => item[field] ?? ""), filter[field]])].filter(Boolean).sort();
  const owners = choices("owner");
  return /* @__PURE__ */ jsxs75("div", { className: "le-today-filters", children: [
    /* @__PURE__ */ jsx81(
      Search,
      {
        ref: searchRef,
        label: "Search Today",
        value: filter.search,
        onChange: (search) => onChange({ search })
      }
    ),
    /* @__PURE__ */ jsx81(
      Select,
      {
        label: "Source",
        all: "All sources",
        options: choices("feature").map((id) => [id, id.charAt(0).toUpperCase() + id.slice(1)]),
        value: filter.feature,
        onChange: (feature) => onChange({ feature })
      }
    ),
    (owners.length > 1 || filter.owner) && /* @__PURE__ */ jsx81(
      Select,
      {
        label: "Profile",
        all: "All profiles",
        options: owners.map((name) => [name, name]),
        value: filter.owner,
        onChange: (owner) => onChange({ owner })
      }
    ),
    /* @__PURE__ */ jsx81(Button, { look: "quiet", "aria-keyshortcuts": KEYS.help.keys[0], onClick: onHelp, children: "Keys" })
  ] });
}

// src/today/alerts.ts
import { useEffect as useEffect19, useRef as useRef13 } from "react";
function useAlertSetting() {
  return useSwitch("today.alerts");
}
function useAlerts(today) {
  const host13 = useHost();
  const [isOn] = useAlertSetting();
  const seen = useRef13(null);
  useEffect19(() => {
    if (!today) return;
    const needed = today.items.filter((row) => row.section === "needs_you");
    const known = seen.current;
    const fresh = known ? needed.filter((row) => !known.has(row.id)) : [];
    seen.current = new Set(needed.map((row) => row.id));
    if (isOn && fresh.length > 0) announce(host13, fresh);
  });
}
function announce(host13, rows) {
  const [first, ...others] = rows.filter((row) => !(row.is_kanban_block && host13.announcesKanbanBlocks?.()));
  if (!first) return;
  host13.alert?.(
    "Something needs you",
    others.length ? `${first.title}, and ${others.length} more` : first.title
  );
}

// src/today/HelpDialog.tsx
import { jsx as jsx82, jsxs as jsxs76 } from "react/jsx-runtime";
function HelpDialog({ onClose }) {
  const [alerts, setAlerts] = useAlertSetting();
  return /* @__PURE__ */ jsxs76(Dialog, { title: "Keys", onClose, children: [
    /* @__PURE__ */ jsx82("dl", { className: "le-keys", children: BINDINGS.map(([command, { keys, help }]) => /* @__PURE__ */ jsxs76("div", { children: [
      /* @__PURE__ */ jsx82("dt", { children: keys.map((key) => /* @__PURE__ */ jsx82("kbd", { children: nameOf3(key) }, key)) }),
      /* @__PURE__ */ jsx82("dd", { children: help })
    ] }, command)) }),
    /* @__PURE__ */ jsx82("p", { className: "le-muted", children: "Beside a chat, arrows and Enter do everything once you have clicked or tabbed into this page." }),
    useHost().alert && /* @__PURE__ */ jsx82(
      Checkbox,
      {
        label: "Show a system notification when something new needs me",
        checked: alerts,
        onChange: setAlerts
      }
    )
  ] });
}

// src/today/Hidden.tsx
import { useState as useState43 } from "react";
import { Fragment as Fragment54, jsx as jsx83, jsxs as jsxs77 } from "react/jsx-runtime";
var CAUSES = {
  exclude_profiles: (name) => `is in the excluded profile “${name}”`,
  skip_sessions: (id) => `is, or comes from, the skipped chat “${id}”`,
  unchecked: (why) => `could not be checked: ${why}`
};
function Hidden() {
  const { chats = [], rows = [] } = useRead("/today/hidden").data ?? {};
  const [isOpen, setOpen] = useState43(false);
  if (chats.length + rows.length === 0) return null;
  return /* @__PURE__ */ jsxs77(Fragment54, { children: [
    /* @__PURE__ */ jsxs77(Button, { look: "link", onClick: () => setOpen(true), children: [
      chats.length + rows.length,
      " hidden"
    ] }),
    isOpen && /* @__PURE__ */ jsxs77(Dialog, { title: "Hidden by your exclusions", onClose: () => setOpen(false), isDocument: true, children: [
      /* @__PURE__ */ jsx83(Group, { title: "Recent chats that get no row", entries: chats }),
      /* @__PURE__ */ jsx83(Group, { title: "Rows that show here, but not in a digest, a chat or an agent's tool", entries: rows }),
      /* @__PURE__ */ jsx83("p", { className: "le-muted", children: "To change the exclusions, open Settings in the Pickup tab." })
    ] })
  ] });
}
function Group({ title, entries: entries2 }) {
  if (entries2.length === 0) return null;
  return /* @__PURE__ */ jsxs77("section", { "aria-label": title, children: [
    /* @__PURE__ */ jsx83("h3", { className: "le-heading", children: title }),
    /* @__PURE__ */ jsx83("ul", { className: "le-panel le-lines", children: entries2.map(({ title: title2, owner, rule, match }, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: two chats can have the same title
      /* @__PURE__ */ jsxs77("li", { children: [
        /* @__PURE__ */ jsxs77("p", { children: [
          /* @__PURE__ */ jsx83("bdi", { children: title2 }),
          " ",
          owner && /* @__PURE__ */ jsx83("span", { className: "le-chip", children: owner })
        ] }),
        /* @__PURE__ */ jsx83("p", { className: "le-muted", children: CAUSES[rule]?.(match) ?? `matches “${match}”` })
      ] }, index)
    )) })
  ] });
}

// src/today/NoRows.tsx
import { jsx as jsx84, jsxs as jsxs78 } from "react/jsx-runtime";
function NoRows({ today, fetchedAt, isEmpty, onShowAll }) {
  if (isEmpty && today.items.length > 0) {
    return /* @__PURE__ */ jsx84(Empty, { title: "No row matches", children: /* @__PURE__ */ jsxs78(Button, { look: "link", onClick: onShowAll, children: [
      "Show all ",
      count(today.items.length, "row")
    ] }) });
  }
  const isUnsure = today.errors.length > 0 || today.outdated.length > 0;
  if (isUnsure || today.items.some((row) => row.section !== "finished")) return null;
  const [next] = today.snoozed;
  const checkedAt = fetchedAt - 60 * today.checked_minutes_ago;
  const time = new Date(checkedAt * 1e3).toLocaleTimeString([], { timeStyle: "short" });
  return /* @__PURE__ */ jsxs78("div", { className: "le-all-clear", children: [
    /* @__PURE__ */ jsx84("span", { "aria-hidden": "true", children: "✓" }),
    /* @__PURE__ */ jsxs78(Empty, { title: "Nothing is waiting on you", children: [
      next?.snoozed_until ? `“${next.title}” comes back ${moment(next.snoozed_until)}, or sooner if it changes.` : "Work with Hermes as usual, and whatever waits for you will show here.",
      /* @__PURE__ */ jsxs78("small", { children: [
        "Checked at ",
        time,
        ": ",
        today.checked.join("; ") || "nothing, as every feature is off",
        "."
      ] })
    ] })
  ] });
}

// src/today/Section.tsx
import { useState as useState44 } from "react";
import { jsx as jsx85, jsxs as jsxs79 } from "react/jsx-runtime";
var FOLD_OVER = 12;
var FOLDED_ROWS = 10;
function Section({ id, rows, selected, children }) {
  const [isUnfolded, setUnfolded] = useState44(false);
  if (rows.length === 0) return null;
  const isFolded = !isUnfolded && rows.length > FOLD_OVER;
  if (isFolded && selected && rows.indexOf(selected) >= FOLDED_ROWS) {
    setUnfolded(true);
  }
  return /* @__PURE__ */ jsxs79("section", { className: "le-section", "data-section": id, "aria-label": SECTION_TITLES[id], children: [
    /* @__PURE__ */ jsxs79("h2", { className: "le-heading", children: [
      SECTION_TITLES[id],
      " ",
      /* @__PURE__ */ jsx85("span", { children: rows.length })
    ] }),
    /* @__PURE__ */ jsxs79("ul", { children: [
      (isFolded ? rows.slice(0, FOLDED_ROWS) : rows).map(children),
      isFolded && /* @__PURE__ */ jsx85("li", { ref: keepFocusInView, className: "le-rest", children: /* @__PURE__ */ jsxs79(Button, { look: "quiet", onClick: () => setUnfolded(true), children: [
        "Show ",
        rows.length - FOLDED_ROWS,
        " more"
      ] }) })
    ] })
  ] });
}

// src/today/SnoozeDialog.tsx
import { useId as useId7, useState as useState45 } from "react";
import { jsx as jsx86, jsxs as jsxs80 } from "react/jsx-runtime";
var MORNING_HOUR = 8;
var MOST_DAYS = 3650;
function refusalOf(until) {
  if (!(until > Date.now() / 1e3)) return "“Another time” has passed. Choose a later one.";
  return until > morning(MOST_DAYS) ? "“Another time” must be within ten years." : null;
}
function morning(daysAhead) {
  const day = /* @__PURE__ */ new Date();
  day.setDate(day.getDate() + daysAhead);
  return day.setHours(MORNING_HOUR, 0, 0, 0) / 1e3;
}
function SnoozeDialog({ title, onChoose, onClose }) {
  const [error, setError] = useState45(null);
  const [typed2, setTyped] = useState45("");
  const timeId = useId7();
  const options = Object.entries({
    Tomorrow: morning(1),
    "In three days": morning(3),
    "Next Monday": morning((8 - (/* @__PURE__ */ new Date()).getDay()) % 7 || 7),
    "In three hours": Date.now() / 1e3 + 3 * 3600
  });
  const choose = (until) => {
    onClose();
    onChoose(until);
  };
  const chooseByDigit = (event) => {
    const option = options[Number(event.key) - 1];
    if (option) choose(option[1]);
  };
  const submit2 = (event) => {
    event.preventDefault();
    const until = new Date(typed2).getTime() / 1e3;
    const refusal = refusalOf(until);
    if (refusal) setError(new Error(refusal));
    else choose(until);
  };
  return /* @__PURE__ */ jsxs80(
    Dialog,
    {
      title: "Snooze",
      onClose,
      error,
      footer: /* @__PURE__ */ jsx86(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
      children: [
        /* @__PURE__ */ jsxs80("p", { className: "le-muted", children: [
          "“",
          /* @__PURE__ */ jsx86("bdi", { children: title }),
          "” comes back then, or as soon as it changes."
        ] }),
        /* @__PURE__ */ jsx86("fieldset", { className: "le-snooze-options", "aria-label": "Until", onKeyDown: chooseByDigit, children: options.map(([label, until], at) => /* @__PURE__ */ jsxs80(Button, { onClick: () => choose(until), children: [
          /* @__PURE__ */ jsx86("kbd", { children: at + 1 }),
          " ",
          label,
          " ",
          /* @__PURE__ */ jsx86("span", { className: "le-muted", children: moment(until) })
        ] }, label)) }),
        /* @__PURE__ */ jsxs80("form", { className: "le-actions", onSubmit: submit2, children: [
          /* @__PURE__ */ jsx86("label", { htmlFor: timeId, children: "Another time" }),
          /* @__PURE__ */ jsx86(
            "input",
            {
              id: timeId,
              className: "le-input",
              type: "datetime-local",
              required: true,
              value: typed2,
              onChange: (event) => setTyped(event.target.value)
            }
          ),
          /* @__PURE__ */ jsx86(Button, { type: "submit", children: "Snooze until then" })
        ] })
      ]
    }
  );
}

// src/today/TodayRow.tsx
import { jsx as jsx87, jsxs as jsxs81 } from "react/jsx-runtime";
var MOST_OPTION_CHARACTERS = 36;
function TodayRow({ row, isSelected, isGone, isBusy, buttonRef, onSelect, onAct, children }) {
  const until = row.snoozed_until;
  const summary2 = [until && `Until ${moment(until)}`, ...row.reasons ?? [], row.detail].filter(Boolean);
  const quick = isGone ? [] : quickActions(row);
  return /* @__PURE__ */ jsxs81("li", { ref: keepFocusInView, className: "le-work", "aria-label": row.title, "data-gone": isGone, children: [
    /* @__PURE__ */ jsxs81("div", { className: "le-work-lines", "data-selected": isSelected, "data-open": Boolean(children), children: [
      /* @__PURE__ */ jsxs81(
        "button",
        {
          ref: buttonRef,
          type: "button",
          className: "le-bare le-work-title",
          "aria-current": isSelected,
          tabIndex: isSelected ? 0 : -1,
          onClick: onSelect,
          children: [
            /* @__PURE__ */ jsx87("span", { className: "le-clipped", dir: "auto", children: row.title }),
            /* @__PURE__ */ jsxs81("span", { className: "le-facts", children: [
              row.owner && /* @__PURE__ */ jsx87("span", { className: "le-clipped", children: row.owner }),
              /* @__PURE__ */ jsx87(Age, { since: row.since, isShort: true })
            ] })
          ]
        }
      ),
      !children && /* @__PURE__ */ jsxs81("div", { className: "le-work-summary le-soft", children: [
        /* @__PURE__ */ jsx87("p", { className: "le-facts le-clipped", dir: "auto", children: isGone ? "No longer on Today" : summary2.join(" · ") }),
        quick.map((action) => /* @__PURE__ */ jsx87(
          Button,
          {
            look: action.is_recommended ? "primary" : "plain",
            tabIndex: -1,
            busy: isBusy,
            onClick: () => onAct(action),
            children: action.label
          },
          action.id
        ))
      ] })
    ] }),
    children
  ] });
}
function quickActions({ actions }) {
  const quick = actions.filter((action) => !needsDetail(action)).filter(
    ({ kind, verb, confirmation }) => kind === "answer" || kind === "post" && verb === "done" && !confirmation
  );
  return quick.map(({ label }) => label).join("").length <= MOST_OPTION_CHARACTERS ? quick : [];
}

// src/today/useKeys.ts
function useKeys(root, handlers) {
  usePageKeys(root, (event) => {
    const target = event.target;
    const isTyping = takesLetters(target);
    const press = pressOf(isTyping ? keyWhileTyping(event.key, target) : event.key);
    if (!press || press.command === "undo") return;
    if (event.repeat && !press.repeats) event.preventDefault();
    else if (handlers[press.command](press, event) !== false) event.preventDefault();
  });
}
function keyWhileTyping(key, box) {
  if (box.matches("[type=search]")) return /^(Enter|ArrowDown|Escape)$/.test(key) ? "Escape" : "";
  return key === "Escape" || key.startsWith("Arrow") && box.matches(":placeholder-shown") ? key : "";
}
function moveAlong(row, detail, step) {
  const controls = [...detail?.querySelectorAll("button, textarea, input, a") ?? []];
  const stops = [row, ...controls.filter((each) => !each.closest(".le-patch"))];
  const from = Math.max(stops.indexOf(document.activeElement), 0);
  stops.at((from + step) % stops.length)?.focus();
}

// src/today/useRowDetail.ts
function useRowDetail(row, isGone) {
  const parameters = { id: row?.id ?? null };
  const { data, error, isFetchedAfterMount } = useRead("/today/detail", {
    parameters,
    enabled: row !== void 0 && !isGone
  });
  if (!row) return { items: [], isLoaded: false, error: null };
  const isOutdated = !isFetchedAfterMount && data?.revision !== row.revision;
  if (data?.id === row.id && !isOutdated)
    return { items: [data, ...data.parts], isLoaded: true, error: null };
  const { id, title, revision, actions, detail: text } = row;
  const blocks = text ? [{ type: "text", style: "plain", heading: null, text }] : [];
  return { items: [{ id, title, revision, actions, blocks, mark: null }], isLoaded: false, error };
}

// src/today/useSelection.ts
import { useLayoutEffect as useLayoutEffect7, useRef as useRef14, useState as useState46 } from "react";
function useSelection(listed, isInHand) {
  const { subject: id } = place.use();
  const last = useRef14(null);
  const [closed, setClosed] = useState46(null);
  const [moves, setMoves] = useState46(0);
  const rows = withKept(listed, last.current?.entry.id === id ? last.current : null);
  const selected = rows.find((row) => row.id === id) ?? rows[0];
  const isGone = rows !== listed;
  const isMounted = useRef14(false);
  useLayoutEffect7(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  const select = (next) => {
    if (isMounted.current) moveWithinTab({ subject: next });
    setClosed(null);
  };
  useLayoutEffect7(() => {
    last.current = selected ? { entry: selected, index: rows.indexOf(selected) } : null;
    if (!selected) return;
    if (isGone && (closed === selected.id || !isInHand(selected))) {
      select(neighbourOf(rows, selected.id)?.id ?? null);
      setMoves(moves + 1);
    } else if (selected.id !== id) select(selected.id);
  });
  return { rows, selected, isGone, moves, select, expectToGo: setClosed };
}

// src/today/Triage.tsx
import { jsx as jsx88, jsxs as jsxs82 } from "react/jsx-runtime";
var NARROW_PIXELS = 720;
var chosenFilter = createStore(NO_FILTER);
function Triage({ today, fetchedAt }) {
  const host13 = useHost();
  const { tell } = useFeedback();
  const root = useRef15(null);
  const rowButton = useRef15(null);
  const detailPane = useRef15(null);
  const answer = useRef15(null);
  const search = useRef15(null);
  const [snoozing, setSnoozing] = useState47(null);
  const [showsHelp, setShowsHelp] = useState47(false);
  const [closedInPlace, setClosedInPlace] = useState47(null);
  const isNarrow = useIsNarrow(root, NARROW_PIXELS);
  const filter = chosenFilter.use();
  const isInHand = (row) => actions.isBusy(row.id) || Boolean(root.current?.contains(document.activeElement)) || itemsOf(row).flatMap(formsOf).some((item) => hasText(draftAt(host13.storage, draftKeyOf(item)).get()));
  const actions = useItemActions();
  const following = ({ id }, itemId) => ({
    busyKey: id,
    onDone: () => selection.expectToGo(itemId),
    // It ends a moment later, when the user may be typing somewhere.
    onUndone: () => takesLetters(document.activeElement) || choose(id)
  });
  const act = (row, item, action) => actions.act(item, action, following(row, item.id));
  const snooze = (row, until) => actions.snooze(row, until, following(row, row.id));
  const selection = useSelection(listedRows(today, filter), isInHand);
  const { rows, selected, select } = selection;
  const detail = useRowDetail(selected, selection.isGone);
  const [lead] = detail.items;
  const hasMovedOn = useJustChanged(selection.moves);
  const hasDetailChanged = useJustChanged(versionOf(detail.items), `${selected?.id}/${detail.isLoaded}`);
  const hasListChanged = useJustChanged(versionOf(rows), JSON.stringify(filter));
  const isActing = selected !== void 0 && actions.isBusy(selected.id);
  const isBusy = isActing || hasMovedOn || hasDetailChanged;
  const isGone = selection.isGone && !isActing;
  const [choices, setChoices] = useState47(0);
  const choose = (id) => {
    setClosedInPlace(null);
    select(id);
    setChoices((before) => before + 1);
  };
  useLayoutEffect8(() => {
    if (choices > 0) rowButton.current?.focus();
  }, [choices]);
  useLayoutEffect8(() => {
    const isDropped = document.activeElement === root.current?.closest(".le-view");
    if (isDropped) rowButton.current?.focus({ preventScroll: true });
  });
  const step = (by) => {
    if (selected) choose((rows[rows.indexOf(selected) + by] ?? selected).id);
  };
  const changeFilter = (change) => {
    const next = { ...filter, ...change };
    if (!listedRows(today, next).some(({ id }) => id === selected?.id)) select(null);
    chosenFilter.set(next);
  };
  const snoozeOrWake = () => {
    if (!selected || isActing || isGone) expectTyping();
    else if (!selected.snoozed_until) setSnoozing(selected);
    else if (!isBusy) void snooze(selected, null);
  };
  const actByKey = ({ pick, index, lacking = "" }, event) => {
    if (!selected || !lead || isBusy || isGone) return;
    const action = pick?.(lead.actions, index);
    if (!action) unlessTyping(event, () => tell(aboutTitle(lead.title, lacking)));
    else if (needsDetail(action) && !(detail.isLoaded && detailPane.current)) {
      setClosedInPlace(null);
      tell(aboutTitle(lead.title, `Read it first. Then press that key again for “${action.label}”.`));
    } else if (action.confirmation) void act(selected, lead, action);
    else unlessTyping(event, () => act(selected, lead, action));
  };
  const [writings, setWritings] = useState47(0);
  const write = () => {
    setClosedInPlace(null);
    setWritings(writings + 1);
  };
  useLayoutEffect8(() => {
    if (writings === 0) return;
    if (answer.current) answer.current.write();
    else
      refuseWriting(
        host13,
        lead ? aboutTitle(lead.title, "It takes no written answer.") : "No row is selected."
      );
  }, [writings]);
  useKeys(root, {
    next: () => step(1),
    previous: () => step(-1),
    along: ({ index }) => rowButton.current && moveAlong(rowButton.current, detailPane.current, index ? -1 : 1),
    file: ({ index }) => stepThroughFiles(detailPane.current, index ? -1 : 1),
    write,
    option: actByKey,
    done: actByKey,
    dismiss: actByKey,
    open: (press, event) => (event.key !== "Enter" || event.target === rowButton.current) && actByKey(press, event),
    // A snooze asks first, and waking does not.
    snooze: (_, event) => selected?.snoozed_until ? unlessTyping(event, snoozeOrWake) : snoozeOrWake(),
    search: () => search.current?.focus(),
    toList: () => rowButton.current?.focus(),
    help: () => setShowsHelp(true)
  });
  const pane = selected && /* @__PURE__ */ jsx88(
    Detail,
    {
      ref: detailPane,
      answerRef: answer,
      row: selected,
      detail,
      isBusy,
      isGone,
      onAct: (item, action) => act(selected, item, action),
      onSnooze: snoozeOrWake,
      onType: () => selection.expectToGo(null),
      onLeave: () => choose(neighbourOf(rows, selected.id)?.id ?? null)
    },
    selected.id
  );
  const drawRow = (row) => {
    const isSelected = row === selected;
    const isOpenInPlace = isNarrow && isSelected && closedInPlace !== row.id;
    return /* @__PURE__ */ jsx88(
      TodayRow,
      {
        row,
        isSelected,
        isGone: isSelected && isGone,
        isBusy: hasListChanged || actions.isBusy(row.id),
        buttonRef: isSelected ? rowButton : void 0,
        onSelect: () => isOpenInPlace ? setClosedInPlace(row.id) : choose(row.id),
        onAct: (action) => act(row, row, action),
        children: isOpenInPlace && pane
      },
      row.id
    );
  };
  const everyRow = [...today.items, ...today.snoozed];
  return /* @__PURE__ */ jsxs82("div", { ref: root, className: "le-today", "data-split": !isNarrow && selected !== void 0, children: [
    (everyRow.length > 0 || filter !== NO_FILTER) && /* @__PURE__ */ jsx88(
      Filters,
      {
        rows: everyRow,
        filter,
        searchRef: search,
        onChange: changeFilter,
        onHelp: () => setShowsHelp(true)
      }
    ),
    /* @__PURE__ */ jsxs82("div", { className: "le-today-list", children: [
      Object.keys(SECTION_TITLES).map((id) => /* @__PURE__ */ jsx88(Section, { id, rows: rows.filter((row) => sectionOf(row) === id), selected, children: drawRow }, id)),
      /* @__PURE__ */ jsx88(
        NoRows,
        {
          today,
          fetchedAt,
          isEmpty: rows.length === 0,
          onShowAll: () => changeFilter(NO_FILTER)
        }
      ),
      /* @__PURE__ */ jsxs82("footer", { className: "le-facts", children: [
        today.snoozed.length > 0 && /* @__PURE__ */ jsxs82(
          Button,
          {
            look: "link",
            "aria-expanded": filter.showsSnoozed,
            onClick: () => changeFilter({ showsSnoozed: !filter.showsSnoozed }),
            children: [
              filter.showsSnoozed ? "Hide" : "Show",
              " ",
              today.snoozed.length,
              " snoozed"
            ]
          }
        ),
        /* @__PURE__ */ jsx88(Hidden, {})
      ] })
    ] }),
    !isNarrow && pane,
    snoozing && /* @__PURE__ */ jsx88(
      SnoozeDialog,
      {
        title: snoozing.title,
        onChoose: (until) => snooze(snoozing, until),
        onClose: () => setSnoozing(null)
      }
    ),
    showsHelp && /* @__PURE__ */ jsx88(HelpDialog, { onClose: () => setShowsHelp(false) })
  ] });
}
function versionOf(items) {
  return JSON.stringify(
    items.map(({ id, revision, mark, actions }) => [id, revision, mark, actions.map((it) => it.id)])
  );
}

// src/today/TodayView.tsx
import { Fragment as Fragment55, jsx as jsx89, jsxs as jsxs83 } from "react/jsx-runtime";
function TodayView() {
  const query = useRead("/today");
  return /* @__PURE__ */ jsx89(Loaded, { query, children: (today) => /* @__PURE__ */ jsxs83(Fragment55, { children: [
    /* @__PURE__ */ jsx89(FirstRun, {}),
    /* @__PURE__ */ jsx89(SourceErrors, { errors: today.errors }),
    today.outdated.map((sentence2) => /* @__PURE__ */ jsxs83(Notice, { tone: "warning", children: [
      sentence2,
      " Looking again…"
    ] }, sentence2)),
    /* @__PURE__ */ jsx89(Triage, { today, fetchedAt: query.dataUpdatedAt / 1e3 })
  ] }) });
}

// src/shell/tabs.ts
var TABS = [
  { id: "today", label: "Today", keywords: ["waiting", "needs me"], View: TodayView },
  {
    id: "corkboard",
    label: "Corkboard",
    keywords: ["pins", "blocked", "kanban", "answer"],
    View: CorkboardView
  },
  { id: "projects", label: "Projects", keywords: ["git", "repositories", "commit"], View: ProjectsView },
  { id: "pickup", label: "Pickup", keywords: ["resume", "continue", "unfinished"], View: PickupView },
  { id: "pending", label: "Pending", keywords: ["approvals", "memory", "skills"], View: PendingView },
  { id: "study", label: "Study", keywords: ["side question", "tree", "glossary"], View: StudyView }
];

// src/shell/UnsentText.tsx
import { useState as useState48 } from "react";
import { jsx as jsx90, jsxs as jsxs84 } from "react/jsx-runtime";
function UnsentText() {
  const { storage } = useHost();
  const [isOpen, setOpen] = useState48(false);
  useDraftChanges();
  const texts = unsentTexts(storage);
  if (texts.length === 0 && !isOpen) return null;
  return /* @__PURE__ */ jsxs84("div", { className: "le-unsent", children: [
    /* @__PURE__ */ jsxs84(Button, { look: "link", onClick: () => setOpen(true), children: [
      "Unsent text (",
      texts.length,
      ")"
    ] }),
    isOpen && /* @__PURE__ */ jsxs84(Dialog, { title: "Unsent text", onClose: () => setOpen(false), isDocument: true, children: [
      /* @__PURE__ */ jsxs84("p", { className: "le-muted", children: [
        "What you type and do not send is kept on this machine for a week.",
        texts.length === 0 && " There is none now."
      ] }),
      /* @__PURE__ */ jsx90("ul", { className: "le-panel le-lines", hidden: texts.length === 0, children: texts.map(({ key, title, text, at }) => /* @__PURE__ */ jsxs84("li", { "aria-label": title, children: [
        /* @__PURE__ */ jsxs84("div", { children: [
          /* @__PURE__ */ jsxs84("p", { className: "le-muted", children: [
            /* @__PURE__ */ jsx90("bdi", { children: title }),
            " · ",
            /* @__PURE__ */ jsx90(Age, { since: at, suffix: " ago" })
          ] }),
          /* @__PURE__ */ jsx90("p", { className: "le-prose", dir: "auto", children: /* @__PURE__ */ jsx90(Folded, { text }) })
        ] }),
        /* @__PURE__ */ jsxs84("div", { className: "le-actions", children: [
          /* @__PURE__ */ jsx90(CopyButton, { text }),
          /* @__PURE__ */ jsx90(Button, { look: "quiet", onClick: () => discardDraft(storage, key), children: "Discard" })
        ] })
      ] }, key)) })
    ] })
  ] });
}

// src/shell/App.tsx
import { Fragment as Fragment56, jsx as jsx91, jsxs as jsxs85 } from "react/jsx-runtime";
function App({ host: host13 }) {
  const [isPlaced, setPlaced] = useState49(false);
  useLayoutEffect9(() => {
    setPlaced(true);
    return followAddress(host13.address);
  }, [host13]);
  const { owner } = host13.useScope();
  return /* @__PURE__ */ jsxs85(HostContext, { value: host13, children: [
    /* @__PURE__ */ jsx91("div", { className: "le-page le-stack", children: isPlaced && /* @__PURE__ */ jsx91(Page2, {}, owner) }),
    /* @__PURE__ */ jsx91(HandoffDialog, {}),
    /* @__PURE__ */ jsx91(Question, {})
  ] });
}
function Page2() {
  const about = useRead("/about");
  useLiveUpdates();
  const { tab: wanted } = place.use();
  const panelId = useId8();
  const panel = useRef16(null);
  useUndoKey(panel);
  if (about.error && (!about.data || about.error.code === "PLUGIN_NOT_FOUND"))
    return /* @__PURE__ */ jsx91(Failure, { query: about });
  if (!about.data) return /* @__PURE__ */ jsx91(Loading, {});
  const { features } = about.data;
  const tabs = TABS.filter(({ id: id2 }) => id2 === "today" || features.includes(id2));
  const { id, label, View } = tabs.find((tab) => tab.id === wanted) ?? TABS[0];
  return /* @__PURE__ */ jsxs85(Fragment56, { children: [
    /* @__PURE__ */ jsx91(Tabs, { tabs, current: id, panelId, onChange: (tab) => showTab(tab) }),
    /* @__PURE__ */ jsx91(
      "div",
      {
        ref: panel,
        id: panelId,
        className: "le-view le-stack",
        role: "tabpanel",
        "aria-label": label,
        tabIndex: -1,
        children: /* @__PURE__ */ jsx91(View, {})
      }
    ),
    /* @__PURE__ */ jsx91(UnsentText, {})
  ] });
}

// src/hosts/desktop/adapter.ts
import { host as host8, useValue } from "@hermes/plugin-sdk";

// src/hosts/desktop/address.ts
import { host } from "@hermes/plugin-sdk";
var PAGE_PATH = "/loose-ends";
var address = {
  read() {
    const [path, query] = location.hash.slice(1).split("?");
    return path === PAGE_PATH ? new URLSearchParams(query) : null;
  },
  write(query, how) {
    if (how === "push") host.navigate(`${PAGE_PATH}?${query}`);
    else history.replaceState(history.state, "", `#${PAGE_PATH}?${query}`);
  },
  listen(onChange) {
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }
};
function openPage(tab) {
  showTab(tab);
  host.navigate(`${PAGE_PATH}?${address.read()?.get("tab") === tab ? address.read() : `tab=${tab}`}`);
}

// src/hosts/desktop/bots.ts
import { host as host2, profileColor } from "@hermes/plugin-sdk";
var bots = {
  async list() {
    const { profiles } = await host2.request("profiles.list", { include_sessions: true });
    return profiles.flatMap(({ name, has_avatar, canonical_session: chat }) => {
      const sessionIds = [chat?.id, chat?.resolved_id].filter((id) => id !== void 0);
      return chat ? [{ owner: name, sessionIds, hasAvatar: has_avatar === true }] : [];
    });
  },
  async avatar(name) {
    const { data } = await host2.request("profiles.get_asset", { name, asset: "avatar" });
    return data?.startsWith("data:image/") ? data : null;
  },
  colour: (name) => profileColor(name)
};

// src/hosts/desktop/chats.ts
import { host as host5 } from "@hermes/plugin-sdk";

// src/hosts/gateway.ts
async function createInFolder(call, cwd) {
  try {
    return await call("session.create", { cwd, cwd_explicit: true });
  } catch (error) {
    if (!/cwd_explicit|param/i.test(messageOf(error))) throw error;
    return call("session.create", { cwd });
  }
}
async function nameChat(call, runtimeId, storedId, title) {
  for (const suffix of ["", " (2)", " (3)", " (4)", ` (${storedId.slice(-6)})`]) {
    try {
      return await call("session.title", { session_id: runtimeId, title: title + suffix });
    } catch {
    }
  }
}

// src/hosts/desktop/composer.ts
import { host as host3 } from "@hermes/plugin-sdk";
var RETRY_MS = 100;
var WAIT_MS = 4e3;
var LONGEST_WAIT_MS = 12e4;
async function putDraft(address2, text) {
  const { composer } = host3;
  if (!composer) return false;
  const isOnShow2 = () => (host3.state.focusedStoredSessionId.get() ?? "new") === address2;
  const isIn = await keepTrying(
    async () => {
      const typed2 = await composer.getDraft(address2);
      return typed2 !== null && (typed2.includes(text.trim()) || composer.insertText(address2, text));
    },
    () => isOnShow2() ? LONGEST_WAIT_MS : WAIT_MS
  );
  if (isIn) composer.focus(address2);
  return isIn;
}
async function submit(address2, text) {
  const { composer } = host3;
  if (!composer) return false;
  return keepTrying(
    () => composer.submit(address2, text),
    () => WAIT_MS
  );
}
async function keepTrying(attempt, patienceMs) {
  const started = Date.now();
  while (!await attempt()) {
    if (Date.now() - started > patienceMs()) return false;
    await sleep(RETRY_MS);
  }
  return true;
}

// src/hosts/desktop/gateway.ts
import { host as host4 } from "@hermes/plugin-sdk";
var TAKE_A_SOURCE = ["session.create", "session.resume", "session.branch", "session.branch_stored"];
var FOREGROUND = { spawnPriority: "foreground" };
function withSource(method, params) {
  return TAKE_A_SOURCE.includes(method) ? { ...params, source: "desktop" } : params;
}
async function withGateway(owner, work) {
  const profile = owner ?? host4.state.profile.get();
  const { profileRoutes, retainProfile, requestProfile } = host4;
  if (!profileRoutes || !retainProfile || !requestProfile) {
    if (profile !== host4.state.profile.get())
      throw new Error(
        `This Desktop reaches only its active profile. Switch to ${profile}, or update Hermes.`
      );
    return work((method, params) => host4.request(method, withSource(method, params)));
  }
  const connection = host4.state.connectionId?.get();
  const routes = await profileRoutes().catch(() => []);
  const named = routes.filter((each) => each.profile === profile);
  const route = named.find((each) => each.connectionId === connection) ?? profile;
  const release = await retainProfile(route);
  try {
    return await work(
      (method, params) => requestProfile(route, method, withSource(method, params), void 0, FOREGROUND)
    );
  } finally {
    release();
  }
}

// src/hosts/desktop/chats.ts
function profileOption(owner) {
  return owner && owner !== host5.state.profile.get() ? { profile: owner } : {};
}
async function openChat(target, ui) {
  const { draft } = target;
  if (!draft) {
    await show2(target).catch((error) => {
      if (!isSuperseded(error)) throw new Error(whyNotOpen(error));
    });
    return;
  }
  const action = { label: "Copy the text", onClick: () => void ui.copy(draft) };
  const keepDraft = (message) => ui.notify({ kind: "error", message, action });
  try {
    if (await putDraft(await show2(target), draft)) return;
    keepDraft(host5.composer ? "The chat did not take the text." : "This Desktop cannot fill in a draft.");
  } catch (error) {
    keepDraft(whyNotOpen(error));
  }
}
function isSuperseded(error) {
  return /supersede/i.test(messageOf(error));
}
function whyNotOpen(error) {
  return `That chat did not open: ${messageOf(error)}`;
}
async function show2({ owner, sessionId, folder, beside }) {
  if (sessionId) {
    await host5.openSession(sessionId, {
      ...profileOption(owner),
      ...beside && { intent: "stack" },
      // Without waiting, Desktop reports success even for a chat that is gone.
      awaitHydration: true,
      // Or else the wait is for the whole agent, which a cold profile is too slow to start.
      expectHistory: true,
      retryHydrationTimeoutOnce: true
    });
    return sessionId;
  }
  if (folder) return startInFolder(owner, folder);
  host5.newChat(owner ?? void 0);
  return "new";
}
function startInFolder(owner, folder) {
  return withGateway(owner, async (call) => {
    const { stored_session_id: stored } = await createInFolder(call, folder);
    await host5.openSession(stored, profileOption(owner));
    return stored;
  });
}

// src/hosts/desktop/kanban.ts
import { host as host6 } from "@hermes/plugin-sdk";
var SWITCH_ON = { label: "Switch it on…", onClick: () => host6.navigate("/capabilities?tab=plugins") };
function isKanbanOn() {
  return host6.pluginDecisions?.get().kanban === true;
}
async function openKanban() {
  const open3 = () => host6.navigate("/kanban");
  if (isKanbanOn()) open3();
  else if (host6.pluginDecisions)
    host6.notify({ kind: "warning", message: "Desktop's Kanban page is off.", action: SWITCH_ON });
  else {
    host6.notify({
      kind: "warning",
      message: "Desktop's Kanban page is off, unless you have switched it on.",
      action: { label: "It is on: open it", onClick: open3 },
      secondaryAction: SWITCH_ON
    });
  }
}

// src/hosts/desktop/threads.ts
import { host as host7 } from "@hermes/plugin-sdk";
var MOST_WAIT_MS = 5 * 6e4;
var CANNOT_BRANCH = /runtime_coordination_required|nothing to branch/i;
function startThread(plan) {
  return withGateway(plan.owner, async (call) => {
    let made;
    let stored = plan.sessionId;
    let isBranch = plan.parentId !== null;
    if (!stored) {
      const branch = plan.parentId ? await branchWhenIdle(call, plan.parentId, plan.signal) : null;
      isBranch = branch !== null;
      made = branch ?? await createEmpty(call, plan.folder);
      stored = made.stored_session_id;
      await plan.onBranched(stored, isBranch);
    }
    const runtimeId = await resume(call, stored).catch((error) => made?.session_id ?? Promise.reject(error));
    await nameChat(call, runtimeId, stored, isBranch ? plan.title.replace(/^↳ /, "") : plan.title);
    plan.signal.throwIfAborted();
    if (!plan.mayShow()) return "ready";
    await host7.openSession(stored, { ...profileOption(plan.owner), intent: "tab" });
    if (!await submit(stored, plan.prompt))
      await call("prompt.submit", { session_id: runtimeId, text: plan.prompt });
    await plan.onSent();
    return "shown";
  });
}
function createEmpty(call, folder) {
  return folder ? createInFolder(call, folder) : call("session.create", {});
}
async function resume(call, storedId) {
  return (await call("session.resume", { session_id: storedId, omit_messages: true })).session_id;
}
async function branchWhenIdle(call, parentId, signal) {
  const runtimeId = await resume(call, parentId);
  for (const deadline = Date.now() + MOST_WAIT_MS; host7.state.busyBySession.get()[runtimeId]; ) {
    if (Date.now() > deadline) throw new Error("The chat is still answering. Try again when it is done.");
    await sleep(200);
    signal.throwIfAborted();
  }
  signal.throwIfAborted();
  try {
    return await call("session.branch_stored", { parent_session_id: parentId }).catch((error) => {
      if (!/unknown method|method not found/i.test(messageOf(error))) throw error;
      return call("session.branch", { session_id: runtimeId });
    });
  } catch (error) {
    if (CANNOT_BRANCH.test(messageOf(error))) return null;
    throw error;
  }
}

// src/hosts/desktop/adapter.ts
var REQUEST_TIMEOUT_MS = 6e4;
var UNDO_MS = 1e4;
function desktopHost(ctx) {
  const adapter = {
    address,
    useScope() {
      const owner = useValue(host8.state.profile);
      const connection = useValue(host8.state.connectionId ?? host8.state.profile);
      return { owner: owner || null, connection: connection ?? "" };
    },
    request: (path, options) => ctx.rest(path, { ...options, timeoutMs: REQUEST_TIMEOUT_MS }),
    openChat: (target) => openChat(target, adapter),
    startThread,
    openKanban,
    announcesKanbanBlocks: isKanbanOn,
    openLink: (url) => void ctx.os.openExternal(url),
    bots,
    copy: (text) => ctx.os.writeClipboard(text),
    notify(notification) {
      const offersUndo = notification.kind === "success" && notification.action;
      host8.notify(offersUndo ? { ...notification, durationMs: UNDO_MS } : notification);
    },
    alert: (title, body) => void ctx.os.notify({ title, body, activate: PAGE_PATH }),
    storage: { get: (key) => ctx.storage.get(key, null), set: (key, value) => ctx.storage.set(key, value) }
  };
  return adapter;
}

// src/hosts/desktop/panes.tsx
import { host as host9, PALETTE_AREA, PANES_AREA } from "@hermes/plugin-sdk";
var hasPanes = () => host9.revealPane !== void 0;
function addPane(ctx, { tabTitle, ...spec }) {
  const fullId = `loose-ends:${spec.id}`;
  const storageKey = `pane.${spec.id}.shown`;
  const register2 = () => ctx.register({
    ...spec,
    area: PANES_AREA,
    data: {
      placement: "right",
      // A zone of its own goes when the pane does. As a tab, it would leave Desktop's panes open.
      dock: { pane: "workspace", pos: "right" },
      width: "320px",
      collapsible: true,
      // Closing a plugin's only pane would disable the whole plugin.
      hideOnly: true,
      tabTitle
    }
  });
  let remove = ctx.storage.get(storageKey, false) === true ? register2() : null;
  const show3 = () => {
    ctx.storage.set(storageKey, true);
    remove ??= register2();
    host9.revealPane?.(fullId);
  };
  const hide = () => {
    ctx.storage.set(storageKey, false);
    remove?.();
    remove = null;
  };
  const toggle = {
    id: `loose-ends.${spec.id}-pane`,
    label: `Loose Ends: Show or hide the ${spec.title} pane`,
    run: () => remove && host9.paneVisibility?.(fullId).get() ? hide() : show3()
  };
  const removeCommand = ctx.register({
    id: `${spec.id}-toggle`,
    area: PALETTE_AREA,
    data: { ...toggle, action: toggle.id }
  });
  const dispose = () => {
    remove?.();
    removeCommand();
  };
  return { show: show3, toggle, dispose };
}

// src/hosts/desktop/places.tsx
import { host as host10 } from "@hermes/plugin-sdk";
import { useRef as useRef17 } from "react";
import { jsx as jsx92 } from "react/jsx-runtime";
function renderers(adapter) {
  const hosted = (content) => () => /* @__PURE__ */ jsx92(HostContext, { value: adapter, children: content });
  const framed = (content) => hosted(/* @__PURE__ */ jsx92(PaneFrame, { children: content }));
  return { hosted, framed };
}
function PaneFrame({ children }) {
  const root = useRef17(null);
  useUndoKey(root, true);
  return /* @__PURE__ */ jsx92("div", { className: "le le-desktop le-pane", children: /* @__PURE__ */ jsx92("div", { ref: root, className: "le-page le-view le-stack", tabIndex: -1, children }) });
}
function whileSwitchedOn(ctx, feature, add) {
  let remove = add();
  let latest = 0;
  const look = async () => {
    const asked = ++latest;
    const query = new URLSearchParams({ owner: host10.state.profile.get() });
    const about = await ctx.rest(`/about?${query}`, {}).catch(() => null);
    if (!about || asked !== latest) return;
    if (about.features.includes(feature)) remove ??= add();
    else {
      remove?.();
      remove = null;
    }
  };
  void look();
  ctx.onDispose(host10.onEvent("gateway.ready", look));
  ctx.onDispose(host10.state.profile.listen(look));
  ctx.onDispose(() => latest++);
}

// src/hosts/desktop/corkboard.tsx
import { jsx as jsx93 } from "react/jsx-runtime";
function registerCorkboard(ctx, adapter) {
  const { hosted, framed } = renderers(adapter);
  const pane = {
    id: "corkboard",
    title: "Corkboard",
    render: framed(/* @__PURE__ */ jsx93(CorkboardView, { inPane: true })),
    tabTitle: hosted(/* @__PURE__ */ jsx93(PaneTitle, {}))
  };
  if (hasPanes()) whileSwitchedOn(ctx, "corkboard", () => addPane(ctx, pane).dispose);
  ctx.registerSettingsPage?.({ id: "colours", title: "Corkboard colours", render: framed(/* @__PURE__ */ jsx93(Colours, {})) });
}
function PaneTitle() {
  const { data, error } = usePinCounts();
  return data?.open && error?.code !== "FEATURE_OFF" ? `Corkboard (${data.open})` : "Corkboard";
}

// src/hosts/desktop/index.css
var index_default = '/* src/kit/kit.css */\n.le {\n  color: var(--le-text);\n  font-family: var(--le-font);\n  line-height: 1.5;\n  letter-spacing: normal;\n  text-transform: none;\n  overflow-wrap: anywhere;\n  user-select: text;\n}\n.le :where(h1, h2, h3, p, ul, dl, dd, pre, fieldset) {\n  margin: 0;\n}\n.le :where(h1, h2, h3, legend, strong) {\n  font-size: 1em;\n  font-weight: 600;\n}\n.le :where(code, pre) {\n  font-family: var(--le-mono);\n  font-size: 0.92em;\n  background: none;\n  color: inherit;\n}\n.le p code {\n  white-space: nowrap;\n}\n.le :focus-visible {\n  outline: 2px solid var(--le-accent);\n  outline-offset: 1px;\n}\n.le-muted {\n  color: var(--le-muted);\n}\n.le-stack {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 16px;\n}\n.le-actions {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px;\n  min-width: 0;\n}\n.le-toolbar {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: space-between;\n  gap: 8px 16px;\n}\n.le-button,\n.le-input {\n  max-width: 100%;\n  min-height: 28px;\n  padding: 3px 10px;\n  border: 1px solid var(--le-control-line);\n  border-radius: var(--le-radius);\n  background: transparent;\n  color: inherit;\n  font: inherit;\n  font-size: 0.93em;\n}\n.le-input {\n  background: var(--le-surface);\n}\n.le-input::placeholder {\n  color: var(--le-muted);\n}\n.le-input[aria-invalid=true] {\n  border-color: var(--le-danger);\n}\ntextarea.le-input {\n  width: 100%;\n  resize: vertical;\n}\n.le-button {\n  overflow: hidden;\n  font-weight: 500;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n  cursor: pointer;\n}\n.le-button:hover {\n  background: var(--le-hover);\n}\n.le-button[data-look=primary] {\n  border-color: transparent;\n  background: var(--le-accent);\n  color: var(--le-on-accent);\n}\n.le-button[data-look=primary]:hover {\n  background: color-mix(in srgb, var(--le-accent) 88%, var(--le-on-accent));\n}\n.le-button[data-look=quiet] {\n  padding-inline: 7px;\n  border-color: transparent;\n  color: var(--le-muted);\n  font-weight: 400;\n}\n.le-button[data-look=link] {\n  min-height: 0;\n  padding: 0;\n  border: 0;\n  background: none;\n  font: inherit;\n  text-decoration: underline;\n  text-underline-offset: 3px;\n  vertical-align: bottom;\n}\n.le-button[aria-disabled=true] {\n  cursor: progress;\n  opacity: 0.65;\n}\n.le-chip,\n.le-count {\n  padding: 0 6px;\n  border-radius: var(--le-radius);\n  background: var(--le-hover);\n  color: var(--le-text);\n  font-size: 0.92em;\n  font-weight: 500;\n  font-variant-numeric: tabular-nums;\n}\n.le-tabs {\n  display: flex;\n  overflow-x: auto;\n  gap: 0 clamp(10px, 3cqi, 20px);\n  box-shadow: inset 0 -1px var(--le-line);\n}\n.le-tabs button {\n  display: flex;\n  flex: none;\n  align-items: center;\n  gap: 6px;\n  padding: 8px 2px;\n  border: 0;\n  border-bottom: 2px solid transparent;\n  background: none;\n  color: var(--le-muted);\n  font: inherit;\n  font-weight: 500;\n  cursor: pointer;\n}\n.le .le-tabs button:focus-visible {\n  outline-offset: -2px;\n}\n.le-tabs button[aria-selected=true] {\n  border-color: var(--le-accent);\n  color: var(--le-text);\n}\n.le-panel {\n  border: 1px solid var(--le-line);\n  border-radius: var(--le-radius);\n  background: var(--le-surface);\n}\n.le-heading {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding-bottom: 6px;\n}\n.le :is(.le-heading, .le-label) {\n  color: var(--le-muted);\n  font-size: 0.8em;\n  font-weight: 600;\n  letter-spacing: 0.07em;\n  text-transform: uppercase;\n}\n.le-table {\n  width: 100%;\n  border-collapse: collapse;\n  font-variant-numeric: tabular-nums;\n}\n.le-table :is(th, td) {\n  padding: 6px 12px;\n  text-align: start;\n}\n.le-table th {\n  color: var(--le-muted);\n  font-size: 0.92em;\n  font-weight: 500;\n  white-space: nowrap;\n}\n.le-table td {\n  border-top: 1px solid var(--le-line);\n}\n.le-table .le-number {\n  text-align: end;\n  white-space: nowrap;\n}\n.le-command {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 12px;\n  padding: 6px 6px 6px 12px;\n  border: 1px solid var(--le-line);\n  border-radius: var(--le-radius);\n}\n.le-command .le-button,\n.le-notice .le-button {\n  flex: none;\n}\n.le-button:disabled {\n  cursor: default;\n  opacity: 0.45;\n}\n.le-clipped {\n  min-width: 0;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.le-today [aria-keyshortcuts]::after {\n  margin-left: 7px;\n  content: attr(aria-keyshortcuts) / "";\n  font-weight: 400;\n}\n.le :where(kbd),\n.le-today [aria-keyshortcuts]::after {\n  padding: 0 4px;\n  border: 1px solid color-mix(in srgb, currentcolor 30%, transparent);\n  border-radius: 3px;\n  font: 0.86em var(--le-mono);\n}\n\n/* src/kit/states.css */\n.le-loading {\n  display: grid;\n  gap: 8px;\n}\n.le-loading div {\n  height: 56px;\n  border-radius: var(--le-radius);\n  background: var(--le-hover);\n}\n@media (prefers-reduced-motion: no-preference) {\n  .le-loading div {\n    animation: le-pulse 1s ease-in-out infinite alternate;\n  }\n}\n@keyframes le-pulse {\n  to {\n    opacity: 0.4;\n  }\n}\n.le-empty {\n  display: grid;\n  gap: 4px;\n  max-width: 460px;\n  margin-inline: auto;\n  padding: 48px 12px;\n  text-align: center;\n}\n.le-notice {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 12px;\n  padding: 8px 12px;\n  border: 1px solid var(--le-line);\n  border-left: 3px solid var(--le-danger);\n  border-radius: var(--le-radius);\n  background: var(--le-surface);\n}\n.le-notice[data-tone=warning] {\n  border-left-color: var(--le-attention);\n}\n.le-trouble {\n  color: color-mix(in srgb, var(--le-danger) 65%, var(--le-text));\n}\n\n/* src/kit/dialog.css */\n.le-dialog {\n  width: 560px;\n  max-width: calc(100vw - 24px);\n  max-height: calc(100dvh - 48px);\n  margin: auto;\n  padding: 0;\n  border: 1px solid var(--le-control-line);\n  border-radius: calc(var(--le-radius) * 2);\n  background: var(--le-raised);\n  color: var(--le-text);\n}\n.le-dialog[open] {\n  display: flex;\n  flex-direction: column;\n  visibility: visible;\n}\n.le-dialog[data-wide=true] {\n  width: 820px;\n}\n.le-dialog::backdrop {\n  background: rgb(0 0 0 / 45%);\n}\n.le-dialog > h2 {\n  padding: 16px 20px 8px;\n  font-size: 1.12em;\n}\n.le-dialog-body {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 14px;\n  padding: 4px 20px 18px;\n  overflow-y: auto;\n}\n.le .le-dialog-body:focus-visible {\n  outline: none;\n}\n.le-dialog-footer {\n  justify-content: flex-end;\n  padding: 12px 20px;\n  border-top: 1px solid var(--le-line);\n}\n.le-dialog-footer .le-notice {\n  width: 100%;\n}\n\n/* src/kit/form.css */\n.le-field {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  align-content: start;\n  gap: 3px;\n}\n.le-field label,\n.le-choices legend {\n  font-weight: 500;\n}\n.le-field p {\n  font-size: 0.92em;\n}\n.le-choices {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 4px 16px;\n}\n.le-checkbox {\n  display: flex;\n  align-items: center;\n  gap: 7px;\n  min-height: 24px;\n  accent-color: var(--le-accent);\n}\n\n/* src/kit/diff.css */\n.le-diff {\n  overflow: clip;\n  border: 1px solid var(--le-line);\n  border-radius: var(--le-radius);\n  background: var(--le-surface);\n}\n.le-diff table {\n  display: block;\n  font-family: var(--le-mono);\n  font-size: 0.88em;\n}\n.le-diff tbody {\n  display: block;\n  content-visibility: auto;\n  contain-intrinsic-block-size: auto calc(var(--le-lines) * 1lh);\n}\n.le-diff tr {\n  position: relative;\n  display: grid;\n  grid-template-columns: repeat(2, calc(var(--le-digits) * 1ch + 8px)) minmax(0, 1fr);\n}\n.le-diff td {\n  padding: 0 8px;\n  white-space: pre-wrap;\n  tab-size: 4;\n}\n.le-diff td:not(:last-child) {\n  padding-inline: 0 2px;\n  color: var(--le-muted);\n  text-align: end;\n  white-space: nowrap;\n  user-select: none;\n}\n.le-diff tr[data-kind=added] {\n  --le-change: var(--le-added);\n}\n.le-diff tr[data-kind=removed] {\n  --le-change: var(--le-removed);\n}\n.le-diff tr:is([data-kind=added], [data-kind=removed]) {\n  background: color-mix(in srgb, var(--le-change) 16%, transparent);\n}\n.le-diff mark {\n  border-radius: 2px;\n  background: color-mix(in srgb, var(--le-change) 30%, transparent);\n  color: inherit;\n}\n.le-diff tr:is([data-kind=hunk], [data-kind=note]) {\n  background: var(--le-hover);\n  color: var(--le-muted);\n}\n.le-patch {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 10px;\n}\n.le-patch .le-diff {\n  margin-top: 4px;\n}\n.le-patch-title {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 2px 8px;\n  scroll-margin-top: 4px;\n}\nsummary.le-patch-title {\n  cursor: pointer;\n}\n.le-patch-title::before {\n  width: 8px;\n  color: var(--le-muted);\n  content: "";\n}\nsummary.le-patch-title::before {\n  content: "▸" / "";\n}\n[open] > summary.le-patch-title::before {\n  rotate: 90deg;\n}\n.le-patch-title > .le-path {\n  max-width: calc(100% - 16px);\n  font: 0.88em var(--le-mono);\n}\n.le-patch-title > .le-chip {\n  font-size: 0.82em;\n}\n.le-patch-title > .le-chip:is([data-mark=uncommitted], [data-mark="too large to show"]) {\n  background: color-mix(in srgb, var(--le-attention) 24%, transparent);\n}\n.le-tally {\n  color: var(--le-muted);\n  font-variant-numeric: tabular-nums;\n}\n.le-patch-title > .le-tally {\n  margin-left: auto;\n  font-size: 0.88em;\n}\n.le-diff [data-token=keyword] {\n  color: color-mix(in srgb, #a855f7 55%, var(--le-text));\n}\n.le-diff [data-token=string] {\n  color: color-mix(in srgb, #0e9bd8 50%, var(--le-text));\n}\n.le-diff :is([data-token=class], [data-token=entity]) {\n  color: color-mix(in srgb, #e8850c 45%, var(--le-text));\n}\n.le-diff [data-token=comment] {\n  color: color-mix(in srgb, var(--le-muted) 60%, var(--le-text));\n  font-style: italic;\n}\n.le .le-line-button {\n  position: absolute;\n  inset: 0 auto 0 0;\n  width: calc(var(--le-digits) * 2ch + 16px);\n  padding: 0 0 0 2px;\n  border: 0;\n  background: none;\n  font: inherit;\n  text-align: start;\n  cursor: pointer;\n}\n.le-line-button:focus-visible::before,\n.le-diff tr:hover .le-line-button::before {\n  padding-inline: 4px;\n  border-radius: var(--le-radius);\n  background: var(--le-accent);\n  color: var(--le-on-accent);\n  content: "+" / "";\n}\n.le-diff tr[data-kind=comment] > td {\n  display: flex;\n  grid-column: 1 / -1;\n  align-items: start;\n  gap: 6px;\n  padding: 8px;\n  border-block: 1px solid var(--le-line);\n  font: 1.14em var(--le-font);\n}\n.le-diff tr[data-kind=comment] textarea {\n  flex: 1;\n  min-width: 0;\n  scroll-margin-bottom: 200px;\n}\n.le-file-list > summary {\n  cursor: pointer;\n}\n.le .le-file-list > ul {\n  margin-top: 4px;\n  padding: 0;\n  list-style: none;\n}\n.le .le-file-list button {\n  display: flex;\n  justify-content: space-between;\n  gap: 12px;\n  width: 100%;\n  min-height: 24px;\n  padding: 2px 6px 2px 16px;\n  border: 0;\n  background: none;\n  color: inherit;\n  font: 0.88em / 1.6 var(--le-mono);\n  text-align: start;\n  cursor: pointer;\n}\n.le .le-file-list button:hover {\n  background: var(--le-hover);\n}\n.le-file-list .le-tally {\n  white-space: nowrap;\n}\n\n/* src/kit/segments.css */\n.le-segments {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 2px;\n  min-width: 0;\n}\n.le-segments button {\n  min-height: 28px;\n  padding: 3px 7px;\n  border-radius: var(--le-radius);\n  color: var(--le-muted);\n  font-size: 0.93em;\n  cursor: pointer;\n}\n.le-segments button:hover,\n.le-segments button[aria-pressed=true] {\n  background: var(--le-hover);\n  color: var(--le-text);\n}\n.le-segments span {\n  font-weight: 600;\n  font-variant-numeric: tabular-nums;\n}\n.le-filters > .le-actions {\n  flex: 1 1 auto;\n  justify-content: flex-end;\n}\n.le-filters input[type=search] {\n  flex: 1 1 120px;\n  width: 120px;\n  max-width: 260px;\n}\n\n/* src/kit/list.css */\n.le-lines > li {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: space-between;\n  gap: 4px 12px;\n  padding: 6px 10px 6px 12px;\n}\n.le-lines > li + li {\n  border-top: 1px solid var(--le-line);\n}\n.le-lines > li > :first-child {\n  flex: 1 1 180px;\n  min-width: 0;\n}\n.le-lines p.le-muted {\n  font-size: 0.92em;\n}\n.le-lines .le-notice {\n  width: 100%;\n}\n.le-soft .le-button[data-look=primary]:not(.le-dialog *) {\n  background: color-mix(in srgb, var(--le-accent) 13%, transparent);\n  color: color-mix(in srgb, var(--le-accent) 50%, var(--le-text));\n  font-weight: 600;\n}\n.le-soft .le-button[data-look=primary]:not(.le-dialog *):hover {\n  background: color-mix(in srgb, var(--le-accent) 22%, transparent);\n}\n.le-bare {\n  padding: 0;\n  border: 0;\n  background: none;\n  color: inherit;\n  font: inherit;\n  text-align: start;\n  cursor: pointer;\n}\n\n/* src/kit/text.css */\n.le-prose {\n  white-space: pre-wrap;\n}\n.le :is(.le-prose, .le-pin) code,\n.le pre.le-fenced {\n  white-space: pre-wrap;\n}\n.le .le-prose code {\n  padding: 1px 4px;\n  border-radius: var(--le-radius);\n  background: var(--le-hover);\n}\n.le .le-fenced,\n.le .le-prose .le-fenced {\n  display: block;\n  padding: 8px 10px;\n  border-radius: var(--le-radius);\n  background: var(--le-hover);\n}\n.le .le-prose .le-fenced {\n  margin-block: 6px;\n}\n.le a[href] {\n  text-decoration: underline;\n  text-underline-offset: 3px;\n}\n\n/* src/shell/row.css */\n.le-row {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 2px 16px;\n  padding: 9px 10px 10px 14px;\n  list-style: none;\n}\n.le-row + .le-row {\n  border-top: 1px solid var(--le-line);\n}\n.le-row header {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 10px;\n}\n.le-row > .le-actions {\n  margin-top: 6px;\n}\n@container (min-width: 720px) {\n  .le-row {\n    grid-template-columns: minmax(0, 1fr) auto;\n    align-items: center;\n  }\n  .le-row > p {\n    grid-column: 1 / -1;\n  }\n  .le-row > .le-actions {\n    grid-area: 1 / 2;\n    flex-flow: row-reverse nowrap;\n    margin: 0;\n  }\n  .le-row > .le-actions .le-button {\n    max-width: 200px;\n  }\n}\n\n/* src/today/today.css */\n.le-today {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  align-items: start;\n  gap: 8px 0;\n}\n.le-today[data-split=true] {\n  grid-template-columns: minmax(0, 10fr) minmax(0, 11fr);\n}\n.le-today-filters {\n  display: flex;\n  grid-column: 1 / -1;\n  align-items: center;\n  gap: 6px;\n}\n.le-today-filters input {\n  flex: 1 1 0;\n  width: 0;\n}\n.le-today-filters select.le-input {\n  min-width: 0;\n  max-width: 30%;\n  padding-inline: 4px;\n  border-color: transparent;\n  background: var(--le-page);\n  color: var(--le-muted);\n  text-overflow: ellipsis;\n}\n.le-today[data-split=true] .le-today-filters input {\n  flex: 0 0 calc(100% * 10 / 21 - 14px);\n  margin-right: auto;\n}\n.le-today[data-split=true] .le-today-list {\n  align-self: stretch;\n  padding-right: 14px;\n  border-right: 1px solid var(--le-line);\n}\n.le-today-list > footer {\n  display: flex;\n  gap: 16px;\n  padding: 10px;\n}\n.le-all-clear {\n  display: grid;\n  justify-items: center;\n  padding-top: 48px;\n}\n.le-all-clear > span {\n  width: 44px;\n  border-radius: 50%;\n  background: color-mix(in srgb, var(--le-good) 20%, transparent);\n  font-size: 20px;\n  line-height: 44px;\n  text-align: center;\n}\n.le-all-clear .le-empty {\n  padding-top: 14px;\n}\n.le-all-clear small {\n  display: block;\n  margin-top: 12px;\n  font-size: 0.85em;\n}\n.le-snooze-options,\n.le-keys {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n}\n.le-snooze-options .le-button {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n}\n.le-snooze-options span {\n  margin-left: auto;\n  font-weight: 400;\n}\n.le-keys > div {\n  display: grid;\n  grid-template-columns: 110px 1fr;\n}\n.le-keys dt {\n  display: flex;\n  align-items: baseline;\n  gap: 4px;\n}\n@container (max-width: 480px) {\n  .le-today-filters {\n    flex-wrap: wrap;\n    gap: 0 6px;\n  }\n  .le-today-filters input {\n    flex-basis: 100%;\n  }\n  .le-today-filters select.le-input {\n    max-width: 38%;\n  }\n  .le-today-filters > .le-button {\n    margin-left: auto;\n  }\n}\n\n/* src/today/list.css */\n.le-section .le-heading {\n  padding: 10px 10px 3px;\n}\n.le-section .le-heading > span {\n  font-weight: 400;\n}\n.le-section {\n  --le-tone: var(--le-accent);\n}\n.le-section[data-section=needs_you] {\n  --le-tone: var(--le-attention);\n}\n.le-section[data-section=finished] {\n  --le-tone: var(--le-good);\n}\n.le-section[data-section=at_risk] {\n  --le-tone: var(--le-danger);\n}\n.le-section:is([data-section=waiting], [data-section=snoozed]) {\n  --le-tone: color-mix(in srgb, var(--le-muted) 55%, transparent);\n}\n.le-work,\n.le-rest {\n  list-style: none;\n}\n.le-work-lines {\n  position: relative;\n  padding: 4px 10px 4px 24px;\n  border-radius: var(--le-radius);\n  line-height: 1.35;\n}\n.le-work-lines::before {\n  position: absolute;\n  top: calc(4px + 0.675em - 3px);\n  left: 10px;\n  width: 6px;\n  height: 6px;\n  border-radius: 50%;\n  background: var(--le-tone);\n  content: "";\n}\n.le-work-lines:hover {\n  background: var(--le-hover);\n}\n.le-work-lines[data-selected=true] {\n  background: var(--le-selected);\n}\n.le-work-title {\n  display: flex;\n  align-items: baseline;\n  justify-content: space-between;\n  gap: 12px;\n  width: 100%;\n  font-weight: 500;\n  scroll-margin: 56px;\n}\n.le-work-title::after {\n  position: absolute;\n  inset: 0;\n  border-radius: inherit;\n  content: "";\n}\n.le .le-work-title:focus-visible {\n  border-radius: var(--le-radius);\n  outline: none;\n}\n.le-work-title:focus-visible::after {\n  outline: 1px solid var(--le-accent);\n  outline-offset: -1px;\n}\n.le-work-title > .le-facts {\n  display: flex;\n  flex: none;\n  gap: 4px;\n  max-width: 40%;\n  font-size: 0.88em;\n  font-weight: 400;\n  font-variant-numeric: tabular-nums;\n}\n.le-work-title time {\n  flex: none;\n  min-width: 2.5em;\n  text-align: end;\n}\n.le-work[data-gone=true] .le-work-title > :first-child {\n  text-decoration: line-through;\n}\n.le-work-summary {\n  display: flex;\n  align-items: center;\n  gap: 4px;\n  min-height: 1.25em;\n}\n.le-work-summary > p {\n  font-size: 0.88em;\n  flex: 1 1 0;\n}\n.le-work-summary .le-button {\n  position: relative;\n  min-height: 24px;\n  margin-top: 2px;\n  padding: 0 8px;\n  font-size: 0.88em;\n}\n.le-today .le-button[aria-disabled=true] {\n  opacity: 1;\n}\n.le-rest .le-button {\n  width: 100%;\n  padding-left: 24px;\n  text-align: start;\n}\n.le-work-lines[data-open=true] .le-facts {\n  display: none;\n}\n.le-work-lines[data-open=true] {\n  padding-block: 10px;\n}\n.le-work-lines[data-open=true]::before {\n  margin-top: 6px;\n}\n.le-work-lines[data-open=true] .le-clipped {\n  white-space: normal;\n}\n@container (max-width: 480px) {\n  .le-work-lines {\n    padding-block: 7px;\n  }\n  .le-work-lines::before {\n    top: calc(7px + 0.675em - 3px);\n  }\n  .le-work-lines[data-open=true]::before {\n    margin-top: 3px;\n  }\n  .le-work-summary {\n    flex-wrap: wrap;\n  }\n  .le-work-summary > p {\n    flex-basis: 100%;\n  }\n  .le-work-summary .le-button {\n    min-height: 40px;\n  }\n}\n\n/* src/today/detail.css */\n.le-detail {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  align-content: start;\n  gap: 18px;\n  padding: 10px 4px 16px 24px;\n}\n.le-item {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 14px;\n}\n.le-item + .le-item {\n  gap: 10px;\n  padding-top: 16px;\n  border-top: 1px solid var(--le-line);\n}\n.le-item > header {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) auto;\n  align-items: baseline;\n  gap: 4px 12px;\n}\n.le-item > header > p {\n  grid-column: 1 / -1;\n}\n.le-item:first-child h2 {\n  font-size: 1.2em;\n  line-height: 1.3;\n}\n.le-work .le-item:first-child > header > p {\n  grid-area: 1 / 1;\n}\n.le-block,\n.le-controls,\n.le-comments {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 4px;\n}\n.le-controls,\n.le-comments {\n  gap: 10px;\n}\n.le-controls .le-answer {\n  margin: 0;\n}\n.le-controls .le-answer textarea.le-input {\n  flex-basis: 100%;\n  min-height: 58px;\n  padding-block: 6px;\n}\n.le-item:has(.le-patch) .le-controls .le-answer textarea.le-input:placeholder-shown {\n  flex-basis: 160px;\n  min-height: 0;\n  padding-block: 4px;\n}\n.le-controls > .le-actions > [data-look=quiet]:first-child {\n  margin-left: -8px;\n}\n.le-comments > li {\n  padding-left: 10px;\n  border-left: 2px solid var(--le-line);\n  list-style: none;\n}\n.le-fact-list {\n  display: grid;\n  grid-template-columns: fit-content(40%) minmax(0, 1fr);\n  gap: 2px 16px;\n}\n.le-fact-list > div {\n  display: contents;\n}\n.le-fact-list dt {\n  color: var(--le-muted);\n}\n.le-today > .le-detail {\n  position: sticky;\n  top: 8px;\n  max-height: calc(100dvh - var(--le-above-detail));\n  padding-bottom: 0;\n  overflow-y: auto;\n}\n.le-today > .le-detail .le-controls {\n  position: sticky;\n  bottom: 0;\n  margin-top: -8px;\n  padding-block: 8px 4px;\n  background: var(--le-page);\n}\n.le-today > .le-detail > :last-child {\n  padding-bottom: 8px;\n}\n.le-work > .le-detail {\n  margin-bottom: 6px;\n  padding: 8px 10px 14px;\n  border-bottom: 1px solid var(--le-line);\n}\n.le-work > .le-detail > :first-child h2 {\n  display: none;\n}\n.le .le-detail:focus-visible {\n  outline: none;\n}\n\n/* src/shell/answer.css */\n.le-answer {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n  max-width: 760px;\n  margin-top: 6px;\n}\n.le-answer .le-actions {\n  align-items: flex-start;\n}\n.le-answer textarea.le-input {\n  flex: 1 1 200px;\n  width: auto;\n  max-height: 12em;\n  field-sizing: content;\n  resize: none;\n}\n.le-answer .le-button {\n  text-align: start;\n  white-space: normal;\n}\n.le-unsent > .le-button {\n  margin-inline: 10px;\n  font-size: 0.92em;\n}\n\n/* src/install/first-run.css */\n.le-first-run > :is(header, footer),\n.le-first-run > ol > li {\n  padding: 12px 14px;\n}\n.le-first-run > header {\n  flex-wrap: nowrap;\n  align-items: start;\n}\n.le-first-run > header .le-button {\n  flex: none;\n}\n.le-first-run > footer,\n.le-first-run > ol > li {\n  display: grid;\n  gap: 6px 12px;\n  border-top: 1px solid var(--le-line);\n}\n.le-first-run > ol,\n.le-first-run li > div > ul {\n  margin: 0;\n  padding: 0;\n  list-style: none;\n}\n.le-first-run > ol > li {\n  grid-template-columns: 22px minmax(0, 680px);\n  counter-increment: le-step;\n}\n.le-first-run > ol > li::before {\n  content: counter(le-step);\n  display: grid;\n  place-items: center;\n  height: 22px;\n  border-radius: 50%;\n  background: var(--le-hover);\n  font-size: 0.85em;\n  font-weight: 600;\n}\n.le-first-run > ol > li[data-done=true]::before {\n  content: "✓";\n  background: var(--le-accent);\n  color: var(--le-on-accent);\n}\n.le-first-run > ol > li > div {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n}\n.le-first-run > footer {\n  grid-template-columns: minmax(0, 714px);\n}\n.le-first-run li > div > ul:not(.le-lines) > li + li {\n  margin-top: 4px;\n}\n.le-first-run-note {\n  padding-left: 14px;\n  font-size: 0.92em;\n}\n\n/* src/corkboard/corkboard.css */\n.le-pins {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 8px;\n}\n.le-pin {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 4px 16px;\n  padding: 10px 12px;\n  border-left-width: 3px;\n}\n.le-pin header {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 2px 10px;\n}\n.le-pin dl {\n  display: grid;\n  grid-template-columns: 5.2em minmax(0, 1fr);\n  gap: 1px 8px;\n}\n.le-pin dl:empty {\n  display: none;\n}\n.le-pin dt {\n  color: var(--le-muted);\n}\n.le-pin footer {\n  margin-top: 2px;\n}\n.le-origin {\n  white-space: nowrap;\n}\n.le-origin i {\n  display: inline-block;\n  width: 7px;\n  height: 7px;\n  margin-right: 5px;\n  border-radius: 50%;\n}\n.le-avatar {\n  display: inline-block;\n  width: 15px;\n  height: 15px;\n  margin-right: 5px;\n  border: 1px solid var(--le-control-line);\n  border-radius: 50%;\n  font-size: 9px;\n  line-height: 13px;\n  text-align: center;\n  vertical-align: 1px;\n  object-fit: cover;\n}\nimg.le-avatar {\n  vertical-align: -3px;\n}\n.le-stale {\n  margin-left: 8px;\n  padding: 0 5px;\n  border: 1px solid var(--le-attention);\n  border-radius: var(--le-radius);\n  white-space: nowrap;\n}\n.le-colours {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));\n  gap: 8px;\n}\n@container (min-width: 700px) {\n  .le-pin {\n    grid-template-columns: minmax(0, 1fr) auto;\n    align-items: center;\n  }\n  .le-pin > :not(header, footer) {\n    grid-column: 1 / -1;\n  }\n  .le-pin footer {\n    grid-area: 1 / 2;\n    align-self: start;\n    margin: 0;\n  }\n  .le-pin footer,\n  .le-pin footer .le-actions {\n    flex-flow: row-reverse nowrap;\n  }\n}\n\n/* src/projects/list.css */\n.le-project-tools {\n  scroll-margin-top: 120px;\n}\n.le-project-tools > :first-child {\n  flex: 1 1 260px;\n}\n.le-project-tools input {\n  flex: 1 1 100px;\n  width: 100px;\n  max-width: 260px;\n}\n.le-project-tools [role=status] {\n  margin-right: 4px;\n  font-size: 0.92em;\n}\n.le-first-folder {\n  width: min(560px, 100%);\n  margin-inline: auto;\n}\n.le-first-folder .le-empty {\n  padding-bottom: 4px;\n}\n.le-order .le-button[aria-disabled=true] {\n  cursor: default;\n  opacity: 0.4;\n}\n.le-inline-form > input {\n  flex: 1 1 160px;\n  width: 160px;\n}\n.le-projects {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));\n  gap: 10px;\n}\n.le-project {\n  display: flex;\n  flex-direction: column;\n  gap: 4px;\n  min-width: 0;\n  padding: 6px 8px 10px 12px;\n  list-style: none;\n}\n.le-project header,\n.le-branch,\n.le-last-commit {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n}\n.le-project :is(h3, code) .le-button:not(:hover) {\n  text-decoration: none;\n}\n.le-project header > [aria-pressed] {\n  flex: none;\n  font-size: 1.1em;\n}\n.le-project header > [aria-pressed=true] {\n  color: var(--le-attention);\n}\n.le-branch > span,\n.le-last-commit time {\n  flex: none;\n}\n.le-last-commit {\n  justify-content: space-between;\n  margin-top: auto;\n  padding-right: 4px;\n  font-size: 0.92em;\n}\n.le-project > .le-actions {\n  gap: 4px;\n  margin-top: 4px;\n}\n.le-risks {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 4px 6px;\n}\n.le .le-risks > code {\n  white-space: normal;\n}\n.le-risks > span {\n  padding: 0 6px;\n  border-radius: var(--le-radius);\n  background: color-mix(in srgb, var(--le-attention) 17%, transparent);\n  font-size: 0.88em;\n  overflow-wrap: anywhere;\n}\n.le-risks > span[data-kind=operation] {\n  background: color-mix(in srgb, var(--le-danger) 22%, transparent);\n}\n.le-risks > span:is([data-kind=stashes], [data-kind=no_remote], [data-kind=ignored], [data-running=false]) {\n  background: var(--le-hover);\n}\n.le-risks > span[data-running=true] {\n  background: color-mix(in srgb, var(--le-good) 20%, transparent);\n}\n.le-risks > span[data-kind=ignored] {\n  color: var(--le-muted);\n}\n.le .le-leftovers {\n  min-width: 0;\n  margin: 0;\n  padding: 0;\n  border: 0;\n  overflow-wrap: anywhere;\n}\n.le-leftovers > legend {\n  padding: 0 0 2px;\n  font-weight: 600;\n}\n.le-leftovers input {\n  flex: none;\n}\n:is(.le-leftovers, .le-offers) .le-muted {\n  margin-left: 4px;\n  font-size: 0.92em;\n}\n.le-sync {\n  padding: 6px 8px 10px 12px;\n}\n.le-sync ul {\n  display: grid;\n  grid-template-columns: fit-content(35%) auto minmax(0, 1fr);\n  gap: 3px 16px;\n  max-height: 220px;\n  padding: 3px;\n  overflow-y: auto;\n}\n.le-sync li {\n  display: grid;\n  grid-column: 1 / -1;\n  grid-template-columns: subgrid;\n  place-items: start;\n}\n.le .le-project .le-clipped .le-button:focus-visible {\n  outline-offset: -2px;\n}\n.le-project header > .le-muted {\n  flex: 1 1 0;\n  text-align: end;\n  font-size: 0.88em;\n}\n@container (max-width: 460px) {\n  .le-project-tools [role=status] {\n    order: 1;\n  }\n  .le-sync ul {\n    grid-template-columns: minmax(0, 1fr) auto;\n  }\n  .le-sync li > :last-child {\n    grid-column: 1 / -1;\n  }\n}\n\n/* src/projects/workbench.css */\n.le-bench-head {\n  margin-top: -10px;\n}\n.le-bench-head h2 {\n  font-size: 1.15em;\n}\n.le-bench-head h2 code {\n  margin-left: 4px;\n  font-size: 0.8em;\n}\n.le-refusal pre {\n  padding: 8px 14px;\n  border: 1px solid var(--le-line);\n  border-top: 0;\n  white-space: pre-wrap;\n}\n.le-changes {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  align-items: start;\n  gap: 16px;\n}\n.le-changes > .le-stack {\n  gap: 10px;\n}\n@container (min-width: 760px) {\n  .le-changes {\n    grid-template-columns: 350px minmax(0, 1fr);\n  }\n}\n.le-files {\n  max-height: 44vh;\n  overflow-y: auto;\n  border-top: 1px solid var(--le-line);\n}\n.le-file {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding: 1px 2px 1px 10px;\n  accent-color: var(--le-accent);\n}\n.le-file[data-chosen=true],\nli.le-file:hover {\n  background: var(--le-hover);\n}\n.le-file[data-inside=true] {\n  padding-left: 30px;\n}\n.le-file > :is(input, abbr, .le-button) {\n  flex: none;\n}\n.le-file > strong {\n  flex: 1;\n}\n.le-file-name {\n  flex: 1;\n  min-height: 28px;\n  font: inherit;\n  cursor: pointer;\n  direction: rtl;\n  text-align: left;\n}\n.le .le-file :focus-visible {\n  outline-offset: -1px;\n}\n.le-file abbr {\n  width: 18px;\n  border-radius: var(--le-radius);\n  background: color-mix(in srgb, var(--le-attention) 22%, transparent);\n  font-family: var(--le-mono);\n  font-size: 0.85em;\n  text-align: center;\n  text-decoration: none;\n}\n.le-file abbr:is([data-letter=A], [data-letter="?"]) {\n  background: color-mix(in srgb, var(--le-added) 22%, transparent);\n}\n.le-file abbr:is([data-letter=D], [data-letter="!"]) {\n  background: color-mix(in srgb, var(--le-removed) 25%, transparent);\n}\n.le-commit,\n.le-file-diff {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n}\n.le-whole-line {\n  width: 100%;\n}\n.le-remote-form > input:last-of-type {\n  flex: 0 1 100px;\n}\n.le-operation {\n  display: grid;\n  gap: 8px;\n}\n.le-operation .le-notice {\n  flex-wrap: wrap;\n}\n.le-operation p {\n  flex: 1 1 240px;\n}\n\n/* src/pickup/pickup.css */\n.le-resume-cards {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 10px;\n}\n.le-resume-card {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 10px;\n  padding: 14px;\n}\n.le-resume-card h3 {\n  margin-bottom: 2px;\n  font-size: 1.06em;\n}\n.le-resume-card dl {\n  display: grid;\n  grid-template-columns: 4.6em minmax(0, 1fr);\n  gap: 3px 8px;\n}\n.le-resume-card dt {\n  color: var(--le-muted);\n}\n.le-cited {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 2px 14px;\n}\n.le-fold > summary {\n  width: fit-content;\n  font-weight: 600;\n  cursor: pointer;\n}\n.le-fold[open] > summary {\n  margin-bottom: 8px;\n}\n.le-bullets {\n  padding-left: 20px;\n  list-style: disc;\n}\n.le-sent {\n  padding: 10px 12px;\n  white-space: pre-wrap;\n}\n.le-sent span {\n  display: block;\n  padding-left: 3ch;\n  text-indent: -3ch;\n}\n.le-numbers {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));\n  gap: 10px 16px;\n}\n.le-project-filter {\n  max-width: min(100%, 220px);\n}\n\n/* src/pending/review.css */\n.le-offer {\n  padding: 8px 12px;\n  border: 1px solid var(--le-line);\n  border-radius: var(--le-radius);\n}\n.le-review,\n.le-review .le-stack {\n  align-content: start;\n  gap: 10px;\n}\n.le .le-review:focus-visible {\n  outline: none;\n}\n.le-review kbd {\n  margin-left: 7px;\n  border-style: dashed;\n}\n.le-review:focus-within kbd {\n  border-style: solid;\n}\n.le-review:focus-within :where(.le-queue [aria-current=true]) {\n  box-shadow: inset 3px 0 var(--le-accent);\n}\n.le-write-bar :disabled {\n  cursor: not-allowed;\n  opacity: 0.5;\n}\n.le-review-hint {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 12px;\n  min-height: 30px;\n  color: var(--le-muted);\n}\n.le-review-hint > button[aria-keyshortcuts] {\n  flex: none;\n}\n.le-review-panes {\n  display: grid;\n  grid-template-columns: minmax(220px, 30%) minmax(0, 1fr);\n  align-items: start;\n  gap: 16px;\n}\n.le-queue {\n  position: sticky;\n  top: 0;\n  max-height: max(240px, 100dvh - 290px);\n  padding: 0;\n  overflow-y: auto;\n  list-style: none;\n}\n.le-queue li + li {\n  border-top: 1px solid var(--le-line);\n}\n.le-queue button {\n  width: 100%;\n  padding: 5px 10px;\n}\n.le-queue button:is(:hover, [aria-current=true]) {\n  background: var(--le-hover);\n}\n.le .le-queue button:focus-visible {\n  outline-offset: -2px;\n}\n.le-queue button > span {\n  display: block;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.le-state::before {\n  content: "";\n  display: inline-block;\n  width: 8px;\n  height: 8px;\n  margin-right: 6px;\n  border-radius: 50%;\n  background: var(--le-state, none);\n  box-shadow: inset 0 0 0 1.5px var(--le-state, var(--le-muted));\n}\n.le-state[data-state=applicable] {\n  --le-state: var(--le-good);\n}\n.le-state:is([data-state=stale], [data-state=duplicate]) {\n  --le-state: var(--le-danger);\n}\n.le-state[data-state=over_limit] {\n  --le-state: var(--le-attention);\n}\n.le-verdict .le-state {\n  margin-right: 6px;\n  font-weight: 600;\n}\n.le-write-bar {\n  padding-bottom: 10px;\n  border-bottom: 1px solid var(--le-line);\n  font-variant-numeric: tabular-nums;\n  scroll-margin-top: 56px;\n}\n.le-asking ~ .le-actions {\n  display: none;\n}\n.le-write[data-outdated=true] > :not(.le-write-bar) {\n  opacity: 0.4;\n  transition: opacity 0.1s 0.1s;\n}\n.le-write h2 {\n  font-size: 1.08em;\n}\n.le-operation {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n}\n.le .le-operation p code {\n  white-space: normal;\n}\n@container (max-width: 680px) {\n  .le-review-panes {\n    grid-template-columns: minmax(0, 1fr);\n  }\n  .le-queue {\n    display: none;\n  }\n}\n\n/* src/pending/pending.css */\n.le-summary {\n  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));\n  gap: 12px;\n}\n.le-chart {\n  padding: 6px 12px 10px;\n}\n.le-chart h2 {\n  margin-bottom: 4px;\n  font-weight: 500;\n}\n.le-chart li {\n  display: grid;\n  grid-template-columns: 8.4em minmax(0, 1fr) 3em;\n  align-items: center;\n  gap: 8px;\n  padding-block: 1px;\n  font-variant-numeric: tabular-nums;\n}\n.le-chart li > :last-child {\n  text-align: end;\n}\n.le-bar i {\n  display: block;\n  min-width: 2px;\n  height: 8px;\n  border-radius: 2px;\n  background: var(--le-accent);\n}\n@container (max-width: 600px) {\n  .le-summary .le-table :is(th, td) {\n    padding-inline: 8px;\n  }\n  .le-writes thead {\n    display: none;\n  }\n  .le-writes tr {\n    display: grid;\n    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);\n    gap: 0 8px;\n    padding: 8px 12px;\n  }\n  .le-writes tr + tr {\n    border-top: 1px solid var(--le-line);\n  }\n  .le-writes.le-table td {\n    padding: 0;\n    overflow: hidden;\n    border: 0;\n    text-overflow: ellipsis;\n    white-space: nowrap;\n  }\n  .le-writes td:nth-child(3) {\n    text-align: end;\n  }\n}\n\n/* src/study/tree.css */\n.le .le-tree {\n  padding-inline-start: 10px;\n  list-style: none;\n}\n.le-pane .le-tree {\n  padding: 0;\n}\n.le-thread {\n  display: flex;\n  border-radius: var(--le-radius);\n}\n.le-thread[aria-current] {\n  background: var(--le-hover);\n}\n.le-rail,\n.le-knot {\n  --level: calc(6px + 0.75em);\n  position: relative;\n  flex: none;\n  width: 16px;\n}\n:is(.le-rail, .le-knot)[data-on=true]::before,\n.le-knot[data-hangs=true]::after,\n.le-rail[data-turns=true]::after {\n  position: absolute;\n  inset-inline-start: 7px;\n  border-inline-start: 1px solid var(--le-control-line);\n  content: "";\n}\n.le-rail::before {\n  inset-block: 0;\n}\n.le-knot::before {\n  inset-block: calc(var(--level) + 7px) 0;\n}\n.le-knot::after {\n  height: calc(var(--level) - 8px);\n}\n.le-rail[data-turns=true]::after {\n  width: 10px;\n  height: var(--level);\n  border-bottom: 1px solid var(--le-control-line);\n  border-end-start-radius: 6px;\n}\n.le-dot {\n  flex: none;\n  box-sizing: border-box;\n  width: 9px;\n  height: 9px;\n  border: 1.5px solid var(--colour, var(--le-muted));\n  border-radius: 50%;\n  background: var(--colour);\n}\n.le-knot .le-dot {\n  position: absolute;\n  inset-inline-start: 3px;\n  top: calc(var(--level) - 5px);\n}\n[data-status=root] .le-dot {\n  --colour: var(--le-muted);\n  border-radius: 2px;\n}\n[data-status=suggested] .le-dot {\n  border-color: var(--le-attention);\n}\n[data-status=open] .le-dot {\n  --colour: var(--le-accent);\n}\n[data-status=resolved] .le-dot {\n  --colour: var(--le-good);\n}\n.le-thread-body {\n  display: grid;\n  flex: 1;\n  grid-template-columns: minmax(0, 1fr);\n  min-width: 0;\n  padding: 6px;\n}\n:is(.le-thread, .le-thread-card) header {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 8px;\n}\n.le-thread s {\n  color: var(--le-muted);\n}\n.le-topic {\n  font-weight: 600;\n}\n.le-topic:hover {\n  text-decoration: underline;\n  text-underline-offset: 3px;\n}\n.le-thread-words {\n  white-space: pre-wrap;\n}\n:is(.le-thread-body, .le-thread-card) > .le-actions {\n  gap: 0 2px;\n  margin-top: 2px;\n  margin-inline-start: -8px;\n}\n:is(.le-thread-body, .le-thread-card) > .le-actions > .le-button {\n  min-height: 24px;\n  padding-block: 1px;\n}\n:is(.le-thread-body, .le-thread-card) > .le-actions > [data-look=primary] {\n  margin-inline-start: 8px;\n}\n.le-thread-body > .le-actions > .le-button[data-look=primary] {\n  margin-top: 2px;\n}\n@container (min-width: 900px) {\n  .le-thread-body {\n    grid-template-columns: minmax(0, 1fr) auto;\n    align-items: start;\n  }\n  .le-thread-body > :is(p, details) {\n    grid-column: 1 / -1;\n  }\n  .le-thread-body > .le-actions {\n    grid-area: 1 / 2;\n    flex-flow: row-reverse nowrap;\n    margin: -2px 0;\n  }\n  .le-thread-body > .le-actions > [data-look=primary] {\n    margin-inline-start: 0;\n  }\n}\n\n/* src/study/study.css */\n.le-forest {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  align-items: start;\n  gap: 16px;\n}\n.le-forest > nav {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  max-height: 190px;\n  overflow-y: auto;\n}\n.le-forest > nav > [aria-current] {\n  display: grid;\n  gap: 2px;\n  padding: 8px 12px;\n}\n.le .le-forest > nav > :focus-visible {\n  outline-offset: -2px;\n}\n.le-forest > nav > [aria-current] + [aria-current] {\n  border-top: 1px solid var(--le-line);\n}\n.le-forest > nav > :is(:hover, [aria-current=true]) {\n  background: var(--le-hover);\n}\n.le-forest > nav > [aria-current=true] {\n  box-shadow: inset 2px 0 var(--le-accent);\n}\n@container (min-width: 720px) {\n  .le-forest {\n    grid-template-columns: 270px minmax(0, 1fr);\n  }\n  .le-forest > nav {\n    max-height: 70vh;\n  }\n}\n.le-tree-panel > :is(.le-tree, footer) {\n  padding: 8px 10px;\n}\n.le-tree-panel > .le-button {\n  margin: 0 10px 8px;\n}\n.le-tree-panel > footer {\n  border-top: 1px solid var(--le-line);\n}\n.le-thread-card {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 4px;\n  max-width: 560px;\n  padding: 10px 14px;\n}\n.le-thread-card header {\n  position: relative;\n  padding-inline-start: 17px;\n}\n.le-thread-card .le-dot {\n  position: absolute;\n  inset-inline-start: 0;\n  top: calc(0.75em - 4px);\n}\n.le-widget summary {\n  width: fit-content;\n  padding-block: 2px;\n  cursor: pointer;\n}\n.le-widget iframe {\n  display: block;\n  width: 100%;\n  margin-block: 4px;\n  border: 0;\n}\n.le-widget-buttons {\n  display: grid;\n  justify-items: start;\n  gap: 4px;\n  margin-bottom: 4px;\n}\n.le-widget-buttons .le-button {\n  font-weight: 400;\n  text-align: start;\n  white-space: normal;\n}\n\n/* src/kit/touch.css */\n@container (max-width: 480px) {\n  .le-button:not([data-look=link]),\n  .le-input,\n  .le-segments button,\n  .le-tabs button,\n  .le-checkbox {\n    min-height: 40px;\n  }\n  .le-button:not([data-look=link]) {\n    min-width: 40px;\n  }\n  footer > .le-button[data-look=link] {\n    min-height: 40px;\n  }\n  .le-today [aria-keyshortcuts]::after {\n    display: none;\n  }\n  textarea.le-input {\n    padding-block: 9px;\n  }\n  .le-tabs {\n    justify-content: space-between;\n    gap: 0;\n    font-size: min(1em, 3.9cqi);\n  }\n}\n\n/* src/shell/index.css */\n.le-page {\n  max-width: 1240px;\n  container-type: inline-size;\n}\n.le .le-view:focus-visible {\n  outline: none;\n}\n.le-facts {\n  color: var(--le-muted);\n  font-size: 0.92em;\n}\n.le-facts .le-chip {\n  margin-right: 8px;\n}\n.le-setup {\n  max-width: 680px;\n  padding: 20px;\n}\n\n/* src/hosts/desktop/index.css */\n.le-desktop {\n  --le-text: var(--ui-text-primary);\n  --le-muted: var(--ui-text-secondary);\n  --le-line: var(--ui-stroke-tertiary);\n  --le-control-line: var(--ui-stroke-secondary);\n  --le-surface: var(--ui-bg-editor);\n  --le-raised: var(--ui-bg-elevated);\n  --le-hover: var(--ui-row-hover-background);\n  --le-selected: var(--ui-row-active-background);\n  --le-page: var(--ui-bg-chrome);\n  --le-accent: var(--dt-primary);\n  --le-on-accent: var(--dt-primary-foreground);\n  --le-attention: var(--ui-yellow);\n  --le-good: var(--ui-green);\n  --le-danger: var(--dt-destructive);\n  --le-added: var(--ui-green);\n  --le-removed: var(--ui-red);\n  --le-above-detail: 160px;\n  --le-radius: 4px;\n  --le-font: var(--dt-font-sans);\n  --le-mono: var(--dt-font-mono);\n  height: 100%;\n  overflow-y: auto;\n}\n.le-desktop .le-page {\n  margin-inline: auto;\n  padding: 8px clamp(12px, 3cqi, 28px) 40px;\n}\n.le-desktop.le-pane .le-page {\n  padding: 10px;\n}\n.le-desktop .le-input[type=search] {\n  border-width: 0 0 1px;\n  border-color: var(--le-line);\n  border-radius: 0;\n  background: none;\n}\n.le-desktop .le-input[type=search]:focus-visible {\n  border-color: var(--le-accent);\n  outline: none;\n  box-shadow: 0 1px var(--le-accent);\n}\n.le-desktop :is(ul.le-panel, .le-resume-card, .le-pin) {\n  border-block-width: 0;\n  border-right-width: 0;\n  border-radius: 0;\n  background: none;\n}\n.le-desktop :is(ul.le-panel, .le-resume-card) {\n  border-left-width: 0;\n}\n.le-desktop .le-resume-card {\n  padding: 4px 0 14px;\n}\n.le-desktop .le-pin {\n  padding: 4px 0 6px 12px;\n  border-left-width: 2px;\n}\n.le-desktop .le-pins {\n  gap: 14px;\n}\n.le-badge {\n  display: inline-flex;\n  align-items: center;\n  gap: 4px;\n  height: 100%;\n  padding-inline: 6px;\n  font: inherit;\n  cursor: pointer;\n}\n.le-badge:hover {\n  background: var(--ui-control-hover-background);\n}\n.le-study-chip::before {\n  width: 6px;\n  height: 6px;\n  border-radius: 50%;\n  background: var(--ui-text-quaternary);\n  content: "";\n}\n.le-study-chip[data-state=ready]::before {\n  background: var(--ui-green);\n}\n.le-study-chip[data-state=failed]::before {\n  background: var(--dt-destructive);\n}\n.le-desktop.le-inline {\n  height: auto;\n  overflow: visible;\n}\n';

// src/hosts/desktop/keyGuard.ts
var OUR_ROOT = ".le-desktop, .le-badge";
function guardKeys() {
  const marker = document.createElement("div");
  marker.setAttribute("role", "dialog");
  marker.setAttribute("aria-hidden", "true");
  marker.style.position = "fixed";
  let root = null;
  const enter = (next) => {
    root = next;
    if (!root) marker.remove();
    else if (!marker.isConnected) document.body.append(marker);
  };
  const follow = ({ target }) => enter(target instanceof Element ? target.closest(OUR_ROOT) : null);
  const capture = (event) => {
    if (event.target !== document.body) follow(event);
    if (!root) return;
    if (event.key === "Escape" || isModEnter(event)) {
      event.stopImmediatePropagation();
      relayKey(event);
    } else if (isLetter(event) && !(isOnShow(root) && root.hasChildNodes())) {
      enter(null);
      event.preventDefault();
      event.stopImmediatePropagation();
      document.body.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  };
  const keepFromWindow = (event) => {
    if (root && (event.key === "Enter" || isLetter(event))) event.stopPropagation();
  };
  const stopped = new AbortController();
  const { signal } = stopped;
  window.addEventListener("pointerdown", follow, { signal, capture: true });
  window.addEventListener("focusin", follow, { signal, capture: true });
  window.addEventListener("keydown", capture, { signal, capture: true });
  document.addEventListener("keydown", keepFromWindow, { signal });
  keepFocusInside(OUR_ROOT, signal);
  return () => {
    stopped.abort();
    enter(null);
  };
}
function isLetter({ key, ctrlKey, metaKey, altKey }) {
  return key.length === 1 && !ctrlKey && !metaKey && !altKey;
}

// src/hosts/desktop/study.tsx
import {
  COMPOSER_AREAS,
  host as host11,
  KEYBINDS_AREA,
  PALETTE_AREA as PALETTE_AREA2,
  STATUSBAR_AREAS,
  useValue as useValue2
} from "@hermes/plugin-sdk";

// src/study/ChatTree.tsx
import { Fragment as Fragment57, jsx as jsx94, jsxs as jsxs86 } from "react/jsx-runtime";
var isAsking = createStore(false);
function useChatTree(owner, sessionId) {
  return useRead("/study/tree", { parameters: { owner, session: sessionId ?? "-" }, pollMs: POLL_MS3 });
}
function ChatTree({ owner, sessionId }) {
  const tree = useChatTree(owner, sessionId);
  const asks = isAsking.use();
  if (!sessionId) return /* @__PURE__ */ jsx94(Empty, { title: "No chat in view", children: "Open a chat, and its side threads show here." });
  return /* @__PURE__ */ jsxs86(Fragment57, { children: [
    /* @__PURE__ */ jsx94("div", { className: "le-actions", children: /* @__PURE__ */ jsx94(Button, { onClick: () => isAsking.set(true), children: "Side question…" }) }),
    /* @__PURE__ */ jsx94(Loaded, { query: tree, children: (data) => data.nodes.length > 0 ? /* @__PURE__ */ jsxs86(Fragment57, { children: [
      /* @__PURE__ */ jsx94(TreeDrawing, { tree: data, inPane: true }),
      /* @__PURE__ */ jsx94("div", { className: "le-actions", children: /* @__PURE__ */ jsx94(Exports, { nodes: data.nodes }) })
    ] }) : /* @__PURE__ */ jsx94(Empty, { title: "No side threads yet", children: "Ask something off the topic. The agent finishes its answer, and parks your question here." }) }),
    asks && /* @__PURE__ */ jsx94(QuestionDialog, { owner, sessionId, onClose: () => isAsking.set(false) })
  ] });
}

// src/study/ThreadCard.tsx
import { jsx as jsx95, jsxs as jsxs87 } from "react/jsx-runtime";
var OFFERS2 = {
  root: [],
  suggested: ["open", "later", "drop"],
  open: ["open"],
  resolved: ["open"],
  dropped: ["restore"]
};
function ThreadCard({ id }) {
  return /^[0-9a-f]{12}$/.test(id) ? /* @__PURE__ */ jsx95(Stored, { id }) : /* @__PURE__ */ jsx95(Unknown, {});
}
function Stored({ id }) {
  const { data, error } = useRead("/study/cards/{node_id}", {
    parameters: { node_id: id },
    pollMs: (answer) => answer?.node === null ? Number.POSITIVE_INFINITY : POLL_MS
  });
  if (!data) return /* @__PURE__ */ jsxs87("p", { className: "le-muted", children: [
    "↳ Side question",
    error && `. ${error.message}`
  ] });
  const { node } = data;
  if (!node) return /* @__PURE__ */ jsx95(Unknown, {});
  if (node.later && node.status === "suggested") return null;
  return /* @__PURE__ */ jsxs87(
    "article",
    {
      className: "le-thread-card le-panel le-view",
      "data-status": node.status,
      "aria-label": node.topic,
      tabIndex: -1,
      children: [
        /* @__PURE__ */ jsxs87("header", { children: [
          /* @__PURE__ */ jsx95("span", { className: "le-dot" }),
          /* @__PURE__ */ jsx95("strong", { dir: "auto", children: node.topic }),
          /* @__PURE__ */ jsxs87("span", { className: "le-facts", children: [
            "side thread · ",
            STATUS_WORDS[node.status]
          ] })
        ] }),
        /* @__PURE__ */ jsx95(ThreadWords, { node }),
        /* @__PURE__ */ jsx95(ThreadActions, { node, offers: OFFERS2[node.status] })
      ]
    }
  );
}
function Unknown() {
  return /* @__PURE__ */ jsx95("p", { className: "le-muted", children: "↳ A side question that is no longer stored, or is from the Study Tree plugin." });
}

// src/hosts/desktop/study.tsx
import { jsx as jsx96 } from "react/jsx-runtime";
var SELECTION_MS = 6e4;
function registerStudy(ctx, adapter) {
  const { hosted } = renderers(adapter);
  isAsking.set(false);
  const render2 = ({ attrs }) => hosted(/* @__PURE__ */ jsx96(InlineThreadCard, { id: attrs.id ?? "" }))();
  ctx.register({
    id: "study-card",
    area: "transcript.directives",
    data: { name: "study-tree-node", render: render2 }
  });
  if (hasPanes()) whileSwitchedOn(ctx, "study", () => addPlaces(ctx, adapter));
}
function addPlaces(ctx, adapter) {
  const pane = addPane(ctx, { id: "study", title: "Study", render: renderers(adapter).framed(/* @__PURE__ */ jsx96(Pane, {})) });
  const selection = watchSelection();
  ctx.onDispose(selection.stop);
  const ask2 = (text) => {
    if (!host11.state.focusedStoredSessionId.get())
      return adapter.notify({
        kind: "error",
        message: "Open a chat first: a side question branches off it."
      });
    if (text.trim()) prefill(adapter.storage, text.trim());
    isAsking.set(true);
    pane.show();
  };
  const askMenu = {
    items: ({ selection: text }) => text.trim() ? [{ label: "Ask as a side question", onSelect: () => ask2(text) }] : []
  };
  const chip = renderers(adapter).hosted(/* @__PURE__ */ jsx96(Chip, { onClick: pane.toggle.run }));
  const removers = [
    { id: "study-chip", area: STATUSBAR_AREAS.right, render: chip },
    { id: "study-key", area: KEYBINDS_AREA, data: { ...pane.toggle, defaults: ["mod+shift+y"] } },
    {
      id: "study-ask",
      area: PALETTE_AREA2,
      data: { id: "loose-ends.ask", label: "Loose Ends: Side question…", run: () => ask2(selection.get()) }
    },
    ...COMPOSER_AREAS.contextMenu ? [{ id: "study-menu", area: COMPOSER_AREAS.contextMenu, data: askMenu }] : []
  ].map((contribution) => ctx.register(contribution));
  return () => {
    for (const remove of [...removers, pane.dispose, selection.stop]) remove();
  };
}
function watchSelection() {
  let text = "";
  let timer;
  const remember2 = () => {
    const selected = String(document.getSelection() ?? "");
    if (!selected.trim() || document.activeElement?.closest(".le-dialog")) return;
    text = selected;
    clearTimeout(timer);
    timer = setTimeout(forget2, SELECTION_MS);
  };
  const forget2 = () => {
    text = "";
    clearTimeout(timer);
  };
  document.addEventListener("selectionchange", remember2);
  return {
    get: () => text,
    stop() {
      document.removeEventListener("selectionchange", remember2);
      forget2();
    }
  };
}
function useFocusedChat() {
  const active = useValue2(host11.state.profile);
  const owner = useValue2(host11.state.focusedSessionProfile) || active;
  return { owner, sessionId: useValue2(host11.state.focusedStoredSessionId) };
}
function Pane() {
  return /* @__PURE__ */ jsx96(ChatTree, { ...useFocusedChat() });
}
function InlineThreadCard({ id }) {
  return /* @__PURE__ */ jsx96("div", { className: "le le-desktop le-inline", children: /* @__PURE__ */ jsx96(ThreadCard, { id }) });
}
function Chip({ onClick }) {
  const { owner, sessionId } = useFocusedChat();
  const { data, error } = useChatTree(owner, sessionId);
  const waiting = data?.nodes.filter(({ status }) => status === "open" || status === "suggested").length;
  if (error?.code === "FEATURE_OFF") return null;
  const meaning = error ? error.message : `${count(waiting ?? 0, "unfinished side thread")} in this chat's tree`;
  return /* @__PURE__ */ jsx96(
    "button",
    {
      type: "button",
      className: "le-badge le-study-chip",
      "data-state": error ? "failed" : data ? "ready" : "loading",
      title: meaning,
      onClick,
      children: error ? "Study: not answering" : waiting ? `Study · ${waiting}` : "Study"
    }
  );
}

// src/hosts/desktop/today.tsx
import { Codicon, host as host12, queryClient, STATUSBAR_AREAS as STATUSBAR_AREAS2 } from "@hermes/plugin-sdk";
import { jsx as jsx97, jsxs as jsxs88 } from "react/jsx-runtime";
var HINTS = [
  "plugin.loose-ends.activity.changed",
  "plugin.loose-ends.pins.changed",
  "plugin.loose-ends.study.changed",
  "message.complete",
  "gateway.ready"
];
function registerToday(ctx, adapter) {
  ctx.register({ id: "count", area: STATUSBAR_AREAS2.right, render: renderers(adapter).hosted(/* @__PURE__ */ jsx97(ForScope, {})) });
  for (const event of HINTS)
    ctx.onDispose(host12.onEvent(event, () => queryClient.invalidateQueries(liveReads(/^\/changes/))));
}
function ForScope() {
  return /* @__PURE__ */ jsx97(Count, {}, useHost().useScope().connection);
}
function Count() {
  const [whileHidden] = useAlertSetting();
  const today = useRead("/today", { whileHidden }).data;
  useLiveUpdates(whileHidden);
  useAlerts(today);
  const needed = today?.counts.needs_you;
  if (!needed) return null;
  const label = `${needed} ${needed === 1 ? "thing needs" : "things need"} you`;
  const open3 = () => openPage("today");
  return /* @__PURE__ */ jsxs88("button", { type: "button", className: "le-badge", "aria-label": label, title: label, onClick: open3, children: [
    /* @__PURE__ */ jsx97(Codicon, { name: "checklist" }),
    needed
  ] });
}

// src/hosts/desktop/index.tsx
import { jsx as jsx98 } from "react/jsx-runtime";
var ID = "loose-ends";
var NAME = "Loose Ends";
function register(ctx) {
  const style = document.createElement("style");
  style.textContent = index_default;
  document.head.append(style);
  ctx.onDispose(() => style.remove());
  const adapter = desktopHost(ctx);
  ctx.onDispose(keepStrayTyping(adapter));
  ctx.onDispose(guardKeys());
  ctx.onDispose(ignoreSecondClicks());
  const render2 = () => /* @__PURE__ */ jsx98("div", { className: "le le-desktop", children: /* @__PURE__ */ jsx98(App, { host: adapter }) });
  ctx.register({ id: "page", area: ROUTES_AREA, title: NAME, render: render2, data: { path: PAGE_PATH } });
  ctx.register({
    id: "nav",
    area: SIDEBAR_NAV_AREA,
    data: { path: PAGE_PATH, label: NAME, codicon: "checklist" }
  });
  registerToday(ctx, adapter);
  registerCorkboard(ctx, adapter);
  registerStudy(ctx, adapter);
  for (const { id, label, keywords: keywords28 } of TABS) {
    const run = () => openPage(id);
    const data = { id: `${ID}.${id}`, label: `${NAME}: ${label}`, keywords: keywords28, run };
    ctx.register({ id: `open-${id}`, area: PALETTE_AREA3, data });
  }
}
var index_default2 = {
  id: ID,
  name: NAME,
  description: "What is waiting on you, and where you left off.",
  register
};
export {
  index_default2 as default
};
