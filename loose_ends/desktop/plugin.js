// Built from ui/ by `make build`. Edit it there.

// src/hosts/desktop/index.tsx
import { host as host4, PALETTE_AREA, ROUTES_AREA, SIDEBAR_NAV_AREA } from "@hermes/plugin-sdk";

// src/shell/App.tsx
import { useId as useId5 } from "react";

// src/api/client.ts
import { useMutation, useQuery, useQueryClient } from "@hermes/plugin-sdk";

// src/hosts/host.ts
import { createContext, useContext } from "react";
var HostContext = createContext(null);
function useHost() {
  const host5 = useContext(HostContext);
  if (!host5) throw new Error("Loose Ends was rendered without a host.");
  return host5;
}

// src/kit/words.ts
function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
function lines(typed2) {
  return typed2.split(/\r\n?|\n/).filter((line) => line.trim());
}

// src/kit/time.ts
var UNITS = [
  [86400, "day"],
  [3600, "hour"],
  [60, "minute"]
];
function duration(seconds) {
  const unit = UNITS.find(([size]) => seconds >= size);
  return unit ? count(Math.floor(seconds / unit[0]), unit[1]) : "under a minute";
}
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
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
  if (!status) return new ApiFailure("Hermes did not answer. Check that it is still running.", "UNREACHABLE");
  const { code, detail } = parse(text);
  if (code && Array.isArray(detail)) {
    const problems = detail.map(({ field, message }) => [field, message]);
    return new ApiFailure(
      problems.map((each) => each.join(": ")).join("; "),
      code,
      Object.fromEntries(problems)
    );
  }
  if (code && typeof detail === "string") return new ApiFailure(detail, code);
  if (status === "404") return new ApiFailure("Hermes answered “Plugin not found”.", "PLUGIN_NOT_FOUND");
  const cause = typeof detail === "string" ? `: ${detail}` : "";
  return new ApiFailure(`Hermes answered with status ${status}${cause}. Reload and try again.`, "HOST_ERROR");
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
var ROOT_KEY = "loose-ends";
function useRead(path, options = {}) {
  const { parameters, pollMs = POLL_MS, keepPrevious = false, cached = true } = options;
  const host5 = useHost();
  const { owner, connection } = host5.useScope();
  const url = withParameters(path, { owner, ...parameters });
  return useQuery({
    queryKey: [ROOT_KEY, connection, owner, url],
    queryFn: () => request(host5, url),
    refetchInterval: typeof pollMs === "function" ? (query) => pollMs(query.state.data) : pollMs,
    refetchOnWindowFocus: pollMs !== false,
    placeholderData: keepPrevious ? (previous) => previous : void 0,
    staleTime: 0,
    retry: false,
    // Hermes is usually on this machine, so being offline is no reason to wait.
    networkMode: "always",
    ...cached ? {} : { gcTime: 0 }
  });
}
function useClient() {
  const host5 = useHost();
  const { owner } = host5.useScope();
  const queries = useQueryClient();
  return {
    send: (path, options) => request(host5, withParameters(path, { owner }), options),
    reload: () => queries.invalidateQueries({ queryKey: [ROOT_KEY] })
  };
}
function useChange(change) {
  const { send, reload } = useClient();
  return useMutation({
    mutationFn: (input) => change(send, input),
    onSettled: reload,
    retry: false,
    networkMode: "always"
  });
}
async function runJob(send, path) {
  const started = await send(`${path}?background=true`, { method: "POST" });
  for (; ; ) {
    const job = await send(`/jobs/${started.job_id}`);
    if (job.error) throw new ApiFailure(job.error.detail, job.error.code);
    if (job.state === "done") return job.result;
    await sleep(JOB_POLL_MS);
  }
}
async function request(host5, url, options = {}) {
  try {
    return await host5.request(url, options);
  } catch (error) {
    throw explain(error);
  }
}
function withParameters(path, parameters) {
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(parameters[name] ?? ""));
  const query = Object.entries(parameters).flatMap(
    ([name, value]) => value && !path.includes(`{${name}}`) ? [[name, value]] : []
  );
  return query.length ? `${filled}${path.includes("?") ? "&" : "?"}${new URLSearchParams(query)}` : filled;
}

// src/kit/states.tsx
import { jsx, jsxs } from "react/jsx-runtime";
function Loading() {
  return /* @__PURE__ */ jsxs("div", { className: "le-loading", role: "status", "aria-label": "Loading", children: [
    /* @__PURE__ */ jsx("div", {}),
    /* @__PURE__ */ jsx("div", {}),
    /* @__PURE__ */ jsx("div", {})
  ] });
}
function Empty({ title, children }) {
  return /* @__PURE__ */ jsxs("div", { className: "le-empty", children: [
    /* @__PURE__ */ jsx("h2", { children: title }),
    /* @__PURE__ */ jsx("p", { className: "le-muted", children })
  ] });
}
function Notice({ tone = "error", action, children }) {
  return /* @__PURE__ */ jsxs("div", { className: "le-notice", "data-tone": tone, role: tone === "error" ? "alert" : "status", children: [
    /* @__PURE__ */ jsx("p", { children }),
    action
  ] });
}

