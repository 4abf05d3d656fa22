/** Opens a chat in Desktop, and gives it its draft. */
import { host } from "@hermes/plugin-sdk";
import { messageOf } from "../../api/failure";
import { createInFolder } from "../gateway";
import type { ChatTarget, Host } from "../host";
import { putDraft } from "./composer";
import { withGateway } from "./gateway";

/** Naming a profile turns the sidebar to All profiles for good, so the active one is left unnamed. */
export function profileOption(owner: string | null): { profile?: string } {
  return owner && owner !== host.state.profile.get() ? { profile: owner } : {};
}

/** With a draft, a failure is told here and not thrown, so that the toast can keep the text. */
export async function openChat(target: ChatTarget, ui: Pick<Host, "notify" | "copy">): Promise<void> {
  const { draft } = target;
  if (!draft) {
    await show(target).catch((error) => {
      if (!isSuperseded(error)) throw new Error(whyNotOpen(error));
    });
    return;
  }
  const action = { label: "Copy the text", onClick: () => void ui.copy(draft) };
  const keepDraft = (message: string) => ui.notify({ kind: "error", message, action });
  try {
    if (await putDraft(await show(target), draft)) return;
    keepDraft(host.composer ? "The chat did not take the text." : "This Desktop cannot fill in a draft.");
  } catch (error) {
    keepDraft(whyNotOpen(error));
  }
}

function isSuperseded(error: unknown): boolean {
  return /supersede/i.test(messageOf(error));
}

function whyNotOpen(error: unknown): string {
  return `That chat did not open: ${messageOf(error)}`;
}

/** Resolves to the address of the chat's composer. */
async function show({ owner, sessionId, folder, beside }: ChatTarget): Promise<string> {
  if (sessionId) {
    await host.openSession(sessionId, {
      ...profileOption(owner),
      ...(beside && { intent: "stack" }),
      // Without waiting, Desktop reports success even for a chat that is gone.
      awaitHydration: true,
      // Or else the wait is for the whole agent, which a cold profile is too slow to start.
      expectHistory: true,
      retryHydrationTimeoutOnce: true,
    });
    return sessionId;
  }
  if (folder) return startInFolder(owner, folder);
  host.newChat(owner ?? undefined);
  return "new";
}

function startInFolder(owner: string | null, folder: string): Promise<string> {
  return withGateway(owner, async (call) => {
    const { stored_session_id: stored } = await createInFolder(call, folder);
    // It has no history to wait for, and lives only while its connection is held or it is open.
    await host.openSession(stored, profileOption(owner));
    return stored;
  });
}
