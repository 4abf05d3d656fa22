import { host } from "@hermes/plugin-sdk";
import type { Call } from "../gateway";

/** Runs `work` against a profile, which need not be the active one. */
export async function withGateway<Result>(
  owner: string | null,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  const connection = host.state.connectionId?.get();
  const profile = owner ?? host.state.profile.get();
  const routes = await host.profileRoutes().catch(() => []);
  const named = routes.filter((each) => each.profile === profile);
  const route = named.find((each) => each.connectionId === connection) ?? profile;
  // Unless it is held, another profile's connection ends after each call, and its runtime ids with it.
  const release = await host.retainProfile(route);
  try {
    return await work((method, params) => host.requestProfile(route, method, params));
  } finally {
    release();
  }
}