// src/kit/Tabs.tsx
import { jsx as jsx2 } from "react/jsx-runtime";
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
  return /* @__PURE__ */ jsx2("div", { className: "le-tabs", role: "tablist", "aria-label": "Loose Ends", onKeyDown: move, children: tabs.map(({ id, label }) => /* @__PURE__ */ jsx2(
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

// src/kit/Button.tsx
import { jsx as jsx3 } from "react/jsx-runtime";
function Button({ look = "plain", busy = false, onClick, ...rest }) {
  return /* @__PURE__ */ jsx3(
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

// src/kit/CopyButton.tsx
import { useEffect, useState } from "react";
import { jsx as jsx4, jsxs as jsxs2 } from "react/jsx-runtime";
function CopyButton({ text }) {
  const host5 = useHost();
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = outcome ? setTimeout(() => setOutcome(""), 2500) : void 0;
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => setOutcome(await host5.copy(text) ? "Copied" : "Not copied");
  return /* @__PURE__ */ jsx4(Button, { onClick: copy, "aria-live": "polite", children: outcome || "Copy" });
}
function Command({ text }) {
  return /* @__PURE__ */ jsxs2("div", { className: "le-command", children: [
    /* @__PURE__ */ jsx4("code", { children: text }),
    /* @__PURE__ */ jsx4(CopyButton, { text })
  ] });
}

// src/kit/Dialog.tsx
import { useId, useLayoutEffect, useRef } from "react";
import { jsx as jsx5, jsxs as jsxs3 } from "react/jsx-runtime";
function Dialog({ title, onClose, footer, isDocument = false, children }) {
  const element = useRef(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return /* @__PURE__ */ jsxs3(
    "dialog",
    {
      ref: element,
      className: "le-dialog",
      "data-wide": isDocument,
      "aria-labelledby": titleId,
      onClose: (event) => event.currentTarget.open || onClose(),
      children: [
        /* @__PURE__ */ jsx5("h2", { id: titleId, children: title }),
        /* @__PURE__ */ jsx5("div", { className: "le-dialog-body", tabIndex: isDocument ? 0 : void 0, children }),
        /* @__PURE__ */ jsx5("div", { className: "le-actions le-dialog-footer", children: footer })
      ]
    }
  );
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
    use: () => useSyncExternalStore(subscribe, get)
  };
}

// src/shell/feedback.ts
function useFeedback() {
  const host5 = useHost();
  const { send, reload } = useClient();
  const complain = (error) => host5.notify({ kind: "error", message: messageOf(error) });
  const undo = (path) => void send(path, { method: "POST" }).finally(reload).catch(complain);
  return {
    complain,
    confirm(message, undoPath) {
      const action = undoPath ? { label: "Undo", onClick: () => undo(undoPath) } : void 0;
      host5.notify({ kind: "success", message, action });
    }
  };
}

// src/shell/HandoffDialog.tsx
import { Fragment, jsx as jsx6, jsxs as jsxs4 } from "react/jsx-runtime";
var handoff = createStore(null);
function HandoffDialog() {
  const host5 = useHost();
  const { complain } = useFeedback();
  const brief = handoff.use();
  if (!brief) return null;
  const close = () => handoff.set(null);
  const start = () => {
    close();
    host5.openChat({ owner: brief.owner, sessionId: null, draft: brief.text }).catch((error) => {
      handoff.set(brief);
      complain(error);
    });
  };
  const footer = /* @__PURE__ */ jsxs4(Fragment, { children: [
    /* @__PURE__ */ jsx6(Button, { look: "quiet", onClick: close, children: "Cancel" }),
    /* @__PURE__ */ jsx6(CopyButton, { text: brief.text }),
    /* @__PURE__ */ jsx6(Button, { look: "primary", onClick: start, children: "Open a new chat" })
  ] });
  return /* @__PURE__ */ jsxs4(Dialog, { title: "Start fresh", onClose: close, footer, children: [
    /* @__PURE__ */ jsxs4("p", { className: "le-muted", children: [
      "A new chat",
      brief.owner && ` in ${brief.owner}`,
      " gets this brief as a draft, without the old history. Nothing is sent until you send it."
    ] }),
    /* @__PURE__ */ jsx6(
      "textarea",
      {
        className: "le-input",
        "aria-label": "Handoff brief",
        rows: 15,
        value: brief.text,
        onChange: (event) => handoff.set({ ...brief, text: event.target.value })
      }
    )
  ] });
}

// src/shell/PluginNotFound.tsx
import { jsx as jsx7, jsxs as jsxs5 } from "react/jsx-runtime";
function PluginNotFound({ retry }) {
  const profile = useHost().useScope().owner ?? "default";
  const hermes = `hermes -p ${/^[\w-]+$/.test(profile) ? profile : "PROFILE"}`;
  return /* @__PURE__ */ jsxs5("section", { className: "le-panel le-stack le-setup", role: "alert", children: [
    /* @__PURE__ */ jsxs5("h2", { children: [
      "Loose Ends is not running in the profile “",
      profile,
      "”"
    ] }),
    /* @__PURE__ */ jsx7("p", { children: "Hermes answered “Plugin not found”. It keeps plugins separately for each profile, and this one has not enabled Loose Ends, or has not restarted since. Run this, then restart Hermes:" }),
    /* @__PURE__ */ jsx7(Command, { text: `${hermes} plugins enable loose-ends` }),
    /* @__PURE__ */ jsx7("p", { children: "If it says that the plugin is not installed, install it there, with the repository's address:" }),
    /* @__PURE__ */ jsx7(Command, { text: `${hermes} plugins install "GIT_URL#loose_ends" --enable` }),
    /* @__PURE__ */ jsx7("p", { className: "le-muted", children: "Enabled already? With several profiles, some Hermes versions check another profile's list of plugins by mistake. Enabling Loose Ends in every profile avoids that." }),
    /* @__PURE__ */ jsx7("div", { children: retry })
  ] });
}

// src/shell/Loaded.tsx
import { Fragment as Fragment2, jsx as jsx8, jsxs as jsxs6 } from "react/jsx-runtime";
function Loaded({ query, children }) {
  return /* @__PURE__ */ jsxs6(Fragment2, { children: [
    /* @__PURE__ */ jsx8(Failure, { query }),
    query.data === void 0 ? query.error === null && /* @__PURE__ */ jsx8(Loading, {}) : children(query.data)
  ] });
}
function Failure({ query }) {
  if (!query.error) return null;
  const retry = /* @__PURE__ */ jsx8(Button, { onClick: () => query.refetch(), children: "Try again" });
  if (query.error.code === "PLUGIN_NOT_FOUND") return /* @__PURE__ */ jsx8(PluginNotFound, { retry });
  return /* @__PURE__ */ jsxs6(Notice, { action: retry, children: [
    query.error.message,
    query.data !== void 0 && " What you see may be out of date."
  ] });
}
function SourceErrors({ errors }) {
  return errors.map(({ feature, owner, detail }) => /* @__PURE__ */ jsxs6(Notice, { children: [
    /* @__PURE__ */ jsxs6("strong", { children: [
      owner ?? feature,
      ":"
    ] }),
    " ",
    detail
  ] }, `${owner}/${detail}`));
}

// src/shell/navigation.ts
var place = createStore({ tab: "today", owner: null, subject: null });
function showTab(tab, owner = null, subject = null) {
  place.set({ tab, owner, subject });
}

// src/corkboard/Board.tsx
import { useDeferredValue, useState as useState6 } from "react";

// src/corkboard/AddDialog.tsx
import { useId as useId3 } from "react";

// src/kit/Field.tsx
import { useId as useId2 } from "react";
import { jsx as jsx9, jsxs as jsxs7 } from "react/jsx-runtime";
function Field({ label, value, hint, problem, rows, onChange }) {
  const id = useId2();
  const note = problem ? `Not saved: ${problem}.` : hint;
  const shared = {
    id,
    value,
    className: "le-input",
    spellCheck: false,
    "aria-invalid": Boolean(problem),
    "aria-describedby": note && `${id}-note`,
    onChange: (event) => onChange(event.target.value)
  };
  return /* @__PURE__ */ jsxs7("div", { className: "le-field", children: [
    /* @__PURE__ */ jsx9("label", { htmlFor: id, children: label }),
    rows ? /* @__PURE__ */ jsx9("textarea", { rows, ...shared }) : /* @__PURE__ */ jsx9("input", { ...shared }),
    note && /* @__PURE__ */ jsx9("p", { id: `${id}-note`, className: problem ? void 0 : "le-muted", children: note })
  ] });
}
function Checkbox({ label, checked, onChange }) {
  return /* @__PURE__ */ jsxs7("label", { className: "le-checkbox", children: [
    /* @__PURE__ */ jsx9("input", { type: "checkbox", checked, onChange: (event) => onChange(event.target.checked) }),
    label
  ] });
}

// src/corkboard/AddDialog.tsx
import { Fragment as Fragment3, jsx as jsx10, jsxs as jsxs8 } from "react/jsx-runtime";
var BLANK = { title: "", kind: "task", choices: "", detail: "", link: "", unblocks: "", waiting_on: "" };
var KINDS = { task: "A task", yes_no: "Yes or no", choice: "A choice", text: "A written answer" };
var typed = createStore(BLANK);
function AddDialog({ onClose, onAdded }) {
  const form = typed.use();
  const formId = useId3();
  const add = useChange(async (send) => {
    const body = { ...form, choices: form.kind === "choice" ? lines(form.choices) : null };
    await send("/corkboard/pins", { method: "POST", body });
    typed.set(BLANK);
    onAdded();
    onClose();
  });
  const bind = (name) => ({
    value: form[name],
    onChange: (value) => typed.set({ ...form, [name]: value })
  });
  const submit = (event) => {
    event.preventDefault();
    add.mutate();
  };
  const footer = /* @__PURE__ */ jsxs8(Fragment3, { children: [
    add.error && /* @__PURE__ */ jsx10(Notice, { children: add.error.message }),
    /* @__PURE__ */ jsx10(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
    /* @__PURE__ */ jsx10(Button, { look: "primary", type: "submit", form: formId, busy: add.isPending, children: "Add" })
  ] });
  return /* @__PURE__ */ jsx10(Dialog, { title: "Add a pin", onClose, footer, children: /* @__PURE__ */ jsxs8("form", { id: formId, className: "le-stack", onSubmit: submit, children: [
    /* @__PURE__ */ jsx10(Field, { label: "What is needed", ...bind("title") }),
    /* @__PURE__ */ jsx10("fieldset", { className: "le-choices", "aria-label": "Kind", children: Object.entries(KINDS).map(([kind, label]) => /* @__PURE__ */ jsxs8("label", { className: "le-checkbox", children: [
      /* @__PURE__ */ jsx10(
        "input",
        {
          type: "radio",
          name: "kind",
          checked: form.kind === kind,
          onChange: () => bind("kind").onChange(kind)
        }
      ),
      label
    ] }, kind)) }),
    form.kind === "choice" && /* @__PURE__ */ jsx10(
      Field,
      {
        label: "Options",
        hint: "One to a line, up to four. The first is recommended.",
        rows: 4,
        ...bind("choices")
      }
    ),
    /* @__PURE__ */ jsx10(
      Field,
      {
        label: "Detail",
        hint: "This and the rest are optional. Never put a key or a password in a pin.",
        rows: 2,
        ...bind("detail")
      }
    ),
    /* @__PURE__ */ jsx10(Field, { label: "Where to do it", ...bind("link") }),
    /* @__PURE__ */ jsx10(Field, { label: "What it unblocks", ...bind("unblocks") }),
    /* @__PURE__ */ jsx10(Field, { label: "Who else it waits on", ...bind("waiting_on") })
  ] }) });
}

// src/corkboard/appearance.ts
import { useMemo } from "react";
var ORIGINS = {
  session: { label: "Chat", colour: "#3b82f6" },
  bot: { label: "Bot", colour: "#8b5cf6" },
  kanban: { label: "Kanban", colour: "#f59e0b" },
  cli: { label: "CLI", colour: "#64748b" },
  import: { label: "Imported", colour: "#14b8a6" },
  api: { label: "API", colour: "#22c55e" }
};
var KEY = "appearance";
var chosen = createStore(null);
function useAppearance() {
  const { storage } = useHost();
  const latest = chosen.use();
  const save = (appearance) => {
    storage.set(KEY, appearance);
    chosen.set(appearance);
  };
  return [useMemo(() => complete(latest ?? storage.get(KEY)), [latest, storage]), save];
}
function complete(stored) {
  const { botColors, colors } = stored ?? {};
  const entries = Object.entries(ORIGINS).map(([kind, { colour }]) => {
    const given = String(colors?.[kind]);
    return [kind, /^#[0-9a-f]{6}$/i.test(given) ? given : colour];
  });
  return { botColors: botColors !== false, colors: Object.fromEntries(entries) };
}

// src/corkboard/Colours.tsx
import { Fragment as Fragment4, jsx as jsx11, jsxs as jsxs9 } from "react/jsx-runtime";
function Colours() {
  const hasBots = useHost().bots !== void 0;
  const [appearance, save] = useAppearance();
  const kinds = Object.keys(ORIGINS).filter((kind) => hasBots || kind !== "bot");
  return /* @__PURE__ */ jsxs9(Fragment4, { children: [
    /* @__PURE__ */ jsx11("p", { className: "le-muted", children: "A pin's edge shows where it came from. Changes apply at once, on this machine." }),
    /* @__PURE__ */ jsx11("div", { className: "le-colours", children: kinds.map((kind) => /* @__PURE__ */ jsxs9("label", { className: "le-checkbox", children: [
      /* @__PURE__ */ jsx11(
        "input",
        {
          type: "color",
          value: appearance.colors[kind],
          onChange: (event) => save({ ...appearance, colors: { ...appearance.colors, [kind]: event.target.value } })
        }
      ),
      ORIGINS[kind].label
    ] }, kind)) }),
    hasBots && /* @__PURE__ */ jsx11(
      Checkbox,
      {
        label: "Use each bot's colour",
        checked: appearance.botColors,
        onChange: (botColors) => save({ ...appearance, botColors })
      }
    ),
    /* @__PURE__ */ jsx11("div", { children: /* @__PURE__ */ jsx11(Button, { onClick: () => save({}), children: "Reset colours" }) })
  ] });
}

// src/kit/Age.tsx
import { useEffect as useEffect2, useState as useState2 } from "react";
import { jsxs as jsxs10 } from "react/jsx-runtime";
function Age({ since, suffix = "" }) {
  const [now, setNow] = useState2(Date.now);
  useEffect2(() => {
    const timer = setInterval(() => setNow(Date.now()), 3e4);
    return () => clearInterval(timer);
  }, []);
  const moment = new Date(since * 1e3);
  return /* @__PURE__ */ jsxs10("time", { dateTime: moment.toJSON(), title: moment.toLocaleString(), children: [
    duration(now / 1e3 - since),
    suffix
  ] });
}

// src/shell/Actions.tsx
import { useState as useState4 } from "react";

// src/shell/Answer.tsx
import { useState as useState3 } from "react";

// src/shell/focus.ts
function keepFocusInView(part) {
  return () => {
    if (part?.contains(document.activeElement))
      part.closest(".le-view")?.focus({ preventScroll: true });
  };
}

// src/shell/Answer.tsx
import { jsx as jsx12, jsxs as jsxs11 } from "react/jsx-runtime";
var GO_ON = "I have answered your pin. Please go on.";
var drafts = createStore({});
function isAnswer(action) {
  return action.kind === "answer" || action.kind === "write_answer";
}
function Answer({ actions, ...rest }) {
  const options = actions.filter(isAnswer);
  const [first] = options;
  return first?.path ? /* @__PURE__ */ jsx12(AnswerForm, { options, first, path: first.path, ...rest }) : null;
}
function AnswerForm({ options, first, path, subject, keptNote }) {
  const key = path.replace(/\?.*/, "");
  const confirm = useConfirmation();
  const { answer = first.text ?? "", note = keptNote ?? void 0 } = drafts.use()[key] ?? {};
  const [isNoteNew, setNoteNew] = useState3(false);
  const type = (typed2) => drafts.set({ ...drafts.get(), [key]: { ...drafts.get()[key], ...typed2 } });
  const deliver = useChange(async (send, text) => {
    const pin = await send(path, { method: "POST", body: { answer: text, note } });
    drafts.set({ ...drafts.get(), [key]: {} });
    confirm(first, pin.notice);
  });
  const isWritten = first.kind === "write_answer";
  const submit = (event) => {
    event.preventDefault();
    if (isWritten && !deliver.isPending) deliver.mutate(answer);
  };
  return /* @__PURE__ */ jsxs11("form", { ref: keepFocusInView, className: "le-answer", "aria-label": `Answer: ${subject}`, onSubmit: submit, children: [
    /* @__PURE__ */ jsxs11("div", { className: "le-actions", children: [
      isWritten && /* @__PURE__ */ jsx12(
        "textarea",
        {
          className: "le-input",
          rows: 1,
          "aria-label": "Your answer",
          placeholder: first.placeholder ?? "Your answer",
          value: answer,
          onChange: (event) => type({ answer: event.target.value }),
          onKeyDown: submitOnEnter
        }
      ),
      options.map(({ id, label, text }) => /* @__PURE__ */ jsx12(
        Button,
        {
          type: isWritten ? "submit" : "button",
          look: options.length === 1 || label.startsWith("★") ? "primary" : "plain",
          title: label.startsWith("★") ? "Recommended" : void 0,
          busy: deliver.isPending,
          onClick: isWritten ? void 0 : () => deliver.mutate(text ?? ""),
          children: label
        },
        id
      )),
      !isWritten && note === void 0 && /* @__PURE__ */ jsx12(
        Button,
        {
          look: "quiet",
          onClick: () => {
            setNoteNew(true);
            type({ note: "" });
          },
          children: "Add a note"
        }
      )
    ] }),
    note !== void 0 && /* @__PURE__ */ jsx12(
      "input",
      {
        className: "le-input",
        "aria-label": "Note",
        placeholder: "A note to go with the answer",
        autoFocus: isNoteNew,
        value: note,
        onChange: (event) => type({ note: event.target.value })
      }
    ),
    deliver.error && /* @__PURE__ */ jsx12(Notice, { children: deliver.error.message })
  ] });
}
function useConfirmation() {
  const host5 = useHost();
  const { complain, confirm } = useFeedback();
  return ({ owner = null, session_id: sessionId, undo_path: undoPath, done_message }, outcome) => {
    confirm(outcome ?? done_message ?? "", undoPath);
    if (!sessionId) return;
    const onClick = () => void host5.openChat({ owner, sessionId, draft: GO_ON }).catch(complain);
    host5.notify({
      kind: "success",
      message: "The chat hears it on its next turn.",
      action: { label: "Continue now", onClick }
    });
  };
}
function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

// src/shell/Actions.tsx
import { jsx as jsx13 } from "react/jsx-runtime";
function useRunAction() {
  const host5 = useHost();
  const { send, reload } = useClient();
  const { complain, confirm } = useFeedback();
  const run = async (action) => {
    const { kind, owner = null, session_id: sessionId = null, text = null } = action;
    if (kind === "open_chat" || kind === "new_chat") await host5.openChat({ owner, sessionId, draft: text });
    else if (kind === "handoff") handoff.set({ owner, text: text ?? "" });
    else if (kind === "open_tab") showTab(action.tab ?? "today", owner, action.subject);
    else if (kind === "copy") {
      if (!await host5.copy(text ?? ""))
        throw new Error(`The clipboard refused. Copy this by hand: ${text}`);
      confirm(`Copied ${text}`);
    } else if (action.path) {
      await send(action.path, { method: "POST" }).finally(reload);
      if (action.done_message) confirm(action.done_message, action.undo_path);
    }
  };
  return (action) => run(action).catch(complain);
}
function Actions({ actions, subject }) {
  const run = useRunAction();
  const [running, setRunning] = useState4(null);
  const click = async (action) => {
    setRunning(action.id);
    await run(action);
    setRunning(null);
  };
  return /* @__PURE__ */ jsx13("fieldset", { ref: keepFocusInView, className: "le-actions", "aria-label": subject, children: actions.filter((action) => !isAnswer(action)).map((action) => /* @__PURE__ */ jsx13(
    Button,
    {
      look: action === actions[0] ? "primary" : action.kind.endsWith("_chat") ? "plain" : "quiet",
      title: action.kind.endsWith("_chat") && action.text ? `Drafts, without sending: ${action.text}` : void 0,
      busy: running === action.id,
      onClick: () => click(action),
      children: action.label
    },
    action.id
  )) });
}

// src/corkboard/Origin.tsx
import { useQuery as useQuery2 } from "@hermes/plugin-sdk";
import { useState as useState5 } from "react";
import { Fragment as Fragment5, jsx as jsx14, jsxs as jsxs12 } from "react/jsx-runtime";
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
  return /* @__PURE__ */ jsxs12("span", { className: "le-chip le-origin", children: [
    origin.bot ? /* @__PURE__ */ jsx14(Avatar, { bot: origin.bot }) : /* @__PURE__ */ jsx14("i", { style: { background: origin.colour } }),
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
  if (picture) return /* @__PURE__ */ jsx14("img", { className: "le-avatar", src: picture, alt: "" });
  return /* @__PURE__ */ jsx14("span", { className: "le-avatar", "aria-hidden": "true", children: bot.owner[0]?.toUpperCase() });
}
function OpenOrigin({ pin, origin }) {
  const host5 = useHost();
  const { send } = useClient();
  const [isGone, setGone] = useState5(false);
  const draft = pin.unheard ? GO_ON : null;
  const { complain } = useFeedback();
  const openChat = async () => {
    const { owner, session_id: sessionId } = await send(
      `/corkboard/pins/${pin.id}/chat`
    );
    await host5.openChat({ owner, sessionId, draft });
  };
  const openBot = async () => {
    const bot = (await host5.bots?.list())?.find((each) => each.owner === pin.origin_profile);
    const sessionId = bot?.sessionIds.at(-1);
    if (!bot || !sessionId) throw new ApiFailure("", "CHAT_GONE");
    await host5.openChat({ owner: bot.owner, sessionId, draft });
  };
  const open = () => (origin.bot ? openBot() : openChat()).catch(
    (error) => error instanceof ApiFailure && error.code === "CHAT_GONE" ? setGone(true) : complain(error)
  );
  const place2 = origin.bot ? "bot" : "chat";
  return /* @__PURE__ */ jsxs12(Fragment5, { children: [
    isGone && /* @__PURE__ */ jsx14("span", { className: "le-facts", role: "status", children: "Chat no longer available" }),
    !isGone && pin.origin_session_id && /* @__PURE__ */ jsx14(Button, { look: draft ? "plain" : "quiet", onClick: open, children: draft ? `Continue the ${place2}` : `Open ${place2}` }),
    pin.reply_to?.startsWith("kanban:") && /* @__PURE__ */ jsx14(Button, { look: "quiet", onClick: () => host5.openKanban().catch(complain), children: "Open board" })
  ] });
}

// src/corkboard/RichText.tsx
import { jsx as jsx15 } from "react/jsx-runtime";
var MARKED = /(`[^`\n]+`|\*\*[^*\n]+\*\*|\[\[[^\]\n]+\]\]|https?:\/\/[^\s<>"`]*[^\s<>"`.,;:!?)'\]])/;
function RichText({ text }) {
  const host5 = useHost();
  const follow = (event) => {
    event.preventDefault();
    host5.openLink(event.currentTarget.href);
  };
  return text.split(MARKED).map((part, index) => {
    const key = `${index}:${part}`;
    if (index % 2 === 0) return part;
    if (part.startsWith("`")) return /* @__PURE__ */ jsx15("code", { children: part.slice(1, -1) }, key);
    if (part.startsWith("**")) return /* @__PURE__ */ jsx15("strong", { children: part.slice(2, -2) }, key);
    if (part.startsWith("[[")) return /* @__PURE__ */ jsx15("em", { children: part.slice(2, -2) }, key);
    return /* @__PURE__ */ jsx15("a", { href: part, rel: "noopener noreferrer", onClick: follow, children: part }, key);
  });
}

// src/corkboard/PinCard.tsx
import { Fragment as Fragment6, jsx as jsx16, jsxs as jsxs13 } from "react/jsx-runtime";
var STALE_SECONDS = 5 * 86400;
var CHECKS = {
  dns_ns: (argument) => argument.replace("=", " being served by "),
  kanban_unblocked: (card) => `${card} being unblocked`,
  command: (line) => line.includes("`") ? `this succeeding: ${line}` : `\`${line}\` succeeding`
};
function PinCard({ pin }) {
  const origin = useOrigin(pin);
  const isOpen = pin.status === "open";
  const cardTitle = typeof pin.block_event === "number" && pin.kind === "text" ? pin.unblocks : null;
  const title = cardTitle ? `Blocked: ${cardTitle}` : pin.title;
  return /* @__PURE__ */ jsxs13("article", { className: "le-panel le-pin", "aria-label": title, style: { borderLeftColor: origin.colour }, children: [
    /* @__PURE__ */ jsxs13("header", { children: [
      /* @__PURE__ */ jsx16("h3", { dir: "auto", children: /* @__PURE__ */ jsx16(RichText, { text: title }) }),
      /* @__PURE__ */ jsxs13("p", { className: "le-facts", children: [
        /* @__PURE__ */ jsx16(OriginChip, { origin }),
        pin.origin_profile && `${pin.origin_profile} · `,
        !isOpen && `${pin.status} `,
        /* @__PURE__ */ jsx16(Age, { since: pin.closed_at ?? pin.created_at, suffix: " ago" }),
        isOpen && Date.now() / 1e3 - pin.created_at > STALE_SECONDS && /* @__PURE__ */ jsx16("span", { className: "le-stale", children: "Stale" })
      ] })
    ] }),
    pin.question && /* @__PURE__ */ jsx16("p", { className: "le-prose", dir: "auto", children: /* @__PURE__ */ jsx16(RichText, { text: pin.question }) }),
    pin.detail && /* @__PURE__ */ jsx16("p", { className: "le-prose le-muted", dir: "auto", children: /* @__PURE__ */ jsx16(RichText, { text: pin.detail }) }),
    /* @__PURE__ */ jsxs13("dl", { children: [
      /* @__PURE__ */ jsx16(Fact, { name: "Card", text: pin.reply_to?.match(/^kanban:(.*)/)?.[1] }),
      /* @__PURE__ */ jsx16(Fact, { name: "Where", text: pin.link }),
      /* @__PURE__ */ jsx16(Fact, { name: "Unblocks", text: cardTitle ? null : pin.unblocks }),
      /* @__PURE__ */ jsx16(Fact, { name: "Waits on", text: pin.waiting_on }),
      pin.check_kind && /* @__PURE__ */ jsxs13(Term, { name: "Clears on", children: [
        /* @__PURE__ */ jsx16(RichText, { text: CHECKS[pin.check_kind](pin.check_arg ?? "") }),
        /* @__PURE__ */ jsx16(LastCheck, { pin })
      ] }),
      /* @__PURE__ */ jsx16(Fact, { name: "Answer", text: pin.answer && [pin.answer, pin.answer_note].filter(Boolean).join(" — ") }),
      /* @__PURE__ */ jsx16(Fact, { name: "Not sent", text: pin.kind === "text" ? null : pin.draft_answer }),
      /* @__PURE__ */ jsx16(
        Fact,
        {
          name: "Status",
          text: pin.notice ?? (pin.unheard ? "The chat hears this on its next turn." : null)
        }
      )
    ] }),
    /* @__PURE__ */ jsx16(Answer, { actions: pin.actions, subject: title, keptNote: pin.draft_note }),
    /* @__PURE__ */ jsxs13("footer", { className: "le-actions", children: [
      /* @__PURE__ */ jsx16(Actions, { actions: pin.actions, subject: title }),
      /* @__PURE__ */ jsx16(OpenOrigin, { pin, origin })
    ] })
  ] });
}
function LastCheck({ pin }) {
  if (!pin.last_checked_at) {
    return /* @__PURE__ */ jsxs13("div", { className: "le-muted", children: [
      "Not run yet: ",
      /* @__PURE__ */ jsx16("code", { children: "hermes corkboard check" })
    ] });
  }
  return /* @__PURE__ */ jsxs13("div", { className: "le-muted", children: [
    pin.last_check_result?.replace(
      /^(PASS|fail) /,
      (word) => word === "PASS " ? "Passed: " : "Not yet: "
    ),
    ", ",
    /* @__PURE__ */ jsx16(Age, { since: pin.last_checked_at, suffix: " ago" })
  ] });
}
function Fact({ name, text }) {
  return text ? /* @__PURE__ */ jsx16(Term, { name, children: /* @__PURE__ */ jsx16(RichText, { text }) }) : null;
}
function Term({ name, children }) {
  return /* @__PURE__ */ jsxs13(Fragment6, { children: [
    /* @__PURE__ */ jsx16("dt", { children: name }),
    /* @__PURE__ */ jsx16("dd", { children })
  ] });
}

// src/corkboard/Board.tsx
import { Fragment as Fragment7, jsx as jsx17, jsxs as jsxs14 } from "react/jsx-runtime";
var POLL_MS2 = 15e3;
var PAGE_SIZE = 50;
var STATUSES = { open: "Open", done: "Done", dismissed: "Dismissed", all: "All" };
function usePinCounts() {
  return useRead("/corkboard/count", { pollMs: POLL_MS2 });
}
function Board({ inPane = false }) {
  const [status, setStatus] = useState6("open");
  const [sort, setSort] = useState6("newest");
  const [search, setSearch] = useState6("");
  const [limit, setLimit] = useState6(PAGE_SIZE);
  const [open, setOpen] = useState6(null);
  const q = useDeferredValue(search).trim();
  const counts = usePinCounts().data;
  const parameters = { status, sort, q, limit: String(limit + 1) };
  const list = useRead("/corkboard/pins", { parameters, pollMs: POLL_MS2, keepPrevious: true });
  const close = () => setOpen(null);
  return /* @__PURE__ */ jsxs14(Fragment7, { children: [
    /* @__PURE__ */ jsxs14("div", { className: "le-toolbar le-board-tools", children: [
      /* @__PURE__ */ jsx17("fieldset", { className: "le-segments", "aria-label": "Status", children: Object.entries(STATUSES).map(([id, label]) => /* @__PURE__ */ jsxs14(
        "button",
        {
          type: "button",
          "aria-pressed": id === status,
          onClick: () => setStatus(id),
          children: [
            label,
            " ",
            counts && id !== "all" && /* @__PURE__ */ jsx17("span", { children: counts[id].toLocaleString("en") })
          ]
        },
        id
      )) }),
      /* @__PURE__ */ jsxs14("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx17(
          "input",
          {
            className: "le-input",
            type: "search",
            "aria-label": "Search pins",
            placeholder: "Search",
            maxLength: 500,
            value: search,
            onChange: (event) => setSearch(event.target.value)
          }
        ),
        !inPane && /* @__PURE__ */ jsxs14(Fragment7, { children: [
          /* @__PURE__ */ jsxs14(
            "select",
            {
              className: "le-input",
              "aria-label": "Order",
              value: sort,
              onChange: (event) => setSort(event.target.value),
              children: [
                /* @__PURE__ */ jsx17("option", { value: "newest", children: "Newest first" }),
                /* @__PURE__ */ jsx17("option", { value: "oldest", children: "Oldest first" })
              ]
            }
          ),
          /* @__PURE__ */ jsx17(Button, { look: "quiet", onClick: () => setOpen("colours"), children: "Colours" })
        ] }),
        /* @__PURE__ */ jsx17(Button, { onClick: () => setOpen("add"), children: "Add a pin" })
      ] })
    ] }),
    /* @__PURE__ */ jsx17(SourceErrors, { errors: counts?.errors ?? [] }),
    /* @__PURE__ */ jsx17(Loaded, { query: list, children: (pins) => /* @__PURE__ */ jsxs14(Fragment7, { children: [
      pins.length === 0 && !counts?.errors.length && /* @__PURE__ */ jsx17(NoPins, { status, isSearch: q !== "" }),
      /* @__PURE__ */ jsx17(Groups, { pins: pins.slice(0, limit), isInbox: status === "open" }),
      pins.length > limit && /* @__PURE__ */ jsx17("div", { children: /* @__PURE__ */ jsx17(Button, { onClick: () => setLimit(limit + PAGE_SIZE), children: "Show more" }) })
    ] }) }),
    open === "add" && /* @__PURE__ */ jsx17(AddDialog, { onClose: close, onAdded: () => setStatus("open") }),
    open === "colours" && /* @__PURE__ */ jsx17(Dialog, { title: "Pin colours", onClose: close, footer: /* @__PURE__ */ jsx17(Button, { onClick: close, children: "Close" }), children: /* @__PURE__ */ jsx17(Colours, {}) })
  ] });
}
function NoPins({ status, isSearch }) {
  if (isSearch) return /* @__PURE__ */ jsx17(Empty, { title: "No pin matches", children: "Try fewer words, or look under All." });
  if (status === "done" || status === "dismissed") {
    return /* @__PURE__ */ jsx17(Empty, { title: `No ${status} pins`, children: "Closed pins stay here for a while, and can be reopened." });
  }
  return /* @__PURE__ */ jsx17(Empty, { title: "Nothing is pinned", children: "Agents pin what only you can do, and blocked kanban cards appear by themselves. You can add your own too." });
}
function groupOf(pin) {
  if (pin.waiting_on) return "Waiting on others";
  return pin.kind === "task" ? "Needs you" : "Decide";
}
function Groups({ pins, isInbox }) {
  const titles = isInbox ? ["Decide", "Needs you", "Waiting on others"] : ["Pins"];
  return titles.map((title) => {
    const members = pins.filter((pin) => !isInbox || groupOf(pin) === title);
    return members.length > 0 && /* @__PURE__ */ jsxs14("section", { "aria-label": title, children: [
      isInbox && /* @__PURE__ */ jsx17("h2", { className: "le-heading", children: title }),
      /* @__PURE__ */ jsx17("div", { className: "le-pins", children: members.map((pin) => /* @__PURE__ */ jsx17(PinCard, { pin }, pin.id)) })
    ] }, title);
  });
}

// src/pending/PendingView.tsx
import { useState as useState8 } from "react";

// src/pending/Summary.tsx
import { jsx as jsx18, jsxs as jsxs15 } from "react/jsx-runtime";
var AGE_LABELS = {
  "<1h": "Under 1 hour",
  "1-6h": "1 to 6 hours",
  "6-24h": "6 to 24 hours",
  "1-7d": "1 to 7 days",
  "7d+": "7 days or more"
};
function ProfileCounts({ profiles }) {
  return /* @__PURE__ */ jsx18("div", { className: "le-panel", children: /* @__PURE__ */ jsxs15("table", { className: "le-table", "aria-label": "Writes by profile", children: [
    /* @__PURE__ */ jsx18("thead", { children: /* @__PURE__ */ jsxs15("tr", { children: [
      /* @__PURE__ */ jsx18("th", { children: "Profile" }),
      /* @__PURE__ */ jsx18("th", { className: "le-number", children: "Memory" }),
      /* @__PURE__ */ jsx18("th", { className: "le-number", children: "Skills" }),
      /* @__PURE__ */ jsx18("th", { className: "le-number", children: "Oldest" })
    ] }) }),
    /* @__PURE__ */ jsx18("tbody", { children: profiles.map(({ profile, pending_memory, pending_skills, oldest_age_seconds: oldest }) => /* @__PURE__ */ jsxs15("tr", { children: [
      /* @__PURE__ */ jsx18("td", { children: profile }),
      /* @__PURE__ */ jsx18(QueueSize, { owner: profile, queue: "memory", size: pending_memory }),
      /* @__PURE__ */ jsx18(QueueSize, { owner: profile, queue: "skills", size: pending_skills }),
      /* @__PURE__ */ jsx18("td", { className: "le-number", children: oldest === null ? "–" : duration(oldest) })
    ] }, profile)) })
  ] }) });
}
function QueueSize({ owner, queue, size }) {
  const run = useRunAction();
  if (size === 0) return /* @__PURE__ */ jsx18("td", { className: "le-number le-muted", children: "0" });
  const label = `Review ${owner}'s ${queue} queue in a chat`;
  const review = () => run({ id: "review", kind: "new_chat", label, owner, text: `/${queue} pending` });
  return /* @__PURE__ */ jsx18("td", { className: "le-number", children: /* @__PURE__ */ jsx18(Button, { look: "link", title: label, onClick: review, children: size.toLocaleString("en") }) });
}
function AgeChart({ buckets }) {
  const most = Math.max(1, ...buckets.map((bucket) => bucket.count));
  return /* @__PURE__ */ jsxs15("section", { className: "le-panel le-chart", "aria-label": "Writes by age", children: [
    /* @__PURE__ */ jsx18("h2", { className: "le-facts", children: "Time waited" }),
    /* @__PURE__ */ jsx18("ul", { children: buckets.map(({ label, count: count2 }) => /* @__PURE__ */ jsxs15("li", { children: [
      /* @__PURE__ */ jsx18("span", { children: AGE_LABELS[label] ?? label }),
      /* @__PURE__ */ jsx18("span", { className: "le-bar", children: count2 > 0 && /* @__PURE__ */ jsx18("i", { style: { width: `${100 * count2 / most}%` } }) }),
      /* @__PURE__ */ jsx18("span", { children: count2.toLocaleString("en") })
    ] }, label)) })
  ] });
}

// src/pending/WriteList.tsx
import { useState as useState7 } from "react";

// src/kit/Select.tsx
import { jsx as jsx19, jsxs as jsxs16 } from "react/jsx-runtime";
function Select({ label, all, options, value, onChange }) {
  return /* @__PURE__ */ jsxs16("select", { className: "le-input", "aria-label": label, value, onChange: (e) => onChange(e.target.value), children: [
    /* @__PURE__ */ jsx19("option", { value: "", children: all }),
    options.map(([each, text]) => /* @__PURE__ */ jsx19("option", { value: each, children: text }, each))
  ] });
}

// src/pending/WriteList.tsx
import { Fragment as Fragment8, jsx as jsx20, jsxs as jsxs17 } from "react/jsx-runtime";
var FIRST_PAGE = 50;
var QUEUES = [
  ["memory", "Memory"],
  ["skills", "Skills"]
];
function WriteList({ overview, filters, onChange }) {
  const [showsAll, setShowsAll] = useState7(false);
  const wanted = filters.text.trim().toLowerCase();
  const writes = overview.items.filter(
    ({ profile, subsystem, id, action, origin }) => [profile, subsystem, id, action, origin].some((text) => text.toLowerCase().includes(wanted))
  );
  const profiles = overview.profiles.map(({ profile }) => [profile, profile]);
  const change = (name) => (value) => onChange({ ...filters, [name]: value });
  return /* @__PURE__ */ jsxs17(Fragment8, { children: [
    /* @__PURE__ */ jsxs17("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx20(
        Select,
        {
          label: "Profile",
          all: "All profiles",
          options: profiles,
          value: filters.owner,
          onChange: change("owner")
        }
      ),
      /* @__PURE__ */ jsx20(
        Select,
        {
          label: "Queue",
          all: "Both queues",
          options: QUEUES,
          value: filters.subsystem,
          onChange: change("subsystem")
        }
      ),
      /* @__PURE__ */ jsx20(
        "input",
        {
          className: "le-input",
          type: "search",
          "aria-label": "Search writes",
          placeholder: "Id, action or origin",
          value: filters.text,
          onChange: (event) => change("text")(event.target.value)
        }
      )
    ] }),
    overview.truncated && /* @__PURE__ */ jsx20(Notice, { tone: "warning", children: "The list holds the oldest 1,000 writes; the counts cover all. Choose a profile or a queue to see others." }),
    writes.length === 0 ? /* @__PURE__ */ jsx20("p", { children: "No write matches these filters." }) : /* @__PURE__ */ jsx20(WriteTable, { writes: showsAll ? writes : writes.slice(0, FIRST_PAGE) }),
    !showsAll && writes.length > FIRST_PAGE && /* @__PURE__ */ jsx20("div", { children: /* @__PURE__ */ jsxs17(Button, { onClick: () => setShowsAll(true), children: [
      "Show all ",
      writes.length.toLocaleString("en")
    ] }) }),
    /* @__PURE__ */ jsxs17("p", { className: "le-muted", children: [
      "What a write says is never shown here. To read and approve it, choose its count above, or type",
      " ",
      /* @__PURE__ */ jsx20("code", { children: "/memory pending" }),
      " or ",
      /* @__PURE__ */ jsx20("code", { children: "/skills pending" }),
      " in a chat of that profile."
    ] })
  ] });
}
function WriteTable({ writes }) {
  return /* @__PURE__ */ jsx20("div", { className: "le-panel", children: /* @__PURE__ */ jsxs17("table", { className: "le-table le-writes", "aria-label": "Writes, oldest first", children: [
    /* @__PURE__ */ jsx20("thead", { children: /* @__PURE__ */ jsxs17("tr", { children: [
      /* @__PURE__ */ jsx20("th", { children: "Profile" }),
      /* @__PURE__ */ jsx20("th", { children: "Queue" }),
      /* @__PURE__ */ jsx20("th", { children: "Action" }),
      /* @__PURE__ */ jsx20("th", { children: "Origin" }),
      /* @__PURE__ */ jsx20("th", { children: "Id" }),
      /* @__PURE__ */ jsx20("th", { className: "le-number", children: "Waited" })
    ] }) }),
    /* @__PURE__ */ jsx20("tbody", { children: writes.map(({ profile, subsystem, id, action, origin, created_at, age_seconds }, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a copied record repeats its id, and rows hold no state
      /* @__PURE__ */ jsxs17("tr", { children: [
        /* @__PURE__ */ jsx20("td", { children: profile }),
        /* @__PURE__ */ jsx20("td", { children: subsystem }),
        /* @__PURE__ */ jsx20("td", { children: action }),
        /* @__PURE__ */ jsx20("td", { className: "le-muted", children: origin }),
        /* @__PURE__ */ jsx20("td", { className: "le-muted", children: /* @__PURE__ */ jsx20("code", { children: id }) }),
        /* @__PURE__ */ jsx20("td", { className: "le-number", title: new Date(created_at).toLocaleString(), children: duration(age_seconds) })
      ] }, index)
    )) })
  ] }) });
}

// src/pending/PendingView.tsx
import { Fragment as Fragment9, jsx as jsx21, jsxs as jsxs18 } from "react/jsx-runtime";
function PendingView() {
  const [filters, setFilters] = useState8({
    owner: place.get().owner ?? "",
    subsystem: "",
    text: ""
  });
  const { owner, subsystem } = filters;
  const overview = useRead("/pending/overview", { parameters: { owner, subsystem }, keepPrevious: true });
  return /* @__PURE__ */ jsx21(Loaded, { query: overview, children: (found) => /* @__PURE__ */ jsxs18(Fragment9, { children: [
    /* @__PURE__ */ jsxs18("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx21(Headline, { totals: found.totals }),
      /* @__PURE__ */ jsxs18("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx21("span", { className: "le-facts", children: overview.dataUpdatedAt > 0 && `Checked at ${new Date(overview.dataUpdatedAt).toLocaleTimeString()}` }),
        /* @__PURE__ */ jsx21(Button, { busy: overview.isFetching, onClick: () => overview.refetch(), children: "Refresh" })
      ] })
    ] }),
    /* @__PURE__ */ jsx21(SourceErrors, { errors: found.errors }),
    found.skipped > 0 && /* @__PURE__ */ jsxs18(Notice, { tone: "warning", children: [
      "Skipped ",
      count(found.skipped, "file"),
      " in the queues: links, files over 1 MiB, or malformed records."
    ] }),
    found.totals.total + found.errors.length === 0 && /* @__PURE__ */ jsxs18(Empty, { title: "No write is waiting for approval", children: [
      "Writes wait here when ",
      /* @__PURE__ */ jsx21("code", { children: "memory.write_approval" }),
      " or ",
      /* @__PURE__ */ jsx21("code", { children: "skills.write_approval" }),
      " ",
      "is on in a profile's config."
    ] }),
    found.totals.total > 0 && /* @__PURE__ */ jsxs18(Fragment9, { children: [
      /* @__PURE__ */ jsxs18("div", { className: "le-summary", children: [
        /* @__PURE__ */ jsx21(ProfileCounts, { profiles: found.profiles }),
        /* @__PURE__ */ jsx21(AgeChart, { buckets: found.age_buckets })
      ] }),
      /* @__PURE__ */ jsx21(WriteList, { overview: found, filters, onChange: setFilters })
    ] })
  ] }) });
}
function Headline({ totals }) {
  if (totals.oldest_age_seconds === null) return /* @__PURE__ */ jsx21("span", {});
  return /* @__PURE__ */ jsxs18("p", { children: [
    /* @__PURE__ */ jsxs18("strong", { children: [
      count(totals.total, "write"),
      " to approve."
    ] }),
    " The oldest has waited",
    " ",
    duration(totals.oldest_age_seconds),
    "."
  ] });
}

