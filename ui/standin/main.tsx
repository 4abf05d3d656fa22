import { createRoot } from "react-dom/client";
import { config } from "./config";
import { connect } from "./gateway/socket";
import { disable, enable, install } from "./plugin/lifecycle";
import { recordedCalls } from "./plugin/surface";
import { $profile } from "./state/app";
import { chatKeyEffects, listenForChatKeys } from "./state/chatKeys";
import { AREA, shownIn } from "./state/contributions";
import { listenForKeybinds } from "./state/keybinds";
import { $isAgentStarting, $splitPath, followRoute, navigate, openSession } from "./state/workspace";
import { App } from "./views/App";

async function start(): Promise<void> {
  setTheme(config.dark ? "dark" : "light");
  listenForChatKeys();
  await connect();
  try {
    await install(await (await fetch("plugin.js")).text());
  } finally {
    // After the plugin, so that a reload on one of its pages is not taken for a session id.
    followRoute();
    listenForKeybinds();
    createRoot(document.getElementById("standin-root") as HTMLElement).render(<App />);
  }
}

function setTheme(name: string): void {
  document.documentElement.classList.toggle("dark", name === "dark");
  document.documentElement.dataset.hermesMode = name;
}

const failureOf = (work: Promise<void>) => work.then(() => null, String);

// What the Python driver calls.
Object.assign(window, {
  standin: {
    loadFailure: failureOf(start()),
    enable: () => failureOf(enable()),
    disable,
    navigate,
    commands: () =>
      shownIn(AREA.palette)
        .get()
        .map(({ data }) => data),
    setTheme,
    openSession,
    setProfile: (name: string) => $profile.set(name),
    split: (path: string) => $splitPath.set(path),
    setAgentStarting: (isStarting: boolean) => $isAgentStarting.set(isStarting),
    calls: recordedCalls,
    chatKeyEffects,
  },
});
