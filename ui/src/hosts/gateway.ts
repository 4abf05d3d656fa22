/** What both hosts do alike over Hermes's JSON-RPC gateway. */
import { messageOf } from "../api/failure";

/** A call on a connection to one profile. A runtime id is good for as long as that connection. */
export type Call = <Result = unknown>(method: string, params: object) => Promise<Result>;

export interface NewSession {
  /** The runtime id. */
  session_id: string;
  stored_session_id: string;
}

export async function createInFolder(call: Call, cwd: string): Promise<NewSession> {
  try {
    // Without `cwd_explicit` a profile's own folder can win, but older gateways refuse the key.
    return await call("session.create", { cwd, cwd_explicit: true });
  } catch (error) {
    if (!/cwd_explicit|param/i.test(messageOf(error))) throw error;
    return call("session.create", { cwd });
  }
}

/** Titles are unique in a profile. A chat that stays unnamed works all the same. */
export async function nameChat(
  call: Call,
  runtimeId: string,
  storedId: string,
  title: string,
): Promise<void> {
  for (const suffix of ["", " (2)", " (3)", " (4)", ` (${storedId.slice(-6)})`]) {
    try {
      return await call("session.title", { session_id: runtimeId, title: title + suffix });
    } catch {
      // Gateways word a taken title in different ways, so any refusal moves on to the next.
    }
  }
}
