"""Saves a copy before an action destroys anything, and restores it."""
