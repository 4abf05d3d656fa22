import type { ReactNode } from "react";
import { useHost } from "../hosts/host";
import { Command } from "../kit/CopyButton";

export function PluginNotFound({ retry }: { retry: ReactNode }) {
  const profile = useHost().useScope().owner ?? "default";
  // The name can come from the page's address, and goes into a command.
  const hermes = `hermes -p ${/^[\w-]+$/.test(profile) ? profile : "PROFILE"}`;
  return (
    <section className="le-panel le-stack le-setup" role="alert">
      <h2>Loose Ends is not running in the profile “{profile}”</h2>
      <p>
        Hermes answered “Plugin not found”. It keeps plugins separately for each profile, and this one has not
        enabled Loose Ends, or has not restarted since. Run this, then restart Hermes:
      </p>
      <Command text={`${hermes} plugins enable loose-ends`} />
      <p>If it says that the plugin is not installed, install it there, with the repository's address:</p>
      <Command text={`${hermes} plugins install "GIT_URL#loose_ends" --enable`} />
      <p className="le-muted">
        Enabled already? With several profiles, some Hermes versions check another profile's list of plugins
        by mistake. Enabling Loose Ends in every profile avoids that.
      </p>
      <div>{retry}</div>
    </section>
  );
}
