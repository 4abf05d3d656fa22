import { useSyncExternalStore } from "react";
import { createStore } from "../../kit/store";
import { sleep } from "../../kit/time";
import type { ChatTarget, Host } from "../host";
import { exactly, fetchJson, isServersOwn, startInFolder, startThread } from "./chats";
import { toast } from "./Toasts";

const STORAGE_PREFIX = "loose-ends.";
const ROUTE_SETTLE_MS = 200;

/** The dashboard's chat is a terminal that takes no draft, so ours waits in a banner above it. */
export const waitingDraft = createStore<ChatTarget | null>(null);

export function useUrlParameter(name: string): string | null {
  return useSyncExternalStore(watchUrl, () => new URLSearchParams(location.search).get(name) || null);
}

/** The dashboard's router changes the address without an event. */
function watchUrl(check: () => void): () => void {
  const timer = setInterval(check, 250);
  return () => clearInterval(timer);
}

export const dashboardHost: Host = {
  useScope: () => ({ owner: useUrlParameter("profile"), connection: "dashboard" }),
  request: (path, { method, body }) => fetchJson(`/api/plugins/loose-ends${path}`, method, body),
  openChat,
  async startThread(plan) {
    await startThread(plan, (sessionId) => openChat({ owner: plan.owner, sessionId, draft: null }));
  },
  async openKanban() {
    const here = location.href;
    navigate(`/kanban${location.search}`);
    await sleep(ROUTE_SETTLE_MS);
    // The dashboard sends a path that it does not know to another page.
    if (location.pathname.endsWith("/kanban")) return;
    history.replaceState({}, "", here);
    dispatchEvent(new PopStateEvent("popstate"));
    throw new Error("This dashboard has no Kanban page. Enable that plugin under Plugins.");
  },
  openLink: (url) => void window.open(url, "_blank", "noopener,noreferrer"),
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // A page that is not served over HTTPS or loopback has no clipboard API.
      return copyBySelection(text);
    }
  },
  notify: toast,
  storage: {
    get(key) {
      try {
        return JSON.parse(localStorage.getItem(STORAGE_PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(value));
      } catch {
        // Only preferences are stored, so a browser that refuses loses nothing.
      }
    },
  },
};

async function openChat({ folder, ...target }: ChatTarget): Promise<void> {
  const owner = target.owner ?? new URLSearchParams(location.search).get("profile");
  if (folder) target.sessionId ??= await startInFolder(owner, folder);
  const resume = target.sessionId && (await exactly(owner, target.sessionId));
  // With a profile in its address, the terminal starts a gateway of its own and misses a running turn.
  const profile = owner && !(await isServersOwn(owner)) ? owner : "";
  // The profile changes first. Changed with the page, it is dropped from the address again.
  history.replaceState(history.state, "", `?${new URLSearchParams({ profile })}`);
  dispatchEvent(new PopStateEvent("popstate"));
  await sleep(ROUTE_SETTLE_MS);
  waitingDraft.set(target.draft ? { ...target, sessionId: resume } : null);
  navigate(`/chat?${new URLSearchParams({ ...(profile && { profile }), ...(resume && { resume }) })}`);
}

function navigate(path: string): void {
  history.pushState({}, "", `${window.__HERMES_BASE_PATH__ ?? ""}${path}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

function copyBySelection(text: string): boolean {
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", write);
  return copied;
}
