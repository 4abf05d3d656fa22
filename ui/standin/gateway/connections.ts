/** Desktop has a connection for each profile, and keeps only the active or retained ones between calls. */
import { $profile } from "../state/app";
import { type Connection, dispatch } from "./methods";
import { fetchProfiles } from "./profiles";
import type { Params } from "./socket";

type Route = string | { profile: string };

const DEFAULT_TIMEOUT_MS = 30_000;
const connections = new Map<string, Connection & { holds: number }>();

function hold(route: Route) {
  const profile = typeof route === "string" ? route : route.profile;
  const connection = connections.get(profile) ?? { attached: new Map(), holds: 0 };
  connections.set(profile, connection);
  connection.holds += 1;
  let released = false;
  const release = () => {
    if (released) return;
    released = true;
    connection.holds -= 1;
    if (connection.holds === 0 && profile !== $profile.get()) connections.delete(profile);
  };
  return { profile, attached: connection.attached, release };
}

export async function requestProfile(
  route: Route,
  method: string,
  given: Params = {},
  timeoutMs = DEFAULT_TIMEOUT_MS,
): Promise<unknown> {
  // As on the wire, where a key whose value is undefined does not exist.
  const params: Params = JSON.parse(JSON.stringify(given));
  const { profile, attached, release } = hold(route);
  const tooSlow = new Promise((_resolve, reject) => {
    setTimeout(() => reject(new Error(`request timed out: ${method}`)), timeoutMs);
  });
  const reply = dispatch(method, { params, attached, profile: String(params.profile ?? profile) });
  return Promise.race([reply, tooSlow]).finally(release);
}

export const request = (method: string, params?: Params, timeoutMs?: number) =>
  requestProfile($profile.get(), method, params, timeoutMs);

export const retainProfile = async (route: Route) => hold(route).release;

export async function profileRoutes(): Promise<object[]> {
  const profiles = await fetchProfiles();
  return profiles.map(({ name }) => ({
    connectionId: "local",
    profile: name,
    targetProfile: name,
    mode: "local",
  }));
}
