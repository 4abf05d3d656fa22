/** JSON-RPC to the real Hermes gateway, untranslated. */
import { atom } from "nanostores";
import { config } from "../config";

export type Params = Record<string, unknown>;

export interface GatewayEvent {
  type: string;
  session_id?: string;
  payload?: Params;
}

interface Frame {
  id?: number;
  method?: string;
  params: GatewayEvent;
  result?: unknown;
  error?: { message: string };
}

export const $socketState = atom<"connecting" | "open" | "closed">("connecting");
export const rawEventListeners = new Set<(event: GatewayEvent) => void>();

const awaited = new Map<number, (frame: Pick<Frame, "result" | "error">) => void>();
let socket: WebSocket;
let lastId = 0;

export function connect(): Promise<void> {
  socket = new WebSocket(`ws://${location.host}/api/ws?token=${config.token}`);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  return new Promise((resolve, reject) => {
    socket.onopen = () => {
      $socketState.set("open");
      resolve();
    };
    socket.onclose = () => {
      $socketState.set("closed");
      for (const settle of awaited.values()) settle({ error: { message: "the gateway connection closed" } });
      reject(new Error("the stand-in could not reach the gateway"));
    };
  });
}

function receive(frame: Frame): void {
  if (frame.method === "event") {
    for (const listener of rawEventListeners) listener(frame.params);
  } else if (frame.id !== undefined) {
    awaited.get(frame.id)?.(frame);
  }
}

export function call<Result = Params>(method: string, params: Params): Promise<Result> {
  if ($socketState.get() !== "open") return Promise.reject(new Error("the gateway is not connected"));
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    awaited.set(id, ({ result, error }) => {
      awaited.delete(id);
      if (error) reject(new Error(error.message));
      else resolve(result as Result);
    });
    socket.send(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
  });
}
