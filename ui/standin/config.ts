export interface Config {
  token: string;
  mode: "full" | "confirmed";
  /** "older" is the classic protocol before `cwd_explicit` and `session.branch_stored`. */
  protocol: "classic" | "shared" | "older";
  dark: boolean;
  profile: string;
  /** A data URL for each profile that has a picture. */
  avatars: Record<string, string>;
}

export const config: Config = await (await fetch("config.json")).json();
