/** Desktop's routes are in the hash, and it lends plugins no router. */
import { host } from "@hermes/plugin-sdk";
import { showTab } from "../../shell/navigation";
import type { Address } from "../host";

export const PAGE_PATH = "/loose-ends";

export const address: Address = {
  read() {
    const [path, query] = location.hash.slice(1).split("?");
    return path === PAGE_PATH ? new URLSearchParams(query) : null;
  },
  write(query, how) {
    if (how === "push") host.navigate(`${PAGE_PATH}?${query}`);
    else history.replaceState(history.state, "", `#${PAGE_PATH}?${query}`);
  },
  listen(onChange) {
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  },
};

/** From anywhere in Desktop. */
export function openPage(tab: string): void {
  showTab(tab);
  // Even if the address is ours already, since the page may be behind a chat's tab.
  host.navigate(`${PAGE_PATH}?${address.read()?.get("tab") === tab ? address.read() : `tab=${tab}`}`);
}
