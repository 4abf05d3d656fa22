"""Reads, foresees and approves staged memory and skill writes."""
