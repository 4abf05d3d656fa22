"""The one error type that routes, commands and jobs know how to show."""

from typing import Any


class LooseEndsError(Exception):
    """A failure with a stable `code`, and a `detail` that says what to do."""

    def __init__(self, code: str, detail: str, status: int = 500) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.status = status

    def body(self) -> dict[str, Any]:
        return {"detail": self.detail, "code": self.code}


class InvalidInputError(LooseEndsError):
    """One message for each field that was refused."""

    def __init__(self, problems: dict[str, str]) -> None:
        detail = "; ".join(f"{field}: {message}" for field, message in problems.items())
        super().__init__("INVALID_INPUT", detail, 422)
        self.problems = problems

    def body(self) -> dict[str, Any]:
        fields = [{"field": field, "message": message} for field, message in self.problems.items()]
        return {"detail": fields, "code": self.code}


def invalid(detail: str) -> LooseEndsError:
    """Makes the error for bad input, told in a whole sentence."""
    return LooseEndsError("INVALID_INPUT", detail, 422)


def reason_of(error: Exception) -> str:
    """Gives the cause, without the number and the path that an `OSError` prints."""
    return getattr(error, "strerror", None) or str(error)


def as_known(error: Exception) -> LooseEndsError:
    """Names a fault of our own. Its message could quote private text, so only its type and place go out."""
    if isinstance(error, LooseEndsError):
        return error
    import logging
    import traceback

    kind = type(error).__name__
    logging.getLogger("loose-ends").error("%s\n%s", kind, "".join(traceback.format_tb(error.__traceback__)))
    return LooseEndsError(
        "INTERNAL", f"Loose Ends hit an unexpected {kind}. The log says where; please report it."
    )
