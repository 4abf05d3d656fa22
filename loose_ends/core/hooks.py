"""For code that Hermes calls during a turn: it never raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from .errors import as_known


@contextmanager
def quietly(feature: str) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        import logging

        logging.getLogger("loose-ends").warning("%s: %s", feature, as_known(fault).detail)
