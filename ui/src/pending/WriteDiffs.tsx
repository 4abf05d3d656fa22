/** One write: its state and why, and a diff for each operation. */
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Command } from "../kit/CopyButton";
import { Diff } from "../kit/Diff";
import { Notice } from "../kit/states";
import { figure } from "../kit/words";
import { Facts } from "../shell/Facts";
import { StateMark } from "./ReviewParts";
import type { Write } from "./writes";

export function WriteDiffs({ write }: { write: Write }) {
  const { operations, usage, native_command: command } = write;
  const origin = write.origin === "background_review" ? "from a background review" : "from a chat";
  return (
    <>
      <header>
        <h2 dir="auto">{write.title}</h2>
        <Facts
          owner={write.profile}
          age={<Age since={write.since} suffix=" ago" />}
          reasons={[origin, write.id]}
        />
      </header>
      <p className="le-verdict">
        <StateMark state={write.state} /> {write.reason}
      </p>
      {command && (
        <div>
          <p>To approve it, type this in a chat of {write.profile}:</p>
          <Command text={command} />
        </div>
      )}
      <Warnings texts={write.warnings} />
      {operations.map((operation, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an operation has no identity but its place
        <Operation key={index} operation={operation} number={operations.length > 1 ? index + 1 : null} />
      ))}
      {usage && <Usage {...usage} />}
    </>
  );
}

function Operation({ operation, number }: { operation: Schemas["WriteOperation"]; number: number | null }) {
  const { title, state, reason, warnings, files } = operation;
  return (
    <div className="le-operation">
      {number && (
        <h3 dir="auto">
          {number}. {title}
        </h3>
      )}
      {number && reason && (
        <p className="le-verdict">
          <StateMark state={state} /> {reason}
        </p>
      )}
      <Warnings texts={warnings} />
      {files.map(({ label, diff }) => (
        <div key={label}>
          <p className="le-facts">
            <code>{label}</code>
            {state !== "applicable" && " · what it asks for"}
            {!diff && " · no line to show"}
          </p>
          {diff && <Diff text={diff} label={label} />}
        </div>
      ))}
    </div>
  );
}

function Warnings({ texts }: { texts: string[] }) {
  return texts.map((text) => (
    <Notice key={text} tone="warning">
      {text}
    </Notice>
  ));
}

function Usage({ now, after, limit }: Schemas["MemoryUsage"]) {
  const [from, to, most] = [now, after, limit].map(figure);
  return (
    <p className="le-facts">
      The file holds {from} of {most} characters{after !== now && `, and would hold ${to}`}.
    </p>
  );
}
