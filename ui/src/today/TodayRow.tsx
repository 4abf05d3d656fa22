/** One piece of work in the list: two lines, with its answers if they are short. */
import type { ReactNode, Ref } from "react";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { moment } from "../kit/time";
import { needsDetail } from "../shell/answerDraft";
import { keepFocusInView } from "../shell/focus";
import type { Row } from "./rows";

type Action = Schemas["Action"];

/** Longer options are left to the detail, since one must never be cut short. */
const MOST_OPTION_CHARACTERS = 36;

interface Props {
  row: Row;
  isSelected: boolean;
  isGone: boolean;
  isBusy: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  onSelect(): void;
  onAct(action: Action): void;
  /** Its detail, where that opens in place. */
  children?: ReactNode;
}

export function TodayRow({ row, isSelected, isGone, isBusy, buttonRef, onSelect, onAct, children }: Props) {
  const until = row.snoozed_until;
  const summary = [until && `Until ${moment(until)}`, ...(row.reasons ?? []), row.detail].filter(Boolean);
  const quick = isGone ? [] : quickActions(row);
  return (
    <li ref={keepFocusInView} className="le-work" aria-label={row.title} data-gone={isGone}>
      <div className="le-work-lines" data-selected={isSelected} data-open={Boolean(children)}>
        <button
          ref={buttonRef}
          type="button"
          className="le-bare le-work-title"
          aria-current={isSelected}
          tabIndex={isSelected ? 0 : -1}
          onClick={onSelect}
        >
          <span className="le-clipped" dir="auto">
            {row.title}
          </span>
          <span className="le-facts">
            {row.owner && <span className="le-clipped">{row.owner}</span>}
            <Age since={row.since} isShort />
          </span>
        </button>
        {!children && (
          <div className="le-work-summary le-soft">
            <p className="le-facts le-clipped" dir="auto">
              {isGone ? "No longer on Today" : summary.join(" · ")}
            </p>
            {quick.map((action) => (
              <Button
                key={action.id}
                look={action.is_recommended ? "primary" : "plain"}
                tabIndex={-1}
                busy={isBusy}
                onClick={() => onAct(action)}
              >
                {action.label}
              </Button>
            ))}
          </div>
        )}
      </div>
      {children}
    </li>
  );
}

function quickActions({ actions }: Row): Action[] {
  // What asks to be confirmed is not decided from two lines.
  const quick = actions
    .filter((action) => !needsDetail(action))
    .filter(
      ({ kind, verb, confirmation }) =>
        kind === "answer" || (kind === "post" && verb === "done" && !confirmation),
    );
  return quick.map(({ label }) => label).join("").length <= MOST_OPTION_CHARACTERS ? quick : [];
}
