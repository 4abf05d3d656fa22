"""Reads kanban boards, and has Hermes change their cards."""
