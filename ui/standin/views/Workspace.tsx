import { useValue } from "../state/app";
import { AREA, shownIn } from "../state/contributions";
import { $focused, $frontTab, $main, $screen, $splitPath, $tabs } from "../state/workspace";
import { ChatPage } from "./ChatPage";
import { Slot } from "./Slot";

export function Workspace() {
  const tabs = useValue($tabs);
  const front = useValue($frontTab);
  const focused = useValue($focused);
  const splitPath = useValue($splitPath);
  const split = useValue(shownIn<{ path: string }>(AREA.routes)).find(({ data }) => data.path === splitPath);
  return (
    <>
      {tabs.length > 0 && (
        <nav className="standin-tabs" aria-label="Open chats">
          {[null, ...tabs.map((tab) => tab.storedId)].map((id) => (
            <button
              key={id ?? "main"}
              type="button"
              aria-current={id === front}
              onClick={() => $frontTab.set(id)}
            >
              {id ?? "Main"}
            </button>
          ))}
        </nav>
      )}
      <main className="standin-body">
        <div className="standin-page">
          {/* Behind a tab, the main pane stays mounted and keeps its size. */}
          <div className="standin-layer" style={{ visibility: front === null ? undefined : "hidden" }}>
            <MainPane isInFront={front === null} />
          </div>
          {front !== null && (
            <div className="standin-layer">
              <ChatPage key={front} view={focused} />
            </div>
          )}
        </div>
        {split && (
          <div className="standin-page">
            <Slot draw={split.render} />
          </div>
        )}
      </main>
    </>
  );
}

function MainPane({ isInFront }: { isInFront: boolean }) {
  const screen = useValue($screen);
  const view = useValue($main);
  const settingsPages = useValue(shownIn(AREA.settings));
  if (screen.kind === "chat") return isInFront && <ChatPage key={view.storedId} view={view} />;
  if (screen.kind === "plugin") return <Slot key={screen.route.id} draw={screen.route.render} />;
  if (screen.path === "/settings" && settingsPages.length > 0) {
    return settingsPages.map(({ id, render }) => <Slot key={id} draw={render} />);
  }
  return <p className="standin-note">{screen.path} belongs to Hermes Desktop.</p>;
}
