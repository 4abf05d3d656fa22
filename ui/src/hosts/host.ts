/** All that the components know of the app they run in. */
import { createContext, useContext } from "react";

export interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  body?: unknown;
}

export interface ChatTarget {
  owner: string | null;
  /** Null for a new chat. */
  sessionId: string | null;
  /** Text for the chat's input. It is never sent. */
  draft: string | null;
  /** For a new chat: its working directory, on the backend's machine. */
  folder?: string;
  /** Keeps the chat that is on show, where the host can show two. */
  beside?: boolean;
}

/** What is left to do to start a side thread. Each step is reported at once, so that a retry skips it. */
export interface ThreadPlan {
  owner: string;
  /** The chat to branch, unless it has been deleted. */
  parentId: string | null;
  folder: string | null;
  /** The branch, if an earlier try made it. */
  sessionId: string | null;
  title: string;
  prompt: string;
  onBranched(sessionId: string, hasHistory: boolean): Promise<void>;
  onSent(): Promise<void>;
  /** The turn that was sent failed or was cancelled. */
  onUnanswered(): Promise<void>;
  /** The user's Cancel. The host stops what it has started, and throws. */
  signal: AbortSignal;
  /** False once the user has stopped waiting. The host then leaves the page as it is. */
  mayShow(): boolean;
}

/** A thread that is only `ready` shows at the next Open. */
export type ThreadStart = "shown" | "ready";

export interface ToastAction {
  label: string;
  onClick(): void;
}

/** Desktop shows only the newest that has a button, and clears them all when a chat opens. */
export interface Notification {
  /** It takes the place of an earlier one with the same id. */
  id?: string;
  kind: "success" | "info" | "error";
  message: string;
  action?: ToastAction;
  secondaryAction?: ToastAction;
}

export interface Scope {
  /** The profile that the app shows, or null for the server's own. */
  owner: string | null;
  /** Differs between backends, so that their data is never mixed. */
  connection: string;
}

export interface Bot {
  owner: string;
  /** The ids by which its one chat is known. The last is the one to open. */
  sessionIds: string[];
  hasAvatar: boolean;
}

export interface Bots {
  list(): Promise<Bot[]>;
  /** A data URL. */
  avatar(owner: string): Promise<string | null>;
  colour(owner: string): string | null;
}

/** The query of our page's address. */
export interface Address {
  /** Null while the address is another page's, as when ours stands beside a chat. */
  read(): URLSearchParams | null;
  write(query: URLSearchParams, how: "push" | "replace"): void;
  /** Returns the function that stops it. */
  listen(onChange: () => void): () => void;
}

export interface Host {
  address: Address;
  useScope(): Scope;
  /** Rejects with an error whose message ends in `<status>: <body>`. */
  request(path: string, options: RequestOptions): Promise<unknown>;
  openChat(target: ChatTarget): Promise<void>;
  /** Branches a chat, names the branch, sends its first message and shows it. */
  startThread(plan: ThreadPlan): Promise<ThreadStart>;
  /** Stays where it is, and says why, when the host has no kanban page. */
  openKanban(): Promise<void>;
  /** Whether the host itself tells the user when a kanban card blocks. */
  announcesKanbanBlocks?(): boolean;
  openLink(url: string): void;
  /** Only Desktop has bots. */
  bots?: Bots;
  copy(text: string): Promise<boolean>;
  notify(notification: Notification): void;
  /** A system notification. Only Desktop has them, and shows one only while it is not in front. */
  alert?(title: string, body: string): void;
  storage: { get(key: string): unknown; set(key: string, value: unknown): void };
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error("Loose Ends was rendered without a host.");
  return host;
}
