/** The methods a plugin may call, answered as a current Desktop answers them. */
import { config } from "../config";
import { fetchJson } from "../plugin/rest";
import { $views } from "../state/workspace";
import { $chats, branchChat, type Chat, createChat, publicId, resumeChat, sendPrompt } from "./chats";
import { describeProfile, fetchProfiles } from "./profiles";
import { call, type Params } from "./socket";

export interface Connection {
  /** The runtime ids that are alive on this connection, and how each came to be. */
  attached: Map<string, "made" | "resumed">;
}

interface Request extends Connection {
  profile: string;
  params: Params;
}

interface Method {
  accepts: string[];
  run(request: Request): Promise<unknown>;
}

const LOCAL_SOURCES = ["cli", "desktop", "tui"];
const shared = config.protocol === "shared";
const older = config.protocol === "older";

const isOpen = (chat: Chat) => $views.get().some((view) => view.runtimeId === chat.runtimeId);

function liveChat({ params, attached, profile }: Request): Chat {
  const chat = Object.values($chats.get()).findLast((it) => publicId(it) === params.session_id);
  const alive = chat && (attached.has(chat.runtimeId) || (isOpen(chat) && chat.profile === profile));
  if (!alive) throw new Error("session not found");
  return chat;
}

function made(chat: Chat, { attached }: Request) {
  attached.set(chat.runtimeId, "made");
  return { session_id: publicId(chat), stored_session_id: chat.storedId };
}

async function branch(parent: Chat, request: Request) {
  if (shared && parent.busy) throw new Error("the session is busy");
  if (shared && parent.messages.length > 0) {
    const url = `/api/sessions/${parent.storedId}?profile=${parent.profile}`;
    const { source } = await fetchJson<{ source: string }>(url);
    if (!LOCAL_SOURCES.includes(source)) throw new Error("runtime_coordination_required");
  }
  const child = await branchChat(parent, shared ? undefined : request.params.name);
  return { ...made(child, request), message_count: child.messages.length };
}

const METHODS: Record<string, Method> = {
  "session.create": {
    accepts: older ? ["cwd", "title", "source"] : ["cwd", "cwd_explicit", "title", "source"],
    async run(request) {
      const { cwd, title, source } = request.params;
      return made(await createChat(request.profile, { cwd, title, source }), request);
    },
  },
  "session.resume": {
    accepts: ["session_id", "omit_messages", "source"],
    async run({ params, profile, attached }) {
      const chat = await resumeChat(String(params.session_id), profile);
      attached.set(chat.runtimeId, "resumed");
      return { session_id: publicId(chat) };
    },
  },
  "session.branch_stored": {
    accepts: ["parent_session_id", "source"],
    async run(request) {
      if (older) throw new Error("unknown method: session.branch_stored");
      return branch(await resumeChat(String(request.params.parent_session_id), request.profile), request);
    },
  },
  "session.branch": {
    accepts: ["session_id", "name", "source"],
    run: (request) => branch(liveChat(request), request),
  },
  "session.title": {
    accepts: ["session_id", "title"],
    async run(request) {
      const chat = liveChat(request);
      if (shared && request.attached.get(chat.runtimeId) !== "resumed" && !isOpen(chat)) {
        throw new Error("the session has not been resumed on this connection");
      }
      await call("session.title", { session_id: chat.runtimeId, title: request.params.title ?? "" });
      return {};
    },
  },
  "prompt.submit": {
    accepts: ["session_id", "text"],
    async run(request) {
      await sendPrompt(liveChat(request), String(request.params.text));
      return {};
    },
  },
  "profiles.list": {
    accepts: ["include_sessions"],
    async run({ params }) {
      const profiles = await fetchProfiles();
      const described = profiles.map((it) => describeProfile(it, params.include_sessions === true));
      return { profiles: await Promise.all(described) };
    },
  },
  "profiles.get_asset": {
    accepts: ["name", "asset"],
    async run({ params }) {
      const data = config.avatars[String(params.name)];
      return data ? { found: true, data } : { found: false };
    },
  },
};

export async function dispatch(name: string, request: Request): Promise<unknown> {
  const method = METHODS[name];
  if (!method) throw new Error(`${name} is not imitated by the stand-in`);
  const unknown = Object.keys(request.params).filter((key) => ![...method.accepts, "profile"].includes(key));
  if (unknown.length > 0) throw new Error(`invalid params for ${name}: unknown ${unknown.join(", ")}`);
  return method.run(request);
}
