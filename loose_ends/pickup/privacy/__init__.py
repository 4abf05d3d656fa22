"""Consent and exclusions."""
