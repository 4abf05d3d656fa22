import { atom } from "nanostores";
import { AREA, shownIn } from "./contributions";

export const $keybinds = shownIn<{ id: string; defaults?: string[]; run(): void }>(AREA.keybinds);
export const $paletteOpen = atom(false);

const TAKEN_BY_DESKTOP = /^mod\+([a-z]|shift\+[bcfkmnstv])$/;

function comboOf(event: KeyboardEvent): string[] {
  const held = { mod: event.ctrlKey || event.metaKey, alt: event.altKey, shift: event.shiftKey };
  const key = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? event.key;
  return [...Object.entries(held).flatMap(([name, down]) => (down ? [name] : [])), key.toLowerCase()];
}

const canonical = (combo: string) => combo.toLowerCase().split("+").sort().join("+");

export function listenForKeybinds(): void {
  addEventListener("keydown", (event) => {
    const combo = comboOf(event).join("+");
    if (combo === "mod+k") $paletteOpen.set(true);
    if (TAKEN_BY_DESKTOP.test(combo)) return;
    const bound = $keybinds
      .get()
      .find(({ data }) => data.defaults?.map(canonical).includes(canonical(combo)));
    if (!bound) return;
    event.preventDefault();
    bound.data.run();
  });
}
