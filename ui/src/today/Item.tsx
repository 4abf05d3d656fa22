/** One item of the selected row: its blocks, and under them its text boxes and buttons. */
import { type ReactNode, type Ref, useState } from "react";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { draftAt, useDraftChanges } from "../kit/drafts";
import { Comments, isAt, type LineComments } from "../kit/lineComments";
import { Actions } from "../shell/Actions";
import { Answer, type AnswerHandle } from "../shell/Answer";
import { draftKeyOf, hasText, type TypedAnswer, typeInto } from "../shell/answerDraft";
import { Blocks } from "./Blocks";

type Action = Schemas["Action"];

interface Props {
  item: Schemas["ItemDetail"];
  isBusy: boolean;
  isGone: boolean;
  isLoaded: boolean;
  answerRef?: Ref<AnswerHandle>;
  keyOf?(action: Action): string | undefined;
  onAct(action: Action): Promise<unknown>;
  /** Buttons that follow the item's own. */
  children?: ReactNode;
}

export function Item({ item, isGone, isLoaded, answerRef, onAct, children, ...shared }: Props) {
  const { storage } = useHost();
  useDraftChanges();
  const [openedBox, setOpenedBox] = useState<string | null>(null);
  const draftOf = (box: Action) => draftAt<TypedAnswer>(storage, draftKeyOf({ id: item.id, actions: [box] }));
  const isClosedBox = (action: Action) =>
    action.kind === "write_answer" &&
    action.is_extra &&
    action.id !== openedBox &&
    !hasText(draftOf(action).get());
  const send = async (action: Action) => {
    await onAct(action);
    if (action.id === openedBox) setOpenedBox(null);
  };
  const taker = item.actions.find((action) => action.takes_line_comments && action.kind === "write_answer");
  const comments: LineComments | null =
    taker && !isGone
      ? {
          all: draftOf(taker).get().lines ?? [],
          put(place, text) {
            const others = (draftOf(taker).get().lines ?? []).filter((each) => !isAt(each, place));
            typeInto(draftOf(taker), item, {
              lines: text === null ? others : [...others, { ...place, text }],
            });
          },
        }
      : null;
  return (
    <>
      <Comments.Provider value={comments}>
        <Blocks blocks={item.blocks} />
      </Comments.Provider>
      <div className="le-controls">
        <Answer
          ref={answerRef}
          asked={{ ...item, actions: item.actions.filter((action) => !isClosedBox(action)) }}
          isGone={isGone}
          resumesDraft
          onAnswer={send}
          {...shared}
        />
        {!isGone && (
          <Actions
            actions={item.actions.filter(
              (action) => action.kind !== "write_answer" || !action.is_extra || isClosedBox(action),
            )}
            subject={item.title}
            isBesideDetail={isLoaded}
            onRun={onAct}
            onOpenBox={(action) => setOpenedBox(action.id)}
            {...shared}
          >
            {children}
          </Actions>
        )}
      </div>
    </>
  );
}
