/** Builds what a plugin sees from the lists of names, so an unlisted name cannot be present by accident. */
import { config } from "../config";
import names from "../exports.json";

type Members = Record<string, unknown>;

const LISTS = {
  sdk: [names.confirmed, names.optional],
  host: [names.host_confirmed, names.host_optional],
  ctx: [names.ctx_confirmed, names.ctx_optional],
} as const;

const LACKING_IN_0_20 = {
  sdk: [],
  host: ["composer", "requestProfile", "retainProfile", "profileRoutes", "revealPane", "paneVisibility"],
  ctx: ["onEvent", "addEventListener"],
};

const calls: { name: string; args: unknown[] }[] = [];

/** `imitations` is keyed by dotted name, as the lists are. */
export function surface(owner: keyof typeof LISTS, imitations: Members): Members {
  const [confirmed, optional] = LISTS[owner];
  const lacking: string[] = config.mode === "0.20" ? LACKING_IN_0_20[owner] : [];
  const listed = config.mode === "full" ? [...confirmed, ...optional] : confirmed;
  const present = listed.filter((name) => !lacking.includes(name.split(".")[0] ?? name));
  const root: Members = {};
  for (const name of present) {
    if (present.some((other) => other.startsWith(`${name}.`))) continue;
    const found = name in imitations ? imitations[name] : notImitated(owner, name);
    const member = owner !== "sdk" && name in imitations ? recording(name, found) : found;
    const [group = name, leaf] = name.split(".");
    root[group] = leaf ? { ...(root[group] as Members | undefined), [leaf]: member } : member;
  }
  return root;
}

function notImitated(owner: string, name: string): unknown {
  const refuse = () => {
    throw new Error(`${owner}.${name} is not imitated by the stand-in`);
  };
  // React probes a component's properties, even while it reports an error.
  if (/^[A-Z][a-z]/.test(name)) return refuse;
  return new Proxy(refuse, { get: refuse });
}

function recording(name: string, member: unknown): unknown {
  if (typeof member !== "function") return member;
  return (...args: unknown[]) => {
    calls.push({ name, args });
    return member(...args);
  };
}

export function recordedCalls(name: string): unknown[][] {
  const lists = calls.filter((call) => call.name === name).map((call) => call.args);
  return JSON.parse(JSON.stringify(lists, describeOpaque));
}

function describeOpaque(_key: string, value: unknown): unknown {
  if (typeof value === "function") return "[function]";
  return value instanceof EventTarget || value instanceof Error ? String(value) : value;
}
