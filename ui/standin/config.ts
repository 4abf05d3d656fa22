export interface Config {
  token: string;
  /** Every name, only the confirmed ones, or those less what Desktop 0.20 lacks. */
  mode: "full" | "confirmed" | "0.20";
  /** "older" is the classic protocol before `cwd_explicit` and `session.branch_stored`. */
  protocol: "classic" | "shared" | "older";
  dark: boolean;
  profile: string;
  /** Whether the Kanban plugin that comes with Desktop is switched on. */
  kanban: boolean;
  /** A data URL for each profile that has a picture. */
  avatars: Record<string, string>;
}

export const config: Config = await (await fetch("config.json")).json();