// src/pickup/PickupView.tsx
import { useState as useState12 } from "react";

// src/pickup/ConsentDialogs.tsx
import { useState as useState10 } from "react";

// src/pickup/PreviewDialog.tsx
import { Fragment as Fragment10, jsx as jsx22, jsxs as jsxs19 } from "react/jsx-runtime";
var RULES = {
  exclude: (match) => `the exclusion “${match}”`,
  exclude_profiles: () => "the excluded profiles",
  skip_sessions: () => "the skipped chats",
  secret: () => "a name that looks like a key"
};
function PreviewDialog({ onClose }) {
  const preview = useRead("/pickup/preview", { pollMs: false, cached: false });
  return /* @__PURE__ */ jsx22(
    Dialog,
    {
      title: "What a refresh would send",
      isDocument: true,
      onClose,
      footer: /* @__PURE__ */ jsx22(Button, { onClick: onClose, children: "Close" }),
      children: /* @__PURE__ */ jsx22(Loaded, { query: preview, children: ({ messages, counts, withheld, errors }) => /* @__PURE__ */ jsxs19(Fragment10, { children: [
        /* @__PURE__ */ jsx22(SourceErrors, { errors }),
        /* @__PURE__ */ jsx22("p", { children: messages.length === 0 ? "There is no recent work, so a refresh would send nothing." : `${count(counts.chats, "chat")}, ${count(counts.projects, "project")} and ${count(counts.files, "file name")}, exactly as below. Looking at this sends nothing.` }),
        /* @__PURE__ */ jsx22(WithheldTable, { withheld }),
        messages.toReversed().map(({ role, content }) => /* @__PURE__ */ jsxs19("section", { children: [
          /* @__PURE__ */ jsx22("h3", { className: "le-heading", children: role === "system" ? "Our instructions" : "Your evidence" }),
          /* @__PURE__ */ jsx22("pre", { className: "le-panel le-sent", children: content.split(/(?<=\n)/).map((line, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and never move
            /* @__PURE__ */ jsx22("span", { children: line }, index)
          )) })
        ] }, role))
      ] }) })
    }
  );
}
function WithheldTable({ withheld }) {
  if (withheld.length === 0) return /* @__PURE__ */ jsx22("p", { className: "le-muted", children: "No rule withheld anything." });
  const rows = new Map(withheld.map((each) => [JSON.stringify(each), each]));
  return /* @__PURE__ */ jsx22("div", { className: "le-panel", children: /* @__PURE__ */ jsxs19("table", { className: "le-table", children: [
    /* @__PURE__ */ jsx22("thead", { children: /* @__PURE__ */ jsxs19("tr", { children: [
      /* @__PURE__ */ jsx22("th", { children: "Withheld" }),
      /* @__PURE__ */ jsx22("th", { children: "Because of" })
    ] }) }),
    /* @__PURE__ */ jsx22("tbody", { children: [...rows].map(([key, { kind, label, within, rule, match }]) => /* @__PURE__ */ jsxs19("tr", { children: [
      /* @__PURE__ */ jsxs19("td", { children: [
        label,
        " ",
        /* @__PURE__ */ jsxs19("span", { className: "le-muted", children: [
          "(",
          kind,
          within && ` in ${within}`,
          ")"
        ] })
      ] }),
      /* @__PURE__ */ jsx22("td", { children: RULES[rule](match) })
    ] }, key)) })
  ] }) });
}

