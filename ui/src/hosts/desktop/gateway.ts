import { host } from "@hermes/plugin-sdk";
import type { Call } from "../gateway";

/** Hermes picks a chat's tools and prompt by its source, and would take these for a terminal's. */
const TAKE_A_SOURCE = ["session.create", "session.resume", "session.branch", "session.branch_stored"];
/** The user is waiting, so the profile's backend must not queue behind those that start in the background. */
const FOREGROUND = { spawnPriority: "foreground" } as const;

function withSource(method: string, params: object): object {
  return TAKE_A_SOURCE.includes(method) ? { ...params, source: "desktop" } : params;
}

/** Runs `work` against a profile, which need not be the active one. */
export async function withGateway<Result>(
  owner: string | null,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  const profile = owner ?? host.state.profile.get();
  const { profileRoutes, retainProfile, requestProfile } = host;
  if (!profileRoutes || !retainProfile || !requestProfile) {
    if (profile !== host.state.profile.get())
      throw new Error(
        `This Desktop reaches only its active profile. Switch to ${profile}, or update Hermes.`,
      );
    return work((method, params) => host.request(method, withSource(method, params)));
  }
  const connection = host.state.connectionId?.get();
  const routes = await profileRoutes().catch(() => []);
  const named = routes.filter((each) => each.profile === profile);
  const route = named.find((each) => each.connectionId === connection) ?? profile;
  // Unless it is held, another profile's connection ends after each call, and its runtime ids with it.
  const release = await retainProfile(route);
  try {
    return await work((method, params) =>
      requestProfile(route, method, withSource(method, params), undefined, FOREGROUND),
    );
  } finally {
    release();
  }
}
