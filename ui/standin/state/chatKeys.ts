/**
 * The keys that Desktop gives to a chat, wherever the focus is. Every chat on show is taken to be
 * answering and to wait for an approval, so that any test notices a key that would have reached one.
 */
import { $drafts, draftKey, mounted } from "./composer";
import { $focused, $screen, isChatOnShow } from "./workspace";

export const chatKeyEffects: ("stop" | "approve" | "deny")[] = [];

const TEXT_FIELD = "textarea, select, input:not([type=checkbox], [type=radio]), [contenteditable]";
const KEEPS_ENTER = "button, a[href], [role=button], [role=link], [role=option], [role=treeitem], [role=tab]";

const isOn = (event: KeyboardEvent, selector: string) => (event.target as Element).closest(selector) !== null;

/** Only the attribute counts: a bare `<dialog>` is none. */
const isDialogOpen = () => document.querySelector('[role="dialog"]') !== null;

const isForChat = (event: KeyboardEvent) =>
  isChatOnShow() && !event.defaultPrevented && !isDialogOpen() && !isOn(event, TEXT_FIELD);

function decideApproval(event: KeyboardEvent): void {
  if (!isForChat(event)) return;
  if (event.key === "Escape") chatKeyEffects.push("deny");
  if (event.key === "Enter" && !isOn(event, KEEPS_ENTER)) {
    event.preventDefault();
    event.stopPropagation();
    chatKeyEffects.push("approve");
  }
}

function typeToFocus(event: KeyboardEvent): void {
  const isPrintable = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (!isPrintable || !isForChat(event) || $screen.get().kind !== "chat") return;
  event.preventDefault();
  const address = draftKey($focused.get());
  $drafts.setKey(address, ($drafts.get()[address] ?? "") + event.key);
  mounted.get(address)?.focus();
}

function stopTurn(event: KeyboardEvent): void {
  if (event.key === "Escape" && isForChat(event)) chatKeyEffects.push("stop");
}

/** Desktop listens before any plugin loads, so a plugin's listeners come too late to stop these. */
export function listenForChatKeys(): void {
  addEventListener("keydown", decideApproval, true);
  addEventListener("keydown", typeToFocus, true);
  addEventListener("keydown", stopTurn);
}

/** On 0.20 the approval bar listens while it is on show, and yields to no dialog or text field. */
export function listenAsApprovalBar(): () => void {
  const decide = (event: KeyboardEvent) => {
    if (event.key === "Escape") chatKeyEffects.push("deny");
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) chatKeyEffects.push("approve");
  };
  addEventListener("keydown", decide, true);
  return () => removeEventListener("keydown", decide, true);
}
