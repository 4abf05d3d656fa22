/** Typed text that was never sent. Its row may be gone, so the page lists all of it in one place. */
import type { Host } from "../hosts/host";
import { draftAt, isOverwritten, storedDrafts } from "../kit/drafts";
import { inWords, type LineComment } from "../kit/lineComments";
import { catchStrayTyping, expectTyping } from "../kit/strayTyping";

interface Kind {
  /** The fields that hold its text. */
  texts: string[];
  /** For a draft with no title of its own. */
  title: string;
  /** Its form can always be opened again, so only an overwritten copy is listed. */
  hasLastingForm?: boolean;
}

/** By the start of a draft's key. */
const KINDS: Record<string, Kind> = {
  answer: { texts: ["answer", "note"], title: "An answer" },
  commit: { texts: ["message", "description"], title: "A commit message" },
  handoff: { texts: ["edited"], title: "A brief" },
  stray: { texts: ["text"], title: "Typed with no text box open" },
  takeaway: { texts: ["takeaway"], title: "A takeaway" },
  "new-pin": {
    texts: ["title", "choices", "detail", "link", "unblocks", "waiting_on"],
    title: "A new pin",
    hasLastingForm: true,
  },
  "side-question": { texts: ["question", "topic"], title: "A side question", hasLastingForm: true },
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
      const kind = KINDS[key.split(":")[0] ?? ""];
      if (!kind || (kind.hasLastingForm && !isOverwritten(key))) return [];
      const comments = inWords((draft.fields as { lines?: LineComment[] }).lines);
      const text = [...kind.texts.map((name) => fields[name]), comments].filter(Boolean).join("\n");
      const isUnsent = text.trim() && !fields.isInChat;
      return isUnsent ? [{ key, title: fields.title || kind.title, text, at: draft.at / 1000 }] : [];
    })
    .sort((one, other) => other.at - one.at);
}

/** Keeps what is typed for a box that is not there, and says so. Returns the function that stops it. */
export function keepStrayTyping(host: Pick<Host, "storage" | "notify">): () => void {
  let key = "";
  return catchStrayTyping((pressed, opening) => {
    if (opening !== null) {
      key = `stray:${Date.now()}`;
      host.notify({ id: TOAST_ID, kind: "info", message: NO_BOX });
    }
    const draft = draftAt<{ text: string }>(host.storage, key);
    draft.change({ text: withKey(draft.get().text ?? opening ?? "", pressed) });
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