// src/pickup/SettingsDialog.tsx
import { useEffect as useEffect3, useId as useId4, useRef as useRef2, useState as useState9 } from "react";

// src/pickup/settingsForm.ts
var NUMBERS = [
  ["max_cards", "Cards on Today"],
  ["chat_window_days", "Days of chats"],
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
  return Array.isArray(value) ? value.join("\n") : String(value);
}
function toChanges(edits, saved) {
  const entries = Object.entries(edits).map(([name, typed2]) => {
    if (typeof typed2 === "boolean") return [name, typed2];
    if (Array.isArray(saved[name])) return [name, lines(typed2)];
    return [name, typed2.trim() && Number.isFinite(Number(typed2)) ? Number(typed2) : typed2];
  });
  return Object.fromEntries(entries);
}

// src/pickup/SettingsDialog.tsx
import { Fragment as Fragment11, jsx as jsx23, jsxs as jsxs20 } from "react/jsx-runtime";
function SettingsDialog({ onClose }) {
  const view = useRead("/pickup/settings", { pollMs: false });
  const isDamaged = useRead("/pickup/status").data?.state_error === true;
  const [edits, setEdits] = useState9({});
  const form = useRef2(null);
  const formId = useId4();
  const save = useChange(
    (send, body) => send("/pickup/settings", { method: "PUT", body }).then(onClose)
  );
  const problems = save.error instanceof ApiFailure ? save.error.fields : {};
  useEffect3(() => {
    if (save.error) form.current?.querySelector("[aria-invalid=true]")?.focus();
  }, [save.error]);
  const submit = (event) => {
    event.preventDefault();
    if (!view.data) return;
    const { settings } = view.data;
    const { exclude, exclude_profiles, skip_sessions } = settings;
    save.mutate({
      ...isDamaged && { exclude, exclude_profiles, skip_sessions },
      ...toChanges(edits, settings)
    });
  };
  const footer = /* @__PURE__ */ jsxs20(Fragment11, { children: [
    /* @__PURE__ */ jsx23(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
    /* @__PURE__ */ jsx23(Button, { look: "primary", type: "submit", form: formId, busy: save.isPending, children: "Save" })
  ] });
  return /* @__PURE__ */ jsxs20(Dialog, { title: "Pickup settings", onClose, footer, children: [
    save.error && Object.keys(problems).length === 0 && /* @__PURE__ */ jsx23(Notice, { children: save.error.message }),
    /* @__PURE__ */ jsx23(Loaded, { query: view, children: (loaded) => /* @__PURE__ */ jsx23("form", { id: formId, ref: form, className: "le-stack", onSubmit: submit, children: /* @__PURE__ */ jsx23(Fields, { view: loaded, edits, problems, onChange: setEdits }) }) })
  ] });
}
function Fields({ view, edits, problems, onChange }) {
  const bind = (name) => ({
    value: String(edits[name] ?? asTyped(view.settings[name])),
    problem: problems[name],
    onChange: (typed2) => onChange({ ...edits, [name]: typed2 })
  });
  const profiles = bind("exclude_profiles");
  const excluded = lines(profiles.value);
  const toggle = (name, isRead) => profiles.onChange((isRead ? excluded.filter((each) => each !== name) : [...excluded, name]).join("\n"));
  return /* @__PURE__ */ jsxs20(Fragment11, { children: [
    /* @__PURE__ */ jsx23(
      Field,
      {
        label: "Words and folders to exclude",
        hint: "One to a line. A word also matches inside longer ones, so “health” hides a chat about a healthcheck.",
        rows: 5,
        ...bind("exclude")
      }
    ),
    /* @__PURE__ */ jsxs20("fieldset", { className: "le-choices", children: [
      /* @__PURE__ */ jsx23("legend", { children: "Read chats in" }),
      view.available_profiles.map((name) => /* @__PURE__ */ jsx23(
        Checkbox,
        {
          label: name,
          checked: !excluded.includes(name),
          onChange: (on) => toggle(name, on)
        },
        name
      ))
    ] }),
    profiles.problem && /* @__PURE__ */ jsx23(Notice, { children: profiles.problem }),
    /* @__PURE__ */ jsx23(
      Checkbox,
      {
        label: "Send the names of recent files when refreshing",
        checked: Boolean(edits.include_files ?? view.settings.include_files),
        onChange: (on) => onChange({ ...edits, include_files: on })
      }
    ),
    /* @__PURE__ */ jsx23("div", { className: "le-numbers", children: NUMBERS.map(([name, label]) => /* @__PURE__ */ jsx23(Field, { label, ...bind(name) }, name)) }),
    LISTS.map(([name, label, hint]) => /* @__PURE__ */ jsx23(Field, { label, hint, rows: 2, ...bind(name) }, name)),
    /* @__PURE__ */ jsx23("p", { className: "le-muted", children: "These settings apply to all profiles." })
  ] });
}

// src/pickup/ConsentDialogs.tsx
import { Fragment as Fragment12, jsx as jsx24, jsxs as jsxs21 } from "react/jsx-runtime";
function ConsentDialog({ onClose, onGiven }) {
  const [above, setAbove] = useState10(null);
  const owner = useRead("/about").data?.owner;
  const excluded = useRead("/pickup/status").data?.settings.exclude ?? [];
  const consent = useChange(async (send) => {
    await send("/pickup/consent", { method: "POST", body: { accepted: true } });
    onClose();
    onGiven();
  });
  const footer = /* @__PURE__ */ jsxs21(Fragment12, { children: [
    /* @__PURE__ */ jsx24(Button, { look: "quiet", onClick: onClose, children: "Not now" }),
    /* @__PURE__ */ jsx24(Button, { look: "primary", busy: consent.isPending, onClick: () => consent.mutate(), children: "Allow and refresh" })
  ] });
  return /* @__PURE__ */ jsxs21(Fragment12, { children: [
    /* @__PURE__ */ jsxs21(Dialog, { title: "Let your model write cards?", onClose, footer, children: [
      /* @__PURE__ */ jsxs21("p", { children: [
        "Each time you refresh, this goes to the model provider of the profile ",
        /* @__PURE__ */ jsx24("strong", { children: owner }),
        ":"
      ] }),
      /* @__PURE__ */ jsxs21("ul", { className: "le-bullets", children: [
        /* @__PURE__ */ jsx24("li", { children: "Titles, short excerpts, open steps, times and counts of recent chats, in all profiles" }),
        /* @__PURE__ */ jsx24("li", { children: "Names and paths of recent projects, and of recent files on your Desktop and in Downloads" }),
        /* @__PURE__ */ jsx24("li", { children: "Git branches, names of changed files, and the last commit subjects" })
      ] }),
      /* @__PURE__ */ jsxs21("p", { children: [
        "File contents are never read, and keys are masked.",
        " ",
        excluded.length > 0 ? `Anything that mentions these is withheld: ${excluded.join(", ")}.` : "Nothing is excluded."
      ] }),
      /* @__PURE__ */ jsxs21("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx24(Button, { onClick: () => setAbove("preview"), children: "See the exact text" }),
        /* @__PURE__ */ jsx24(Button, { onClick: () => setAbove("settings"), children: "Edit exclusions" })
      ] }),
      /* @__PURE__ */ jsxs21("p", { className: "le-muted", children: [
        "Consent also lets Pickup search your home folder for projects, and lets ",
        /* @__PURE__ */ jsx24("code", { children: "/loose-ends" }),
        " ",
        "show cards in a chat. You can revoke it at any time."
      ] }),
      consent.error && /* @__PURE__ */ jsx24(Notice, { children: consent.error.message })
    ] }),
    above === "preview" && /* @__PURE__ */ jsx24(PreviewDialog, { onClose: () => setAbove(null) }),
    above === "settings" && /* @__PURE__ */ jsx24(SettingsDialog, { onClose: () => setAbove(null) })
  ] });
}
function RevokeDialog({ onClose }) {
  const revoke = useChange((send) => send("/pickup/consent", { method: "DELETE" }).then(onClose));
  const footer = /* @__PURE__ */ jsxs21(Fragment12, { children: [
    /* @__PURE__ */ jsx24(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
    /* @__PURE__ */ jsx24(Button, { look: "primary", busy: revoke.isPending, onClick: () => revoke.mutate(), children: "Revoke and delete" })
  ] });
  return /* @__PURE__ */ jsxs21(Dialog, { title: "Revoke consent?", onClose, footer, children: [
    /* @__PURE__ */ jsx24("p", { children: "Nothing more goes to this profile's model, and the cards that it wrote are deleted for good. Instant cards take their place." }),
    revoke.error && /* @__PURE__ */ jsx24(Notice, { children: revoke.error.message })
  ] });
}

// src/pickup/Deck.tsx
import { useState as useState11 } from "react";

// src/shell/Facts.tsx
import { jsx as jsx25, jsxs as jsxs22 } from "react/jsx-runtime";
function Facts({ owner, age, reasons = [] }) {
  return /* @__PURE__ */ jsxs22("p", { className: "le-facts", children: [
    owner && /* @__PURE__ */ jsx25("span", { className: "le-chip", title: `Profile: ${owner}`, children: owner }),
    /* @__PURE__ */ jsxs22("span", { children: [
      age,
      reasons.map((reason) => ` · ${reason}`).join("")
    ] })
  ] });
}

// src/shell/Row.tsx
import { jsx as jsx26, jsxs as jsxs23 } from "react/jsx-runtime";
function Row({ title, owner, age, actions, children }) {
  return /* @__PURE__ */ jsxs23("li", { className: "le-row", children: [
    /* @__PURE__ */ jsxs23("header", { children: [
      /* @__PURE__ */ jsx26("h3", { dir: "auto", children: title }),
      /* @__PURE__ */ jsx26(Facts, { owner, age })
    ] }),
    children,
    /* @__PURE__ */ jsx26(Answer, { actions, subject: title }),
    /* @__PURE__ */ jsx26(Actions, { actions, subject: title })
  ] });
}

// src/pickup/Card.tsx
import { Fragment as Fragment13, jsx as jsx27, jsxs as jsxs24 } from "react/jsx-runtime";
function Card({ card }) {
  const isByModel = card.written_by === "model";
  const cited = card.items.filter((item) => isByModel || item.kind !== "chat");
  return /* @__PURE__ */ jsxs24("article", { className: "le-panel le-card", "aria-label": card.title, children: [
    /* @__PURE__ */ jsxs24("header", { children: [
      /* @__PURE__ */ jsx27("h3", { dir: "auto", children: card.title }),
      /* @__PURE__ */ jsx27(Facts, { owner: card.owner, age: /* @__PURE__ */ jsx27(Age, { since: card.moved_at, suffix: " ago" }), reasons: card.reasons })
    ] }),
    /* @__PURE__ */ jsxs24("dl", { children: [
      /* @__PURE__ */ jsx27("dt", { children: "Doing" }),
      /* @__PURE__ */ jsx27("dd", { dir: "auto", children: card.summary }),
      card.stopped && /* @__PURE__ */ jsxs24(Fragment13, { children: [
        /* @__PURE__ */ jsx27("dt", { children: "Stopped" }),
        /* @__PURE__ */ jsx27("dd", { dir: "auto", children: card.stopped })
      ] }),
      cited.length > 0 && /* @__PURE__ */ jsxs24(Fragment13, { children: [
        /* @__PURE__ */ jsx27("dt", { children: isByModel ? "Sources" : "Project" }),
        /* @__PURE__ */ jsx27("dd", { className: "le-cited", children: cited.map((item) => /* @__PURE__ */ jsx27(Cited, { item }, item.ref)) })
      ] })
    ] }),
    /* @__PURE__ */ jsxs24("footer", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx27(Actions, { actions: card.actions, subject: card.title }),
      isByModel && /* @__PURE__ */ jsx27("span", { className: "le-facts", children: "Written by your model" })
    ] })
  ] });
}
function Cited({ item }) {
  const run = useRunAction();
  const { ref, label } = item;
  const action = item.kind === "chat" ? {
    id: ref,
    kind: "open_chat",
    label: `Open this chat in ${item.profile}`,
    owner: item.profile,
    session_id: ref
  } : { id: ref, kind: "copy", label: `Copy ${ref}`, text: ref };
  return /* @__PURE__ */ jsx27(Button, { look: "link", title: action.label, onClick: () => run(action), children: label });
}
function DismissedRow({ card }) {
  const path = card.actions.find((action) => action.undo_path)?.undo_path;
  const restore = { id: "restore", kind: "post", label: "Restore", path };
  return /* @__PURE__ */ jsx27(
    Row,
    {
      title: card.title,
      owner: card.owner,
      age: /* @__PURE__ */ jsx27(Age, { since: card.moved_at, suffix: " ago" }),
      actions: [restore]
    }
  );
}

