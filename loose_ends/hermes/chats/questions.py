"""Reads the calls and results of Hermes's `clarify` tool, in the shape of one question or of several."""

from typing import Any, NamedTuple

TOOL = "clarify"
# What older Hermes answers in the user's place when a question times out.
_TIMED_OUT = ("[user did not respond", "The user did not provide")


class Question(NamedTuple):
    text: str
    choices: tuple[str, ...]
    takes_several: bool


def listed(arguments: Any) -> list[Question] | None:
    """Lists the questions of a call. None for a shape that we do not know."""
    given = arguments.get("questions", [arguments]) if isinstance(arguments, dict) else None
    if not (given and _is_list_of_questions(given)):
        return None
    return [
        Question(each["question"].strip(), _choices(each), bool(each.get("multi_select"))) for each in given
    ]


def asked(arguments: Any) -> str | None:
    """Gives the questions of a call as one text. None for a shape that we do not know."""
    found = listed(arguments)
    return " ".join(each.text for each in found) if found else None


def _choices(question: dict[str, Any]) -> tuple[str, ...]:
    """Gives a question's first four choices, which are those that Hermes shows."""
    given = question.get("choices")
    return (
        tuple(each.strip() for each in given if isinstance(each, str) and each.strip())[:4]
        if isinstance(given, list)
        else ()
    )


def unanswered(result: dict[str, Any]) -> str | None:
    """Gives the questions that a result leaves open, as one text.

    None for a shape that we do not know. A question that the user chose to skip is settled.
    """
    if "user_response" in result:
        response = result["user_response"]
        return (
            str(result.get("question") or "") if not response or str(response).startswith(_TIMED_OUT) else ""
        )
    responses = result.get("responses")
    if not (isinstance(responses, list) and _is_list_of_questions(responses)):
        return None
    return _joined([each for each in responses if not _is_settled(each)])


def _is_settled(response: dict[str, Any]) -> bool:
    if "status" in response:
        return response["status"] in ("answered", "skipped")
    return unanswered({"user_response": None, **response}) == ""


def _is_list_of_questions(value: Any) -> bool:
    if not (isinstance(value, list) and value):
        return False
    return all(isinstance(each, dict) and isinstance(each.get("question"), str) for each in value)


def _joined(questions: Any) -> str:
    return " ".join(each["question"].strip() for each in questions)
