// Built from ui/ by `make build`. Edit it there.

// src/hosts/desktop/index.tsx
import { host as host2, PALETTE_AREA, ROUTES_AREA, SIDEBAR_NAV_AREA } from "@hermes/plugin-sdk";

// src/shell/App.tsx
import { useId as useId4 } from "react";

// src/api/client.ts
import { useMutation, useQuery, useQueryClient } from "@hermes/plugin-sdk";

// src/hosts/host.ts
import { createContext, useContext } from "react";
var HostContext = createContext(null);
function useHost() {
  const host3 = useContext(HostContext);
  if (!host3) throw new Error("Loose Ends was rendered without a host.");
  return host3;
}

// src/kit/words.ts
function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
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
  const host3 = useHost();
  const { owner, connection } = host3.useScope();
  const url = withParameters(path, { owner, ...parameters });
  return useQuery({
    queryKey: [ROOT_KEY, connection, owner, url],
    queryFn: () => request(host3, url),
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
  const host3 = useHost();
  const { owner } = host3.useScope();
  const queries = useQueryClient();
  return {
    send: (path, options) => request(host3, withParameters(path, { owner }), options),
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
async function request(host3, url, options = {}) {
  try {
    return await host3.request(url, options);
  } catch (error) {
    throw explain(error);
  }
}
function withParameters(path, parameters) {
  const given = Object.entries(parameters).flatMap(([name, value]) => value ? [[name, value]] : []);
  return given.length ? `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(given)}` : path;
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
  const host3 = useHost();
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = outcome ? setTimeout(() => setOutcome(""), 2500) : void 0;
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => setOutcome(await host3.copy(text) ? "Copied" : "Not copied");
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

// src/shell/HandoffDialog.tsx
import { Fragment, jsx as jsx6, jsxs as jsxs4 } from "react/jsx-runtime";
var handoff = createStore(null);
function HandoffDialog() {
  const host3 = useHost();
  const brief = handoff.use();
  if (!brief) return null;
  const close = () => handoff.set(null);
  const start = () => {
    close();
    host3.openChat({ owner: brief.owner, sessionId: null, draft: brief.text }).catch((error) => {
      handoff.set(brief);
      host3.notify({ kind: "error", message: messageOf(error) });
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
var place = createStore({ tab: "today", owner: null });
function showTab(tab, owner = null) {
  place.set({ tab, owner });
}

// src/pending/PendingView.tsx
import { useState as useState4 } from "react";

// src/shell/Actions.tsx
import { useState as useState2 } from "react";
import { jsx as jsx9 } from "react/jsx-runtime";
function useRunAction() {
  const host3 = useHost();
  const { send, reload } = useClient();
  const complain = (error) => host3.notify({ kind: "error", message: messageOf(error) });
  const post = (path) => send(path, { method: "POST" }).finally(reload);
  const run = async (action) => {
    const { kind, owner = null, session_id: sessionId = null, text = null, undo_path: undo } = action;
    if (kind === "open_chat" || kind === "new_chat") await host3.openChat({ owner, sessionId, draft: text });
    else if (kind === "handoff") handoff.set({ owner, text: text ?? "" });
    else if (kind === "open_tab") showTab(action.tab ?? "today", owner);
    else if (kind === "copy") {
      if (!await host3.copy(text ?? ""))
        throw new Error(`The clipboard refused. Copy this by hand: ${text}`);
      host3.notify({ kind: "success", message: `Copied ${text}` });
    } else if (action.path) {
      await post(action.path);
      const offer = undo ? { label: "Undo", onClick: () => void post(undo).catch(complain) } : void 0;
      if (action.done_message) host3.notify({ kind: "success", message: action.done_message, action: offer });
    }
  };
  return (action) => run(action).catch(complain);
}
function Actions({ actions, subject }) {
  const run = useRunAction();
  const [running, setRunning] = useState2(null);
  const click = async (action) => {
    setRunning(action.id);
    await run(action);
    setRunning(null);
  };
  return /* @__PURE__ */ jsx9("fieldset", { ref: keepFocusInView, className: "le-actions", "aria-label": subject, children: actions.map((action, index) => /* @__PURE__ */ jsx9(
    Button,
    {
      look: index === 0 ? "primary" : action.kind.endsWith("_chat") ? "plain" : "quiet",
      title: action.kind.endsWith("_chat") && action.text ? `Drafts, without sending: ${action.text}` : void 0,
      busy: running === action.id,
      onClick: () => click(action),
      children: action.label
    },
    action.id
  )) });
}
function keepFocusInView(group) {
  return () => {
    if (group.contains(document.activeElement))
      group.closest(".le-view")?.focus({ preventScroll: true });
  };
}

// src/pending/Summary.tsx
import { jsx as jsx10, jsxs as jsxs7 } from "react/jsx-runtime";
var AGE_LABELS = {
  "<1h": "Under 1 hour",
  "1-6h": "1 to 6 hours",
  "6-24h": "6 to 24 hours",
  "1-7d": "1 to 7 days",
  "7d+": "7 days or more"
};
function ProfileCounts({ profiles }) {
  return /* @__PURE__ */ jsx10("div", { className: "le-panel", children: /* @__PURE__ */ jsxs7("table", { className: "le-table", "aria-label": "Writes by profile", children: [
    /* @__PURE__ */ jsx10("thead", { children: /* @__PURE__ */ jsxs7("tr", { children: [
      /* @__PURE__ */ jsx10("th", { children: "Profile" }),
      /* @__PURE__ */ jsx10("th", { className: "le-number", children: "Memory" }),
      /* @__PURE__ */ jsx10("th", { className: "le-number", children: "Skills" }),
      /* @__PURE__ */ jsx10("th", { className: "le-number", children: "Oldest" })
    ] }) }),
    /* @__PURE__ */ jsx10("tbody", { children: profiles.map(({ profile, pending_memory, pending_skills, oldest_age_seconds: oldest }) => /* @__PURE__ */ jsxs7("tr", { children: [
      /* @__PURE__ */ jsx10("td", { children: profile }),
      /* @__PURE__ */ jsx10(QueueSize, { owner: profile, queue: "memory", size: pending_memory }),
      /* @__PURE__ */ jsx10(QueueSize, { owner: profile, queue: "skills", size: pending_skills }),
      /* @__PURE__ */ jsx10("td", { className: "le-number", children: oldest === null ? "–" : duration(oldest) })
    ] }, profile)) })
  ] }) });
}
function QueueSize({ owner, queue, size }) {
  const run = useRunAction();
  if (size === 0) return /* @__PURE__ */ jsx10("td", { className: "le-number le-muted", children: "0" });
  const label = `Review ${owner}'s ${queue} queue in a chat`;
  const review = () => run({ id: "review", kind: "new_chat", label, owner, text: `/${queue} pending` });
  return /* @__PURE__ */ jsx10("td", { className: "le-number", children: /* @__PURE__ */ jsx10(Button, { look: "link", title: label, onClick: review, children: size.toLocaleString("en") }) });
}
function AgeChart({ buckets }) {
  const most = Math.max(1, ...buckets.map((bucket) => bucket.count));
  return /* @__PURE__ */ jsxs7("section", { className: "le-panel le-chart", "aria-label": "Writes by age", children: [
    /* @__PURE__ */ jsx10("h2", { className: "le-facts", children: "Time waited" }),
    /* @__PURE__ */ jsx10("ul", { children: buckets.map(({ label, count: count2 }) => /* @__PURE__ */ jsxs7("li", { children: [
      /* @__PURE__ */ jsx10("span", { children: AGE_LABELS[label] ?? label }),
      /* @__PURE__ */ jsx10("span", { className: "le-bar", children: count2 > 0 && /* @__PURE__ */ jsx10("i", { style: { width: `${100 * count2 / most}%` } }) }),
      /* @__PURE__ */ jsx10("span", { children: count2.toLocaleString("en") })
    ] }, label)) })
  ] });
}

// src/pending/WriteList.tsx
import { useState as useState3 } from "react";

// src/kit/Select.tsx
import { jsx as jsx11, jsxs as jsxs8 } from "react/jsx-runtime";
function Select({ label, all, options, value, onChange }) {
  return /* @__PURE__ */ jsxs8("select", { className: "le-input", "aria-label": label, value, onChange: (e) => onChange(e.target.value), children: [
    /* @__PURE__ */ jsx11("option", { value: "", children: all }),
    options.map(([each, text]) => /* @__PURE__ */ jsx11("option", { value: each, children: text }, each))
  ] });
}

// src/pending/WriteList.tsx
import { Fragment as Fragment3, jsx as jsx12, jsxs as jsxs9 } from "react/jsx-runtime";
var FIRST_PAGE = 50;
var QUEUES = [
  ["memory", "Memory"],
  ["skills", "Skills"]
];
function WriteList({ overview, filters, onChange }) {
  const [showsAll, setShowsAll] = useState3(false);
  const wanted = filters.text.trim().toLowerCase();
  const writes = overview.items.filter(
    ({ profile, subsystem, id, action, origin }) => [profile, subsystem, id, action, origin].some((text) => text.toLowerCase().includes(wanted))
  );
  const profiles = overview.profiles.map(({ profile }) => [profile, profile]);
  const change = (name) => (value) => onChange({ ...filters, [name]: value });
  return /* @__PURE__ */ jsxs9(Fragment3, { children: [
    /* @__PURE__ */ jsxs9("div", { className: "le-actions", children: [
      /* @__PURE__ */ jsx12(
        Select,
        {
          label: "Profile",
          all: "All profiles",
          options: profiles,
          value: filters.owner,
          onChange: change("owner")
        }
      ),
      /* @__PURE__ */ jsx12(
        Select,
        {
          label: "Queue",
          all: "Both queues",
          options: QUEUES,
          value: filters.subsystem,
          onChange: change("subsystem")
        }
      ),
      /* @__PURE__ */ jsx12(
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
    overview.truncated && /* @__PURE__ */ jsx12(Notice, { tone: "warning", children: "The list holds the oldest 1,000 writes; the counts cover all. Choose a profile or a queue to see others." }),
    writes.length === 0 ? /* @__PURE__ */ jsx12("p", { children: "No write matches these filters." }) : /* @__PURE__ */ jsx12(WriteTable, { writes: showsAll ? writes : writes.slice(0, FIRST_PAGE) }),
    !showsAll && writes.length > FIRST_PAGE && /* @__PURE__ */ jsx12("div", { children: /* @__PURE__ */ jsxs9(Button, { onClick: () => setShowsAll(true), children: [
      "Show all ",
      writes.length.toLocaleString("en")
    ] }) }),
    /* @__PURE__ */ jsxs9("p", { className: "le-muted", children: [
      "What a write says is never shown here. To read and approve it, choose its count above, or type",
      " ",
      /* @__PURE__ */ jsx12("code", { children: "/memory pending" }),
      " or ",
      /* @__PURE__ */ jsx12("code", { children: "/skills pending" }),
      " in a chat of that profile."
    ] })
  ] });
}
function WriteTable({ writes }) {
  return /* @__PURE__ */ jsx12("div", { className: "le-panel", children: /* @__PURE__ */ jsxs9("table", { className: "le-table le-writes", "aria-label": "Writes, oldest first", children: [
    /* @__PURE__ */ jsx12("thead", { children: /* @__PURE__ */ jsxs9("tr", { children: [
      /* @__PURE__ */ jsx12("th", { children: "Profile" }),
      /* @__PURE__ */ jsx12("th", { children: "Queue" }),
      /* @__PURE__ */ jsx12("th", { children: "Action" }),
      /* @__PURE__ */ jsx12("th", { children: "Origin" }),
      /* @__PURE__ */ jsx12("th", { children: "Id" }),
      /* @__PURE__ */ jsx12("th", { className: "le-number", children: "Waited" })
    ] }) }),
    /* @__PURE__ */ jsx12("tbody", { children: writes.map(({ profile, subsystem, id, action, origin, created_at, age_seconds }, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a copied record repeats its id, and rows hold no state
      /* @__PURE__ */ jsxs9("tr", { children: [
        /* @__PURE__ */ jsx12("td", { children: profile }),
        /* @__PURE__ */ jsx12("td", { children: subsystem }),
        /* @__PURE__ */ jsx12("td", { children: action }),
        /* @__PURE__ */ jsx12("td", { className: "le-muted", children: origin }),
        /* @__PURE__ */ jsx12("td", { className: "le-muted", children: /* @__PURE__ */ jsx12("code", { children: id }) }),
        /* @__PURE__ */ jsx12("td", { className: "le-number", title: new Date(created_at).toLocaleString(), children: duration(age_seconds) })
      ] }, index)
    )) })
  ] }) });
}

// src/pending/PendingView.tsx
import { Fragment as Fragment4, jsx as jsx13, jsxs as jsxs10 } from "react/jsx-runtime";
function PendingView() {
  const [filters, setFilters] = useState4({
    owner: place.get().owner ?? "",
    subsystem: "",
    text: ""
  });
  const { owner, subsystem } = filters;
  const overview = useRead("/pending/overview", { parameters: { owner, subsystem }, keepPrevious: true });
  return /* @__PURE__ */ jsx13(Loaded, { query: overview, children: (found) => /* @__PURE__ */ jsxs10(Fragment4, { children: [
    /* @__PURE__ */ jsxs10("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx13(Headline, { totals: found.totals }),
      /* @__PURE__ */ jsxs10("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx13("span", { className: "le-facts", children: overview.dataUpdatedAt > 0 && `Checked at ${new Date(overview.dataUpdatedAt).toLocaleTimeString()}` }),
        /* @__PURE__ */ jsx13(Button, { busy: overview.isFetching, onClick: () => overview.refetch(), children: "Refresh" })
      ] })
    ] }),
    /* @__PURE__ */ jsx13(SourceErrors, { errors: found.errors }),
    found.skipped > 0 && /* @__PURE__ */ jsxs10(Notice, { tone: "warning", children: [
      "Skipped ",
      count(found.skipped, "file"),
      " in the queues: links, files over 1 MiB, or malformed records."
    ] }),
    found.totals.total + found.errors.length === 0 && /* @__PURE__ */ jsxs10(Empty, { title: "No write is waiting for approval", children: [
      "Writes wait here when ",
      /* @__PURE__ */ jsx13("code", { children: "memory.write_approval" }),
      " or ",
      /* @__PURE__ */ jsx13("code", { children: "skills.write_approval" }),
      " ",
      "is on in a profile's config."
    ] }),
    found.totals.total > 0 && /* @__PURE__ */ jsxs10(Fragment4, { children: [
      /* @__PURE__ */ jsxs10("div", { className: "le-summary", children: [
        /* @__PURE__ */ jsx13(ProfileCounts, { profiles: found.profiles }),
        /* @__PURE__ */ jsx13(AgeChart, { buckets: found.age_buckets })
      ] }),
      /* @__PURE__ */ jsx13(WriteList, { overview: found, filters, onChange: setFilters })
    ] })
  ] }) });
}
function Headline({ totals }) {
  if (totals.oldest_age_seconds === null) return /* @__PURE__ */ jsx13("span", {});
  return /* @__PURE__ */ jsxs10("p", { children: [
    /* @__PURE__ */ jsxs10("strong", { children: [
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
import { useState as useState9 } from "react";

// src/kit/Age.tsx
import { useEffect as useEffect2, useState as useState5 } from "react";
import { jsxs as jsxs11 } from "react/jsx-runtime";
function Age({ since, suffix = "" }) {
  const [now, setNow] = useState5(Date.now);
  useEffect2(() => {
    const timer = setInterval(() => setNow(Date.now()), 3e4);
    return () => clearInterval(timer);
  }, []);
  const moment = new Date(since * 1e3);
  return /* @__PURE__ */ jsxs11("time", { dateTime: moment.toJSON(), title: moment.toLocaleString(), children: [
    duration(now / 1e3 - since),
    suffix
  ] });
}

// src/pickup/ConsentDialogs.tsx
import { useState as useState7 } from "react";

// src/pickup/PreviewDialog.tsx
import { Fragment as Fragment5, jsx as jsx14, jsxs as jsxs12 } from "react/jsx-runtime";
var RULES = {
  exclude: (match) => `the exclusion “${match}”`,
  exclude_profiles: () => "the excluded profiles",
  skip_sessions: () => "the skipped chats",
  secret: () => "a name that looks like a key"
};
function PreviewDialog({ onClose }) {
  const preview = useRead("/pickup/preview", { pollMs: false, cached: false });
  return /* @__PURE__ */ jsx14(
    Dialog,
    {
      title: "What a refresh would send",
      isDocument: true,
      onClose,
      footer: /* @__PURE__ */ jsx14(Button, { onClick: onClose, children: "Close" }),
      children: /* @__PURE__ */ jsx14(Loaded, { query: preview, children: ({ messages, counts, withheld, errors }) => /* @__PURE__ */ jsxs12(Fragment5, { children: [
        /* @__PURE__ */ jsx14(SourceErrors, { errors }),
        /* @__PURE__ */ jsx14("p", { children: messages.length === 0 ? "There is no recent work, so a refresh would send nothing." : `${count(counts.chats, "chat")}, ${count(counts.projects, "project")} and ${count(counts.files, "file name")}, exactly as below. Looking at this sends nothing.` }),
        /* @__PURE__ */ jsx14(WithheldTable, { withheld }),
        messages.toReversed().map(({ role, content }) => /* @__PURE__ */ jsxs12("section", { children: [
          /* @__PURE__ */ jsx14("h3", { className: "le-heading", children: role === "system" ? "Our instructions" : "Your evidence" }),
          /* @__PURE__ */ jsx14("pre", { className: "le-panel le-sent", children: content.split(/(?<=\n)/).map((line, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and never move
            /* @__PURE__ */ jsx14("span", { children: line }, index)
          )) })
        ] }, role))
      ] }) })
    }
  );
}
function WithheldTable({ withheld }) {
  if (withheld.length === 0) return /* @__PURE__ */ jsx14("p", { className: "le-muted", children: "No rule withheld anything." });
  const rows = new Map(withheld.map((each) => [JSON.stringify(each), each]));
  return /* @__PURE__ */ jsx14("div", { className: "le-panel", children: /* @__PURE__ */ jsxs12("table", { className: "le-table", children: [
    /* @__PURE__ */ jsx14("thead", { children: /* @__PURE__ */ jsxs12("tr", { children: [
      /* @__PURE__ */ jsx14("th", { children: "Withheld" }),
      /* @__PURE__ */ jsx14("th", { children: "Because of" })
    ] }) }),
    /* @__PURE__ */ jsx14("tbody", { children: [...rows].map(([key, { kind, label, within, rule, match }]) => /* @__PURE__ */ jsxs12("tr", { children: [
      /* @__PURE__ */ jsxs12("td", { children: [
        label,
        " ",
        /* @__PURE__ */ jsxs12("span", { className: "le-muted", children: [
          "(",
          kind,
          within && ` in ${within}`,
          ")"
        ] })
      ] }),
      /* @__PURE__ */ jsx14("td", { children: RULES[rule](match) })
    ] }, key)) })
  ] }) });
}

// src/pickup/SettingsDialog.tsx
import { useEffect as useEffect3, useId as useId3, useRef as useRef2, useState as useState6 } from "react";

// src/kit/Field.tsx
import { useId as useId2 } from "react";
import { jsx as jsx15, jsxs as jsxs13 } from "react/jsx-runtime";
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
  return /* @__PURE__ */ jsxs13("div", { className: "le-field", children: [
    /* @__PURE__ */ jsx15("label", { htmlFor: id, children: label }),
    rows ? /* @__PURE__ */ jsx15("textarea", { rows, ...shared }) : /* @__PURE__ */ jsx15("input", { ...shared }),
    note && /* @__PURE__ */ jsx15("p", { id: `${id}-note`, className: problem ? void 0 : "le-muted", children: note })
  ] });
}
function Checkbox({ label, checked, onChange }) {
  return /* @__PURE__ */ jsxs13("label", { className: "le-checkbox", children: [
    /* @__PURE__ */ jsx15("input", { type: "checkbox", checked, onChange: (event) => onChange(event.target.checked) }),
    label
  ] });
}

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
function lines(typed) {
  return typed.split(/\r\n?|\n/).filter((line) => line.trim());
}
function toChanges(edits, saved) {
  const entries = Object.entries(edits).map(([name, typed]) => {
    if (typeof typed === "boolean") return [name, typed];
    if (Array.isArray(saved[name])) return [name, lines(typed)];
    return [name, typed.trim() && Number.isFinite(Number(typed)) ? Number(typed) : typed];
  });
  return Object.fromEntries(entries);
}

// src/pickup/SettingsDialog.tsx
import { Fragment as Fragment6, jsx as jsx16, jsxs as jsxs14 } from "react/jsx-runtime";
function SettingsDialog({ onClose }) {
  const view = useRead("/pickup/settings", { pollMs: false });
  const isDamaged = useRead("/pickup/status").data?.state_error === true;
  const [edits, setEdits] = useState6({});
  const form = useRef2(null);
  const formId = useId3();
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
  const footer = /* @__PURE__ */ jsxs14(Fragment6, { children: [
    /* @__PURE__ */ jsx16(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
    /* @__PURE__ */ jsx16(Button, { look: "primary", type: "submit", form: formId, busy: save.isPending, children: "Save" })
  ] });
  return /* @__PURE__ */ jsxs14(Dialog, { title: "Pickup settings", onClose, footer, children: [
    save.error && Object.keys(problems).length === 0 && /* @__PURE__ */ jsx16(Notice, { children: save.error.message }),
    /* @__PURE__ */ jsx16(Loaded, { query: view, children: (loaded) => /* @__PURE__ */ jsx16("form", { id: formId, ref: form, className: "le-stack", onSubmit: submit, children: /* @__PURE__ */ jsx16(Fields, { view: loaded, edits, problems, onChange: setEdits }) }) })
  ] });
}
function Fields({ view, edits, problems, onChange }) {
  const bind = (name) => ({
    value: String(edits[name] ?? asTyped(view.settings[name])),
    problem: problems[name],
    onChange: (typed) => onChange({ ...edits, [name]: typed })
  });
  const profiles = bind("exclude_profiles");
  const excluded = lines(profiles.value);
  const toggle = (name, isRead) => profiles.onChange((isRead ? excluded.filter((each) => each !== name) : [...excluded, name]).join("\n"));
  return /* @__PURE__ */ jsxs14(Fragment6, { children: [
    /* @__PURE__ */ jsx16(
      Field,
      {
        label: "Words and folders to exclude",
        hint: "One to a line. A word also matches inside longer ones, so “health” hides a chat about a healthcheck.",
        rows: 5,
        ...bind("exclude")
      }
    ),
    /* @__PURE__ */ jsxs14("fieldset", { className: "le-choices", children: [
      /* @__PURE__ */ jsx16("legend", { children: "Read chats in" }),
      view.available_profiles.map((name) => /* @__PURE__ */ jsx16(
        Checkbox,
        {
          label: name,
          checked: !excluded.includes(name),
          onChange: (on) => toggle(name, on)
        },
        name
      ))
    ] }),
    profiles.problem && /* @__PURE__ */ jsx16(Notice, { children: profiles.problem }),
    /* @__PURE__ */ jsx16(
      Checkbox,
      {
        label: "Send the names of recent files when refreshing",
        checked: Boolean(edits.include_files ?? view.settings.include_files),
        onChange: (on) => onChange({ ...edits, include_files: on })
      }
    ),
    /* @__PURE__ */ jsx16("div", { className: "le-numbers", children: NUMBERS.map(([name, label]) => /* @__PURE__ */ jsx16(Field, { label, ...bind(name) }, name)) }),
    LISTS.map(([name, label, hint]) => /* @__PURE__ */ jsx16(Field, { label, hint, rows: 2, ...bind(name) }, name)),
    /* @__PURE__ */ jsx16("p", { className: "le-muted", children: "These settings apply to all profiles." })
  ] });
}

// src/pickup/ConsentDialogs.tsx
import { Fragment as Fragment7, jsx as jsx17, jsxs as jsxs15 } from "react/jsx-runtime";
function ConsentDialog({ onClose, onGiven }) {
  const [above, setAbove] = useState7(null);
  const owner = useRead("/about").data?.owner;
  const excluded = useRead("/pickup/status").data?.settings.exclude ?? [];
  const consent = useChange(async (send) => {
    await send("/pickup/consent", { method: "POST", body: { accepted: true } });
    onClose();
    onGiven();
  });
  const footer = /* @__PURE__ */ jsxs15(Fragment7, { children: [
    /* @__PURE__ */ jsx17(Button, { look: "quiet", onClick: onClose, children: "Not now" }),
    /* @__PURE__ */ jsx17(Button, { look: "primary", busy: consent.isPending, onClick: () => consent.mutate(), children: "Allow and refresh" })
  ] });
  return /* @__PURE__ */ jsxs15(Fragment7, { children: [
    /* @__PURE__ */ jsxs15(Dialog, { title: "Let your model write cards?", onClose, footer, children: [
      /* @__PURE__ */ jsxs15("p", { children: [
        "Each time you refresh, this goes to the model provider of the profile ",
        /* @__PURE__ */ jsx17("strong", { children: owner }),
        ":"
      ] }),
      /* @__PURE__ */ jsxs15("ul", { className: "le-bullets", children: [
        /* @__PURE__ */ jsx17("li", { children: "Titles, short excerpts, open steps, times and counts of recent chats, in all profiles" }),
        /* @__PURE__ */ jsx17("li", { children: "Names and paths of recent projects, and of recent files on your Desktop and in Downloads" }),
        /* @__PURE__ */ jsx17("li", { children: "Git branches, names of changed files, and the last commit subjects" })
      ] }),
      /* @__PURE__ */ jsxs15("p", { children: [
        "File contents are never read, and keys are masked.",
        " ",
        excluded.length > 0 ? `Anything that mentions these is withheld: ${excluded.join(", ")}.` : "Nothing is excluded."
      ] }),
      /* @__PURE__ */ jsxs15("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx17(Button, { onClick: () => setAbove("preview"), children: "See the exact text" }),
        /* @__PURE__ */ jsx17(Button, { onClick: () => setAbove("settings"), children: "Edit exclusions" })
      ] }),
      /* @__PURE__ */ jsxs15("p", { className: "le-muted", children: [
        "Consent also lets Pickup search your home folder for projects, and lets ",
        /* @__PURE__ */ jsx17("code", { children: "/loose-ends" }),
        " ",
        "show cards in a chat. You can revoke it at any time."
      ] }),
      consent.error && /* @__PURE__ */ jsx17(Notice, { children: consent.error.message })
    ] }),
    above === "preview" && /* @__PURE__ */ jsx17(PreviewDialog, { onClose: () => setAbove(null) }),
    above === "settings" && /* @__PURE__ */ jsx17(SettingsDialog, { onClose: () => setAbove(null) })
  ] });
}
function RevokeDialog({ onClose }) {
  const revoke = useChange((send) => send("/pickup/consent", { method: "DELETE" }).then(onClose));
  const footer = /* @__PURE__ */ jsxs15(Fragment7, { children: [
    /* @__PURE__ */ jsx17(Button, { look: "quiet", onClick: onClose, children: "Cancel" }),
    /* @__PURE__ */ jsx17(Button, { look: "primary", busy: revoke.isPending, onClick: () => revoke.mutate(), children: "Revoke and delete" })
  ] });
  return /* @__PURE__ */ jsxs15(Dialog, { title: "Revoke consent?", onClose, footer, children: [
    /* @__PURE__ */ jsx17("p", { children: "Nothing more goes to this profile's model, and the cards that it wrote are deleted for good. Instant cards take their place." }),
    revoke.error && /* @__PURE__ */ jsx17(Notice, { children: revoke.error.message })
  ] });
}

// src/pickup/Deck.tsx
import { useState as useState8 } from "react";

// src/shell/Facts.tsx
import { jsx as jsx18, jsxs as jsxs16 } from "react/jsx-runtime";
function Facts({ owner, age, reasons = [] }) {
  return /* @__PURE__ */ jsxs16("p", { className: "le-facts", children: [
    owner && /* @__PURE__ */ jsx18("span", { className: "le-chip", title: `Profile: ${owner}`, children: owner }),
    /* @__PURE__ */ jsxs16("span", { children: [
      age,
      reasons.map((reason) => ` · ${reason}`).join("")
    ] })
  ] });
}

// src/shell/Row.tsx
import { jsx as jsx19, jsxs as jsxs17 } from "react/jsx-runtime";
function Row({ title, owner, age, actions, children }) {
  return /* @__PURE__ */ jsxs17("li", { className: "le-row", children: [
    /* @__PURE__ */ jsxs17("header", { children: [
      /* @__PURE__ */ jsx19("h3", { dir: "auto", children: title }),
      /* @__PURE__ */ jsx19(Facts, { owner, age })
    ] }),
    children,
    /* @__PURE__ */ jsx19(Actions, { actions, subject: title })
  ] });
}

// src/pickup/Card.tsx
import { Fragment as Fragment8, jsx as jsx20, jsxs as jsxs18 } from "react/jsx-runtime";
function Card({ card }) {
  const isByModel = card.written_by === "model";
  const cited = card.items.filter((item) => isByModel || item.kind !== "chat");
  return /* @__PURE__ */ jsxs18("article", { className: "le-panel le-card", "aria-label": card.title, children: [
    /* @__PURE__ */ jsxs18("header", { children: [
      /* @__PURE__ */ jsx20("h3", { dir: "auto", children: card.title }),
      /* @__PURE__ */ jsx20(Facts, { owner: card.owner, age: /* @__PURE__ */ jsx20(Age, { since: card.moved_at, suffix: " ago" }), reasons: card.reasons })
    ] }),
    /* @__PURE__ */ jsxs18("dl", { children: [
      /* @__PURE__ */ jsx20("dt", { children: "Doing" }),
      /* @__PURE__ */ jsx20("dd", { dir: "auto", children: card.summary }),
      card.stopped && /* @__PURE__ */ jsxs18(Fragment8, { children: [
        /* @__PURE__ */ jsx20("dt", { children: "Stopped" }),
        /* @__PURE__ */ jsx20("dd", { dir: "auto", children: card.stopped })
      ] }),
      cited.length > 0 && /* @__PURE__ */ jsxs18(Fragment8, { children: [
        /* @__PURE__ */ jsx20("dt", { children: isByModel ? "Sources" : "Project" }),
        /* @__PURE__ */ jsx20("dd", { className: "le-cited", children: cited.map((item) => /* @__PURE__ */ jsx20(Cited, { item }, item.ref)) })
      ] })
    ] }),
    /* @__PURE__ */ jsxs18("footer", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx20(Actions, { actions: card.actions, subject: card.title }),
      isByModel && /* @__PURE__ */ jsx20("span", { className: "le-facts", children: "Written by your model" })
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
  return /* @__PURE__ */ jsx20(Button, { look: "link", title: action.label, onClick: () => run(action), children: label });
}
function DismissedRow({ card }) {
  const path = card.actions.find((action) => action.undo_path)?.undo_path;
  const restore = { id: "restore", kind: "post", label: "Restore", path };
  return /* @__PURE__ */ jsx20(
    Row,
    {
      title: card.title,
      owner: card.owner,
      age: /* @__PURE__ */ jsx20(Age, { since: card.moved_at, suffix: " ago" }),
      actions: [restore]
    }
  );
}

// src/pickup/Deck.tsx
import { Fragment as Fragment9, jsx as jsx21, jsxs as jsxs19 } from "react/jsx-runtime";
function Deck({ deck, isFiltered, onPreview }) {
  return /* @__PURE__ */ jsxs19(Fragment9, { children: [
    /* @__PURE__ */ jsx21(SourceErrors, { errors: deck.errors }),
    deck.cards.length + deck.errors.length === 0 && /* @__PURE__ */ jsx21(Empty, { title: isFiltered ? "Nothing to pick up in this project" : "Nothing to pick up", children: "Cards appear by themselves when you leave a chat with work still to do, in any profile." }),
    /* @__PURE__ */ jsx21(Cards, { cards: deck.cards }),
    /* @__PURE__ */ jsx21(Fold, { name: "more", title: "More unfinished work", size: deck.more.length, children: /* @__PURE__ */ jsx21(Cards, { cards: deck.more }) }),
    /* @__PURE__ */ jsx21(Fold, { name: "dismissed", title: "Dismissed", size: deck.dismissed.length, children: /* @__PURE__ */ jsx21("ul", { className: "le-panel", children: deck.dismissed.map((card) => /* @__PURE__ */ jsx21(DismissedRow, { card }, card.id)) }) }),
    deck.withheld_chats > 0 && /* @__PURE__ */ jsxs19("p", { className: "le-muted", children: [
      "Your exclusions hide ",
      count(deck.withheld_chats, "recent chat"),
      ".",
      " ",
      /* @__PURE__ */ jsx21(Button, { look: "link", onClick: onPreview, children: "See which" })
    ] })
  ] });
}
function Cards({ cards }) {
  if (cards.length === 0) return null;
  return /* @__PURE__ */ jsx21("div", { className: "le-cards", children: cards.map((card) => /* @__PURE__ */ jsx21(Card, { card }, card.id)) });
}
function Fold({
  name,
  title,
  size,
  children
}) {
  const { storage } = useHost();
  const key = `pickup.${name}.open`;
  const [isOpen, setOpen] = useState8(() => storage.get(key) === true);
  if (size === 0) return null;
  const remember = (open) => {
    setOpen(open);
    storage.set(key, open);
  };
  return /* @__PURE__ */ jsxs19("details", { className: "le-fold", open: isOpen, onToggle: (event) => remember(event.currentTarget.open), children: [
    /* @__PURE__ */ jsxs19("summary", { children: [
      title,
      " ",
      /* @__PURE__ */ jsx21("span", { className: "le-count", children: size })
    ] }),
    children
  ] });
}

// src/pickup/PickupView.tsx
import { Fragment as Fragment10, jsx as jsx22, jsxs as jsxs20 } from "react/jsx-runtime";
function PickupView() {
  const [project, setProject] = useState9("");
  const [open, setOpen] = useState9(null);
  const status = useRead("/pickup/status", { pollMs: (now) => now?.refreshing ? 2e3 : POLL_MS });
  const whole = useRead("/pickup");
  const deck = useRead("/pickup", { parameters: { project }, keepPrevious: true });
  const refresh = useChange((send) => runJob(send, "/pickup/refresh"));
  const close = () => setOpen(null);
  const projects = projectsIn(whole.data, project);
  const isRefreshing = refresh.isPending || status.data?.refreshing === true;
  return /* @__PURE__ */ jsxs20(Fragment10, { children: [
    /* @__PURE__ */ jsxs20("div", { className: "le-toolbar", children: [
      /* @__PURE__ */ jsx22("div", { className: "le-actions", children: projects.length > 0 && /* @__PURE__ */ jsx22(
        Select,
        {
          label: "Project",
          all: "All projects",
          options: projects,
          value: project,
          onChange: setProject
        }
      ) }),
      /* @__PURE__ */ jsxs20("div", { className: "le-actions", children: [
        /* @__PURE__ */ jsx22(Button, { look: "quiet", onClick: () => setOpen("preview"), children: "What is sent" }),
        /* @__PURE__ */ jsx22(Button, { look: "quiet", onClick: () => setOpen("settings"), children: "Settings" }),
        status.data?.consent.given === false && /* @__PURE__ */ jsx22(Button, { onClick: () => setOpen("consent"), children: "Let your model write cards…" }),
        status.data?.consent.given && /* @__PURE__ */ jsx22(Button, { busy: isRefreshing, onClick: () => refresh.mutate(), children: isRefreshing ? "Writing cards…" : "Refresh with your model" })
      ] })
    ] }),
    refresh.error && /* @__PURE__ */ jsx22(Notice, { action: /* @__PURE__ */ jsx22(Button, { onClick: refresh.reset, children: "Close" }), children: refresh.error.message }),
    /* @__PURE__ */ jsx22(Loaded, { query: deck, children: (found) => /* @__PURE__ */ jsx22(Deck, { deck: found, isFiltered: project !== "", onPreview: () => setOpen("preview") }) }),
    status.data && /* @__PURE__ */ jsx22(ModelLine, { status: status.data, onRevoke: () => setOpen("revoke") }),
    open === "consent" && /* @__PURE__ */ jsx22(ConsentDialog, { onClose: close, onGiven: () => refresh.mutate() }),
    open === "revoke" && /* @__PURE__ */ jsx22(RevokeDialog, { onClose: close }),
    open === "preview" && /* @__PURE__ */ jsx22(PreviewDialog, { onClose: close }),
    open === "settings" && /* @__PURE__ */ jsx22(SettingsDialog, { onClose: close })
  ] });
}
function ModelLine({ status, onRevoke }) {
  const owner = useRead("/about").data?.owner;
  if (!status.consent.given) return /* @__PURE__ */ jsx22("p", { className: "le-muted", children: "These cards were made here, without a model." });
  return /* @__PURE__ */ jsxs20("p", { className: "le-muted", children: [
    "The model of the profile ",
    owner,
    " is asked only when you refresh",
    status.last_run !== null && /* @__PURE__ */ jsxs20(Fragment10, { children: [
      ", last ",
      /* @__PURE__ */ jsx22(Age, { since: status.last_run, suffix: " ago" })
    ] }),
    ".",
    " ",
    /* @__PURE__ */ jsx22(Button, { look: "link", onClick: onRevoke, children: "Revoke consent…" })
  ] });
}
function projectsIn(deck, chosen) {
  const cards = deck ? [...deck.cards, ...deck.more, ...deck.dismissed] : [];
  const cited = cards.flatMap((card) => card.items).filter((item) => item.kind === "project");
  const isAmbiguous = ({ ref, label }) => cited.some((other) => other.label === label && other.ref !== ref);
  const labels = new Map(chosen ? [[chosen, chosen]] : []);
  for (const item of cited) labels.set(item.ref, isAmbiguous(item) ? item.ref : item.label);
  return [...labels].sort((one, other) => one[1].localeCompare(other[1]));
}

// src/today/TodayView.tsx
import { Fragment as Fragment11, jsx as jsx23, jsxs as jsxs21 } from "react/jsx-runtime";
var SECTIONS = {
  needs_you: "Needs you",
  at_risk: "At risk",
  pick_up: "Pick up",
  waiting: "Waiting on others"
};
function TodayView() {
  return /* @__PURE__ */ jsx23(Loaded, { query: useRead("/today"), children: ({ items, errors, withheld }) => /* @__PURE__ */ jsxs21(Fragment11, { children: [
    /* @__PURE__ */ jsx23(SourceErrors, { errors }),
    Object.entries(SECTIONS).map(([id, title]) => /* @__PURE__ */ jsx23(Section, { id, title, items: items.filter((item) => item.section === id) }, id)),
    items.length + errors.length === 0 && /* @__PURE__ */ jsx23(Empty, { title: "Nothing is waiting on you", children: "Work with Hermes as usual. Unfinished chats, and writes that need your approval, show here for all your profiles." }),
    withheld > 0 && /* @__PURE__ */ jsxs21("p", { className: "le-muted", children: [
      "Your exclusions in",
      " ",
      /* @__PURE__ */ jsx23(Button, { look: "link", onClick: () => showTab("pickup"), children: "Pickup" }),
      " ",
      "hide ",
      count(withheld, "recent chat"),
      "."
    ] })
  ] }) });
}
function Section({ id, title, items }) {
  if (items.length === 0) return null;
  return /* @__PURE__ */ jsxs21("section", { className: "le-section", "data-section": id, "aria-label": title, children: [
    /* @__PURE__ */ jsxs21("h2", { className: "le-heading", children: [
      title,
      " ",
      /* @__PURE__ */ jsx23("span", { className: "le-count", children: items.length })
    ] }),
    /* @__PURE__ */ jsx23("ul", { className: "le-panel", children: items.map((item) => /* @__PURE__ */ jsx23(ItemRow, { item }, item.id)) })
  ] });
}
function ItemRow({ item }) {
  const age = /* @__PURE__ */ jsx23(Age, { since: item.since, suffix: item.section === "pick_up" ? " ago" : " waiting" });
  return /* @__PURE__ */ jsx23(Row, { title: item.title, owner: item.owner, age, actions: item.actions, children: /* @__PURE__ */ jsxs21("p", { children: [
    /* @__PURE__ */ jsx23("bdi", { children: item.detail }),
    /* @__PURE__ */ jsx23("span", { className: "le-muted", children: item.reasons?.map((reason) => ` · ${reason}`) })
  ] }) });
}

// src/shell/tabs.ts
var TABS = [
  { id: "today", label: "Today", keywords: ["waiting", "needs me"], View: TodayView },
  { id: "pickup", label: "Pickup", keywords: ["resume", "continue", "unfinished"], View: PickupView },
  { id: "pending", label: "Pending", keywords: ["approvals", "memory", "skills"], View: PendingView }
];

// src/shell/App.tsx
import { Fragment as Fragment12, jsx as jsx24, jsxs as jsxs22 } from "react/jsx-runtime";
function App({ host: host3, title }) {
  return /* @__PURE__ */ jsxs22(HostContext, { value: host3, children: [
    /* @__PURE__ */ jsxs22("div", { className: "le-page le-stack", children: [
      title && /* @__PURE__ */ jsx24("h1", { children: title }),
      /* @__PURE__ */ jsx24(Page, {}, host3.useScope().owner)
    ] }),
    /* @__PURE__ */ jsx24(HandoffDialog, {})
  ] });
}
function Page() {
  const about = useRead("/about");
  const { tab: wanted } = place.use();
  const panelId = useId4();
  if (about.error && (!about.data || about.error.code === "PLUGIN_NOT_FOUND"))
    return /* @__PURE__ */ jsx24(Failure, { query: about });
  if (!about.data) return /* @__PURE__ */ jsx24(Loading, {});
  const { features } = about.data;
  const tabs = TABS.filter(({ id: id2 }) => id2 === "today" || features.includes(id2));
  const { id, label, View } = tabs.find((tab) => tab.id === wanted) ?? TABS[0];
  return /* @__PURE__ */ jsxs22(Fragment12, { children: [
    /* @__PURE__ */ jsx24(Tabs, { tabs, current: id, panelId, onChange: showTab }),
    /* @__PURE__ */ jsx24("div", { id: panelId, className: "le-view le-stack", role: "tabpanel", "aria-label": label, tabIndex: -1, children: /* @__PURE__ */ jsx24(View, {}) })
  ] });
}

// src/hosts/desktop/adapter.ts
import { host, useValue } from "@hermes/plugin-sdk";
var REQUEST_TIMEOUT_MS = 6e4;
var UNDO_MS = 1e4;
var COMPOSER_TRIES = 40;
function desktopHost(ctx) {
  const adapter = {
    useScope() {
      const owner = useValue(host.state.profile);
      const connection = useValue(host.state.connectionId ?? host.state.profile);
      return { owner: owner || null, connection: connection ?? "" };
    },
    request: (path, options) => ctx.rest(path, { ...options, timeoutMs: REQUEST_TIMEOUT_MS }),
    async openChat({ owner, sessionId, draft }) {
      const profile = owner ?? void 0;
      if (sessionId) await openSession(sessionId, profile);
      else host.newChat(profile);
      if (draft && !await putDraft(sessionId ?? "new", draft)) {
        const action = { label: "Copy the text", onClick: () => void adapter.copy(draft) };
        adapter.notify({ kind: "error", message: "The chat did not take the text.", action });
      }
    },
    copy: (text) => ctx.os.writeClipboard(text),
    notify(notification) {
      const offersUndo = notification.kind === "success" && notification.action;
      host.notify(offersUndo ? { ...notification, durationMs: UNDO_MS } : notification);
    },
    storage: { get: (key) => ctx.storage.get(key, null), set: (key, value) => ctx.storage.set(key, value) }
  };
  return adapter;
}
async function openSession(sessionId, profile) {
  try {
    await host.openSession(sessionId, { profile, awaitHydration: true });
  } catch (error) {
    if (!/supersede/i.test(String(error)))
      throw new Error("That chat did not open. It may have been deleted.");
  }
}
async function putDraft(address, text) {
  for (let tries = 0; tries < COMPOSER_TRIES; tries++) {
    const typed = await host.composer.getDraft(address);
    if (typed !== null && (typed.includes(text) || await host.composer.insertText(address, text))) {
      host.composer.focus(address);
      return true;
    }
    await sleep(100);
  }
  return false;
}

// src/hosts/desktop/index.css
var index_default = '/* src/kit/kit.css */\n.le {\n  color: var(--le-text);\n  font-family: var(--le-font);\n  line-height: 1.5;\n  letter-spacing: normal;\n  text-transform: none;\n  overflow-wrap: anywhere;\n  user-select: text;\n}\n.le :where(h1, h2, h3, p, ul, dl, dd, pre, fieldset) {\n  margin: 0;\n}\n.le :where(h1, h2, h3, legend, strong) {\n  font-size: 1em;\n  font-weight: 600;\n}\n.le :where(code, pre) {\n  font-family: var(--le-mono);\n  font-size: 0.92em;\n  background: none;\n  color: inherit;\n}\n.le p code {\n  white-space: nowrap;\n}\n.le :focus-visible {\n  outline: 2px solid var(--le-accent);\n  outline-offset: 1px;\n}\n.le-muted {\n  color: var(--le-muted);\n}\n.le-stack {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 16px;\n}\n.le-actions {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px;\n  min-width: 0;\n}\n.le-toolbar {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: space-between;\n  gap: 8px 16px;\n}\n.le-button,\n.le-input {\n  max-width: 100%;\n  min-height: 28px;\n  padding: 3px 10px;\n  border: 1px solid var(--le-control-line);\n  border-radius: var(--le-radius);\n  background: transparent;\n  color: inherit;\n  font: inherit;\n  font-size: 0.93em;\n}\n.le-input {\n  background: var(--le-surface);\n}\n.le-input::placeholder {\n  color: var(--le-muted);\n}\n.le-input[aria-invalid=true] {\n  border-color: var(--le-danger);\n}\ntextarea.le-input {\n  width: 100%;\n  resize: vertical;\n}\n.le-button {\n  overflow: hidden;\n  font-weight: 500;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n  cursor: pointer;\n}\n.le-button:hover {\n  background: var(--le-hover);\n}\n.le-button[data-look=primary] {\n  border-color: transparent;\n  background: var(--le-accent);\n  color: var(--le-on-accent);\n}\n.le-button[data-look=primary]:hover {\n  background: color-mix(in srgb, var(--le-accent) 88%, var(--le-on-accent));\n}\n.le-button[data-look=quiet] {\n  padding-inline: 7px;\n  border-color: transparent;\n  color: var(--le-muted);\n  font-weight: 400;\n}\n.le-button[data-look=link] {\n  min-height: 0;\n  padding: 0;\n  border: 0;\n  background: none;\n  font: inherit;\n  text-decoration: underline;\n  text-underline-offset: 3px;\n  vertical-align: bottom;\n}\n.le-button[aria-disabled=true] {\n  cursor: progress;\n  opacity: 0.65;\n}\n.le-chip,\n.le-count {\n  padding: 0 6px;\n  border-radius: var(--le-radius);\n  background: var(--le-hover);\n  color: var(--le-text);\n  font-size: 0.92em;\n  font-weight: 500;\n  font-variant-numeric: tabular-nums;\n}\n.le-tabs {\n  display: flex;\n  gap: 20px;\n  overflow-x: auto;\n  box-shadow: inset 0 -1px var(--le-line);\n}\n.le-tabs button {\n  display: flex;\n  flex: none;\n  align-items: center;\n  gap: 6px;\n  padding: 8px 2px;\n  border: 0;\n  border-bottom: 2px solid transparent;\n  background: none;\n  color: var(--le-muted);\n  font: inherit;\n  font-weight: 500;\n  cursor: pointer;\n}\n.le .le-tabs button:focus-visible {\n  outline-offset: -2px;\n}\n.le-tabs button[aria-selected=true] {\n  border-color: var(--le-accent);\n  color: var(--le-text);\n}\n.le-panel {\n  border: 1px solid var(--le-line);\n  border-radius: var(--le-radius);\n  background: var(--le-surface);\n}\n.le-heading {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding-bottom: 6px;\n}\n.le-table {\n  width: 100%;\n  border-collapse: collapse;\n  font-variant-numeric: tabular-nums;\n}\n.le-table :is(th, td) {\n  padding: 6px 12px;\n  text-align: start;\n}\n.le-table th {\n  color: var(--le-muted);\n  font-size: 0.92em;\n  font-weight: 500;\n  white-space: nowrap;\n}\n.le-table td {\n  border-top: 1px solid var(--le-line);\n}\n.le-table .le-number {\n  text-align: end;\n  white-space: nowrap;\n}\n.le-command {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 12px;\n  padding: 6px 6px 6px 12px;\n  border: 1px solid var(--le-line);\n  border-radius: var(--le-radius);\n}\n.le-command .le-button,\n.le-notice .le-button {\n  flex: none;\n}\n\n/* src/kit/states.css */\n.le-loading {\n  display: grid;\n  gap: 8px;\n}\n.le-loading div {\n  height: 56px;\n  border-radius: var(--le-radius);\n  background: var(--le-hover);\n}\n@media (prefers-reduced-motion: no-preference) {\n  .le-loading div {\n    animation: le-pulse 1s ease-in-out infinite alternate;\n  }\n}\n@keyframes le-pulse {\n  to {\n    opacity: 0.4;\n  }\n}\n.le-empty {\n  display: grid;\n  gap: 4px;\n  max-width: 460px;\n  margin-inline: auto;\n  padding: 48px 12px;\n  text-align: center;\n}\n.le-notice {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 12px;\n  padding: 8px 12px;\n  border: 1px solid var(--le-line);\n  border-left: 3px solid var(--le-danger);\n  border-radius: var(--le-radius);\n  background: var(--le-surface);\n}\n.le-notice[data-tone=warning] {\n  border-left-color: var(--le-attention);\n}\n\n/* src/kit/dialog.css */\n.le-dialog {\n  width: 560px;\n  max-width: calc(100vw - 24px);\n  max-height: calc(100dvh - 48px);\n  margin: auto;\n  padding: 0;\n  border: 1px solid var(--le-control-line);\n  border-radius: calc(var(--le-radius) * 2);\n  background: var(--le-raised);\n  color: var(--le-text);\n}\n.le-dialog[open] {\n  display: flex;\n  flex-direction: column;\n}\n.le-dialog[data-wide=true] {\n  width: 820px;\n}\n.le-dialog::backdrop {\n  background: rgb(0 0 0 / 45%);\n}\n.le-dialog > h2 {\n  padding: 16px 20px 8px;\n  font-size: 1.12em;\n}\n.le-dialog-body {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 14px;\n  padding: 4px 20px 18px;\n  overflow-y: auto;\n}\n.le .le-dialog-body:focus-visible {\n  outline: none;\n}\n.le-dialog-footer {\n  justify-content: flex-end;\n  padding: 12px 20px;\n  border-top: 1px solid var(--le-line);\n}\n\n/* src/kit/form.css */\n.le-field {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  align-content: start;\n  gap: 3px;\n}\n.le-field label,\n.le-choices legend {\n  font-weight: 500;\n}\n.le-field p {\n  font-size: 0.92em;\n}\n.le-choices {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 4px 16px;\n}\n.le-checkbox {\n  display: flex;\n  align-items: center;\n  gap: 7px;\n  min-height: 24px;\n  accent-color: var(--le-accent);\n}\n\n/* src/shell/row.css */\n.le-row {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 2px 16px;\n  padding: 9px 10px 10px 14px;\n  list-style: none;\n}\n.le-row + .le-row {\n  border-top: 1px solid var(--le-line);\n}\n.le-row header {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 10px;\n}\n.le-row .le-actions {\n  margin-top: 6px;\n}\n.le-row .le-button[data-look=primary] {\n  background: color-mix(in srgb, var(--le-accent) 13%, transparent);\n  color: color-mix(in srgb, var(--le-accent) 75%, var(--le-text));\n  font-weight: 600;\n}\n.le-row .le-button[data-look=primary]:hover {\n  background: color-mix(in srgb, var(--le-accent) 22%, transparent);\n}\n@container (min-width: 860px) {\n  .le-row {\n    grid-template-columns: minmax(0, 1fr) auto;\n    align-items: center;\n  }\n  .le-row > p {\n    grid-column: 1 / -1;\n  }\n  .le-row .le-actions {\n    grid-area: 1 / 2;\n    flex-flow: row-reverse nowrap;\n    margin: 0;\n  }\n  .le-row .le-button {\n    max-width: 200px;\n  }\n}\n\n/* src/today/today.css */\n.le-section .le-heading::before {\n  content: "";\n  width: 7px;\n  height: 7px;\n  border-radius: 50%;\n  background: var(--le-accent);\n}\n.le-section[data-section=needs_you] .le-heading::before {\n  background: var(--le-attention);\n}\n\n/* src/pickup/pickup.css */\n.le-cards {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 10px;\n}\n.le-card {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 10px;\n  padding: 14px;\n}\n.le-card h3 {\n  margin-bottom: 2px;\n  font-size: 1.06em;\n}\n.le-card dl {\n  display: grid;\n  grid-template-columns: 4.6em minmax(0, 1fr);\n  gap: 3px 8px;\n}\n.le-card dt {\n  color: var(--le-muted);\n}\n.le-cited {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 2px 14px;\n}\n.le-fold > summary {\n  width: fit-content;\n  font-weight: 600;\n  cursor: pointer;\n}\n.le-fold[open] > summary {\n  margin-bottom: 8px;\n}\n.le-bullets {\n  padding-left: 20px;\n  list-style: disc;\n}\n.le-sent {\n  padding: 10px 12px;\n  white-space: pre-wrap;\n}\n.le-sent span {\n  display: block;\n  padding-left: 3ch;\n  text-indent: -3ch;\n}\n.le-numbers {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));\n  gap: 10px 16px;\n}\n\n/* src/pending/pending.css */\n.le-summary {\n  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));\n  gap: 12px;\n}\n.le-chart {\n  padding: 6px 12px 10px;\n}\n.le-chart h2 {\n  margin-bottom: 4px;\n  font-weight: 500;\n}\n.le-chart li {\n  display: grid;\n  grid-template-columns: 8.4em minmax(0, 1fr) 3em;\n  align-items: center;\n  gap: 8px;\n  padding-block: 1px;\n  font-variant-numeric: tabular-nums;\n}\n.le-chart li > :last-child {\n  text-align: end;\n}\n.le-bar i {\n  display: block;\n  min-width: 2px;\n  height: 8px;\n  border-radius: 2px;\n  background: var(--le-accent);\n}\n@container (max-width: 600px) {\n  .le-summary .le-table :is(th, td) {\n    padding-inline: 8px;\n  }\n  .le-writes thead {\n    display: none;\n  }\n  .le-writes tr {\n    display: grid;\n    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);\n    gap: 0 8px;\n    padding: 8px 12px;\n  }\n  .le-writes tr + tr {\n    border-top: 1px solid var(--le-line);\n  }\n  .le-writes.le-table td {\n    padding: 0;\n    overflow: hidden;\n    border: 0;\n    text-overflow: ellipsis;\n    white-space: nowrap;\n  }\n  .le-writes td:nth-child(3) {\n    text-align: end;\n  }\n}\n\n/* src/shell/index.css */\n.le-page {\n  max-width: 1120px;\n  container-type: inline-size;\n}\n.le-page h1 {\n  margin-bottom: -10px;\n  font-size: 1.3em;\n}\n.le .le-view:focus-visible {\n  outline: none;\n}\n.le-facts {\n  color: var(--le-muted);\n  font-size: 0.92em;\n}\n.le-facts .le-chip {\n  margin-right: 8px;\n}\n.le-setup {\n  max-width: 680px;\n  padding: 20px;\n}\n\n/* src/hosts/desktop/index.css */\n.le-desktop {\n  --le-text: var(--ui-text-primary);\n  --le-muted: var(--ui-text-secondary);\n  --le-line: var(--ui-stroke-tertiary);\n  --le-control-line: var(--ui-stroke-secondary);\n  --le-surface: var(--ui-bg-editor);\n  --le-raised: var(--ui-bg-elevated);\n  --le-hover: var(--ui-row-hover-background);\n  --le-accent: var(--dt-primary);\n  --le-on-accent: var(--dt-primary-foreground);\n  --le-attention: var(--ui-yellow);\n  --le-danger: var(--dt-destructive);\n  --le-radius: 4px;\n  --le-font: var(--dt-font-sans);\n  --le-mono: var(--dt-font-mono);\n  height: 100%;\n  overflow-y: auto;\n}\n.le-desktop .le-page {\n  margin-inline: auto;\n  padding: 20px clamp(12px, 3cqi, 28px) 40px;\n}\n';

// src/hosts/desktop/index.tsx
import { jsx as jsx25 } from "react/jsx-runtime";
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
  const render = () => /* @__PURE__ */ jsx25("div", { className: "le le-desktop", children: /* @__PURE__ */ jsx25(App, { host: adapter, title: NAME }) });
  ctx.register({ id: "page", area: ROUTES_AREA, title: NAME, render, data: { path: PATH } });
  ctx.register({
    id: "nav",
    area: SIDEBAR_NAV_AREA,
    data: { path: PATH, label: NAME, codicon: "checklist" }
  });
  for (const { id, label, keywords } of TABS) {
    const run = () => {
      showTab(id);
      host2.navigate(PATH);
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
