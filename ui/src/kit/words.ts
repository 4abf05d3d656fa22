/** As in "1,200", whatever the locale, since the words around it are English. */
export function figure(number: number): string {
  return number.toLocaleString("en");
}

export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${figure(number)} ${number === 1 ? noun : plural}`;
}

export function lines(typed: string): string[] {
  return typed.split(/\r\n?|\n/).filter((line) => line.trim());
}

export function size(bytes: number): string {
  const [unit, name] = bytes >= 2 ** 20 ? [2 ** 20, "MiB"] : [2 ** 10, "KiB"];
  return bytes < unit ? count(bytes, "byte") : `${(bytes / unit).toFixed(1)} ${name}`;
}

const TITLE_LENGTH = 60;

/** Names what a message is about, as the backend does. One that opens with a name is left as it is. */
export function aboutTitle(title: string, message: string): string {
  if (message.startsWith("“")) return message;
  const characters = [...title.replace(/\s+/g, " ")];
  const isLong = characters.length > TITLE_LENGTH;
  return `“${characters.slice(0, isLong ? TITLE_LENGTH - 1 : undefined).join("")}${isLong ? "…" : ""}”: ${message}`;
}
