import { QueryClient } from "@tanstack/react-query";
import { atom, type ReadableAtom } from "nanostores";
import { useCallback, useSyncExternalStore } from "react";
import { config } from "../config";

export const $profile = atom(config.profile);

const measure = () => ({ width: innerWidth, height: innerHeight, narrow: innerWidth < 768 });
export const $viewport = atom(measure());
addEventListener("resize", () => $viewport.set(measure()));

export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: 60_000, refetchOnWindowFocus: false } },
});

export function useValue<Value>($store: ReadableAtom<Value>): Value {
  const subscribe = useCallback((changed: () => void) => $store.listen(changed), [$store]);
  return useSyncExternalStore(subscribe, () => $store.get());
}
