export interface Placed<Entry> {
  entry: Entry;
  index: number;
}

/** Puts an entry that has left the list back where it was, for as long as the user has it in hand. */
export function withKept<Entry extends { id: string }>(list: Entry[], kept: Placed<Entry> | null): Entry[] {
  if (!kept || list.some(({ id }) => id === kept.entry.id)) return list;
  return [...list.slice(0, kept.index), kept.entry, ...list.slice(kept.index)];
}
