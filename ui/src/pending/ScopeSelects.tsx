import { Select } from "../kit/Select";
import type { Scope } from "./writes";

const QUEUES = [
  ["memory", "Memory"],
  ["skills", "Skills"],
] as const;

interface Props {
  profiles: string[];
  scope: Scope;
  onChange(scope: Scope): void;
}

export function ScopeSelects({ profiles, scope: { owner, subsystem }, onChange }: Props) {
  return (
    <>
      <Select
        label="Profile"
        all="All profiles"
        options={profiles.map((name) => [name, name])}
        value={owner}
        onChange={(owner) => onChange({ owner, subsystem })}
      />
      <Select
        label="Queue"
        all="Both queues"
        options={QUEUES}
        value={subsystem}
        onChange={(subsystem) => onChange({ owner, subsystem })}
      />
    </>
  );
}
