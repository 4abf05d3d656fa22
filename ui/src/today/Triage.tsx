/** The list beside the selected row's detail, and what each key does to them. */
import { useLayoutEffect, useRef, useState } from "react";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { draftAt } from "../kit/drafts";
import { stepThroughFiles } from "../kit/Patch";
import { createStore } from "../kit/store";
import { expectTyping, unlessTyping } from "../kit/strayTyping";
import { useIsNarrow } from "../kit/useIsNarrow";
import { useJustChanged } from "../kit/useJustChanged";
import { aboutTitle } from "../kit/words";
import type { AnswerHandle } from "../shell/Answer";
import {
  type Asked,
  draftKeyOf,
  formsOf,
  hasText,
  needsDetail,
  type TypedAnswer,
} from "../shell/answerDraft";
import { useFeedback } from "../shell/feedback";
import { takesLetters } from "../shell/pageKeys";
import { refuseWriting } from "../shell/unsent";
import { useItemActions } from "../shell/useItemActions";
import { Detail } from "./Detail";
import { Filters } from "./Filters";
import { HelpDialog } from "./HelpDialog";
import { Hidden } from "./Hidden";
import type { Press } from "./keys";
import { NoRows } from "./NoRows";
import {
  type Filter,
  itemsOf,
  listedRows,
  NO_FILTER,
  neighbourOf,
  type Row,
  SECTION_TITLES,
  type SectionId,
  sectionOf,
} from "./rows";
import { Section } from "./Section";
import { SnoozeDialog } from "./SnoozeDialog";
import { TodayRow } from "./TodayRow";
import { moveAlong, useKeys } from "./useKeys";
import { useRowDetail } from "./useRowDetail";
import { useSelection } from "./useSelection";

const NARROW_PIXELS = 720;

/** Outside the view, so that it is the same on coming back from another tab. */
const chosenFilter = createStore(NO_FILTER);

