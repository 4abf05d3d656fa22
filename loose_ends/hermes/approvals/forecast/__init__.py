"""What approving a staged write would do, learned from Hermes's own code without changing a profile."""
