/** The live chats, kept up to date from the gateway's replies and events. */
import { map } from "nanostores";
import { config } from "../config";
import { call, type GatewayEvent, type Params, rawEventListeners } from "./socket";

export interface Message {
  role: string;
  text?: string;
}

export interface Chat {
  runtimeId: string;
  storedId: string;
  profile: string;
  cwd: string;
  model: string;
  messages: Message[];
  partialReply: string;
  busy: boolean;
}

interface Attachment {
  session_id: string;
  stored_session_id?: string;
  session_key: string;
  messages: Message[];
  running?: boolean;
  info?: { cwd?: string; model?: string };
}

export const $chats = map<Record<string, Chat>>({});

/** The id that a plugin knows as the runtime id. */
export const publicId = (chat: Chat) => (config.protocol === "shared" ? chat.storedId : chat.runtimeId);

function remember(reply: Attachment, profile: string): Chat {
  const chat = {
    runtimeId: reply.session_id,
    storedId: reply.stored_session_id ?? reply.session_key,
    profile,
    cwd: reply.info?.cwd ?? "",
    model: reply.info?.model ?? "",
    messages: reply.messages,
    partialReply: "",
    // The gateway still says "running" for a moment after the event that ends a turn.
    busy: $chats.get()[reply.session_id]?.busy ?? reply.running ?? false,
  };
  $chats.setKey(chat.runtimeId, chat);
  return chat;
}

function update(runtimeId: string, change: (chat: Chat) => Partial<Chat>): void {
  const chat = $chats.get()[runtimeId];
  if (chat) $chats.setKey(runtimeId, { ...chat, ...change(chat) });
}

export async function createChat(profile: string, params: Params = {}): Promise<Chat> {
  return remember(await call("session.create", { ...params, profile }), profile);
}

export async function resumeChat(storedId: string, profile: string): Promise<Chat> {
  const known = Object.values($chats.get()).find((it) => it.storedId === storedId && it.profile === profile);
  // An empty chat has no row to resume yet, and for a busy one the events are ahead of the gateway's copy.
  if (known && (known.busy || known.messages.length === 0)) return known;
  return remember(await call("session.resume", { session_id: storedId, profile }), profile);
}

export async function branchChat(parent: Chat, name?: unknown): Promise<Chat> {
  if (parent.profile === "default") {
    const { session_id } = await call("session.branch", { session_id: parent.runtimeId, name });
    const { session_key } = await call("session.title", { session_id });
    return resumeChat(String(session_key), parent.profile);
  }
  // Hermes 0.19.0 branches only in the server's own profile. A seeded chat makes the same kind of row,
  // which a title causes to be written.
  const { messages, storedId, cwd, profile } = parent;
  if (messages.length === 0) throw new Error("nothing to branch — send a message first");
  const child = await createChat(profile, { parent_session_id: storedId, messages, cwd });
  await call("session.title", { session_id: child.runtimeId, title: name ?? `Branch ${child.storedId}` });
  return child;
}

/** Under any other role than the user's, the message gets no bubble. */
export async function sendPrompt({ runtimeId }: Chat, text: string, role = "user"): Promise<void> {
  update(runtimeId, ({ messages }) => ({ busy: true, messages: [...messages, { role, text }] }));
  try {
    await call("prompt.submit", { session_id: runtimeId, text });
  } catch (error) {
    update(runtimeId, () => ({ busy: false }));
    throw error;
  }
}

const EFFECTS: Record<string, (chat: Chat, text: string) => Partial<Chat>> = {
  "message.start": () => ({ busy: true, partialReply: "" }),
  "message.delta": (chat, text) => ({ partialReply: chat.partialReply + text }),
  "message.complete": (chat, text) => ({
    busy: false,
    partialReply: "",
    messages: [...chat.messages, { role: "assistant", text }],
  }),
  error: () => ({ busy: false }),
};

rawEventListeners.add(({ type, session_id = "", payload }) => {
  const effect = EFFECTS[type];
  if (effect) update(session_id, (chat) => effect(chat, String(payload?.text ?? "")));
});

export function onEvent(type: string, listener: (event: GatewayEvent) => void): () => void {
  const forward = (event: GatewayEvent) => {
    if (type !== "*" && type !== event.type) return;
    const chat = $chats.get()[event.session_id ?? ""];
    try {
      listener(chat ? { ...event, session_id: publicId(chat) } : event);
    } catch (error) {
      console.error(error);
    }
  };
  rawEventListeners.add(forward);
  return () => void rawEventListeners.delete(forward);
}
