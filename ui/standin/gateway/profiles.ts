/** `profiles.list`, which the 0.19.0 gateway lacks, put together from its HTTP API. */
import { config } from "../config";
import { fetchJson } from "../plugin/rest";

interface Profile {
  name: string;
  is_default: boolean;
}

interface Session {
  id: string;
  title: string | null;
}

export async function fetchProfiles(): Promise<Profile[]> {
  return (await fetchJson<{ profiles: Profile[] }>("/api/profiles")).profiles;
}

export async function describeProfile({ name, is_default }: Profile, withSessions: boolean): Promise<object> {
  const summary = { name, is_default, display_name: name, has_avatar: name in config.avatars };
  if (!withSessions) return summary;
  const url = `/api/sessions?profile=${name}&order=recent&limit=100`;
  const { sessions } = await fetchJson<{ sessions: Session[] }>(url);
  const botChat = sessions.find((session) => session.title === "Bot Chat");
  return {
    ...summary,
    last_session: sessions[0] ?? null,
    canonical_session: botChat ? { ...botChat, resolved_id: botChat.id } : null,
  };
}
