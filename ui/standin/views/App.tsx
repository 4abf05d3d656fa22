import { QueryClientProvider } from "@tanstack/react-query";
import { $profile, queryClient, useValue } from "../state/app";
import { AREA, shownIn } from "../state/contributions";
import { $paletteOpen } from "../state/keybinds";
import { $path, $showsAllProfiles, navigate, newChat } from "../state/workspace";
import { Codicon } from "./Codicon";
import { Palette } from "./Palette";
import { PaneZone } from "./PaneZone";
import { Slot } from "./Slot";
import { Toasts } from "./Toasts";
import { Workspace } from "./Workspace";

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <header className="standin-titlebar">
        <strong>Hermes</strong>
        <span className="standin-mark">test stand-in</span>
        <button type="button" className="standin-button" onClick={() => $paletteOpen.set(true)}>
          Commands
        </button>
      </header>
      <div className="standin-body">
        <Sidebar />
        <PaneZone side="left" />
        <div className="standin-middle">
          <PaneZone side="top" />
          <Workspace />
          <PaneZone side="bottom" />
        </div>
        <PaneZone side="right" />
      </div>
      <footer className="standin-statusbar">
        <span>{useValue($profile)}</span>
        <Slots area={AREA.statusLeft} />
        <span className="standin-spacer" />
        <Slots area={AREA.statusRight} />
      </footer>
      <Toasts />
      {useValue($paletteOpen) && <Palette />}
    </QueryClientProvider>
  );
}

function Slots({ area }: { area: string }) {
  return useValue(shownIn(area)).map(({ id, render }) => <Slot key={id} draw={render} />);
}

function Sidebar() {
  const entries = useValue(shownIn<{ path: string; label: string; codicon: string }>(AREA.sidebar));
  const current = useValue($path);
  return (
    <nav className="standin-sidebar" aria-label="Sidebar">
      <button type="button" onClick={() => newChat()}>
        <Codicon name="add" />
        New session
      </button>
      {entries.map(({ id, data }) => (
        <button
          key={id}
          type="button"
          aria-current={data.path === current ? "page" : undefined}
          onClick={() => navigate(data.path)}
        >
          <Codicon name={data.codicon} />
          {String(data.label)}
        </button>
      ))}
      {useValue($showsAllProfiles) && <p>All profiles</p>}
    </nav>
  );
}
