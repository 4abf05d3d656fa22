"""Routes under /corkboard. None of them runs a check."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Body, Query
from pydantic import StrictStr

from ..core.web import new_router
from ..hermes import homes
from . import answers, delivery, service, validation
from .models import AskingChat, Origin, PinCounts, ShownPin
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
    return list(map(shown, service.pins(profile, status, sort, q, limit, offset, grouped)))


@router.get("/count")
def count_pins() -> PinCounts:
    """How many pins have each status, and which kanban boards could not be read."""
    return service.totals(homes.current())


@router.post("/pins")
def add_pin(fields: Annotated[dict[str, Any], Body()]) -> ShownPin:
    """Add a pin as the owner. It takes the fields of the agent tool."""
    return shown(service.add(homes.current(), validation.content(fields), Origin(origin_kind="api")))


@router.get("/pins/{pin_id}")
def get_pin(pin_id: str) -> ShownPin:
    """One pin. Here and below, a unique start of its id is enough."""
    service.catch_up(profile := homes.current())
    return shown(service.get(profile, pin_id))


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
    pin = answers.answer(profile := homes.current(), pin_id, given.answer, given.note, revision)
    delivery.pass_on(profile, pin)
    return shown(pin)


@router.post("/pins/{pin_id}/done")
def finish_pin(pin_id: str) -> ShownPin:
    """Close a pin as done, with no answer."""
    pin = service.close(profile := homes.current(), pin_id, "done")
    delivery.pass_on(profile, pin)
    return shown(pin)


@router.post("/pins/{pin_id}/dismiss")
def dismiss_pin(pin_id: str) -> ShownPin:
    """Close a pin as not wanted."""
    return shown(service.close(homes.current(), pin_id, "dismissed"))


@router.post("/pins/{pin_id}/withdraw")
def withdraw_pin(pin_id: str) -> ShownPin:
    """Undo an answer, a done or a dismissal. A chat that has heard it is told. 409 once a card has it."""
    return shown(service.withdraw(homes.current(), pin_id))


@router.post("/pins/{pin_id}/reopen")
def reopen_pin(pin_id: str) -> ShownPin:
    """Open a closed pin again."""
    return shown(service.reopen(homes.current(), pin_id))
