import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Dialog } from "../kit/Dialog";
import { count } from "../kit/words";
import { Loaded, SourceErrors } from "../shell/Loaded";

type Withheld = Schemas["Withheld"];

const RULES: Record<Withheld["rule"], (match: string) => string> = {
  exclude: (match) => `the exclusion “${match}”`,
  exclude_profiles: () => "the excluded profiles",
  skip_sessions: () => "the skipped chats",
  secret: () => "a name that looks like a key",
  unchecked: (why) => `a check that could not be made: ${why}`,
};

export function PreviewDialog({ onClose }: { onClose(): void }) {
  const preview = useRead("/pickup/preview", { pollMs: false, cached: false });
  return (
    <Dialog title="What a refresh would send" isDocument onClose={onClose}>
      <Loaded query={preview}>
        {({ messages, counts, withheld, errors }) => (
          <>
            <SourceErrors errors={errors} />
            <p>
              {messages.length === 0
                ? "There is no recent work, so a refresh would send nothing."
                : `${count(counts.chats, "chat")}, ${count(counts.projects, "project")} and ${count(counts.files, "file name")}, exactly as below. Looking at this sends nothing.`}
            </p>
            <WithheldTable withheld={withheld} />
            {messages.toReversed().map(({ role, content }) => (
              <section key={role}>
                <h3 className="le-heading">{role === "system" ? "Our instructions" : "Your evidence"}</h3>
                <pre className="le-panel le-sent">
                  {content.split(/(?<=\n)/).map((line, index) => (
                    // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and never move
                    <span key={index}>{line}</span>
                  ))}
                </pre>
              </section>
            ))}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function WithheldTable({ withheld }: { withheld: Withheld[] }) {
  if (withheld.length === 0) return <p className="le-muted">No rule withheld anything.</p>;
  const rows = new Map(withheld.map((each) => [JSON.stringify(each), each]));
  return (
    <div className="le-panel">
      <table className="le-table">
        <thead>
          <tr>
            <th>Withheld</th>
            <th>Because of</th>
          </tr>
        </thead>
        <tbody>
          {[...rows].map(([key, { kind, label, within, rule, match }]) => (
            <tr key={key}>
              <td>
                {label}{" "}
                <span className="le-muted">
                  ({kind}
                  {within && ` in ${within}`})
                </span>
              </td>
              <td>{RULES[rule](match)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
