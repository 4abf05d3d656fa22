import { onEvent } from "../gateway/chats";
import { AREA, type Contribution, contribute } from "../state/contributions";
import { type RestOptions, rest } from "./rest";
import { surface } from "./surface";

type Disposer = () => void;

/** Everything started through the context leaves a way to stop it in `disposers`. */
export function createContext(pluginId: string, disposers: Disposer[]): object {
  const tracked = (dispose: Disposer) => {
    disposers.push(dispose);
    return dispose;
  };
  const register = (entry: Contribution) =>
    tracked(contribute({ ...entry, id: `${pluginId}:${entry.id}`, area: String(entry.area) }));
  const storageKey = (key: string) => `hermes.plugin.${pluginId}.${key}`;

  return surface("ctx", {
    source: `plugin:${pluginId}`,
    register,
    registerMany(entries: Contribution[]) {
      const added = entries.map(register);
      return () => {
        for (const dispose of added) dispose();
      };
    },
    registerSettingsPage: (page: Omit<Contribution, "area">) => register({ ...page, area: AREA.settings }),
    onDispose(dispose: Disposer) {
      tracked(dispose);
    },
    setTimeout(run: () => void, ms: number) {
      const handle = setTimeout(run, ms);
      return tracked(() => clearTimeout(handle));
    },
    setInterval(run: () => void, ms: number) {
      const handle = setInterval(run, ms);
      return tracked(() => clearInterval(handle));
    },
    addEventListener(target: EventTarget, ...listener: Parameters<EventTarget["addEventListener"]>) {
      target.addEventListener(...listener);
      return tracked(() => target.removeEventListener(...listener));
    },
    onEvent: (...subscription: Parameters<typeof onEvent>) => tracked(onEvent(...subscription)),
    rest: (path: string, options?: RestOptions) => rest(pluginId, path, options),
    "storage.get"(key: string, fallback: unknown) {
      const stored = localStorage.getItem(storageKey(key));
      return stored === null ? fallback : JSON.parse(stored);
    },
    "storage.set": (key: string, value: unknown) =>
      localStorage.setItem(storageKey(key), JSON.stringify(value ?? null)),
    "storage.remove": (key: string) => localStorage.removeItem(storageKey(key)),
    "os.writeClipboard": (text: string) =>
      navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      ),
    // These would leave the browser, so they are only recorded. The pickers act as if cancelled.
    "os.openExternal": async () => true,
    "os.revealPath": async () => true,
    "os.notify": () => undefined,
    "os.pickOpenPath": async () => null,
    "os.pickSavePath": async () => null,
  });
}
