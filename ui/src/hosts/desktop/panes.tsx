/** Our side panes. Desktop has no call that hides a pane, but remembers the place of one that is taken away. */
import { host, PALETTE_AREA, PANES_AREA, type PluginContext } from "@hermes/plugin-sdk";
import type { ReactNode } from "react";

/** Desktop 0.20 cannot reveal a pane, and switches the whole plugin off when one is closed. */
export const hasPanes = () => host.revealPane !== undefined;

interface PaneSpec {
  id: string;
  title: string;
  render(): ReactNode;
  tabTitle?(): ReactNode;
}

export interface Pane {
  show(): void;
  /** The palette's command, which a keybind can share. */
  toggle: { id: string; label: string; run(): void };
  dispose(): void;
}

/**
 * A pane exists only while the user wants it. Revealing one opens Desktop's whole right side, so another
 * that waited there unseen would come with it, and stay when the first is hidden.
 */
export function addPane(ctx: PluginContext, { tabTitle, ...spec }: PaneSpec): Pane {
  const fullId = `loose-ends:${spec.id}`;
  const storageKey = `pane.${spec.id}.shown`;
  const register = () =>
    ctx.register({
      ...spec,
      area: PANES_AREA,
      data: {
        placement: "right",
        // A zone of its own goes when the pane does. As a tab, it would leave Desktop's panes open.
        dock: { pane: "workspace", pos: "right" },
        width: "320px",
        collapsible: true,
        // Closing a plugin's only pane would disable the whole plugin.
        hideOnly: true,
        tabTitle,
      },
    });
  let remove = ctx.storage.get(storageKey, false) === true ? register() : null;
  const show = () => {
    ctx.storage.set(storageKey, true);
    remove ??= register();
    host.revealPane?.(fullId);
  };
  const hide = () => {
    ctx.storage.set(storageKey, false);
    remove?.();
    remove = null;
  };
  const toggle = {
    id: `loose-ends.${spec.id}-pane`,
    label: `Loose Ends: Show or hide the ${spec.title} pane`,
    run: () => (remove && host.paneVisibility?.(fullId).get() ? hide() : show()),
  };
  const removeCommand = ctx.register({
    id: `${spec.id}-toggle`,
    area: PALETTE_AREA,
    data: { ...toggle, action: toggle.id },
  });
  const dispose = () => {
    remove?.();
    removeCommand();
  };
  return { show, toggle, dispose };
}
