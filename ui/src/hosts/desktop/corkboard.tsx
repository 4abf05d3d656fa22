/** Corkboard's places in Desktop besides the page: a side pane and a settings page. */
import { PANES_AREA, type PluginContext } from "@hermes/plugin-sdk";
import { Colours } from "../../corkboard/Colours";
import { CorkboardView, usePinCounts } from "../../corkboard/CorkboardView";
import type { Host } from "../host";
import { renderers, whileSwitchedOn } from "./places";

export function registerCorkboard(ctx: PluginContext, adapter: Host): void {
  const { hosted, framed } = renderers(adapter);
  whileSwitchedOn(ctx, "corkboard", () =>
    ctx.register({
      id: "corkboard",
      area: PANES_AREA,
      title: "Corkboard",
      render: framed(<CorkboardView inPane />),
      data: {
        placement: "right",
        dock: { pane: "workspace", pos: "right" },
        width: "320px",
        defaultCollapsed: false,
        // Closing a plugin's only pane would disable the whole plugin.
        hideOnly: true,
        tabTitle: hosted(<PaneTitle />),
      },
    }),
  );
  ctx.registerSettingsPage?.({ id: "colours", title: "Corkboard colours", render: framed(<Colours />) });
}

function PaneTitle() {
  const { data, error } = usePinCounts();
  return data?.open && error?.code !== "FEATURE_OFF" ? `Corkboard (${data.open})` : "Corkboard";
}
