"""The folders that are watched, and the repositories in them."""
