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
        enabled Loose Ends, or has not restarted since. Add it to every profile, then restart Hermes:
      </p>
      <Command text="hermes -p default loose-ends setup --all-profiles" />
      <p>If Hermes does not know that command, run this in a clone of Loose Ends:</p>
      <Command text="make install ARGS=--all-profiles" />
      <p>If you have disabled it in this profile, enable it again instead:</p>
      <Command text={`${hermes} plugins enable loose-ends`} />
      <p className="le-muted">
        Enabled already? With several profiles, some Hermes versions check another profile's list of plugins
        by mistake. Having Loose Ends in every profile avoids that.
      </p>
      <div>{retry}</div>
    </section>
  );
}
