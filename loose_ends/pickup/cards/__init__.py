"""Chooses and writes the resume cards."""
