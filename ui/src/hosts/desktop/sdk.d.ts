/** The part of Desktop's plugin SDK that we use. Only confirmed names may be imported. */
declare module "@hermes/plugin-sdk" {
  import type { ReactNode } from "react";

  export interface Atom<Value> {
    get(): Value;
    listen(listener: () => void): () => void;
  }

  export interface Contribution {
    id: string;
    area: string;
    title?: string;
    render?(): ReactNode;
    data: object;
  }

  export interface PluginContext {
    register(contribution: Contribution): () => void;
    onDispose(dispose: () => void): void;
    rest(path: string, options: { method?: string; body?: unknown; timeoutMs?: number }): Promise<unknown>;
    storage: { get(key: string, fallback: unknown): unknown; set(key: string, value: unknown): void };
    os: { writeClipboard(text: string): Promise<boolean> };
  }

  export const ROUTES_AREA: string;
  export const SIDEBAR_NAV_AREA: string;
  export const PALETTE_AREA: string;
  export function useValue<Value>(atom: Atom<Value>): Value;
  export const host: {
    state: { profile: Atom<string>; connectionId?: Atom<string | null> };
    navigate(path: string): void;
    notify(notification: {
      kind: string;
      message: string;
      durationMs?: number;
      action?: { label: string; onClick(): void };
    }): string;
    openSession(storedId: string, options: { profile?: string; awaitHydration?: boolean }): Promise<void>;
    newChat(profile?: string): void;
    composer: {
      getDraft(address: string): Promise<string | null>;
      insertText(address: string, text: string): Promise<boolean>;
      focus(address: string): void;
    };
  };
}

declare module "*.css" {
  const text: string;
  export default text;
}
