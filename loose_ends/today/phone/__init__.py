"""Today in a messaging chat: `/le` and the digest."""
