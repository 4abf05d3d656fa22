import { createStore } from "../../kit/store";
import type { ChatTarget, Host } from "../host";
import { createEmptyChat, exactly, fetchJson, hasEnded, isServersOwn } from "./chats";
import { address, navigate, switchProfile, urlParameter, useUrlParameter } from "./routing";
import { toast } from "./Toasts";
import { chooseTerminal } from "./terminal";
import { startThread } from "./threads";

const STORAGE_PREFIX = "loose-ends.";
const STOPPED =
  "The side thread stopped to ask you something. Tell it to go on, and it will ask in its chat.";

/** The dashboard's chat is a terminal that takes no draft, so ours waits in a banner above it. */
export const waitingDraft = createStore<ChatTarget | null>(null);

export const dashboardHost: Host = {
  address,
  useScope: () => ({ owner: useUrlParameter("profile"), connection: "dashboard" }),
  request: (path, { method, body }) => fetchJson(`/api/plugins/loose-ends${path}`, method, body),
  openChat,
  startThread: (plan) =>
    startThread(plan, {
      show: (sessionId) => openChat({ owner: plan.owner, sessionId, draft: null }),
      onStopped: () => toast({ kind: "info", message: STOPPED }),
      onFailed(sessionId, reason) {
        toast({ kind: "error", message: `The side question got no answer: ${reason}` });
        waitingDraft.set({ owner: plan.owner, sessionId, draft: plan.prompt });
      },
    }),
  async openKanban() {
    // The dashboard sends a path that it does not know to another page.
    const plugins = await fetchJson<{ name: string }[]>("/api/dashboard/plugins");
    if (!plugins.some(({ name }) => name === "kanban"))
      throw new Error("This dashboard has no Kanban page. Enable that plugin under Plugins.");
    const profile = urlParameter("profile");
    navigate(profile ? `/kanban?${new URLSearchParams({ profile })}` : "/kanban");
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
        // Preferences and drafts are also held in memory, so they last until a reload.
      }
    },
  },
};

async function openChat({ folder, ...target }: ChatTarget): Promise<void> {
  const owner = target.owner ?? urlParameter("profile");
  // Asked for no chat in particular, the dashboard would show the last one again.
  const chatId = target.sessionId ?? (await createEmptyChat(owner, folder));
  const resume = await exactly(owner, chatId);
  // With a profile in its address, the terminal starts a gateway of its own and misses a running turn.
  const profile = owner && !(await isServersOwn(owner)) ? owner : "";
  // Such a terminal may be running the chat's turn, so it is kept until the user has left the chat there.
  const keepsTerminal = profile !== "" && !(await hasEnded(profile, chatId));
  if (!(await switchProfile(profile))) return;
  chooseTerminal(chatId, keepsTerminal);
  waitingDraft.set(target.draft ? { ...target, sessionId: resume } : null);
  navigate(`/chat?${new URLSearchParams({ ...(profile && { profile }), resume })}`);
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
