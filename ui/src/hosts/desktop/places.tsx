/** What the features share when they draw outside our page. */
import { host, type PluginContext } from "@hermes/plugin-sdk";
import { type ReactNode, useRef } from "react";
import type { Schemas } from "../../api/types";
import { useUndoKey } from "../../shell/pageKeys";
import { type Host, HostContext } from "../host";

/** `hosted` makes a `render` function, and `framed` one for a pane. */
export function renderers(adapter: Host) {
  const hosted = (content: ReactNode) => () => <HostContext value={adapter}>{content}</HostContext>;
  const framed = (content: ReactNode) => hosted(<PaneFrame>{content}</PaneFrame>);
  return { hosted, framed };
}

function PaneFrame({ children }: { children: ReactNode }) {
  const root = useRef<HTMLDivElement>(null);
  useUndoKey(root, true);
  return (
    <div className="le le-desktop le-pane">
      <div ref={root} className="le-page le-view le-stack" tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}

/** A backend that does not answer leaves things as they are, so that the pane can say why. */
export function whileSwitchedOn(ctx: PluginContext, feature: string, add: () => () => void): void {
  let remove: (() => void) | null = add();
  let latest = 0;
  const look = async () => {
    const asked = ++latest;
    const query = new URLSearchParams({ owner: host.state.profile.get() });
    const about = (await ctx.rest(`/about?${query}`, {}).catch(() => null)) as Schemas["About"] | null;
    if (!about || asked !== latest) return;
    if (about.features.includes(feature)) remove ??= add();
    else {
      remove?.();
      remove = null;
    }
  };
  void look();
  ctx.onDispose(host.onEvent("gateway.ready", look));
  ctx.onDispose(host.state.profile.listen(look));
  ctx.onDispose(() => latest++);
}
