"""Runs the owner's check on what a merge would give."""
