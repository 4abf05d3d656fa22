"""Judges which work is unfinished, and orders it."""
