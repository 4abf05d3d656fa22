import type { Project, Tip } from "./useGit";

/** Stands in for the name of a branch, where a checkout is on none. */
export function detachedAt(hash: string | null | undefined): string {
  return `detached at ${hash?.slice(0, 7)}`;
}

export function pushTitle({ branch, destination: to }: Tip): string | undefined {
  return to ? `Sends ${branch} to ${nameOf(to)} at ${to.address}` : undefined;
}

/** For the end of a label. Empty if the push goes to the branch of the same name on origin. */
export function unusualTarget({ branch, destination: to }: Tip): string {
  return !to || (to.remote === "origin" && (to.branch ?? branch) === branch) ? "" : ` to ${nameOf(to)}`;
}

function nameOf({ remote, branch }: NonNullable<Tip["destination"]>): string {
  return branch ? `${remote}/${branch}` : remote;
}

export function unpushedBranches({ unpushed_tips: tips = [] }: Project): string[] {
  return tips.flatMap(({ branch }) => branch ?? []);
}
