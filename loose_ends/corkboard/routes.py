"""Routes under /corkboard. None of them runs a check."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Body, Query
from pydantic import StrictStr

from ..actions.callers import PAGE
from ..actions.path import Receipt
from ..core.errors import LooseEndsError
from ..core.web import new_router
from ..hermes import homes
from ..hermes.homes import Profile
from . import service, spellings, validation
from .models import AskingChat, Origin, Pin, PinCounts, ShownPin
from .present import shown

router = new_router("/corkboard")


@dataclass(frozen=True)
class Answer:
    answer: StrictStr
    note: StrictStr | None = None


@router.get("/pins")
def list_pins(
    status: Annotated[str, Query(description="open, done, dismissed or all")] = "open",
    sort: Annotated[str, Query(description="newest or oldest")] = "newest",
    q: Annotated[str, Query(description="Words that must all occur")] = "",
    limit: int | None = None,
    offset: int = 0,
    grouped: Annotated[bool, Query(description="Questions, then tasks, then what waits on others")] = False,
) -> list[ShownPin]:
    """The pins, after catching up with the kanban boards."""
    service.catch_up(profile := homes.current())
    return _shown(service.pins(profile, status, sort, q, limit, offset, grouped))


@router.get("/count")
def count_pins() -> PinCounts:
    """How many pins have each status, and which kanban boards could not be read."""
    return service.totals(homes.current())


@router.post("/pins")
def add_pin(
    fields: Annotated[dict[str, Any], Body()],
    key: Annotated[
        str | None, Query(pattern="^[0-9a-f]{32}$", description="The same key gives the same pin")
    ] = None,
) -> ShownPin:
    """Add a pin as the owner. It takes the fields of the agent tool."""
    pin_id = key and str(uuid.uuid5(uuid.NAMESPACE_OID, key))
    return _shown(
        [spellings.add(homes.current(), PAGE, validation.content(fields), Origin(origin_kind="api"), pin_id)]
    )[0]


@router.get("/pins/{pin_id}")
def get_pin(pin_id: str) -> ShownPin:
    """One pin. Here and below, a unique start of its id is enough."""
    service.catch_up(profile := homes.current())
    return _shown([service.get(profile, pin_id)])[0]


@router.get("/pins/{pin_id}/chat")
def asking_chat(pin_id: str) -> AskingChat:
    """The present id of the chat that made the pin."""
    return service.asking_chat(homes.current(), pin_id)


@router.post("/pins/{pin_id}/answer")
def answer_pin(
    pin_id: str,
    given: Answer,
    revision: Annotated[int | None, Query(description="Refuse if the pin has another")] = None,
) -> ShownPin:
    """Answer a pin. A card gets the answer as a comment, and is unblocked."""
    return _act(pin_id, lambda own, pin: spellings.answer(own, PAGE, pin, given.answer, given.note, revision))


@router.post("/pins/{pin_id}/done")
def finish_pin(pin_id: str) -> ShownPin:
    """Close a pin as done, with no answer."""
    return _change(pin_id, "done")


@router.post("/pins/{pin_id}/dismiss")
def dismiss_pin(pin_id: str) -> ShownPin:
    """Close a pin as not wanted."""
    return _change(pin_id, "dismiss")


@router.post("/pins/{pin_id}/withdraw")
def withdraw_pin(pin_id: str) -> ShownPin:
    """Undo an answer, a done or a dismissal. A chat that has heard it is told. 409 once a card has it."""
    return _change(pin_id, "withdraw")


@router.post("/pins/{pin_id}/reopen")
def reopen_pin(pin_id: str) -> ShownPin:
    """Open a closed pin again."""
    return _change(pin_id, "reopen")


def _change(pin_id: str, name: str) -> ShownPin:
    return _act(pin_id, lambda own, pin: spellings.change(own, PAGE, pin, name))


def _act(pin_id: str, act: Callable[[Profile, Pin], Receipt]) -> ShownPin:
    try:
        receipt = act(profile := homes.current(), service.get(profile, pin_id))
    except LooseEndsError as error:
        if error.code != "ROW_CHANGED":
            raise
        raise LooseEndsError("PIN_CHANGED", error.detail, 409) from error
    return shown(receipt.result)


def _shown(pins: list[Pin]) -> list[ShownPin]:
    spellings.remember(homes.current(), PAGE, pins, in_full=True)
    return list(map(shown, pins))
