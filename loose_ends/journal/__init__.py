"""Every change to a repository, with its saved copies and its undo."""
