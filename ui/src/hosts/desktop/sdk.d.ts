/** The part of Desktop's plugin SDK that we use. Only confirmed names may be imported, and what some Desktop lacks is optional. */
declare module "@hermes/plugin-sdk" {
  import type { ReactNode } from "react";

  export interface Atom<Value> {
    get(): Value;
    listen(listener: () => void): () => void;
  }

  export interface Route {
    connectionId: string;
    profile: string;
  }

  export interface Contribution {
    id: string;
    area: string;
    title?: string;
    render?(): ReactNode;
    data?: object;
  }

  export interface PluginContext {
    register(contribution: Contribution): () => void;
    registerSettingsPage?(page: { id: string; title: string; render(): ReactNode }): () => void;
    onDispose(dispose: () => void): void;
    rest(path: string, options: { method?: string; body?: unknown; timeoutMs?: number }): Promise<unknown>;
    storage: { get(key: string, fallback: unknown): unknown; set(key: string, value: unknown): void };
    os: {
      writeClipboard(text: string): Promise<boolean>;
      openExternal(url: string): Promise<boolean>;
      notify(notification: { title: string; body: string; activate: string }): unknown;
    };
  }

  export const ROUTES_AREA: string;
  export const SIDEBAR_NAV_AREA: string;
  export const PALETTE_AREA: string;
  export const KEYBINDS_AREA: string;
  export const COMPOSER_AREAS: { contextMenu?: string };
  export const PANES_AREA: string;
  export const STATUSBAR_AREAS: { left: string; right: string };
  export const queryClient: {
    invalidateQueries(filters: {
      queryKey: string[];
      predicate?(query: { queryKey: unknown[] }): boolean;
    }): Promise<void>;
  };
  export function profileColor(name: string): string | null;
  export function Codicon(props: { name: string }): ReactNode;
  export function useValue<Value>(atom: Atom<Value>): Value;
  export const host: {
    state: {
      profile: Atom<string>;
      focusedStoredSessionId: Atom<string | null>;
      focusedSessionProfile: Atom<string | null>;
      busyBySession: Atom<Record<string, boolean>>;
      connectionId?: Atom<string | null>;
    };
    pluginDecisions?: Atom<Record<string, boolean>>;
    onEvent(type: string, listener: () => void): () => void;
    request<Result>(method: string, params: object): Promise<Result>;
    profileRoutes?(): Promise<Route[]>;
    retainProfile?(route: Route | string): Promise<() => void>;
    requestProfile?<Result>(
      route: Route | string,
      method: string,
      params: object,
      timeoutMs: number | undefined,
      options: { spawnPriority: "foreground" },
    ): Promise<Result>;
    revealPane?(id: string): void;
    paneVisibility?(id: string): Atom<boolean>;
    navigate(path: string): void;
    notify(notification: {
      id?: string;
      kind: string;
      message: string;
      durationMs?: number;
      action?: { label: string; onClick(): void };
      secondaryAction?: { label: string; onClick(): void };
    }): string;
    openSession(
      storedId: string,
      options: {
        profile?: string;
        intent?: string;
        awaitHydration?: boolean;
        expectHistory?: boolean;
        retryHydrationTimeoutOnce?: boolean;
      },
    ): Promise<void>;
    newChat(profile?: string): void;
    composer?: {
      getDraft(address: string): Promise<string | null>;
      insertText(address: string, text: string): Promise<boolean>;
      submit(address: string, text: string): boolean;
      focus(address: string): void;
    };
  };
}

declare module "*.css" {
  const text: string;
  export default text;
}
