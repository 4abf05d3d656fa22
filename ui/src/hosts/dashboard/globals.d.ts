interface Window {
  __HERMES_PLUGIN_SDK__: {
    fetchJSON(url: string, init: RequestInit): Promise<unknown>;
    buildWsUrl(path: string): Promise<string>;
  };
  __HERMES_PLUGINS__: {
    register(id: string, page: import("react").ComponentType): void;
    registerSlot(id: string, slot: string, content: import("react").ComponentType): void;
  };
  /** Set when the dashboard is served under a prefix. */
  __HERMES_BASE_PATH__?: string;
}
