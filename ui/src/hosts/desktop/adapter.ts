import { host, type PluginContext, useValue } from "@hermes/plugin-sdk";
import type { Host } from "../host";
import { address, PAGE_PATH } from "./address";
import { bots } from "./bots";
import { openChat } from "./chats";
import { isKanbanOn, openKanban } from "./kanban";
import { startThread } from "./threads";

const REQUEST_TIMEOUT_MS = 60_000;
const UNDO_MS = 10_000;

export function desktopHost(ctx: PluginContext): Host {
  const adapter: Host = {
    address,
    useScope() {
      const owner = useValue(host.state.profile);
      const connection = useValue(host.state.connectionId ?? host.state.profile);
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
      host.notify(offersUndo ? { ...notification, durationMs: UNDO_MS } : notification);
    },
    alert: (title, body) => void ctx.os.notify({ title, body, activate: PAGE_PATH }),
    storage: { get: (key) => ctx.storage.get(key, null), set: (key, value) => ctx.storage.set(key, value) },
  };
  return adapter;
}
