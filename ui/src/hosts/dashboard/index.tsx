import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { App } from "../../shell/App";
import { dashboardHost } from "./adapter";
import { DraftBanner } from "./DraftBanner";
import { Toasts } from "./Toasts";

const queries = new QueryClient();

function Page() {
  return (
    <QueryClientProvider client={queries}>
      <div className="le le-dashboard">
        <App host={dashboardHost} />
        <Toasts />
      </div>
    </QueryClientProvider>
  );
}

window.__HERMES_PLUGINS__.register("loose-ends", Page);
window.__HERMES_PLUGINS__.registerSlot("loose-ends", "chat:top", DraftBanner);
