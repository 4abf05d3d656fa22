/** Today's one table of keys. The handlers, the help and the hints on buttons all come from it. */
import type { Schemas } from "../api/types";
import { UNDO_KEY } from "../shell/pageKeys";

type Action = Schemas["Action"];

interface Binding {
  /** As in `KeyboardEvent.key`. */
  keys: string[];
  help: string;
  /** Whether holding the key repeats it. A held key must not go on to act on the rows that move up. */
  repeats?: boolean;
  /** Chooses the row's action that the key does. `index` is the key's place in `keys`. */
  pick?(actions: Action[], index: number): Action | undefined;
  /** What to say when the row has no such action. */
  lacking?: string;
}

const withVerb = (actions: Action[], verb: Action["verb"]) => actions.find((action) => action.verb === verb);

export const KEYS = {
  next: { keys: ["j", "ArrowDown"], help: "Next row", repeats: true },
  previous: { keys: ["k", "ArrowUp"], help: "Previous row", repeats: true },
  along: { keys: ["ArrowRight", "ArrowLeft"], help: "Next and previous button of the row", repeats: true },
  file: { keys: ["]", "["], help: "Next and previous file of a diff", repeats: true },
  write: { keys: ["a"], help: "Write an answer, or a note for an option" },
  option: {
    keys: ["1", "2", "3", "4"],
    help: "Answer with that option",
    pick: (actions, index) => actions.filter((action) => action.kind === "answer")[index],
    lacking: "It has no such option.",
  },
  done: {
    keys: ["e"],
    help: "Done or approve, or else dismiss",
    pick: (actions) => withVerb(actions, "done") ?? withVerb(actions, "dismiss"),
    lacking: "It goes once its work is done. To put it aside, press s.",
  },
  dismiss: {
    keys: ["x"],
    help: "Dismiss or reject",
    pick: (actions) => withVerb(actions, "dismiss"),
    lacking: "It cannot be dismissed. To put it aside, press s.",
  },
  open: {
    keys: ["o", "Enter"],
    help: "Open it. On a button, Enter presses that",
    pick: (actions) => withVerb(actions, "open"),
    lacking: "It opens nothing.",
  },
  snooze: { keys: ["s"], help: "Snooze, or wake" },
  undo: { keys: [UNDO_KEY], help: "Undo the last action, in any tab" },
  search: { keys: ["/"], help: "Search" },
  toList: { keys: ["Escape"], help: "Back to the list" },
  help: { keys: ["?"], help: "This help" },
} satisfies Record<string, Binding>;

export type Command = keyof typeof KEYS;
export type Press = Binding & { command: Command; index: number };

export const BINDINGS = Object.entries(KEYS) as [Command, Binding][];

const NAMES: Record<string, string> = {
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowLeft: "←",
  Escape: "Esc",
};

export function nameOf(key: string): string {
  return NAMES[key] ?? key;
}

export function pressOf(key: string): Press | undefined {
  const found = BINDINGS.find(([, { keys }]) => keys.includes(key));
  return found && { ...found[1], command: found[0], index: found[1].keys.indexOf(key) };
}

/** The first key that does this one of a row's actions. */
export function keyFor(action: Action, actions: Action[]): string | undefined {
  return BINDINGS.flatMap(([, { keys, pick }]) =>
    keys.filter((_, index) => pick?.(actions, index) === action),
  )[0];
}
