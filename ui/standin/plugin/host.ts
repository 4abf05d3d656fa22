import { atom, computed, type ReadableAtom } from "nanostores";
import { config } from "../config";
import { $chats, onEvent, publicId } from "../gateway/chats";
import { profileRoutes, request, requestProfile, retainProfile } from "../gateway/connections";
import { $socketState } from "../gateway/socket";
import { $profile, $viewport } from "../state/app";
import * as composer from "../state/composer";
import { paneVisibility, revealPane } from "../state/panes";
import { notify, notifyError } from "../state/toasts";
import { $focused, $main, chatOf, navigate, newChat, openSession } from "../state/workspace";
import { surface } from "./surface";

const $mainChat = computed([$main, $chats], chatOf);
const $focusedChat = computed([$focused, $chats], chatOf);

const state: Record<string, ReadableAtom<unknown>> = {
  profile: $profile,
  focusedSessionProfile: computed([$focused, $profile], (view, active) => view.profile ?? active),
  activeSessionId: computed($mainChat, (chat) => (chat ? publicId(chat) : null)),
  focusedSessionId: computed($focusedChat, (chat) => (chat ? publicId(chat) : null)),
  focusedStoredSessionId: computed($focused, (view) => view.storedId),
  busy: computed($focusedChat, (chat) => chat?.busy ?? false),
  awaitingResponse: computed($focusedChat, (chat) => Boolean(chat?.busy && !chat.partialReply)),
  busyBySession: computed($chats, (chats) =>
    Object.fromEntries(Object.values(chats).map((chat) => [publicId(chat), chat.busy])),
  ),
  gateway: $socketState,
  cwd: computed($focusedChat, (chat) => chat?.cwd ?? ""),
  model: computed($focusedChat, (chat) => chat?.model ?? ""),
  viewport: $viewport,
  connectionId: atom("local"),
};

export const host = surface("host", {
  // Copies, so that a plugin cannot write to the shell's own atoms.
  ...Object.fromEntries(
    Object.entries(state).map(([name, $value]) => [`state.${name}`, computed($value, (value) => value)]),
  ),
  "composer.focus": composer.focus,
  "composer.getDraft": composer.getDraft,
  "composer.insertText": composer.insertText,
  "composer.setDraft": composer.setDraft,
  "composer.submit": composer.submit,
  navigate,
  newChat,
  notify,
  notifyError,
  onEvent,
  openSession,
  paneVisibility,
  pluginDecisions: atom(config.kanban ? { kanban: true } : {}),
  profileRoutes,
  request,
  requestProfile,
  retainProfile,
  revealPane,
});
