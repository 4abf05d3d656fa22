import { useId } from "react";
import { useRead } from "../api/client";
import { useLiveUpdates } from "../api/live";
import { type Host, HostContext } from "../hosts/host";
import { Question } from "../kit/Question";
import { Loading } from "../kit/states";
import { Tabs } from "../kit/Tabs";
import { HandoffDialog } from "./HandoffDialog";
import { Failure } from "./Loaded";
import { place, showTab } from "./navigation";
import { TABS } from "./tabs";

/** `title` is for a host that shows none of its own. */
export function App({ host, title }: { host: Host; title?: string }) {
  return (
    <HostContext value={host}>
      <div className="le-page le-stack">
        {title && <h1>{title}</h1>}
        <Page key={host.useScope().owner} />
      </div>
      <HandoffDialog />
      <Question />
    </HostContext>
  );
}

function Page() {
  const about = useRead("/about");
  useLiveUpdates();
  const { tab: wanted } = place.use();
  const panelId = useId();
  if (about.error && (!about.data || about.error.code === "PLUGIN_NOT_FOUND"))
    return <Failure query={about} />;
  if (!about.data) return <Loading />;

  const { features } = about.data;
  const tabs = TABS.filter(({ id }) => id === "today" || features.includes(id));
  const { id, label, View } = tabs.find((tab) => tab.id === wanted) ?? TABS[0];
  return (
    <>
      <Tabs tabs={tabs} current={id} panelId={panelId} onChange={(tab) => showTab(tab)} />
      <div id={panelId} className="le-view le-stack" role="tabpanel" aria-label={label} tabIndex={-1}>
        <View />
      </div>
    </>
  );
}
