/** Corkboard's places in Desktop besides the page: a side pane and a settings page. */
import type { PluginContext } from "@hermes/plugin-sdk";
import { Colours } from "../../corkboard/Colours";
import { CorkboardView, usePinCounts } from "../../corkboard/CorkboardView";
import type { Host } from "../host";
import { addPane, hasPanes } from "./panes";
import { renderers, whileSwitchedOn } from "./places";

export function registerCorkboard(ctx: PluginContext, adapter: Host): void {
  const { hosted, framed } = renderers(adapter);
  const pane = {
    id: "corkboard",
    title: "Corkboard",
    render: framed(<CorkboardView inPane />),
    tabTitle: hosted(<PaneTitle />),
  };
  if (hasPanes()) whileSwitchedOn(ctx, "corkboard", () => addPane(ctx, pane).dispose);
  ctx.registerSettingsPage?.({ id: "colours", title: "Corkboard colours", render: framed(<Colours />) });
}

function PaneTitle() {
  const { data, error } = usePinCounts();
  return data?.open && error?.code !== "FEATURE_OFF" ? `Corkboard (${data.open})` : "Corkboard";
}
