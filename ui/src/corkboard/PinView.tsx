import type { ReactNode } from "react";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { useDraft } from "../kit/drafts";
import { Folded } from "../kit/Folded";
import { RichText } from "../kit/RichText";
import { Actions } from "../shell/Actions";
import { Answer } from "../shell/Answer";
import { type Asked, draftKeyOf, hasText, type TypedAnswer } from "../shell/answerDraft";
import { showTab } from "../shell/navigation";
import { useItemActions } from "../shell/useItemActions";
import { OpenOrigin, OriginChip, useOrigin } from "./Origin";

type Pin = Schemas["ShownPin"];

const STALE_SECONDS = 5 * 86400;
const CHECKS = {
  dns_ns: (argument: string) => argument.replace("=", " being served by "),
  kanban_unblocked: (card: string) => `${card} being unblocked`,
  command: (line: string) => (line.includes("`") ? `this succeeding: ${line}` : `\`${line}\` succeeding`),
};

interface Props {
  pin: Pin;
  /** It has left the list while its answer was being typed. */
  isGone: boolean;
  /** The list has just changed, so a press was meant for what was there before. */
  isNew: boolean;
  inPane: boolean;
  onType(): void;
}

/** A pin as Today knows it, so that both share its draft. */
export function askedBy({ id, headline, actions, row_revision, draft_note }: Pin): Asked {
  return { id: `corkboard:${id}`, title: headline, actions, revision: row_revision, keptNote: draft_note };
}

export function PinView({ pin, isGone, isNew, inPane, onType }: Props) {
  const actions = useItemActions();
  const asked = askedBy(pin);
  // Typed words are held to the question that they were begun for.
  const isTyped = hasText(useDraft<TypedAnswer>(draftKeyOf(asked)).get());
  const isBusy = actions.isBusy(asked.id) || (isNew && !isTyped);
  const run = (action: Schemas["Action"]) => actions.act(asked, action);
  const origin = useOrigin(pin);
  const isOpen = pin.status === "open";
  const title = pin.headline;
  return (
    <article
      className="le-panel le-pin le-soft"
      aria-label={title}
      style={{ borderLeftColor: origin.colour }}
      onInput={onType}
    >
      <header>
        <h3 dir="auto">
          <Folded text={title} as={RichText} />
        </h3>
        <p className="le-facts">
          <OriginChip origin={origin} />
          {pin.origin_profile && `${pin.origin_profile} · `}
          {!isOpen && `${pin.status} `}
          <Age since={pin.closed_at ?? pin.created_at} suffix=" ago" />
          {isOpen && Date.now() / 1000 - pin.created_at > STALE_SECONDS && (
            <span className="le-stale">Stale</span>
          )}
        </p>
      </header>
      {pin.question && (
        <p className="le-prose" dir="auto">
          <RichText text={pin.question} />
        </p>
      )}
      {pin.detail && (
        <p className="le-prose le-muted" dir="auto">
          <Folded text={pin.detail} length={600} as={RichText} />
        </p>
      )}
      <dl>
        <Fact name="Card" text={pin.reply_to?.match(/^kanban:(.*)/)?.[1]} />
        <Fact name="Where" text={pin.link} />
        <Fact name="Unblocks" text={title === pin.title ? pin.unblocks : null} />
        <Fact name="Waits on" text={pin.waiting_on} />
        {pin.check_kind && (
          <Term name="Clears on">
            <RichText text={CHECKS[pin.check_kind](pin.check_arg ?? "")} />
            <LastCheck pin={pin} />
          </Term>
        )}
        <Fact name="Answer" text={pin.answer && [pin.answer, pin.answer_note].filter(Boolean).join(" — ")} />
        <Fact name="Not sent" text={pin.kind === "text" ? null : pin.draft_answer} />
        <Fact
          name="Status"
          text={pin.notice ?? (pin.unheard ? "The chat hears this on its next turn." : null)}
        />
      </dl>
      <Answer asked={asked} isBusy={isBusy} isGone={isGone} onAnswer={run} />
      <footer className="le-actions">
        {!isGone && <Actions actions={pin.actions} subject={title} isBusy={isBusy} onRun={run} />}
        {isOpen && !inPane && pin.reply_to?.startsWith("kanban:") && (
          <Button look="quiet" onClick={() => showTab("today", null, asked.id)}>
            Comments on Today
          </Button>
        )}
        <OpenOrigin pin={pin} origin={origin} />
      </footer>
    </article>
  );
}

function LastCheck({ pin }: { pin: Pin }) {
  if (!pin.last_checked_at) {
    return (
      <div className="le-muted">
        Not run yet: <code>hermes loose-ends corkboard check</code>
      </div>
    );
  }
  return (
    <div className="le-muted">
      {pin.last_check_result?.replace(/^(PASS|fail) /, (word) =>
        word === "PASS " ? "Passed: " : "Not yet: ",
      )}
      , <Age since={pin.last_checked_at} suffix=" ago" />
    </div>
  );
}

function Fact({ name, text }: { name: string; text: string | null | undefined }) {
  return text ? (
    <Term name={name}>
      <bdi>
        <RichText text={text} />
      </bdi>
    </Term>
  ) : null;
}

function Term({ name, children }: { name: string; children: ReactNode }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}
