/** The selected row in full: all that is needed to decide, and the controls to do it. */
import type { Ref } from "react";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Notice } from "../kit/states";
import { moment } from "../kit/time";
import type { AnswerHandle } from "../shell/Answer";
import { Facts } from "../shell/Facts";
import { keepFocusInView } from "../shell/focus";
import { Item } from "./Item";
import { KEYS, keyFor } from "./keys";
import type { Row } from "./rows";
import type { ShownDetail } from "./useRowDetail";

type Action = Schemas["Action"];

const AGES: Record<Row["section"], [before: string, after: string]> = {
  needs_you: ["waiting ", ""],
  waiting: ["waiting ", ""],
  finished: ["finished ", " ago"],
  at_risk: ["touched ", " ago"],
  pick_up: ["", " ago"],
};

interface Props {
  row: Row;
  detail: ShownDetail;
  isBusy: boolean;
  isGone: boolean;
  ref: Ref<HTMLElement>;
  answerRef: Ref<AnswerHandle>;
  onAct(item: Schemas["ItemDetail"], action: Action): Promise<unknown>;
  onSnooze(): void;
  onType(): void;
  onLeave(): void;
}

export function Detail({ row, detail, isBusy, isGone, ref, answerRef, ...on }: Props) {
  const [lead, ...parts] = detail.items;
  if (!lead) return null;
  const [before, after] = AGES[row.section];
  const age = (
    <>
      {before}
      <Age since={row.since} suffix={after} />
      {row.snoozed_until && ` · snoozed until ${moment(row.snoozed_until)}`}
    </>
  );
  const shared = { isBusy, isGone, isLoaded: detail.isLoaded };
  return (
    <section
      ref={ref}
      className="le-detail"
      aria-label="Selected row"
      aria-busy={isBusy || !(detail.isLoaded || detail.error || isGone)}
      tabIndex={-1}
      onInput={on.onType}
    >
      <div ref={keepFocusInView} className="le-item">
        <header>
          <h2 dir="auto">{lead.title}</h2>
          {row.number && (
            <span className="le-facts" title="Its number in a terminal">
              #{row.number}
            </span>
          )}
          <Facts owner={row.owner} age={age} reasons={row.reasons} />
        </header>
        {detail.error && !isGone && <Notice>{detail.error.message}</Notice>}
        <Item
          item={lead}
          answerRef={answerRef}
          keyOf={(action) => keyFor(action, lead.actions)}
          onAct={(action) => on.onAct(lead, action)}
          {...shared}
        >
          <Button look="quiet" busy={isBusy} aria-keyshortcuts={KEYS.snooze.keys[0]} onClick={on.onSnooze}>
            {row.snoozed_until ? "Wake" : "Snooze"}
          </Button>
        </Item>
        {isGone && (
          <p className="le-muted" role="status">
            This row has left Today. Keys do nothing until you{" "}
            <Button look="link" onClick={on.onLeave}>
              go to another row
            </Button>
            .
          </p>
        )}
      </div>
      {parts.map((part) => (
        <div key={part.id} ref={keepFocusInView} className="le-item le-soft">
          <header>
            <p className="le-label">The same work</p>
            <h2 dir="auto">{part.title}</h2>
          </header>
          <Item item={part} onAct={(action) => on.onAct(part, action)} {...shared} />
        </div>
      ))}
    </section>
  );
}
