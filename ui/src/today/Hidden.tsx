/** What the user's exclusions hide, and by which word. */
import { useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";

/** By rule. Any other is a word or a folder that matched. */
const CAUSES: Record<string, (match: string) => string> = {
  exclude_profiles: (name) => `is in the excluded profile “${name}”`,
  skip_sessions: (id) => `is, or comes from, the skipped chat “${id}”`,
  unchecked: (why) => `could not be checked: ${why}`,
};

export function Hidden() {
  const { chats = [], rows = [] } = useRead("/today/hidden").data ?? {};
  const [isOpen, setOpen] = useState(false);
  if (chats.length + rows.length === 0) return null;
  return (
    <>
      <Button look="link" onClick={() => setOpen(true)}>
        {chats.length + rows.length} hidden
      </Button>
      {isOpen && (
        <Dialog title="Hidden by your exclusions" onClose={() => setOpen(false)} isDocument>
          <Group title="Recent chats that get no row" entries={chats} />
          <Group title="Rows that show here, but not in a digest, a chat or an agent's tool" entries={rows} />
          <p className="le-muted">To change the exclusions, open Settings in the Pickup tab.</p>
        </Dialog>
      )}
    </>
  );
}

function Group({ title, entries }: { title: string; entries: Schemas["Hidden"][] }) {
  if (entries.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="le-heading">{title}</h3>
      <ul className="le-panel le-lines">
        {entries.map(({ title, owner, rule, match }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two chats can have the same title
          <li key={index}>
            <p>
              <bdi>{title}</bdi> {owner && <span className="le-chip">{owner}</span>}
            </p>
            <p className="le-muted">{CAUSES[rule]?.(match) ?? `matches “${match}”`}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
