"""What approving a staged write would do, by Hermes's rules and without writing anything."""
