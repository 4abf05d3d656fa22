import { useId, useLayoutEffect, useRef, useState } from "react";
import { useRead } from "../api/client";
import { useLiveUpdates } from "../api/live";
import { type Host, HostContext } from "../hosts/host";
import { Question } from "../kit/Question";
import { Loading } from "../kit/states";
import { Tabs } from "../kit/Tabs";
import { HandoffDialog } from "./HandoffDialog";
import { Failure } from "./Loaded";
import { followAddress, place, showTab } from "./navigation";
import { useUndoKey } from "./pageKeys";
import { TABS } from "./tabs";
import { UnsentText } from "./UnsentText";

export function App({ host }: { host: Host }) {
  const [isPlaced, setPlaced] = useState(false);
  // No view is drawn before the address has been read, or it would write its own place over it.
  useLayoutEffect(() => {
    setPlaced(true);
    return followAddress(host.address);
  }, [host]);
  const { owner } = host.useScope();
  return (
    <HostContext value={host}>
      <div className="le-page le-stack">{isPlaced && <Page key={owner} />}</div>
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
  const panel = useRef<HTMLDivElement>(null);
  useUndoKey(panel);
  if (about.error && (!about.data || about.error.code === "PLUGIN_NOT_FOUND"))
    return <Failure query={about} />;
  if (!about.data) return <Loading />;

  const { features } = about.data;
  const tabs = TABS.filter(({ id }) => id === "today" || features.includes(id));
  const { id, label, View } = tabs.find((tab) => tab.id === wanted) ?? TABS[0];
  return (
    <>
      <Tabs tabs={tabs} current={id} panelId={panelId} onChange={(tab) => showTab(tab)} />
      <div
        ref={panel}
        id={panelId}
        className="le-view le-stack"
        role="tabpanel"
        aria-label={label}
        tabIndex={-1}
      >
        <View />
      </div>
      <UnsentText />
    </>
  );
}
