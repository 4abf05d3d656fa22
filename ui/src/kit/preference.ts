import { useHost } from "../hosts/host";
import { createStore } from "./store";

/** Storage announces no changes and may refuse them, so what is chosen here is also held here. */
const chosen = createStore<Record<string, unknown>>({});

/** A choice that is kept on this machine. `read` makes a value of whatever is stored, or of nothing. */
export function usePreference<Value, Stored = Value>(
  key: string,
  read: (stored: unknown) => Value,
): [Value, (value: Stored) => void] {
  const { storage } = useHost();
  const choose = (value: Stored) => {
    storage.set(key, value);
    chosen.set({ ...chosen.get(), [key]: value });
  };
  return [read(chosen.use()[key] ?? storage.get(key)), choose];
}

/** A preference that is off until it is switched on. */
export function useSwitch(key: string) {
  return usePreference(key, (stored) => stored === true);
}
