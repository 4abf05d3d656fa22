"""Cards of unfinished work."""
