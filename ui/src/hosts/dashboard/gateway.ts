/** The dashboard lends plugins no gateway client, only the address of its socket. */
import type { Call } from "../gateway";

export interface GatewayEvent {
  type: string;
  session_id?: string;
}

export interface Gateway {
  call: Call;
  /** Settles with the next event that passes, or fails when the socket closes. */
  next(passes: (event: GatewayEvent) => boolean): Promise<GatewayEvent>;
}

interface Frame {
  id?: number;
  method?: string;
  params: GatewayEvent;
  result?: unknown;
  error?: { message: string };
}

const CLOSED = "The connection to Hermes's gateway closed. Check that Hermes is still running.";
// The others name a runtime id, which knows its profile.
const TAKE_A_PROFILE = ["session.create", "session.resume"];

export async function withGateway<Result>(
  owner: string | null,
  work: (gateway: Gateway) => Promise<Result>,
): Promise<Result> {
  const socket = new WebSocket(await window.__HERMES_PLUGIN_SDK__.buildWsUrl("/api/ws"));
  const closed = new Promise<never>((_, reject) => {
    socket.onclose = () => reject(new Error(CLOSED));
  });
  const frameThat = (passes: (frame: Frame) => boolean) => {
    const found = new Promise<Frame>((resolve) => {
      socket.addEventListener("message", function look({ data }) {
        const frame: Frame = JSON.parse(data);
        if (!passes(frame)) return;
        socket.removeEventListener("message", look);
        resolve(frame);
      });
    });
    return Promise.race([found, closed]);
  };
  let lastId = 0;
  const gateway: Gateway = {
    async call<Answer>(method: string, given: object) {
      const id = ++lastId;
      const params = owner && TAKE_A_PROFILE.includes(method) ? { ...given, profile: owner } : given;
      socket.send(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
      const { result, error } = await frameThat((frame) => frame.id === id);
      if (error) throw new Error(error.message);
      return result as Answer;
    },
    next: async (passes) => (await frameThat((it) => it.method === "event" && passes(it.params))).params,
  };
  try {
    await Promise.race([new Promise((resolve) => socket.addEventListener("open", resolve)), closed]);
    return await work(gateway);
  } finally {
    socket.close();
  }
}
