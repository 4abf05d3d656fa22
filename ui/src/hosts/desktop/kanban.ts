/** Desktop's Kanban page is a plugin that is off by default. While it is, its path opens a blank chat. */
import { host } from "@hermes/plugin-sdk";

const SWITCH_ON = { label: "Switch it on…", onClick: () => host.navigate("/capabilities?tab=plugins") };

export function isKanbanOn(): boolean {
  return host.pluginDecisions?.get().kanban === true;
}

export async function openKanban(): Promise<void> {
  const open = () => host.navigate("/kanban");
  if (isKanbanOn()) open();
  else if (host.pluginDecisions)
    host.notify({ kind: "warning", message: "Desktop's Kanban page is off.", action: SWITCH_ON });
  else {
    // This Desktop does not tell, so only the user knows.
    host.notify({
      kind: "warning",
      message: "Desktop's Kanban page is off, unless you have switched it on.",
      action: { label: "It is on: open it", onClick: open },
      secondaryAction: SWITCH_ON,
    });
  }
}
