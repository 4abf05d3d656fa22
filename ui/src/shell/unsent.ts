/** Typed text that was never sent. Its row may be gone, so the page lists all of it in one place. */
import type { Host } from "../hosts/host";
import { draftAt, storedDrafts } from "../kit/drafts";
import { catchStrayTyping, expectTyping } from "../kit/strayTyping";

/** By the start of a draft's key, the fields that hold its text. Other drafts have a form that stays. */
const TEXT_FIELDS: Record<string, string[]> = {
  answer: ["answer", "note"],
  handoff: ["edited"],
  stray: ["text"],
};
const TOAST_ID = "loose-ends.typing";
const NO_BOX =
  "No text box is open, so your typing is kept under “Unsent text”. Press Esc to use keys again.";

export interface Unsent {
  key: string;
  /** What it was meant for. */
  title: string;
  text: string;
  /** In seconds. */
  at: number;
}

/** The newest first. */
export function unsentTexts(storage: Host["storage"]): Unsent[] {
  return Object.entries(storedDrafts(storage))
    .flatMap(([key, draft]) => {
      const fields = draft.fields as Record<string, string | undefined>;
      const names = TEXT_FIELDS[key.split(":")[0] ?? ""] ?? [];
      const text = names.flatMap((name) => fields[name] || []).join("\n");
      const isUnsent = text.trim() && !fields.isInChat;
      return isUnsent ? [{ key, title: fields.title ?? "An answer", text, at: draft.at / 1000 }] : [];
    })
    .sort((one, other) => other.at - one.at);
}

/** Keeps what is typed for a box that is not there, and says so. Returns the function that stops it. */
export function keepStrayTyping(host: Pick<Host, "storage" | "notify">): () => void {
  let key = "";
  return catchStrayTyping((pressed, isFirst) => {
    if (isFirst || !key) {
      key = `stray:${Date.now()}`;
      host.notify({ id: TOAST_ID, kind: "info", message: NO_BOX });
    }
    const draft = draftAt<{ title: string; text: string }>(host.storage, key);
    draft.change({ title: "Typed with no text box open", text: withKey(draft.get().text ?? "", pressed) });
  });
}

/** For a key that asks for a text box where there is none. It says why, and keeps what is typed next. */
export function refuseWriting(host: Pick<Host, "notify">, why: string): void {
  expectTyping();
  host.notify({ id: TOAST_ID, kind: "info", message: `${why} Press Esc to use keys again.` });
}

function withKey(text: string, key: string): string {
  if (key === "Backspace") return text.slice(0, -1);
  if (key === "Enter") return `${text}\n`;
  return key.length === 1 ? text + key : text;
}
