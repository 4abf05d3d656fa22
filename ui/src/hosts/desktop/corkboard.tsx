/** Corkboard's places in Desktop besides the page: a side pane, a badge and a settings page. */
import {
  Codicon,
  host,
  PANES_AREA,
  type PluginContext,
  queryClient,
  STATUSBAR_AREAS,
} from "@hermes/plugin-sdk";
import type { ReactNode } from "react";
import { ROOT_KEY } from "../../api/client";
import type { Schemas } from "../../api/types";
import { Board, usePinCounts } from "../../corkboard/Board";
import { Colours } from "../../corkboard/Colours";
import { count } from "../../kit/words";
import { showTab } from "../../shell/navigation";
import { type Host, HostContext } from "../host";

const PANE = "corkboard";

export function registerCorkboard(ctx: PluginContext, adapter: Host, pagePath: string): void {
  const hosted = (content: ReactNode) => () => <HostContext value={adapter}>{content}</HostContext>;
  const framed = (content: ReactNode) =>
    hosted(
      <div className="le le-desktop le-pane">
        <div className="le-page le-view le-stack" tabIndex={-1}>
          {content}
        </div>
      </div>,
    );
  const reveal = () => {
    if (host.revealPane) return host.revealPane(`loose-ends:${PANE}`);
    showTab("corkboard");
    host.navigate(pagePath);
  };
  const addPane = () =>
    ctx.register({
      id: PANE,
      area: PANES_AREA,
      title: "Corkboard",
      render: framed(<Board inPane />),
      data: {
        placement: "right",
        dock: { pane: "workspace", pos: "right" },
        width: "320px",
        defaultCollapsed: false,
        // Closing a plugin's only pane would disable the whole plugin.
        hideOnly: true,
        tabTitle: hosted(<PaneTitle />),
      },
    });

  whileSwitchedOn(ctx, addPane);
  ctx.register({ id: "pins", area: STATUSBAR_AREAS.right, render: hosted(<Badge onClick={reveal} />) });
  ctx.registerSettingsPage?.({ id: "colours", title: "Corkboard colours", render: framed(<Colours />) });
  ctx.onEvent("plugin.loose-ends.pins.changed", () =>
    queryClient.invalidateQueries({ queryKey: [ROOT_KEY] }),
  );
}

/** A backend that does not answer leaves things as they are, so that the pane can say why. */
function whileSwitchedOn(ctx: PluginContext, add: () => () => void): void {
  let remove: (() => void) | null = add();
  let latest = 0;
  const look = async () => {
    const asked = ++latest;
    const query = new URLSearchParams({ owner: host.state.profile.get() });
    const about = (await ctx.rest(`/about?${query}`, {}).catch(() => null)) as Schemas["About"] | null;
    if (!about || asked !== latest) return;
    if (about.features.includes("corkboard")) remove ??= add();
    else {
      remove?.();
      remove = null;
    }
  };
  void look();
  ctx.onEvent("gateway.ready", look);
  ctx.onDispose(host.state.profile.listen(look));
  ctx.onDispose(() => latest++);
}

function useOpenPins(): number {
  const { data, error } = usePinCounts();
  return error?.code === "FEATURE_OFF" ? 0 : (data?.open ?? 0);
}

function PaneTitle() {
  const open = useOpenPins();
  return open ? `Corkboard (${open})` : "Corkboard";
}

function Badge({ onClick }: { onClick(): void }) {
  const open = useOpenPins();
  if (open === 0) return null;
  const label = `${count(open, "open pin")} on the Corkboard`;
  return (
    <button type="button" className="le-badge" aria-label={label} title={label} onClick={onClick}>
      <Codicon name="pinned" />
      {open}
    </button>
  );
}