// src/pickup/Deck.tsx
import { Fragment as Fragment14, jsx as jsx28, jsxs as jsxs25 } from "react/jsx-runtime";
function Deck({ deck, isFiltered, onPreview }) {
  return /* @__PURE__ */ jsxs25(Fragment14, { children: [
    /* @__PURE__ */ jsx28(SourceErrors, { errors: deck.errors }),
    deck.cards.length + deck.errors.length === 0 && /* @__PURE__ */ jsx28(Empty, { title: isFiltered ? "Nothing to pick up in this project" : "Nothing to pick up", children: "Cards appear by themselves when you leave a chat with work still to do, in any profile." }),
    /* @__PURE__ */ jsx28(Cards, { cards: deck.cards }),
    /* @__PURE__ */ jsx28(Fold, { name: "more", title: "More unfinished work", size: deck.more.length, children: /* @__PURE__ */ jsx28(Cards, { cards: deck.more }) }),
    /* @__PURE__ */ jsx28(Fold, { name: "dismissed", title: "Dismissed", size: deck.dismissed.length, children: /* @__PURE__ */ jsx28("ul", { className: "le-panel", children: deck.dismissed.map((card) => /* @__PURE__ */ jsx28(DismissedRow, { card }, card.id)) }) }),
    deck.withheld_chats > 0 && /* @__PURE__ */ jsxs25("p", { className: "le-muted", children: [
      "Your exclusions hide ",
      count(deck.withheld_chats, "recent chat"),
      ".",
      " ",
      /* @__PURE__ */ jsx28(Button, { look: "link", onClick: onPreview, children: "See which" })
    ] })
  ] });
}
function Cards({ cards }) {
  if (cards.length === 0) return null;
  return /* @__PURE__ */ jsx28("div", { className: "le-cards", children: cards.map((card) => /* @__PURE__ */ jsx28(Card, { card }, card.id)) });
}
function Fold({
  name,
  title,
  size,
  children
}) {
  const { storage } = useHost();
  const key = `pickup.${name}.open`;
  const [isOpen, setOpen] = useState11(() => storage.get(key) === true);
  if (size === 0) return null;
  const remember = (open) => {
    setOpen(open);
    storage.set(key, open);
  };
  return /* @__PURE__ */ jsxs25("details", { className: "le-fold", open: isOpen, onToggle: (event) => remember(event.currentTarget.open), children: [
    /* @__PURE__ */ jsxs25("summary", { children: [
      title,
      " ",
      /* @__PURE__ */ jsx28("span", { className: "le-count", children: size })
    ] }),
    children
  ] });
}

