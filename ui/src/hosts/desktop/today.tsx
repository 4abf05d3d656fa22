/** The one count in the status bar. It is always mounted, so it also keeps the panes up to date. */
import { Codicon, host, type PluginContext, queryClient, STATUSBAR_AREAS } from "@hermes/plugin-sdk";
import { liveReads, useRead } from "../../api/client";
import { useLiveUpdates } from "../../api/live";
import { useAlertSetting, useAlerts } from "../../today/alerts";
import { type Host, useHost } from "../host";
import { openPage } from "./address";
import { renderers } from "./places";

/** After one of these, changes are looked for at once. */
const HINTS = [
  "plugin.loose-ends.activity.changed",
  "plugin.loose-ends.pins.changed",
  "plugin.loose-ends.study.changed",
  "message.complete",
  "gateway.ready",
];

export function registerToday(ctx: PluginContext, adapter: Host): void {
  ctx.register({ id: "count", area: STATUSBAR_AREAS.right, render: renderers(adapter).hosted(<ForScope />) });
  for (const event of HINTS)
    ctx.onDispose(host.onEvent(event, () => queryClient.invalidateQueries(liveReads(/^\/changes/))));
}

/** Another backend's rows are no news. */
function ForScope() {
  return <Count key={useHost().useScope().connection} />;
}

function Count() {
  // A notification is for when the window is not looked at, so then the polls go on.
  const [whileHidden] = useAlertSetting();
  const today = useRead("/today", { whileHidden }).data;
  useLiveUpdates(whileHidden);
  useAlerts(today);
  const needed = today?.counts.needs_you;
  if (!needed) return null;
  const label = `${needed} ${needed === 1 ? "thing needs" : "things need"} you`;
  const open = () => openPage("today");
  return (
    <button type="button" className="le-badge" aria-label={label} title={label} onClick={open}>
      <Codicon name="checklist" />
      {needed}
    </button>
  );
}
