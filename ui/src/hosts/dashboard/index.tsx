import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useEffect } from "react";
import { ignoreSecondClicks } from "../../kit/clicks";
import { App } from "../../shell/App";
import { keepStrayTyping } from "../../shell/unsent";
import { dashboardHost } from "./adapter";
import { DraftBanner } from "./DraftBanner";
import { reportPageMounted, useIsChatOnShow } from "./routing";
import { Toasts } from "./Toasts";

const queries = new QueryClient();

function Page() {
  useEffect(reportPageMounted, []);
  useEffect(ignoreSecondClicks, []);
  useEffect(() => keepStrayTyping(dashboardHost), []);
  return (
    <QueryClientProvider client={queries}>
      <div className="le le-dashboard">
        <App host={dashboardHost} />
        <Toasts />
      </div>
    </QueryClientProvider>
  );
}

/** It stays mounted on every other page, where our own page shows the toasts. */
function AboveChat() {
  if (!useIsChatOnShow()) return null;
  return (
    <>
      <DraftBanner />
      <div className="le le-dashboard le-floating">
        <Toasts />
      </div>
    </>
  );
}

window.__HERMES_PLUGINS__.register("loose-ends", Page);
window.__HERMES_PLUGINS__.registerSlot("loose-ends", "chat:top", AboveChat);
