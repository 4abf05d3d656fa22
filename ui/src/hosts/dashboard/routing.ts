/** The dashboard lends plugins no router, so this works through the address bar. */
import { useSyncExternalStore } from "react";
import type { Address } from "../host";

const LONGEST_SWITCH_MS = 15_000;
let onPageMounted = () => {};

export function urlParameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name) || null;
}

export function useUrlParameter(name: string): string | null {
  return useSyncExternalStore(watchUrl, () => urlParameter(name));
}

export function useIsChatOnShow(): boolean {
  return useSyncExternalStore(watchUrl, () => location.pathname.endsWith("/chat"));
}

/** The dashboard's router changes the address without an event. */
function watchUrl(check: () => void): () => void {
  // Its links lack the profile, which it adds just after our page has mounted.
  queueMicrotask(check);
  const timer = setInterval(check, 250);
  return () => clearInterval(timer);
}

export function navigate(path: string): void {
  history.pushState({}, "", `${window.__HERMES_BASE_PATH__ ?? ""}${path}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

export const address: Address = {
  read: () => (/\/loose-ends\/?$/.test(location.pathname) ? new URLSearchParams(location.search) : null),
  write(query, how) {
    if (how === "push") navigate(`/loose-ends?${query}`);
    else history.replaceState(history.state, "", `?${query}`);
  },
  listen(onChange) {
    addEventListener("popstate", onChange);
    const stopWatching = watchUrl(onChange);
    return () => {
      removeEventListener("popstate", onChange);
      stopWatching();
    };
  },
};

export function reportPageMounted(): void {
  onPageMounted();
}

/**
 * Settles once the dashboard has taken the profile, which it shows by mounting our page anew. If the page
 * changes any sooner, the dashboard puts its old profile back into the address. False if the user has left.
 */
export async function switchProfile(profile: string): Promise<boolean> {
  const present = urlParameter("profile") ?? "";
  if (present === profile) return true;
  // A toast's button can ask from the Chat page.
  if (!address.read())
    await mountedAfter(() => navigate(`/loose-ends?${new URLSearchParams({ profile: present })}`));
  await mountedAfter(() => {
    const query = new URLSearchParams(location.search);
    query.set("profile", profile);
    history.replaceState(history.state, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
  });
  return address.read() !== null;
}

function mountedAfter(change: () => void): Promise<void> {
  return new Promise((resolve) => {
    onPageMounted = resolve;
    setTimeout(resolve, LONGEST_SWITCH_MS);
    change();
  });
}
