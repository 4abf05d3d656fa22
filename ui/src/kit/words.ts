export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function lines(typed: string): string[] {
  return typed.split(/\r\n?|\n/).filter((line) => line.trim());
}
