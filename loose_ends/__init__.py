"""Loose Ends: what is waiting on you, and where you left off."""

from .wiring.plugin import register

__all__ = ["register"]
