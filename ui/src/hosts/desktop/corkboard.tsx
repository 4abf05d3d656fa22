/** Corkboard's places in Desktop besides the page: a side pane, a badge and a settings page. */
import {
  Codicon,
  host,
  PANES_AREA,
  type PluginContext,
  queryClient,
  STATUSBAR_AREAS,
} from "@hermes/plugin-sdk";
import { ROOT_KEY } from "../../api/client";
import { Board, usePinCounts } from "../../corkboard/Board";
import { Colours } from "../../corkboard/Colours";
import { count } from "../../kit/words";
import { showTab } from "../../shell/navigation";
import type { Host } from "../host";
import { renderers, whileSwitchedOn } from "./places";

const PANE = "corkboard";

export function registerCorkboard(ctx: PluginContext, adapter: Host, pagePath: string): void {
  const { hosted, framed } = renderers(adapter);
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

  whileSwitchedOn(ctx, "corkboard", addPane);
  ctx.register({ id: "pins", area: STATUSBAR_AREAS.right, render: hosted(<Badge onClick={reveal} />) });
  ctx.registerSettingsPage?.({ id: "colours", title: "Corkboard colours", render: framed(<Colours />) });
  ctx.onEvent("plugin.loose-ends.pins.changed", () =>
    queryClient.invalidateQueries({ queryKey: [ROOT_KEY] }),
  );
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