// src/pickup/PickupView.tsx
import { Fragment as Fragment15, jsx as jsx29, jsxs as jsxs26 } from "react/jsx-runtime";
function PickupView() {
  const [project, setProject] = useState12("");
  const [open, setOpen] = useState12(null);
  const status = useRead("/pickup/status", { pollMs: (now) => now?.refreshing ? 2e3 : POLL_MS });
  const whole = useRead("/pickup");
  const deck = useRead("/pickup", { parameters: { project }, keepPrevious: true });
  const refresh = useChange((send) => runJob(send, "/pickup/refresh"));
  const close = () => setOpen(null);
  const projects = projectsIn(whole.data, project);
  const isRefreshing = refresh.isPending || status.data?.refreshing === true;
  return /* @__PURE__ */ jsxs26(Fragment15, { children: [
    /* @__PURE__ */ jsxs26("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx29("div", { className: "le-actions", children: projects.length > 0 && /* @__PURE__ */ jsx29(
        Select,
        {
          label: "Project",
          all: "All projects",
          options: projects,
          value: project,
          onChange: setProject
        }
      ) }),
      /* @__PURE__ */ jsxs26("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx29(Button, { look: "quiet", onClick: () => setOpen("preview"), children: "What is sent" }),
        /* @__PURE__ */ jsx29(Button, { look: "quiet", onClick: () => setOpen("settings"), children: "Settings" }),
        status.data?.consent.given === false && /* @__PURE__ */ jsx29(Button, { onClick: () => setOpen("consent"), children: "Let your model write cards…" }),
        status.data?.consent.given && /* @__PURE__ */ jsx29(Button, { busy: isRefreshing, onClick: () => refresh.mutate(), children: isRefreshing ? "Writing cards…" : "Refresh with your model" })
      ] })
    ] }),
    refresh.error && /* @__PURE__ */ jsx29(Notice, { action: /* @__PURE__ */ jsx29(Button, { onClick: refresh.reset, children: "Close" }), children: refresh.error.message }),
    /* @__PURE__ */ jsx29(Loaded, { query: deck, children: (found) => /* @__PURE__ */ jsx29(Deck, { deck: found, isFiltered: project !== "", onPreview: () => setOpen("preview") }) }),
    status.data && /* @__PURE__ */ jsx29(ModelLine, { status: status.data, onRevoke: () => setOpen("revoke") }),
    open === "consent" && /* @__PURE__ */ jsx29(ConsentDialog, { onClose: close, onGiven: () => refresh.mutate() }),
    open === "revoke" && /* @__PURE__ */ jsx29(RevokeDialog, { onClose: close }),
    open === "preview" && /* @__PURE__ */ jsx29(PreviewDialog, { onClose: close }),
    open === "settings" && /* @__PURE__ */ jsx29(SettingsDialog, { onClose: close })
  ] });
}
function ModelLine({ status, onRevoke }) {
  const owner = useRead("/about").data?.owner;
  if (!status.consent.given) return /* @__PURE__ */ jsx29("p", { className: "le-muted", children: "These cards were made here, without a model." });
  return /* @__PURE__ */ jsxs26("p", { className: "le-muted", children: [
    "The model of the profile ",
    owner,
    " is asked only when you refresh",
    status.last_run !== null && /* @__PURE__ */ jsxs26(Fragment15, { children: [
      ", last ",
      /* @__PURE__ */ jsx29(Age, { since: status.last_run, suffix: " ago" })
    ] }),
    ".",
    " ",
    /* @__PURE__ */ jsx29(Button, { look: "link", onClick: onRevoke, children: "Revoke consent…" })
  ] });
}
function projectsIn(deck, chosen2) {
  const cards = deck ? [...deck.cards, ...deck.more, ...deck.dismissed] : [];
  const cited = cards.flatMap((card) => card.items).filter((item) => item.kind === "project");
  const isAmbiguous = ({ ref, label }) => cited.some((other) => other.label === label && other.ref !== ref);
  const labels = new Map(chosen2 ? [[chosen2, chosen2]] : []);
  for (const item of cited) labels.set(item.ref, isAmbiguous(item) ? item.ref : item.label);
  return [...labels].sort((one, other) => one[1].localeCompare(other[1]));
}

// src/today/TodayView.tsx
import { Fragment as Fragment16, jsx as jsx30, jsxs as jsxs27 } from "react/jsx-runtime";
var SECTIONS = {
  needs_you: "Needs you",
  at_risk: "At risk",
  pick_up: "Pick up",
  waiting: "Waiting on others"
};
function TodayView() {
  return /* @__PURE__ */ jsx30(Loaded, { query: useRead("/today"), children: ({ items, errors, withheld }) => /* @__PURE__ */ jsxs27(Fragment16, { children: [
    /* @__PURE__ */ jsx30(SourceErrors, { errors }),
    Object.entries(SECTIONS).map(([id, title]) => /* @__PURE__ */ jsx30(Section, { id, title, items: items.filter((item) => item.section === id) }, id)),
    items.length + errors.length === 0 && /* @__PURE__ */ jsx30(Empty, { title: "Nothing is waiting on you", children: "Work with Hermes as usual. Questions from agents, unfinished chats and writes that need your approval, show here for all your profiles." }),
    withheld > 0 && /* @__PURE__ */ jsxs27("p", { className: "le-muted", children: [
      "Your exclusions in",
      " ",
      /* @__PURE__ */ jsx30(Button, { look: "link", onClick: () => showTab("pickup"), children: "Pickup" }),
      " ",
      "hide ",
      count(withheld, "recent chat"),
      "."
    ] })
  ] }) });
}
function Section({ id, title, items }) {
  if (items.length === 0) return null;
  return /* @__PURE__ */ jsxs27("section", { className: "le-section", "data-section": id, "aria-label": title, children: [
    /* @__PURE__ */ jsxs27("h2", { className: "le-heading", children: [
      title,
      " ",
      /* @__PURE__ */ jsx30("span", { className: "le-count", children: items.length })
    ] }),
    /* @__PURE__ */ jsx30("ul", { className: "le-panel", children: items.map((item) => /* @__PURE__ */ jsx30(ItemRow, { item }, item.id)) })
  ] });
}
function ItemRow({ item }) {
  const age = item.section === "pick_up" ? /* @__PURE__ */ jsx30(Age, { since: item.since, suffix: " ago" }) : /* @__PURE__ */ jsxs27(Fragment16, { children: [
    "waiting ",
    /* @__PURE__ */ jsx30(Age, { since: item.since })
  ] });
  return /* @__PURE__ */ jsx30(Row, { title: item.title, owner: item.owner, age, actions: item.actions, children: /* @__PURE__ */ jsxs27("p", { children: [
    /* @__PURE__ */ jsx30("bdi", { children: item.detail }),
    /* @__PURE__ */ jsx30("span", { className: "le-muted", children: [...item.detail ? [""] : [], ...item.reasons ?? []].join(" · ") })
  ] }) });
}

// src/shell/tabs.ts
var TABS = [
  { id: "today", label: "Today", keywords: ["waiting", "needs me"], View: TodayView },
  { id: "corkboard", label: "Corkboard", keywords: ["pins", "blocked", "kanban", "answer"], View: Board },
  { id: "pickup", label: "Pickup", keywords: ["resume", "continue", "unfinished"], View: PickupView },
  { id: "pending", label: "Pending", keywords: ["approvals", "memory", "skills"], View: PendingView }
];

