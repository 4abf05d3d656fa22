/** Takes the place of Desktop's SDK in the unit tests. Each test puts on `host` what it needs. */
export const host: Record<string, unknown> = {};

export const atom = <Value>(value: Value) => ({ get: () => value });

export function setHost(members: object): void {
  for (const name of Object.keys(host)) delete host[name];
  const state = { profile: atom("default"), focusedStoredSessionId: atom(null), busyBySession: atom({}) };
  Object.assign(host, { state }, members);
}
