"""Things that only the owner can do, on one board for all profiles."""
