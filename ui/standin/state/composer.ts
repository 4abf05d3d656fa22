import { map } from "nanostores";
import { $chats, createChat, publicId, sendPrompt } from "../gateway/chats";
import { $profile } from "./app";
import { notifyError } from "./toasts";
import { $focused, type ChatView, chatOf, showInMain } from "./workspace";

type Address = string | null;

export const $drafts = map<Record<string, string>>({});
export const draftKey = (view: ChatView) => view.storedId ?? "new";

/** The text box of each mounted composer, by draft key. */
export const mounted = new Map<string, HTMLTextAreaElement>();

/** The draft key behind an address, if its composer is on screen. */
function reach(address: Address): string | undefined {
  const view = $focused.get();
  const chat = chatOf(view, $chats.get());
  const key = draftKey(view);
  const addressed = address === null || address === key || (chat && address === publicId(chat));
  return addressed && mounted.has(key) ? key : undefined;
}

function edit(address: Address, change: (draft: string) => string): boolean {
  const key = reach(address);
  if (key) $drafts.setKey(key, change($drafts.get()[key] ?? ""));
  return key !== undefined;
}

export async function getDraft(address: Address): Promise<string | null> {
  const key = reach(address);
  return key ? ($drafts.get()[key] ?? "") : null;
}

export const setDraft = async (address: Address, text: string) => edit(address, () => text);

export async function insertText(address: Address, text: string, { mode = "block" } = {}): Promise<boolean> {
  return edit(address, (draft) => {
    const parts = mode === "prefix" ? [text, draft] : [draft, text];
    return parts.filter(Boolean).join(mode === "block" ? "\n\n" : " ");
  });
}

export function focus(address: Address): void {
  mounted.get(reach(address) ?? "")?.focus();
}

export function submit(address: Address, text: string): boolean {
  if (!reach(address) || !text.trim()) return false;
  send($focused.get(), text).catch((error) => notifyError(error, "The message was not sent"));
  return true;
}

async function send(view: ChatView, text: string): Promise<void> {
  let chat = chatOf(view, $chats.get());
  if (!chat) {
    chat = await createChat(view.profile ?? $profile.get());
    showInMain({ storedId: chat.storedId, profile: chat.profile, runtimeId: chat.runtimeId });
  }
  await sendPrompt(chat, text);
}
