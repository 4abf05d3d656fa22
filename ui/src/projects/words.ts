/** Stands in for the name of a branch, where a checkout is on none. */
export function detachedAt(hash: string | null | undefined): string {
  return `detached at ${hash?.slice(0, 7)}`;
}
