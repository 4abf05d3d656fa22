"""Takes part in an agent's turn."""
