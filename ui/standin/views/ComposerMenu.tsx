import { AREA, shownIn } from "../state/contributions";

interface Context {
  selection: string;
  word: string;
}

interface Item {
  label: string;
  onSelect(context: Context): void;
}

const $menus = shownIn<{ items(context: Context): Item[] }>(AREA.composerMenu);

export function ComposerMenu({ selection, onClose }: { selection: string; onClose(): void }) {
  const context = { selection, word: "" };
  const items = $menus.get().flatMap(({ data }) => data.items(context).slice(0, 6));
  return (
    <div role="menu">
      {items.map(({ label, onSelect }) => (
        <button
          key={label}
          type="button"
          role="menuitem"
          className="standin-button"
          onClick={() => {
            onClose();
            onSelect(context);
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
