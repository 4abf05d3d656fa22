"""The `owner` parameter of routes about one profile's data. Hermes keeps the name `profile` for itself."""

from typing import Annotated

from fastapi import Depends, Query

from . import homes


def _resolve(
    owner: Annotated[str | None, Query(description="A profile's name; by default the request's own")] = None,
) -> homes.Profile:
    return homes.resolve(owner)


Owner = Annotated[homes.Profile, Depends(_resolve)]
