/** What was said in a chat, to start a branch with. */

/** The most that Hermes gives in one answer. */
const PAGE_SIZE = 500;

export interface StoredMessage {
  id?: number;
  session_id?: string;
  role: string;
  content: unknown;
  display_kind?: string | null;
}

export interface MessagePage {
  /** The chat's present id, which a compaction can change. */
  session_id: string;
  messages: StoredMessage[];
}

type ReadPage = (page: { limit: string; offset: string }) => Promise<MessagePage>;

export async function spokenMessages(readPage: ReadPage): Promise<StoredMessage[]> {
  const spoken = (await allMessages(readPage))
    // Hermes closes a failed turn with a notice in the assistant's name.
    .filter(
      ({ role, display_kind }) => (role === "user" || role === "assistant") && display_kind !== "failed_turn",
    )
    .map(({ role, content, display_kind }) => ({
      role,
      content: Array.isArray(content) ? textOf(content) : content,
      ...(display_kind === "hidden" && { display_kind }),
    }))
    .filter(({ content }) => content);
  // A message with no reply yet would be merged with the side question.
  return spoken.slice(0, spoken.findLastIndex(({ role }) => role === "assistant") + 1);
}

async function allMessages(readPage: ReadPage): Promise<StoredMessage[]> {
  const all: StoredMessage[] = [];
  for (let offset = 0; ; offset += PAGE_SIZE) {
    const { session_id, messages } = await readPage({ limit: String(PAGE_SIZE), offset: String(offset) });
    // Later Hermes also lists what a compaction has replaced with its summary.
    all.push(...messages.filter((message) => (message.session_id ?? session_id) === session_id));
    if (messages.length < PAGE_SIZE) break;
  }
  // It puts the messages that the compaction kept at their old places, ahead of that summary.
  return all.sort((one, other) => (one.id ?? 0) - (other.id ?? 0));
}

function textOf(parts: { text?: string }[]): string {
  return parts.map((part) => part.text ?? "(attachment)").join("\n");
}