// src/shell/App.tsx
import { Fragment as Fragment17, jsx as jsx31, jsxs as jsxs28 } from "react/jsx-runtime";
function App({ host: host5, title }) {
  return /* @__PURE__ */ jsxs28(HostContext, { value: host5, children: [
    /* @__PURE__ */ jsxs28("div", { className: "le-page le-stack", children: [
      title && /* @__PURE__ */ jsx31("h1", { children: title }),
      /* @__PURE__ */ jsx31(Page, {}, host5.useScope().owner)
    ] }),
    /* @__PURE__ */ jsx31(HandoffDialog, {})
  ] });
}
function Page() {
  const about = useRead("/about");
  const { tab: wanted } = place.use();
  const panelId = useId5();
  if (about.error && (!about.data || about.error.code === "PLUGIN_NOT_FOUND"))
    return /* @__PURE__ */ jsx31(Failure, { query: about });
  if (!about.data) return /* @__PURE__ */ jsx31(Loading, {});
  const { features } = about.data;
  const tabs = TABS.filter(({ id: id2 }) => id2 === "today" || features.includes(id2));
  const { id, label, View } = tabs.find((tab) => tab.id === wanted) ?? TABS[0];
  return /* @__PURE__ */ jsxs28(Fragment17, { children: [
    /* @__PURE__ */ jsx31(Tabs, { tabs, current: id, panelId, onChange: (tab) => showTab(tab) }),
    /* @__PURE__ */ jsx31("div", { id: panelId, className: "le-view le-stack", role: "tabpanel", "aria-label": label, tabIndex: -1, children: /* @__PURE__ */ jsx31(View, {}) })
  ] });
}

// src/hosts/desktop/adapter.ts
import { host as host2, useValue } from "@hermes/plugin-sdk";

// src/hosts/desktop/bots.ts
import { host, profileColor } from "@hermes/plugin-sdk";
var bots = {
  async list() {
    const { profiles } = await host.request("profiles.list", { include_sessions: true });
    return profiles.flatMap(({ name, has_avatar, canonical_session: chat }) => {
      const sessionIds = [chat?.id, chat?.resolved_id].filter((id) => id !== void 0);
      return chat ? [{ owner: name, sessionIds, hasAvatar: has_avatar === true }] : [];
    });
  },
  async avatar(name) {
    const { data } = await host.request("profiles.get_asset", { name, asset: "avatar" });
    return data?.startsWith("data:image/") ? data : null;
  },
  colour: (name) => profileColor(name)
};

// src/hosts/desktop/adapter.ts
var REQUEST_TIMEOUT_MS = 6e4;
var UNDO_MS = 1e4;
var ROUTE_SETTLE_MS = 250;
var COMPOSER_TRIES = 40;
function desktopHost(ctx) {
  const adapter = {
    useScope() {
      const owner = useValue(host2.state.profile);
      const connection = useValue(host2.state.connectionId ?? host2.state.profile);
      return { owner: owner || null, connection: connection ?? "" };
    },
    request: (path, options) => ctx.rest(path, { ...options, timeoutMs: REQUEST_TIMEOUT_MS }),
    async openChat({ owner, sessionId, draft }) {
      const profile = owner ?? void 0;
      if (sessionId) await openSession(sessionId, profile);
      else host2.newChat(profile);
      if (draft && !await putDraft(sessionId ?? "new", draft)) {
        const action = { label: "Copy the text", onClick: () => void adapter.copy(draft) };
        adapter.notify({ kind: "error", message: "The chat did not take the text.", action });
      }
    },
    openKanban,
    openLink: (url) => void ctx.os.openExternal(url),
    bots,
    copy: (text) => ctx.os.writeClipboard(text),
    notify(notification) {
      const offersUndo = notification.kind === "success" && notification.action;
      host2.notify(offersUndo ? { ...notification, durationMs: UNDO_MS } : notification);
    },
    storage: { get: (key) => ctx.storage.get(key, null), set: (key, value) => ctx.storage.set(key, value) }
  };
  return adapter;
}
async function openSession(sessionId, profile) {
  try {
    await host2.openSession(sessionId, { profile, awaitHydration: true });
  } catch (error) {
    if (!/supersede/i.test(String(error)))
      throw new Error("That chat did not open. It may have been deleted.");
  }
}
async function openKanban() {
  const here = location.hash.slice(1) || "/";
  host2.navigate("/kanban");
  await sleep(ROUTE_SETTLE_MS);
  if (host2.state.focusedStoredSessionId.get() !== "kanban") return;
  host2.navigate(here);
  throw new Error("The Kanban page is off. Switch it on under Capabilities → Plugins.");
}
async function putDraft(address, text) {
  for (let tries = 0; tries < COMPOSER_TRIES; tries++) {
    const typed2 = await host2.composer.getDraft(address);
    if (typed2 !== null && (typed2.includes(text) || await host2.composer.insertText(address, text))) {
      host2.composer.focus(address);
      return true;
    }
    await sleep(100);
  }
  return false;
}

// src/hosts/desktop/corkboard.tsx
import {
  Codicon,
  host as host3,
  PANES_AREA,
  queryClient,
  STATUSBAR_AREAS
} from "@hermes/plugin-sdk";
import { jsx as jsx32, jsxs as jsxs29 } from "react/jsx-runtime";
var PANE = "corkboard";
function registerCorkboard(ctx, adapter, pagePath) {
  const hosted = (content) => () => /* @__PURE__ */ jsx32(HostContext, { value: adapter, children: content });
  const framed = (content) => hosted(
    /* @__PURE__ */ jsx32("div", { className: "le le-desktop le-pane", children: /* @__PURE__ */ jsx32("div", { className: "le-page le-view le-stack", tabIndex: -1, children: content }) })
  );
  const reveal = () => {
    if (host3.revealPane) return host3.revealPane(`loose-ends:${PANE}`);
    showTab("corkboard");
    host3.navigate(pagePath);
  };
  const addPane = () => ctx.register({
    id: PANE,
    area: PANES_AREA,
    title: "Corkboard",
    render: framed(/* @__PURE__ */ jsx32(Board, { inPane: true })),
    data: {
      placement: "right",
      dock: { pane: "workspace", pos: "right" },
      width: "320px",
      defaultCollapsed: false,
      // Closing a plugin's only pane would disable the whole plugin.
      hideOnly: true,
      tabTitle: hosted(/* @__PURE__ */ jsx32(PaneTitle, {}))
    }
  });
  whileSwitchedOn(ctx, addPane);
  ctx.register({ id: "pins", area: STATUSBAR_AREAS.right, render: hosted(/* @__PURE__ */ jsx32(Badge, { onClick: reveal })) });
  ctx.registerSettingsPage?.({ id: "colours", title: "Corkboard colours", render: framed(/* @__PURE__ */ jsx32(Colours, {})) });
  ctx.onEvent(
    "plugin.loose-ends.pins.changed",
    () => queryClient.invalidateQueries({ queryKey: [ROOT_KEY] })
  );
}
function whileSwitchedOn(ctx, add) {
  let remove = add();
  let latest = 0;
  const look = async () => {
    const asked = ++latest;
    const query = new URLSearchParams({ owner: host3.state.profile.get() });
    const about = await ctx.rest(`/about?${query}`, {}).catch(() => null);
    if (!about || asked !== latest) return;
    if (about.features.includes("corkboard")) remove ??= add();
    else {
      remove?.();
      remove = null;
    }
  };
  void look();
  ctx.onEvent("gateway.ready", look);
  ctx.onDispose(host3.state.profile.listen(look));
  ctx.onDispose(() => latest++);
}
function useOpenPins() {
  const { data, error } = usePinCounts();
  return error?.code === "FEATURE_OFF" ? 0 : data?.open ?? 0;
}
function PaneTitle() {
  const open = useOpenPins();
  return open ? `Corkboard (${open})` : "Corkboard";
}
function Badge({ onClick }) {
  const open = useOpenPins();
  if (open === 0) return null;
  const label = `${count(open, "open pin")} on the Corkboard`;
  return /* @__PURE__ */ jsxs29("button", { type: "button", className: "le-badge", "aria-label": label, title: label, onClick, children: [
    /* @__PURE__ */ jsx32(Codicon, { name: "pinned" }),
    open
  ] });
}

