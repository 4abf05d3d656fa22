import { host, type PluginContext, useValue } from "@hermes/plugin-sdk";
import { sleep } from "../../kit/time";
import { createInFolder } from "../gateway";
import type { Host } from "../host";
import { bots } from "./bots";
import { putDraft } from "./composer";
import { withGateway } from "./gateway";
import { startThread } from "./threads";

export const PAGE_PATH = "/loose-ends";
const REQUEST_TIMEOUT_MS = 60_000;
const UNDO_MS = 10_000;
const ROUTE_SETTLE_MS = 250;

export function desktopHost(ctx: PluginContext): Host {
  const adapter: Host = {
    useScope() {
      const owner = useValue(host.state.profile);
      const connection = useValue(host.state.connectionId ?? host.state.profile);
      return { owner: owner || null, connection: connection ?? "" };
    },
    request: (path, options) => ctx.rest(path, { ...options, timeoutMs: REQUEST_TIMEOUT_MS }),
    async openChat({ owner, sessionId, draft, folder, beside }) {
      const profile = owner ?? undefined;
      if (sessionId) await openSession(sessionId, profile, beside);
      else if (folder) sessionId = await startInFolder(owner, folder);
      else host.newChat(profile);
      if (draft && !(await putDraft(sessionId ?? "new", draft))) {
        const action = { label: "Copy the text", onClick: () => void adapter.copy(draft) };
        adapter.notify({ kind: "error", message: "The chat did not take the text.", action });
      }
    },
    startThread,
    openKanban,
    openLink: (url) => void ctx.os.openExternal(url),
    bots,
    copy: (text) => ctx.os.writeClipboard(text),
    notify(notification) {
      const offersUndo = notification.kind === "success" && notification.action;
      host.notify(offersUndo ? { ...notification, durationMs: UNDO_MS } : notification);
    },
    alert: (title, body) => void ctx.os.notify({ title, body, activate: PAGE_PATH }),
    storage: { get: (key) => ctx.storage.get(key, null), set: (key, value) => ctx.storage.set(key, value) },
  };
  return adapter;
}

async function openSession(sessionId: string, profile?: string, beside = false): Promise<void> {
  try {
    // Without waiting, Desktop reports success even for a chat that is gone.
    await host.openSession(sessionId, { profile, awaitHydration: true, ...(beside && { intent: "stack" }) });
  } catch (error) {
    if (!/supersede/i.test(String(error)))
      throw new Error("That chat did not open. It may have been deleted.");
  }
}

function startInFolder(owner: string | null, folder: string): Promise<string> {
  return withGateway(owner, async (call) => {
    const { stored_session_id: stored } = await createInFolder(call, folder);
    // It has no history to wait for, and lives only while its connection is held or it is open.
    await host.openSession(stored, { profile: owner ?? undefined });
    return stored;
  });
}

async function openKanban(): Promise<void> {
  const here = location.hash.slice(1) || "/";
  host.navigate("/kanban");
  await sleep(ROUTE_SETTLE_MS);
  // While its Kanban plugin is off, Desktop takes the path for the id of a chat.
  if (host.state.focusedStoredSessionId.get() !== "kanban") return;
  host.navigate(here);
  throw new Error("The Kanban page is off. Switch it on under Capabilities → Plugins.");
}
