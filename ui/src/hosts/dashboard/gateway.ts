/** The dashboard lends plugins no gateway client, only the address of its socket. */
import type { Call } from "../gateway";

/** The waits fail when the socket closes. They take a runtime id. */
export interface Gateway {
  call: Call;
  nextEvent<Payload>(sessionId: string, type: string): Promise<Payload>;
  /** Settles when the chat asks its user for something, such as an answer or an approval. */
  nextRequest(sessionId: string): Promise<unknown>;
  /** It does not know `client.capabilities`, as 0.19.0 does not. */
  isEarlierHermes: boolean;
  close(): void;
}

interface Frame {
  id?: number | string;
  method?: string;
  params?: { type?: string; session_id?: string; payload?: unknown };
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
  const gateway = await connect(owner);
  return work(gateway).finally(gateway.close);
}

export async function connect(owner: string | null): Promise<Gateway> {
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
  const call: Call = async <Answer>(method: string, given: object) => {
    const id = ++lastId;
    const params = owner && TAKE_A_PROFILE.includes(method) ? { ...given, profile: owner } : given;
    socket.send(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
    const { result, error } = await frameThat((frame) => frame.id === id && !frame.method);
    if (error) throw new Error(error.message);
    return result as Answer;
  };
  await Promise.race([new Promise((resolve) => socket.addEventListener("open", resolve)), closed]);
  // Unless a client says this, later Hermes drops a chat's questions at once.
  const isEarlierHermes = await call("client.capabilities", { server_requests: true }).then(
    () => false,
    () => true,
  );
  return {
    call,
    async nextEvent<Payload>(sessionId: string, type: string) {
      const frame = await frameThat(({ params }) => params?.session_id === sessionId && params.type === type);
      return (frame.params?.payload ?? {}) as Payload;
    },
    nextRequest: (sessionId) =>
      frameThat((frame) => frame.params?.session_id === sessionId && isRequest(frame)),
    isEarlierHermes,
    close: () => socket.close(),
  };
}

/** Earlier Hermes asks with an event, and later Hermes with a JSON-RPC request of its own. */
function isRequest({ id, method, params }: Frame): boolean {
  return method === "event" ? Boolean(params?.type?.endsWith(".request")) : id !== undefined;
}
