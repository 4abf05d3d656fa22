import { useLayoutEffect, useRef, useState } from "react";
import { useValue } from "../state/app";
import { AREA, shownIn } from "../state/contributions";
import { $keybinds, $paletteOpen } from "../state/keybinds";

interface Command {
  label: string;
  keywords?: string[];
  action?: string;
  keepOpen?: boolean;
  detail?(): string;
  run(): void;
}

const $commands = shownIn<Command>(AREA.palette);

export function Palette() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState("");
  const keybinds = useValue($keybinds);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const matches = useValue($commands).filter(({ data }) =>
    [data.label, ...(data.keywords ?? [])].join(" ").toLowerCase().includes(query.toLowerCase()),
  );
  const run = (command: Command) => {
    if (!command.keepOpen) {
      dialog.current?.close();
      $paletteOpen.set(false);
    }
    command.run();
  };
  return (
    <dialog
      ref={dialog}
      // biome-ignore lint/a11y/noRedundantRoles: Desktop knows a dialog by this attribute
      role="dialog"
      className="standin-palette"
      aria-label="Commands"
      onClose={() => $paletteOpen.set(false)}
    >
      <input
        aria-label="Search commands"
        placeholder="Search commands"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !matches[0]) return;
          event.preventDefault();
          run(matches[0].data);
        }}
      />
      {matches.map(({ id, data }) => (
        <button key={id} type="button" onClick={() => run(data)}>
          <span className="standin-command">{data.label}</span>
          <small>{data.detail?.()}</small>
          <kbd>{keybinds.find((bind) => bind.data.id === data.action)?.data.defaults?.[0]}</kbd>
        </button>
      ))}
    </dialog>
  );
}
