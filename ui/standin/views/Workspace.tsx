import { useValue } from "../state/app";
import { AREA, shownIn } from "../state/contributions";
import { $focused, $frontTab, $screen, $tabs } from "../state/workspace";
import { ChatPage } from "./ChatPage";
import { Slot } from "./Slot";

export function Workspace() {
  const tabs = useValue($tabs);
  const front = useValue($frontTab);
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
      <main className="standin-page">
        <Screen tabInFront={front !== null} />
      </main>
    </>
  );
}

function Screen({ tabInFront }: { tabInFront: boolean }) {
  const screen = useValue($screen);
  const view = useValue($focused);
  const settingsPages = useValue(shownIn(AREA.settings));
  if (tabInFront || screen.kind === "chat") return <ChatPage key={view.storedId} view={view} />;
  if (screen.kind === "plugin") return <Slot key={screen.route.id} draw={screen.route.render} />;
  if (screen.path === "/settings" && settingsPages.length > 0) {
    return settingsPages.map(({ id, render }) => <Slot key={id} draw={render} />);
  }
  return <p className="standin-note">{screen.path} belongs to Hermes Desktop.</p>;
}
