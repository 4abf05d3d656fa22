import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { type Host, HostContext } from "../src/hosts/host";

/** The HTML of a first render, under a host that has only the given members. */
export function render(content: ReactNode, members: Partial<Host> = {}): string {
  const host = { useScope: () => ({ owner: null, connection: "test" }), ...members } as Host;
  return renderToStaticMarkup(
    <QueryClientProvider client={new QueryClient()}>
      <HostContext value={host}>{content}</HostContext>
    </QueryClientProvider>,
  );
}

function Caller({ call }: { call(): void }) {
  call();
  return null;
}

export function renderHook<Value>(hook: () => Value, members: Partial<Host>): Value {
  const results: Value[] = [];
  render(<Caller call={() => results.push(hook())} />, members);
  return results[0] as Value;
}

export function memoryStorage(): Host["storage"] {
  const saved = new Map<string, string>();
  return {
    get: (key) => JSON.parse(saved.get(key) ?? "null"),
    set: (key, value) => void saved.set(key, JSON.stringify(value)),
  };
}
