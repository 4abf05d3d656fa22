import { type ComponentProps, useEffect, useRef } from "react";
import { Button } from "../kit/Button";
import { Select } from "../kit/Select";
import { ScopeSelects } from "./ScopeSelects";
import { type Listed, pathOf, type Scope, STATES, type State } from "./writes";

const KEY_CAPS: Record<string, string> = { Escape: "Esc", Enter: "↵" };

export function KeyButton({
  keyName,
  children,
  ...rest
}: ComponentProps<typeof Button> & { keyName: string }) {
  return (
    <Button aria-keyshortcuts={keyName} {...rest}>
      {children}
      <span aria-hidden="true">
        <kbd>{KEY_CAPS[keyName] ?? keyName}</kbd>
      </span>
    </Button>
  );
}

export function StateMark({ state }: { state: State | null }) {
  return (
    <span className="le-state" data-state={state}>
      {state ? STATES[state] : "Checking…"}
    </span>
  );
}

interface FilterProps {
  profiles: string[];
  writes: Listed[];
  scope: Scope;
  state: string;
  onChange(scope: Scope, state: string): void;
}

export function ReviewFilters({ profiles, writes, scope, state, onChange }: FilterProps) {
  const states = Object.entries(STATES).map(
    ([each, label]) => [each, `${label} (${writes.filter((write) => write.state === each).length})`] as const,
  );
  return (
    <div className="le-actions">
      <ScopeSelects profiles={profiles} scope={scope} onChange={(next) => onChange(next, state)} />
      <Select
        label="State"
        all={`Any state (${writes.length})`}
        options={states}
        value={state}
        onChange={(next) => onChange(scope, next)}
      />
    </div>
  );
}

interface ListProps {
  writes: Listed[];
  at: number;
  showsProfile: boolean;
  onChoose(index: number): void;
}

export function QueueList({ writes, at, showsProfile, onChoose }: ListProps) {
  const list = useRef<HTMLUListElement>(null);
  // Not scrollIntoView, which would move the page as well.
  useEffect(() => {
    const [box, row] = [list.current, list.current?.children[at]];
    if (!box || !(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + 3 * row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row.offsetTop - row.offsetHeight);
  }, [at]);
  return (
    <ul ref={list} className="le-panel le-queue" aria-label="Waiting writes, oldest first">
      {writes.map((write, index) => (
        <li key={pathOf(write)}>
          <button
            type="button"
            className="le-bare"
            aria-current={index === at}
            tabIndex={index === at ? 0 : -1}
            onClick={() => onChoose(index)}
          >
            <span dir="auto">{write.title}</span>
            <span className="le-facts">
              <StateMark state={write.state} /> · {showsProfile && `${write.profile} · `}
              {write.subsystem}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
