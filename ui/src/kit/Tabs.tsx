import type { KeyboardEvent } from "react";

export interface Tab {
  id: string;
  label: string;
}

interface Props {
  tabs: Tab[];
  current: string;
  panelId: string;
  onChange(id: string): void;
}

export function Tabs({ tabs, current, panelId, onChange }: Props) {
  const move = (event: KeyboardEvent<HTMLElement>) => {
    const at = tabs.findIndex((tab) => tab.id === current);
    const targets: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    onChange(tabs[index]?.id ?? current);
    event.currentTarget.querySelectorAll("button")[index]?.focus();
  };
  return (
    <div className="le-tabs" role="tablist" aria-label="Loose Ends" onKeyDown={move}>
      {tabs.map(({ id, label }) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === current}
          aria-controls={panelId}
          tabIndex={id === current ? 0 : -1}
          onClick={() => onChange(id)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