export function Triage({ today, fetchedAt }: { today: Schemas["Today"]; fetchedAt: number }) {
  const host = useHost();
  const { tell } = useFeedback();
  const root = useRef<HTMLDivElement>(null);
  const rowButton = useRef<HTMLButtonElement>(null);
  const detailPane = useRef<HTMLElement>(null);
  const answer = useRef<AnswerHandle>(null);
  const search = useRef<HTMLInputElement>(null);
  const [snoozing, setSnoozing] = useState<Row | null>(null);
  const [showsHelp, setShowsHelp] = useState(false);
  const [closedInPlace, setClosedInPlace] = useState<string | null>(null);
  const isNarrow = useIsNarrow(root, NARROW_PIXELS);
  const filter = chosenFilter.use();

  const isInHand = (row: Row) =>
    actions.isBusy(row.id) ||
    Boolean(root.current?.contains(document.activeElement)) ||
    itemsOf(row)
      .flatMap(formsOf)
      .some((item) => hasText(draftAt<TypedAnswer>(host.storage, draftKeyOf(item)).get()));
  const actions = useItemActions();
  const following = ({ id }: Row, itemId: string) => ({
    busyKey: id,
    onDone: () => selection.expectToGo(itemId),
    // It ends a moment later, when the user may be typing somewhere.
    onUndone: () => takesLetters(document.activeElement) || choose(id),
  });
  /** `item` is the row or one of its parts, as it is on show. */
  const act = (row: Row, item: Asked, action: Schemas["Action"]) =>
    actions.act(item, action, following(row, item.id));
  const snooze = (row: Row, until: number | null) => actions.snooze(row, until, following(row, row.id));
  const selection = useSelection(listedRows(today, filter), isInHand);
  const { rows, selected, select } = selection;
  const detail = useRowDetail(selected, selection.isGone);
  const [lead] = detail.items;

  // Nothing acts on what has only just come before the user's eyes, or under their pointer.
  const hasMovedOn = useJustChanged(selection.moves);
  const hasDetailChanged = useJustChanged(versionOf(detail.items), `${selected?.id}/${detail.isLoaded}`);
  const hasListChanged = useJustChanged(versionOf(rows), JSON.stringify(filter));
  const isActing = selected !== undefined && actions.isBusy(selected.id);
  const isBusy = isActing || hasMovedOn || hasDetailChanged;
  const isGone = selection.isGone && !isActing;

  const [choices, setChoices] = useState(0);
  const choose = (id: string | null) => {
    setClosedInPlace(null);
    select(id);
    setChoices((before) => before + 1);
  };
  useLayoutEffect(() => {
    if (choices > 0) rowButton.current?.focus();
  }, [choices]);
  useLayoutEffect(() => {
    // A row or a button that goes hands the focus to the view.
    const isDropped = document.activeElement === root.current?.closest(".le-view");
    if (isDropped) rowButton.current?.focus({ preventScroll: true });
  });

  const step = (by: number) => {
    if (selected) choose((rows[rows.indexOf(selected) + by] ?? selected).id);
  };
  const changeFilter = (change: Partial<Filter>) => {
    const next = { ...filter, ...change };
    if (!listedRows(today, next).some(({ id }) => id === selected?.id)) select(null);
    chosenFilter.set(next);
  };
  const snoozeOrWake = () => {
    // The digit that follows is meant for the dialog, and must not answer a row.
    if (!selected || isActing || isGone) expectTyping();
    else if (!selected.snoozed_until) setSnoozing(selected);
    else if (!isBusy) void snooze(selected, null);
  };
  const actByKey = ({ pick, index, lacking = "" }: Press, event: KeyboardEvent) => {
    if (!selected || !lead || isBusy || isGone) return;
    const action = pick?.(lead.actions, index);
    if (!action) unlessTyping(event, () => tell(aboutTitle(lead.title, lacking)));
    else if (needsDetail(action) && !(detail.isLoaded && detailPane.current)) {
      setClosedInPlace(null);
      tell(aboutTitle(lead.title, `Read it first. Then press that key again for “${action.label}”.`));
    } else if (action.confirmation) void act(selected, lead, action);
    else unlessTyping(event, () => act(selected, lead, action));
  };
  const [writings, setWritings] = useState(0);
  const write = () => {
    // In a narrow list the row may be closed, and its box not drawn yet.
    setClosedInPlace(null);
    setWritings(writings + 1);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: it answers a press, and no change of the row.
  useLayoutEffect(() => {
    if (writings === 0) return;
    if (answer.current) answer.current.write();
    else
      refuseWriting(
        host,
        lead ? aboutTitle(lead.title, "It takes no written answer.") : "No row is selected.",
      );
  }, [writings]);
  useKeys(root, {
    next: () => step(1),
    previous: () => step(-1),
    along: ({ index }) =>
      rowButton.current && moveAlong(rowButton.current, detailPane.current, index ? -1 : 1),
    file: ({ index }) => stepThroughFiles(detailPane.current, index ? -1 : 1),
    write,
    option: actByKey,
    done: actByKey,
    dismiss: actByKey,
    open: (press, event) =>
      (event.key !== "Enter" || event.target === rowButton.current) && actByKey(press, event),
    // A snooze asks first, and waking does not.
    snooze: (_, event) => (selected?.snoozed_until ? unlessTyping(event, snoozeOrWake) : snoozeOrWake()),
    search: () => search.current?.focus(),
    toList: () => rowButton.current?.focus(),
    help: () => setShowsHelp(true),
  });

  const pane = selected && (
    <Detail
      key={selected.id}
      ref={detailPane}
      answerRef={answer}
      row={selected}
      detail={detail}
      isBusy={isBusy}
      isGone={isGone}
      onAct={(item, action) => act(selected, item, action)}
      onSnooze={snoozeOrWake}
      onType={() => selection.expectToGo(null)}
      onLeave={() => choose(neighbourOf(rows, selected.id)?.id ?? null)}
    />
  );
  const drawRow = (row: Row) => {
    const isSelected = row === selected;
    const isOpenInPlace = isNarrow && isSelected && closedInPlace !== row.id;
    return (
      <TodayRow
        key={row.id}
        row={row}
        isSelected={isSelected}
        isGone={isSelected && isGone}
        isBusy={hasListChanged || actions.isBusy(row.id)}
        buttonRef={isSelected ? rowButton : undefined}
        onSelect={() => (isOpenInPlace ? setClosedInPlace(row.id) : choose(row.id))}
        onAct={(action) => act(row, row, action)}
      >
        {isOpenInPlace && pane}
      </TodayRow>
    );
  };
  const everyRow = [...today.items, ...today.snoozed];
  return (
    <div ref={root} className="le-today" data-split={!isNarrow && selected !== undefined}>
      {(everyRow.length > 0 || filter !== NO_FILTER) && (
        <Filters
          rows={everyRow}
          filter={filter}
          searchRef={search}
          onChange={changeFilter}
          onHelp={() => setShowsHelp(true)}
        />
      )}
      <div className="le-today-list">
        {(Object.keys(SECTION_TITLES) as SectionId[]).map((id) => (
          <Section key={id} id={id} rows={rows.filter((row) => sectionOf(row) === id)} selected={selected}>
            {drawRow}
          </Section>
        ))}
        <NoRows
          today={today}
          fetchedAt={fetchedAt}
          isEmpty={rows.length === 0}
          onShowAll={() => changeFilter(NO_FILTER)}
        />
        <footer className="le-facts">
          {today.snoozed.length > 0 && (
            <Button
              look="link"
              aria-expanded={filter.showsSnoozed}
              onClick={() => changeFilter({ showsSnoozed: !filter.showsSnoozed })}
            >
              {filter.showsSnoozed ? "Hide" : "Show"} {today.snoozed.length} snoozed
            </Button>
          )}
          <Hidden />
        </footer>
      </div>
      {!isNarrow && pane}
      {snoozing && (
        <SnoozeDialog
          title={snoozing.title}
          onChoose={(until) => snooze(snoozing, until)}
          onClose={() => setSnoozing(null)}
        />
      )}
      {showsHelp && <HelpDialog onClose={() => setShowsHelp(false)} />}
    </div>
  );
}

/** Changes whenever a press could come to mean something else. */
function versionOf(items: Asked[]): string {
  return JSON.stringify(
    items.map(({ id, revision, mark, actions }) => [id, revision, mark, actions.map((it) => it.id)]),
  );
}
