"""Joins the features to each other and to Hermes."""

SUMMARY = "Show what is waiting on you, and where you left off"
