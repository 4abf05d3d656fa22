/** Where a pin came from, and the way back there. */
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useClient } from "../api/client";
import { ApiFailure } from "../api/failure";
import type { Schemas } from "../api/types";
import { type Bot, useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { GO_ON } from "../shell/answerDraft";
import { useFeedback } from "../shell/feedback";
import { ORIGINS, type OriginKind, useAppearance } from "./appearance";

type Pin = Schemas["ShownPin"];

interface Origin {
  kind: OriginKind;
  colour: string;
  bot: Bot | undefined;
}

const BOTS_FRESH_MS = 60_000;

export function useOrigin(pin: Pin): Origin {
  const { bots, useScope } = useHost();
  const [{ colors, botColors }] = useAppearance();
  const listed = useQuery({
    queryKey: ["loose-ends-bots", useScope().connection],
    queryFn: () => bots?.list() ?? [],
    enabled: pin.origin_kind === "session",
    staleTime: BOTS_FRESH_MS,
    retry: false,
  });
  const isItsChat = (id: string) => id === pin.origin_session_id || id === pin.origin_thread;
  const bot = listed.data?.find(
    (each) => each.owner === pin.origin_profile && each.sessionIds.some(isItsChat),
  );
  const kind = bot ? "bot" : pin.origin_kind;
  return { kind, bot, colour: (bot && botColors && bots?.colour(bot.owner)) || colors[kind] };
}

export function OriginChip({ origin }: { origin: Origin }) {
  return (
    <span className="le-chip le-origin">
      {origin.bot ? <Avatar bot={origin.bot} /> : <i style={{ background: origin.colour }} />}
      {ORIGINS[origin.kind].label}
    </span>
  );
}

function Avatar({ bot }: { bot: Bot }) {
  const { bots, useScope } = useHost();
  const { data: picture } = useQuery({
    queryKey: ["loose-ends-avatar", useScope().connection, bot.owner],
    queryFn: () => bots?.avatar(bot.owner) ?? null,
    enabled: bot.hasAvatar,
    staleTime: Number.POSITIVE_INFINITY,
    retry: false,
  });
  if (picture) return <img className="le-avatar" src={picture} alt="" />;
  return (
    <span className="le-avatar" aria-hidden="true">
      {bot.owner[0]?.toUpperCase()}
    </span>
  );
}

export function OpenOrigin({ pin, origin }: { pin: Pin; origin: Origin }) {
  const host = useHost();
  const { send } = useClient();
  const [isGone, setGone] = useState(false);
  const draft = pin.unheard ? GO_ON : null;
  const { complain } = useFeedback();

  const openChat = async () => {
    const { owner, session_id: sessionId } = await send<Schemas["AskingChat"]>(
      `/corkboard/pins/${pin.id}/chat`,
    );
    await host.openChat({ owner, sessionId, draft });
  };
  // Asked again by name, since the bot's chat gets a new id when it is compressed.
  const openBot = async () => {
    const bot = (await host.bots?.list())?.find((each) => each.owner === pin.origin_profile);
    const sessionId = bot?.sessionIds.at(-1);
    if (!bot || !sessionId) throw new ApiFailure("", "CHAT_GONE");
    await host.openChat({ owner: bot.owner, sessionId, draft });
  };
  const open = () =>
    (origin.bot ? openBot() : openChat()).catch((error) =>
      error instanceof ApiFailure && error.code === "CHAT_GONE" ? setGone(true) : complain(error),
    );

  const place = origin.bot ? "bot" : "chat";
  return (
    <>
      {isGone && (
        <span className="le-facts" role="status">
          Chat no longer available
        </span>
      )}
      {!isGone && pin.origin_session_id && (
        <Button look={draft ? "plain" : "quiet"} onClick={open}>
          {draft ? `Continue the ${place}` : `Open ${place}`}
        </Button>
      )}
      {pin.reply_to?.startsWith("kanban:") && (
        <Button look="quiet" onClick={() => host.openKanban().catch(complain)}>
          Open board
        </Button>
      )}
    </>
  );
}