// src/hosts/desktop/index.css
var index_default = '/* src/kit/kit.css */\n.le {\n  color: var(--le-text);\n  font-family: var(--le-font);\n  line-height: 1.5;\n  letter-spacing: normal;\n  text-transform: none;\n  overflow-wrap: anywhere;\n  user-select: text;\n}\n.le :where(h1, h2, h3, p, ul, dl, dd, pre, fieldset) {\n  margin: 0;\n}\n.le :where(h1, h2, h3, legend, strong) {\n  font-size: 1em;\n  font-weight: 600;\n}\n.le :where(code, pre) {\n  font-family: var(--le-mono);\n  font-size: 0.92em;\n  background: none;\n  color: inherit;\n}\n.le p code {\n  white-space: nowrap;\n}\n.le :focus-visible {\n  outline: 2px solid var(--le-accent);\n  outline-offset: 1px;\n}\n.le-muted {\n  color: var(--le-muted);\n}\n.le-stack {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 16px;\n}\n.le-actions {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px;\n  min-width: 0;\n}\n.le-toolbar {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: space-between;\n  gap: 8px 16px;\n}\n.le-button,\n.le-input {\n  max-width: 100%;\n  min-height: 28px;\n  padding: 3px 10px;\n  border: 1px solid var(--le-control-line);\n  border-radius: var(--le-radius);\n  background: transparent;\n  color: inherit;\n  font: inherit;\n  font-size: 0.93em;\n}\n.le-input {\n  background: var(--le-surface);\n}\n.le-input::placeholder {\n  color: var(--le-muted);\n}\n.le-input[aria-invalid=true] {\n  border-color: var(--le-danger);\n}\ntextarea.le-input {\n  width: 100%;\n  resize: vertical;\n}\n.le-button {\n  overflow: hidden;\n  font-weight: 500;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n  cursor: pointer;\n}\n.le-button:hover {\n  background: var(--le-hover);\n}\n.le-button[data-look=primary] {\n  border-color: transparent;\n  background: var(--le-accent);\n  color: var(--le-on-accent);\n}\n.le-button[data-look=primary]:hover {\n  background: color-mix(in srgb, var(--le-accent) 88%, var(--le-on-accent));\n}\n.le-button[data-look=quiet] {\n  padding-inline: 7px;\n  border-color: transparent;\n  color: var(--le-muted);\n  font-weight: 400;\n}\n.le-button[data-look=link] {\n  min-height: 0;\n  padding: 0;\n  border: 0;\n  background: none;\n  font: inherit;\n  text-decoration: underline;\n  text-underline-offset: 3px;\n  vertical-align: bottom;\n}\n.le-button[aria-disabled=true] {\n  cursor: progress;\n  opacity: 0.65;\n}\n.le-chip,\n.le-count {\n  padding: 0 6px;\n  border-radius: var(--le-radius);\n  background: var(--le-hover);\n  color: var(--le-text);\n  font-size: 0.92em;\n  font-weight: 500;\n  font-variant-numeric: tabular-nums;\n}\n.le-tabs {\n  display: flex;\n  gap: 20px;\n  overflow-x: auto;\n  box-shadow: inset 0 -1px var(--le-line);\n}\n.le-tabs button {\n  display: flex;\n  flex: none;\n  align-items: center;\n  gap: 6px;\n  padding: 8px 2px;\n  border: 0;\n  border-bottom: 2px solid transparent;\n  background: none;\n  color: var(--le-muted);\n  font: inherit;\n  font-weight: 500;\n  cursor: pointer;\n}\n.le .le-tabs button:focus-visible {\n  outline-offset: -2px;\n}\n.le-tabs button[aria-selected=true] {\n  border-color: var(--le-accent);\n  color: var(--le-text);\n}\n.le-panel {\n  border: 1px solid var(--le-line);\n  border-radius: var(--le-radius);\n  background: var(--le-surface);\n}\n.le-heading {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding-bottom: 6px;\n}\n.le-table {\n  width: 100%;\n  border-collapse: collapse;\n  font-variant-numeric: tabular-nums;\n}\n.le-table :is(th, td) {\n  padding: 6px 12px;\n  text-align: start;\n}\n.le-table th {\n  color: var(--le-muted);\n  font-size: 0.92em;\n  font-weight: 500;\n  white-space: nowrap;\n}\n.le-table td {\n  border-top: 1px solid var(--le-line);\n}\n.le-table .le-number {\n  text-align: end;\n  white-space: nowrap;\n}\n.le-command {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 12px;\n  padding: 6px 6px 6px 12px;\n  border: 1px solid var(--le-line);\n  border-radius: var(--le-radius);\n}\n.le-command .le-button,\n.le-notice .le-button {\n  flex: none;\n}\n\n/* src/kit/states.css */\n.le-loading {\n  display: grid;\n  gap: 8px;\n}\n.le-loading div {\n  height: 56px;\n  border-radius: var(--le-radius);\n  background: var(--le-hover);\n}\n@media (prefers-reduced-motion: no-preference) {\n  .le-loading div {\n    animation: le-pulse 1s ease-in-out infinite alternate;\n  }\n}\n@keyframes le-pulse {\n  to {\n    opacity: 0.4;\n  }\n}\n.le-empty {\n  display: grid;\n  gap: 4px;\n  max-width: 460px;\n  margin-inline: auto;\n  padding: 48px 12px;\n  text-align: center;\n}\n.le-notice {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 12px;\n  padding: 8px 12px;\n  border: 1px solid var(--le-line);\n  border-left: 3px solid var(--le-danger);\n  border-radius: var(--le-radius);\n  background: var(--le-surface);\n}\n.le-notice[data-tone=warning] {\n  border-left-color: var(--le-attention);\n}\n\n/* src/kit/dialog.css */\n.le-dialog {\n  width: 560px;\n  max-width: calc(100vw - 24px);\n  max-height: calc(100dvh - 48px);\n  margin: auto;\n  padding: 0;\n  border: 1px solid var(--le-control-line);\n  border-radius: calc(var(--le-radius) * 2);\n  background: var(--le-raised);\n  color: var(--le-text);\n}\n.le-dialog[open] {\n  display: flex;\n  flex-direction: column;\n}\n.le-dialog[data-wide=true] {\n  width: 820px;\n}\n.le-dialog::backdrop {\n  background: rgb(0 0 0 / 45%);\n}\n.le-dialog > h2 {\n  padding: 16px 20px 8px;\n  font-size: 1.12em;\n}\n.le-dialog-body {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 14px;\n  padding: 4px 20px 18px;\n  overflow-y: auto;\n}\n.le .le-dialog-body:focus-visible {\n  outline: none;\n}\n.le-dialog-footer {\n  justify-content: flex-end;\n  padding: 12px 20px;\n  border-top: 1px solid var(--le-line);\n}\n.le-dialog-footer .le-notice {\n  width: 100%;\n}\n\n/* src/kit/form.css */\n.le-field {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  align-content: start;\n  gap: 3px;\n}\n.le-field label,\n.le-choices legend {\n  font-weight: 500;\n}\n.le-field p {\n  font-size: 0.92em;\n}\n.le-choices {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 4px 16px;\n}\n.le-checkbox {\n  display: flex;\n  align-items: center;\n  gap: 7px;\n  min-height: 24px;\n  accent-color: var(--le-accent);\n}\n\n/* src/shell/row.css */\n.le-row {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 2px 16px;\n  padding: 9px 10px 10px 14px;\n  list-style: none;\n}\n.le-row + .le-row {\n  border-top: 1px solid var(--le-line);\n}\n.le-row header {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 10px;\n}\n.le-row > .le-actions {\n  margin-top: 6px;\n}\n:is(.le-row, .le-pin) .le-button[data-look=primary] {\n  background: color-mix(in srgb, var(--le-accent) 13%, transparent);\n  color: color-mix(in srgb, var(--le-accent) 75%, var(--le-text));\n  font-weight: 600;\n}\n:is(.le-row, .le-pin) .le-button[data-look=primary]:hover {\n  background: color-mix(in srgb, var(--le-accent) 22%, transparent);\n}\n@container (min-width: 720px) {\n  .le-row {\n    grid-template-columns: minmax(0, 1fr) auto;\n    align-items: center;\n  }\n  .le-row > :is(p, form) {\n    grid-column: 1 / -1;\n  }\n  .le-row > .le-actions {\n    grid-area: 1 / 2;\n    flex-flow: row-reverse nowrap;\n    margin: 0;\n  }\n  .le-row > .le-actions .le-button {\n    max-width: 200px;\n  }\n}\n\n/* src/today/today.css */\n.le-section .le-heading::before {\n  content: "";\n  width: 7px;\n  height: 7px;\n  border-radius: 50%;\n  background: var(--le-accent);\n}\n.le-section[data-section=needs_you] .le-heading::before {\n  background: var(--le-attention);\n}\n\n/* src/shell/answer.css */\n.le-answer {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n  max-width: 760px;\n  margin-top: 6px;\n}\n.le-answer .le-actions {\n  align-items: flex-start;\n}\n.le-answer textarea.le-input {\n  flex: 1 1 200px;\n  width: auto;\n  max-height: 12em;\n  field-sizing: content;\n  resize: none;\n}\n.le-answer .le-button {\n  text-align: start;\n  white-space: normal;\n}\n\n/* src/corkboard/corkboard.css */\n.le-segments {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 2px;\n  min-width: 0;\n}\n.le-segments button {\n  min-height: 28px;\n  padding: 3px 7px;\n  border-radius: var(--le-radius);\n  color: var(--le-muted);\n  font-size: 0.93em;\n  cursor: pointer;\n}\n.le-segments button:hover,\n.le-segments button[aria-pressed=true] {\n  background: var(--le-hover);\n  color: var(--le-text);\n}\n.le-segments span {\n  font-weight: 600;\n  font-variant-numeric: tabular-nums;\n}\n.le-board-tools > .le-actions {\n  flex: 1 1 auto;\n  justify-content: flex-end;\n}\n.le-board-tools input[type=search] {\n  flex: 1 1 120px;\n  width: 120px;\n  max-width: 260px;\n}\n.le-pins {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 8px;\n}\n.le-pin {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 4px 16px;\n  padding: 10px 12px;\n  border-left-width: 3px;\n}\n.le-pin header {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 2px 10px;\n}\n.le-pin .le-prose {\n  white-space: pre-line;\n}\n.le .le-pin code {\n  white-space: normal;\n}\n.le-pin a {\n  text-decoration: underline;\n  text-underline-offset: 3px;\n}\n.le-pin dl {\n  display: grid;\n  grid-template-columns: 5.2em minmax(0, 1fr);\n  gap: 1px 8px;\n}\n.le-pin dl:empty {\n  display: none;\n}\n.le-pin dt {\n  color: var(--le-muted);\n}\n.le-pin footer {\n  margin-top: 2px;\n}\n.le-origin {\n  white-space: nowrap;\n}\n.le-origin i {\n  display: inline-block;\n  width: 7px;\n  height: 7px;\n  margin-right: 5px;\n  border-radius: 50%;\n}\n.le-avatar {\n  display: inline-block;\n  width: 15px;\n  height: 15px;\n  margin-right: 5px;\n  border: 1px solid var(--le-control-line);\n  border-radius: 50%;\n  font-size: 9px;\n  line-height: 13px;\n  text-align: center;\n  vertical-align: 1px;\n  object-fit: cover;\n}\nimg.le-avatar {\n  vertical-align: -3px;\n}\n.le-stale {\n  margin-left: 8px;\n  padding: 0 5px;\n  border: 1px solid var(--le-attention);\n  border-radius: var(--le-radius);\n  white-space: nowrap;\n}\n.le-colours {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));\n  gap: 8px;\n}\n@container (min-width: 700px) {\n  .le-pin {\n    grid-template-columns: minmax(0, 1fr) auto;\n    align-items: center;\n  }\n  .le-pin > :not(header, footer) {\n    grid-column: 1 / -1;\n  }\n  .le-pin footer {\n    grid-area: 1 / 2;\n    margin: 0;\n  }\n  .le-pin footer,\n  .le-pin footer .le-actions {\n    flex-flow: row-reverse nowrap;\n  }\n}\n\n/* src/pickup/pickup.css */\n.le-cards {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 10px;\n}\n.le-card {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 10px;\n  padding: 14px;\n}\n.le-card h3 {\n  margin-bottom: 2px;\n  font-size: 1.06em;\n}\n.le-card dl {\n  display: grid;\n  grid-template-columns: 4.6em minmax(0, 1fr);\n  gap: 3px 8px;\n}\n.le-card dt {\n  color: var(--le-muted);\n}\n.le-cited {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 2px 14px;\n}\n.le-fold > summary {\n  width: fit-content;\n  font-weight: 600;\n  cursor: pointer;\n}\n.le-fold[open] > summary {\n  margin-bottom: 8px;\n}\n.le-bullets {\n  padding-left: 20px;\n  list-style: disc;\n}\n.le-sent {\n  padding: 10px 12px;\n  white-space: pre-wrap;\n}\n.le-sent span {\n  display: block;\n  padding-left: 3ch;\n  text-indent: -3ch;\n}\n.le-numbers {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));\n  gap: 10px 16px;\n}\n\n/* src/pending/pending.css */\n.le-summary {\n  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));\n  gap: 12px;\n}\n.le-chart {\n  padding: 6px 12px 10px;\n}\n.le-chart h2 {\n  margin-bottom: 4px;\n  font-weight: 500;\n}\n.le-chart li {\n  display: grid;\n  grid-template-columns: 8.4em minmax(0, 1fr) 3em;\n  align-items: center;\n  gap: 8px;\n  padding-block: 1px;\n  font-variant-numeric: tabular-nums;\n}\n.le-chart li > :last-child {\n  text-align: end;\n}\n.le-bar i {\n  display: block;\n  min-width: 2px;\n  height: 8px;\n  border-radius: 2px;\n  background: var(--le-accent);\n}\n@container (max-width: 600px) {\n  .le-summary .le-table :is(th, td) {\n    padding-inline: 8px;\n  }\n  .le-writes thead {\n    display: none;\n  }\n  .le-writes tr {\n    display: grid;\n    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);\n    gap: 0 8px;\n    padding: 8px 12px;\n  }\n  .le-writes tr + tr {\n    border-top: 1px solid var(--le-line);\n  }\n  .le-writes.le-table td {\n    padding: 0;\n    overflow: hidden;\n    border: 0;\n    text-overflow: ellipsis;\n    white-space: nowrap;\n  }\n  .le-writes td:nth-child(3) {\n    text-align: end;\n  }\n}\n\n/* src/shell/index.css */\n.le-page {\n  max-width: 1120px;\n  container-type: inline-size;\n}\n.le-page h1 {\n  margin-bottom: -10px;\n  font-size: 1.3em;\n}\n.le .le-view:focus-visible {\n  outline: none;\n}\n.le-facts {\n  color: var(--le-muted);\n  font-size: 0.92em;\n}\n.le-facts .le-chip {\n  margin-right: 8px;\n}\n.le-setup {\n  max-width: 680px;\n  padding: 20px;\n}\n\n/* src/hosts/desktop/index.css */\n.le-desktop {\n  --le-text: var(--ui-text-primary);\n  --le-muted: var(--ui-text-secondary);\n  --le-line: var(--ui-stroke-tertiary);\n  --le-control-line: var(--ui-stroke-secondary);\n  --le-surface: var(--ui-bg-editor);\n  --le-raised: var(--ui-bg-elevated);\n  --le-hover: var(--ui-row-hover-background);\n  --le-accent: var(--dt-primary);\n  --le-on-accent: var(--dt-primary-foreground);\n  --le-attention: var(--ui-yellow);\n  --le-danger: var(--dt-destructive);\n  --le-radius: 4px;\n  --le-font: var(--dt-font-sans);\n  --le-mono: var(--dt-font-mono);\n  height: 100%;\n  overflow-y: auto;\n}\n.le-desktop .le-page {\n  margin-inline: auto;\n  padding: 20px clamp(12px, 3cqi, 28px) 40px;\n}\n.le-desktop.le-pane .le-page {\n  padding: 10px;\n}\n.le-badge {\n  display: inline-flex;\n  align-items: center;\n  gap: 4px;\n  height: 100%;\n  padding-inline: 6px;\n  font: inherit;\n  cursor: pointer;\n}\n.le-badge:hover {\n  background: var(--ui-control-hover-background);\n}\n';

// src/hosts/desktop/index.tsx
import { jsx as jsx33 } from "react/jsx-runtime";
var ID = "loose-ends";
var NAME = "Loose Ends";
var PATH = "/loose-ends";
function register(ctx) {
  const style = document.createElement("style");
  style.textContent = index_default;
  document.head.append(style);
  ctx.onDispose(() => style.remove());
  showTab("today");
  const adapter = desktopHost(ctx);
  const render = () => /* @__PURE__ */ jsx33("div", { className: "le le-desktop", children: /* @__PURE__ */ jsx33(App, { host: adapter, title: NAME }) });
  ctx.register({ id: "page", area: ROUTES_AREA, title: NAME, render, data: { path: PATH } });
  ctx.register({
    id: "nav",
    area: SIDEBAR_NAV_AREA,
    data: { path: PATH, label: NAME, codicon: "checklist" }
  });
  registerCorkboard(ctx, adapter, PATH);
  for (const { id, label, keywords } of TABS) {
    const run = () => {
      showTab(id);
      host4.navigate(PATH);
    };
    const data = { id: `${ID}.${id}`, label: `${NAME}: ${label}`, keywords, run };
    ctx.register({ id: `open-${id}`, area: PALETTE_AREA, data });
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
