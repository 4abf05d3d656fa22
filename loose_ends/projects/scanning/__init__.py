"""Reads each repository, and works out what could be lost in it."""
