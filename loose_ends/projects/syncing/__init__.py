"""Fetches, pulls and pushes."""
