import { PALETTE_AREA, type PluginContext, ROUTES_AREA, SIDEBAR_NAV_AREA } from "@hermes/plugin-sdk";
import { ignoreSecondClicks } from "../../kit/clicks";
import { App } from "../../shell/App";
import { TABS } from "../../shell/tabs";
import { keepStrayTyping } from "../../shell/unsent";
import { desktopHost } from "./adapter";
import { openPage, PAGE_PATH } from "./address";
import { registerCorkboard } from "./corkboard";
import css from "./index.css";
import { guardKeys } from "./keyGuard";
import { registerStudy } from "./study";
import { registerToday } from "./today";

const ID = "loose-ends";
const NAME = "Loose Ends";

function register(ctx: PluginContext): void {
  const style = document.createElement("style");
  style.textContent = css;
  document.head.append(style);
  ctx.onDispose(() => style.remove());
  const adapter = desktopHost(ctx);
  // Before the guard, which would give the chat a letter that has no box of ours to go to.
  ctx.onDispose(keepStrayTyping(adapter));
  ctx.onDispose(guardKeys());
  ctx.onDispose(ignoreSecondClicks());

  const render = () => (
    <div className="le le-desktop">
      <App host={adapter} />
    </div>
  );
  ctx.register({ id: "page", area: ROUTES_AREA, title: NAME, render, data: { path: PAGE_PATH } });
  ctx.register({
    id: "nav",
    area: SIDEBAR_NAV_AREA,
    data: { path: PAGE_PATH, label: NAME, codicon: "checklist" },
  });
  registerToday(ctx, adapter);
  registerCorkboard(ctx, adapter);
  registerStudy(ctx, adapter);
  for (const { id, label, keywords } of TABS) {
    const run = () => openPage(id);
    const data = { id: `${ID}.${id}`, label: `${NAME}: ${label}`, keywords, run };
    ctx.register({ id: `open-${id}`, area: PALETTE_AREA, data });
  }
}

export default {
  id: ID,
  name: NAME,
  description: "What is waiting on you, and where you left off.",
  register,
};
