/** What fills the middle of the window: a route, or a chat in a tab in front of it. */
import { atom, computed } from "nanostores";
import { config } from "../config";
import { type Chat, resumeChat } from "../gateway/chats";
import { $profile } from "./app";
import { AREA, shownIn } from "./contributions";
import { $toasts } from "./toasts";

export interface ChatView {
  /** Null for the blank draft. */
  storedId: string | null;
  profile?: string;
  runtimeId?: string;
  failure?: string;
}

interface OpenOptions {
  profile?: string;
  intent?: "in-place" | "tab" | "stack" | "window";
  awaitHydration?: boolean;
  expectHistory?: boolean;
  hydrationTimeoutMs?: number;
  retryHydrationTimeoutOnce?: boolean;
  keepAllProfilesScope?: boolean;
}

const RESERVED = `/settings /capabilities /skills /command-center /session-import /messaging /webhooks
  /artifacts /cron /profiles /agents /starmap`.split(/\s+/);
if (config.kanban) RESERVED.push("/kanban");

const readHash = () => location.hash.slice(1).split("?")[0] || "/";

export const $path = atom(readHash());
export const $main = atom<ChatView>({ storedId: null });
export const $tabs = atom<ChatView[]>([]);
export const $frontTab = atom<string | null>(null);
/** A plugin's page that stands beside the main pane. */
export const $splitPath = atom<string | null>(null);
export const $showsAllProfiles = atom(false);
/** As in a cold profile: a chat's history shows, but its agent and its composer are not there yet. */
export const $isAgentStarting = atom(false);
export const $views = computed([$main, $tabs], (main, tabs) => [main, ...tabs]);
export const $focused = computed(
  [$main, $tabs, $frontTab],
  (main, tabs, front) => tabs.find((tab) => tab.storedId === front) ?? main,
);

export const $screen = computed([$path, shownIn<{ path: string }>(AREA.routes)], (path, routes) => {
  if (path === "/" || path === "/new") return { kind: "chat", storedId: null } as const;
  if (RESERVED.includes(path) || !/^\/[^/]+$/.test(path)) return { kind: "desktop", path } as const;
  const route = routes.find(({ data }) => data.path === path);
  return route ? ({ kind: "plugin", route } as const) : ({ kind: "chat", storedId: path.slice(1) } as const);
});

export const isChatOnShow = () => $screen.get().kind === "chat" || $frontTab.get() !== null;

export const chatOf = (view: ChatView, chats: Record<string, Chat>) => chats[view.runtimeId ?? ""];

export function navigate(path: string): void {
  location.hash = path;
  $frontTab.set(null);
  $path.set(readHash());
}

export function followRoute(): void {
  addEventListener("hashchange", () => $path.set(readHash()));
  $screen.subscribe((screen) => {
    if (screen.kind !== "chat" || screen.storedId === $main.get().storedId) return;
    $main.set({ storedId: screen.storedId });
    if (screen.storedId) void resumeRoute(screen.storedId);
  });
}

/** A path that no page has is taken for a chat. When there is no such chat, a blank one takes its place. */
async function resumeRoute(storedId: string): Promise<void> {
  if (await load(storedId, $profile.get())) return;
  $toasts.set([]);
  newChat();
}

async function load(storedId: string, profile: string): Promise<boolean> {
  const outcome: Partial<ChatView> = await resumeChat(storedId, profile).then(
    ({ runtimeId }) => ({ runtimeId }),
    (error: Error) => ({ failure: error.message }),
  );
  const loaded = (view: ChatView) => (view.storedId === storedId ? { storedId, profile, ...outcome } : view);
  $main.set(loaded($main.get()));
  $tabs.set($tabs.get().map(loaded));
  return !outcome.failure;
}

export function showInMain(view: ChatView): void {
  $main.set(view);
  navigate(`/${view.storedId ?? ""}`);
}

function show(storedId: string, profile: string, intent: OpenOptions["intent"] = "in-place"): void {
  const main = $main.get();
  const inTab = $tabs.get().some((tab) => tab.storedId === storedId);
  const takesMain = intent === "in-place" || (intent === "stack" && main.storedId === null);
  if (main.storedId === storedId) {
    showInMain(main);
  } else if (takesMain && !inTab) {
    showInMain({ storedId, profile });
  } else {
    if (!inTab) $tabs.set([...$tabs.get(), { storedId, profile }]);
    $frontTab.set(storedId);
  }
}

let supersede: (() => void) | undefined;

export async function openSession(storedId: string, options: OpenOptions = {}): Promise<void> {
  const { profile = $profile.get(), hydrationTimeoutMs = 20_000 } = options;
  supersede?.();
  if (options.keepAllProfilesScope === false) $profile.set(profile);
  else if (options.profile) $showsAllProfiles.set(true);
  $toasts.set([]);
  show(storedId, profile, options.intent);
  const loading = load(storedId, profile);
  if (!options.awaitHydration) return;
  await new Promise<void>((resolve, reject) => {
    supersede = () => reject(new Error("superseded by a later openSession"));
    const patience = hydrationTimeoutMs * (options.retryHydrationTimeoutOnce ? 2 : 1);
    setTimeout(() => reject(new Error("timed out waiting for the chat to load")), patience);
    void loading.then((found) => {
      if (found)
        $isAgentStarting.subscribe((isStarting) => (options.expectHistory || !isStarting) && resolve());
    });
  });
}

export function newChat(profile?: string): void {
  showInMain({ storedId: null, profile });
}
