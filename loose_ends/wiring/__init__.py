"""Joins the features to each other and to Hermes."""
