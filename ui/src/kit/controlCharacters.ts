/** Shows the characters that could make a line of a diff or a log read otherwise than it runs. */

/** All controls but the tab and the newline, the two Unicode separators, and the direction marks. */
const HIDDEN = /[^\P{Cc}\t\n]|[\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Writes each as its code, so that only a newline ends a line. */
export function showControls(text: string): string {
  return text.replace(HIDDEN, nameOf);
}

/** For a log, where a CR before the newline is only how Windows ends a line. */
export function showControlsInLog(text: string): string {
  return showControls(text.replaceAll("\r\n", "\n"));
}

/** For a file's name, which has to stay on one line. */
export function showControlsInName(name: string): string {
  return showControls(name).replaceAll("\n", nameOf);
}

function nameOf(character: string): string {
  // It ends every line of a Windows file, so it is kept short.
  if (character === "\r") return "⟨CR⟩";
  return `⟨U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}⟩`;
}
