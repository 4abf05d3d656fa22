import { host, profileColor } from "@hermes/plugin-sdk";
import type { Bots } from "../host";

interface Listed {
  name: string;
  has_avatar?: boolean;
  canonical_session?: { id?: string; resolved_id?: string } | null;
}

export const bots: Bots = {
  async list() {
    const { profiles } = (await host.request("profiles.list", { include_sessions: true })) as {
      profiles: Listed[];
    };
    return profiles.flatMap(({ name, has_avatar, canonical_session: chat }) => {
      const sessionIds = [chat?.id, chat?.resolved_id].filter((id) => id !== undefined);
      return chat ? [{ owner: name, sessionIds, hasAvatar: has_avatar === true }] : [];
    });
  },
  async avatar(name) {
    const { data } = (await host.request("profiles.get_asset", { name, asset: "avatar" })) as {
      data?: string;
    };
    return data?.startsWith("data:image/") ? data : null;
  },
  colour: (name) => profileColor(name),
};
