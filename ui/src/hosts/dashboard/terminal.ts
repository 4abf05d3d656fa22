/**
 * The dashboard keeps a terminal running for each chat that it was asked for, and shows it again even if the
 * user has since taken it to another chat with `/new` or `/resume`. It finds those terminals by a token that
 * its own New chat button replaces.
 */
const TOKEN_KEY = "hermes.pty.token.chat";
const tokenByChat = new Map<string, string>();

/** Makes the dashboard start a terminal for this chat, unless the last one that we started must be kept. */
export function chooseTerminal(chatId: string, keepLast: boolean): void {
  const random = crypto.getRandomValues(new Uint32Array(4)).join("");
  const token = (keepLast && tokenByChat.get(chatId)) || random;
  tokenByChat.set(chatId, token);
  try {
    localStorage.setItem(TOKEN_KEY, token);
  } catch {
    // Then the dashboard has no stored token either, and starts a new terminal each time.
  }
}
